#version 330 core
#include "cube_lines.glsl"
#include "shapes.glsl"

flat in vec4 tint;
uniform int finish;  // 2 ghost, 3 striped, 4 hollow, 5 crossed, 9 glass, 10 guide

centroid in vec3 grid_normal;
in vec3 grid;
out vec4 colour;

void main() {
    float width = pixel_width(grid);
    vec3 facing = abs(grid_normal);
    vec2 face = facing.y > 0.6 ? grid.xz : facing.x > 0.6 ? grid.zy : grid.xy;
    vec2 cell = abs(fract(face) - 0.5);
    float line = cover(to_cube_line(grid, grid_normal) - 0.012, width);
    float edge = max(on_bevel(grid_normal), 0.45 * line);

    vec3 paint = tint.rgb * (0.92 + 0.16 * grid_normal.y - 0.14 * facing.x);
    float alpha = 0.5;
    vec3 rim = tint.rgb * tint.rgb * 0.8;
    if (finish == 9) {
        paint = mix(tint.rgb, vec3(1.0), 0.62 + 0.2 * grid_normal.y);
        alpha = 0.3;
        edge = max(on_bevel(grid_normal), 0.18 * line);
        rim = tint.rgb * 0.92;
    } else if (finish == 10) {
        paint = mix(tint.rgb, vec3(1.0), 0.5 + 0.45 * grid_normal.y - 0.4 * facing.x);
        alpha = 0.58;
        edge = max(on_bevel(grid_normal), 0.6 * line);
    } else if (finish == 3) {
        float stripe = cover(abs(fract((face.x + face.y) * 2.0) - 0.5) - 0.22, 3.0 * width);
        paint = mix(paint, vec3(1.0), stripe);
        alpha = 0.55;
    } else if (finish == 4) {
        alpha = 0.10;
        edge = max(edge, line);
    } else if (finish == 5) {
        float crossed = max(abs(cell.x - cell.y) - 0.085, cell.x + cell.y - 0.56);
        paint = mix(paint, vec3(1.0), cover(crossed, 1.4 * width));
        alpha = 0.92;
    }
    colour = mix(vec4(paint, 1.0) * alpha, vec4(rim, 1.0), edge) * tint.a;
}

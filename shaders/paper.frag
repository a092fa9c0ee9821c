#version 330 core
#include "cube_lines.glsl"
#include "light.glsl"
#include "shapes.glsl"

flat in vec4 tint;

centroid in vec3 normal;
centroid in vec3 grid_normal;
in vec3 grid;
in vec3 to_eye;
out vec4 colour;

void main() {
    vec3 n = normalize(normal);
    float line = cover(to_cube_line(grid, grid_normal) - 0.014, pixel_width(grid));
    float bright = 0.30 + 0.80 * lighting(n, to_eye).x;
    bright *= 1.0 - max(0.27 * line, 0.2 * on_bevel(grid_normal));
    colour = vec4(tint.rgb * bright * mix(vec3(1.0, 0.94, 0.86), vec3(1.0), bright), 1.0) * tint.a;
}

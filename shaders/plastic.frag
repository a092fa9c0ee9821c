#version 330 core
#include "cube_lines.glsl"
#include "plastic.glsl"
#include "shapes.glsl"

flat in vec4 tint;
flat in int mark;

out vec4 colour;

// The distance to the mark on a stud, from the stud's middle.
float stamp(vec2 p) {
    vec2 a = abs(p);
    float ring = abs(length(p) - 0.125) - 0.035;
    float bar = max(a.x - 0.17, a.y - 0.05);
    float plus = max(max(a.x, a.y) - 0.17, min(a.x, a.y) - 0.042);
    float diamond = (a.x + a.y - 0.17) * 0.7;
    return mark == 1 ? ring : mark == 2 ? bar : mark == 3 ? plus : mark == 4 ? diamond : 1.0;
}

void main() {
    float marked = cover(stamp(fract(grid.xz) - 0.5), 0.01 + fwidth(grid.z));
    // A faint groove on the upright faces lets the cubes of one brick be counted.
    float groove = cover(to_cube_line(grid, grid_normal) - 0.011, pixel_width(grid));
    groove *= step(0.99, max(abs(grid_normal.x), abs(grid_normal.z)));
    colour = vec4(plastic(tint.rgb, marked) * (1.0 - 0.13 * groove), 1.0) * tint.a;
}

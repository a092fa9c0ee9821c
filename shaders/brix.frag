#version 330 core
#include "cube_lines.glsl"
#include "plastic.glsl"
#include "shapes.glsl"

flat in vec4 tint;
flat in vec3 corner;
flat in int mark;  // the front of the first cube: 5 orange X, 6 orange O, 7 blue X, 8 blue O

out vec4 colour;

// The same as in scene/brix/looks.py.
const vec3 ORANGE = vec3(1.0, 0.459, 0.071);
const vec3 BLUE = vec3(0.184, 0.525, 0.941);
const vec3 X_INK = vec3(1.0, 0.973, 0.918);
const vec3 O_INK = vec3(0.082, 0.078, 0.169);

float to_x(vec2 p) {
    p = abs(p);
    return length(p - min(p.x + p.y, 0.42) * 0.5) - 0.08;
}

float to_o(vec2 p) {
    return abs(length(p) - 0.225) - 0.075;
}

void main() {
    float width = pixel_width(grid);
    vec3 inside = grid - corner;
    // A stud belongs to the cube under it.
    bool on_stud = grid_normal.y > 0.05 || length(fract(grid.xz) - 0.5) < 0.31;
    bool second = inside.x > 1.0 || inside.y > (on_stud ? 1.3 : 1.0);
    bool orange = (mark <= 6) != second;
    // The back of a cube shows the other symbol.
    bool is_x = ((mark == 5 || mark == 7) != second) != (grid_normal.z < 0.0);

    vec2 p = fract(grid.xy) - 0.5;
    float on_face = step(0.9, abs(grid_normal.z)) * step(0.4, abs(inside.z - 0.5));
    float away = is_x ? to_x(p) : to_o(p);

    // Blue is striped and orange is plain, so that the two differ without their colours.
    float slant = (grid.x + grid.y + grid.z) * 4.0;
    float stripe = cover(abs(fract(slant) - 0.5) - 0.17, 7.0 * width);
    vec3 base = orange ? ORANGE : mix(BLUE, vec3(0.56, 0.78, 1.0), 0.5 * stripe);
    base *= 1.0 - 0.3 * on_face * cover(away - 0.028, width) * float(is_x);
    base = mix(base, is_x ? X_INK : O_INK, on_face * cover(away, width));
    // A dark rim on the front and back sets each brick off from its neighbours.
    base *= 1.0 - 0.5 * on_bevel(grid_normal) * step(0.4, abs(inside.z - 0.5));
    colour = vec4(plastic(base, 0.0, 1.0) * (1.0 + 0.12 * on_face) * tint.rgb, 1.0) * tint.a;
}

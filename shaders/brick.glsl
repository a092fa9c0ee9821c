// What every finish of a brick shares: its stamp and the grooves between its cubes.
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

float stamped() {
    return cover(stamp(fract(grid.xz) - 0.5), 0.01 + fwidth(grid.z));
}

// Only bricks have a stamp, and only they take a finish. A painted card stays as it was painted.
float is_brick() {
    return float(mark != 0);
}

// A smooth wave from 0 to 1 and back, which is much cheaper than a sine without a GPU.
float ripple(float x) {
    return smoothstep(0.0, 0.5, abs(fract(x) - 0.5));
}

// This fades a pattern of so many lines to a cube where they would be finer than a pixel.
float fine_detail(float lines) {
    return clamp(1.6 - 2.0 * lines * pixel_width(grid), 0.25, 1.0);
}

void show(vec3 paint) {
    // A faint groove on the upright faces lets the cubes of one brick be counted.
    float groove = cover(to_cube_line(grid, grid_normal) - 0.011, pixel_width(grid));
    groove *= step(0.99, max(abs(grid_normal.x), abs(grid_normal.z)));
    colour = vec4(paint * (1.0 - 0.13 * groove), 1.0) * tint.a;
}

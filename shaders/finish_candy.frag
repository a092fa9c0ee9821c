#version 330 core
#include "brick.glsl"

// Narrow stripes of sugar. The studs have none, so that their stamps stay clear.
void main() {
    float across = abs(fract(1.5 * (grid.x + grid.y + grid.z)) - 0.5);
    float stripe = cover(across - 0.13, 2.0 * pixel_width(grid)) * step(grid_normal.y, 0.5);
    vec3 base = mix(tint.rgb, vec3(1.0, 0.97, 0.95), 0.8 * stripe * is_brick());
    show(plastic(base, stamped(), 1.0 + 0.3 * is_brick()));
}

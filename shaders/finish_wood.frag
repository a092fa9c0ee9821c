#version 330 core
#include "brick.glsl"

// Stained wood, whose bare edges have worn through.
void main() {
    float rings = dot(grid, vec3(0.5, 4.3, 3.1)) + 0.9 * ripple(dot(grid, vec3(0.37, 0.5, 0.2)));
    float grain = ripple(rings) * ripple(0.37 * rings) * fine_detail(6.0);
    vec3 bare = vec3(0.90, 0.73, 0.48);
    vec3 base = mix(tint.rgb, bare, 0.16 + 0.50 * on_bevel(grid_normal)) * (1.0 - 0.30 * grain);
    show(plastic(mix(tint.rgb, base, is_brick()), stamped(), 1.0 - 0.85 * is_brick()));
}

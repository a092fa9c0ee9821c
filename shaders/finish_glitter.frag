#version 330 core
#include "brick.glsl"

// Flakes in the plastic, each of which catches the light from its own side.
void main() {
    vec3 flake = fract(floor(grid * 13.0 + 0.5) * vec3(0.1031, 0.1030, 0.0973) + 0.31);
    flake += dot(flake, flake.yzx + 33.33);
    float luck = fract((flake.x + flake.y) * flake.z);
    float caught = ripple(17.0 * luck + 2.0 * (to_eye.x + to_eye.y));
    float shown = is_brick() * fine_detail(7.0);
    vec3 paint = plastic(tint.rgb * (1.0 + shown * (0.36 * luck - 0.22)), stamped(), 1.0);
    show(mix(paint, vec3(1.0, 0.98, 0.90), 0.85 * shown * step(0.86, luck) * caught));
}

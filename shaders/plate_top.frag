#version 330 core
// The top of a plate whose studs are triangles. Only their shadows are painted.
#include "plate.glsl"

void main() {
    vec2 from_shadow = fract(place) - vec2(0.57, 0.47);
    float shadow = clamp(2.0 - 11.0 * dot(from_shadow, from_shadow), 0.0, 1.0);
    colour = shaded(1.4 * rim(1.0 / (fwidth(place) + 0.001)) - 0.3 * shadow);
}

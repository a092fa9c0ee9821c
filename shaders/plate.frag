#version 330 core
// A plate that is smooth, or whose studs are triangles, so that only their shadows are painted.
#include "plate.glsl"

flat in float studded;

void main() {
    vec2 sharp = 1.0 / (fwidth(place) + 0.001);
    vec2 from_shadow = fract(place) - vec2(0.57, 0.49);
    float shadow = studded * clamp(2.0 - 10.0 * dot(from_shadow, from_shadow), 0.0, 1.0);
    colour = shaded(1.4 * rim(sharp) - 0.22 * groove(sharp) - 0.4 * shadow);
}

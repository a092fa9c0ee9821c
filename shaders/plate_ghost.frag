#version 330 core
// An empty plot: see-through cubes with bright edges.
#include "plate.glsl"

uniform vec4 veil;

void main() {
    vec2 sharp = 1.0 / (fwidth(place) + 0.001);
    vec4 border = clamp((0.03 - vec4(place, size - place)) * sharp.xyxy + 1.0, 0.0, 1.0);
    float line = max(0.6 * groove(sharp), max(max(border.x, border.y), max(border.z, border.w)));
    vec4 pane = vec4(veil.rgb * (0.05 + 0.55 * lit.x + 0.6 * lit.y), 1.0) * 0.7;
    // A darker line inside the bright border keeps the shape plain against sand and snow.
    vec4 inner = clamp((0.03 - vec4(place, size - place)) * sharp.xyxy + 2.2, 0.0, 1.0);
    float shade = max(max(inner.x, inner.y), max(inner.z, inner.w));
    pane = mix(pane, vec4(veil.rgb * veil.rgb * vec3(0.62, 0.6, 0.8), 1.0), 0.45 * shade);
    colour = mix(pane, vec4(mix(veil.rgb, vec3(1.0), 0.6), 1.0), line) * veil.a;
}

#version 330 core
#include "plate.glsl"

void main() {
    vec2 sharp = 1.0 / (fwidth(place) + 0.001);
    colour = shaded(1.4 * rim(sharp) - 0.2 * groove(sharp));
}

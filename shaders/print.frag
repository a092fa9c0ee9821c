#version 330 core
#include "light.glsl"

centroid in vec3 normal;
in vec3 to_eye;
flat in vec4 tint;

out vec4 colour;

// Ink has no gloss, so that an eye stays dark from every side.
void main() {
    float bright = lighting(normalize(normal), to_eye).x;
    colour = vec4(tint.rgb * (0.30 + 0.78 * bright), 1.0) * tint.a;
}

#version 330 core
// Leaves depth and no colour, so that a piece hides others without being seen.

out vec4 colour;

void main() {
    colour = vec4(0.0);
}

#version 330 core

uniform sampler2D picture;  // already multiplied by its opacity
in vec2 uv;
in vec4 tint;
out vec4 colour;

void main() {
    // Mesa takes its fast path for a shader that only multiplies, and gets it wrong. So limit too.
    colour = min(texture(picture, uv) * tint.a, tint.a);
}

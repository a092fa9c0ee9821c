#version 330 core

uniform sampler2D picture;  // already multiplied by its opacity
in vec2 uv;
flat in vec4 tint;  // flat, or Mesa takes its fast path and gets the colours wrong
out vec4 colour;

void main() {
    colour = texture(picture, uv) * tint.a;
}

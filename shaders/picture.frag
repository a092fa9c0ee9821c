#version 330 core

uniform sampler2D picture;  // already multiplied by its opacity
in vec2 uv;
in vec4 tint;  // the opacity, four times
out vec4 colour;

void main() {
    colour = texture(picture, uv) * tint;
}

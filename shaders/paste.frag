#version 330 core
// Mesa has a fast path for a shader that does no more than this.

uniform sampler2D picture;  // already multiplied by its opacity
in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(picture, uv);
}

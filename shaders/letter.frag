#version 330 core

uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
out vec4 colour;

void main() {
    // Mesa takes its fast path for a shader that only multiplies, and gets it wrong. So limit too.
    colour = min(vec4(tint.rgb, 1.0) * tint.a * texture(atlas, uv).r, tint.a);
}

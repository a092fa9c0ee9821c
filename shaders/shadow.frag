#version 330 core
#include "ground.glsl"

uniform sampler2D darkness;
flat in vec4 style;  // the corner and size of the texture on the table
in vec4 tint;
out vec4 colour;

void main() {
    vec2 uv = (eye.xz + slope() * eye.y - style.xy) / style.zw;
    colour = vec4(0.25, 0.13, 0.08, 1.0) * texture(darkness, uv).r * tint.a;
}

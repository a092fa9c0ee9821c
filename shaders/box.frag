#version 330 core
#include "shapes.glsl"

in vec2 local;
flat in vec2 half_size;
flat in vec4 style;  // corner radius, outline width, blur
in vec4 gradient;
out vec4 colour;

void main() {
    float away = rounded_box(local, half_size, style.x);
    if (style.y > 0.0) away = abs(away + style.y / 2.0) - style.y / 2.0;
    float alpha = cover(away, 1.0 + 2.0 * style.z);
    if (style.z > 0.0) alpha = alpha * alpha * (3.0 - 2.0 * alpha);
    colour = vec4(gradient.rgb, 1.0) * gradient.a * alpha;
}

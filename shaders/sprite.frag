#version 330 core
#include "shapes.glsl"

in vec2 local;
flat in vec4 tint;
flat in int shape;  // 0 disc, 1 ring, 2 tile, 3 star, 4 heart, 5 note
out vec4 colour;

void main() {
    vec2 a = abs(local);
    float radius = length(local), width = fwidth(local.x) + fwidth(local.y);
    float tile = max(a.x, a.y) - 0.9;
    float star = 0.5 * (a.x + a.y + 6.0 * a.x * a.y - 0.95);
    float heart = length(vec2(local.x, 1.15 * local.y + 0.3 - 0.75 * a.x)) - 0.75;
    float thick = 0.1 + 0.25 * step(0.5, local.y);
    float stem = max(abs(local.x - thick) - thick, abs(local.y - 0.2) - 0.7);
    float note = min(length(local + vec2(0.2, 0.5)) - 0.4, stem);
    float away = shape == 0 ? radius - 0.92 : shape == 1 ? abs(radius - 0.84) - 0.08
        : shape == 2 ? tile : shape == 3 ? star : shape == 4 ? heart : note;
    colour = vec4(tint.rgb, 1.0) * cover(away, width) * tint.a;
}

#version 330 core
#include "shapes.glsl"

in vec2 local;
flat in vec4 tint;
flat in int shape;  // 0 disc, 1 ring, 2 tile, 3 star, 4 heart, 5 note, 6 shadow, 7 glow, 8 beam
out vec4 colour;

void main() {
    vec2 a = abs(local);
    float radius = length(local), width = fwidth(local.x) + fwidth(local.y);
    float tile = max(a.x, a.y) - 0.9;
    float star = 0.5 * (a.x + a.y + 6.0 * a.x * a.y - 0.95);
    float heart = length(vec2(local.x, 1.15 * local.y + 0.3 - 0.75 * a.x)) - 0.75;
    float stem = max(abs(local.x - 0.1 - 0.25 * step(0.5, local.y)) - 0.1 - 0.25 * step(0.5, local.y), abs(local.y - 0.2) - 0.7);
    float note = min(length(local + vec2(0.2, 0.5)) - 0.4, stem);
    float away = shape == 0 ? radius - 0.92 : shape == 1 ? abs(radius - 0.84) - 0.08
        : shape == 2 ? tile : shape == 3 ? star : shape == 4 ? heart : note;

    float shadow = clamp(2.2 * (1.0 - a.x * a.x) * (1.0 - a.y * a.y) - 0.3, 0.0, 1.0);
    float glow = max(1.0 - radius, 0.0);
    float along = 0.5 + 0.5 * local.x;
    float beam = (1.0 - along) * clamp(3.0 - 3.0 * a.y / (0.1 + 0.9 * along), 0.0, 1.0);
    float alpha = shape < 6 ? cover(away, width) : shape == 6 ? shadow : shape == 7 ? glow * glow : beam;
    // Light adds to what is behind it, more than it hides it.
    colour = vec4(tint.rgb, shape > 6 ? 0.6 : 1.0) * alpha * tint.a;
}

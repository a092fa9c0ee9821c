#version 330 core
// The large sprites, which have no outline. They are kept apart since a branch saves nothing.

in vec2 local;
flat in vec4 tint;
flat in int shape;  // 6 shadow, 7 glow, 8 beam
out vec4 colour;

void main() {
    vec2 inside = 1.0 - local * local;
    float shadow = clamp(2.2 * inside.x * inside.y - 0.3, 0.0, 1.0);
    float glow = max(inside.x + inside.y - 1.0, 0.0);
    float along = 0.5 + 0.5 * local.x;
    float beam = (1.0 - along) * clamp(3.0 - 3.0 * abs(local.y) / (0.1 + 0.9 * along), 0.0, 1.0);
    float alpha = shape == 6 ? shadow : shape == 7 ? 0.75 * glow * glow * glow : beam;
    // Light adds to what is behind it, more than it hides it.
    colour = vec4(tint.rgb, shape == 6 ? 1.0 : 0.6) * alpha * tint.a;
}

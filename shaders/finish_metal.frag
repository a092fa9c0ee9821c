#version 330 core
#include "brick.glsl"

// Anodised metal mirrors bright and dark bands of the room, in its own colour.
void main() {
    float room = dot(grid, vec3(0.23, 0.41, 0.17)) + 1.6 * to_eye.x + 0.4 * normal.x;
    float mirrored = ripple(room);
    vec3 base = tint.rgb * (0.58 + 0.55 * mirrored) + 0.38 * sharpened(mirrored);
    base += 0.22 * on_bevel(grid_normal);
    show(plastic(mix(tint.rgb, min(base, 1.0), is_brick()), stamped(), 1.0 + 0.3 * is_brick()));
}

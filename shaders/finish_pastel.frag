#version 330 core
#include "brick.glsl"

void main() {
    float brightest = max(tint.r, max(tint.g, tint.b));
    vec3 pastel = mix(tint.rgb * inversesqrt(max(brightest, 0.01)), vec3(1.0), 0.33);
    vec3 base = mix(tint.rgb, pastel, is_brick());
    show(plastic(base, stamped(), 1.0 - 0.5 * is_brick()));
}

#version 330 core
#include "shapes.glsl"

in vec2 local;
flat in vec2 half_size;
flat in vec4 style;  // the share of sand left, whether it runs, seconds
out vec4 colour;

const float BULB = 0.82;  // the height of each bulb; the whole timer runs from -1 to 1
const vec3 SAND = vec3(0.97, 0.56, 0.15);

float noise(vec2 p) {
    return fract(sin(dot(floor(p), vec2(12.99, 78.23))) * 4375.85);
}

void lay(vec3 paint, float alpha) {
    colour = mix(colour, vec4(paint, 1.0), alpha);
}

// The shading of something round, from its left edge at -1 to its right edge at 1.
float rounded(float across) {
    return 1.04 - 0.17 * (across + 0.4) * (across + 0.4);
}

void main() {
    vec2 p = local / half_size.y * vec2(1.0, -1.0);
    float px = 1.2 / half_size.y;
    float up = min(abs(p.y) / BULB, 1.0);
    float radius = 0.045 + 0.385 * smoothstep(-0.06, 0.66, up) - 0.08 * pow(up, 6.0);
    float lean = 1.0 + 0.5 * smoothstep(0.0, 0.2, up) * (1.0 - smoothstep(0.3, 0.6, up));
    float glass = max((abs(p.x) - radius) / lean, abs(p.y) - BULB);
    float across = clamp(p.x / radius, -1.0, 1.0);
    float left = style.x, running = style.y;

    colour = vec4(0.0);
    lay(vec3(0.93, 0.96, 1.0), cover(glass, px) * (0.34 + 0.36 * across * across));

    float dip = 0.07 * running * max(0.0, 1.0 - abs(p.x) * 4.0);
    float upper = max(p.y - 0.66 * sqrt(left) + dip + px, -p.y);
    float heap = -BULB + 0.56 * pow(1.0 - left, 0.7) - 0.38 * sqrt(p.x * p.x + 0.003);
    float sand = cover(max(min(upper, p.y - heap), glass + 0.028), px);
    float grains = noise(vec2(p.x * 60.0, p.y * 30.0 + style.z * 45.0));
    float stream = running * cover(max(abs(p.x) - 0.009 - 0.01 * grains, max(p.y, -p.y - BULB)), px);
    lay(SAND * rounded(across) + 0.07 * (noise(p * 70.0) - 0.5), max(sand, stream));

    lay(vec3(1.0), 0.9 * cover(abs(glass + 0.008) - 0.008, px));
    float glint = smoothstep(0.3, 0.5, up) * (1.0 - smoothstep(0.75, 0.92, up));
    lay(vec3(1.0), 0.75 * glint * cover(abs(across + 0.58) - 0.08, 0.14));

    vec2 post = vec2(abs(p.x) - 0.5, p.y);
    lay(vec3(0.80, 0.60, 0.27) * rounded(sign(p.x) * post.x / 0.018),
        cover(rounded_box(post, vec2(0.022, BULB), 0.0), px));
    vec2 cap = vec2(p.x, abs(p.y) - 0.9);
    float lit = rounded(p.x / 0.6) + 1.6 * cap.y * sign(p.y);
    lay(vec3(0.45, 0.26, 0.13) * lit, cover(rounded_box(cap, vec2(0.6, 0.085), 0.06), px));
}

#version 330 core
// The sky behind a diorama: a gradient, stars, a sun or moon, and clouds made of studded plates.
#include "shapes.glsl"

uniform vec4 disc;
uniform vec2 disc_at;  // in shares of the width and the height
uniform vec4 shade;

in vec2 local;
flat in vec2 half_size;
flat in vec4 style;  // the number of clouds and of stars, and pixels in a layout unit
in vec4 gradient;
out vec4 colour;

float chance(vec2 seed) {
    return fract(sin(dot(seed, vec2(12.9898, 78.233))) * 43758.5453);
}

// The distance to two plates, one on the other. A stud is 1 from the next.
float cloud(vec2 p, float long_half, float offset) {
    vec2 upper = p - vec2(offset, -0.9);
    float plates = min(
        rounded_box(p, vec2(long_half, 0.5), 0.22), rounded_box(upper, vec2(long_half - 1.5, 0.5), 0.22)
    );
    float over_upper = step(abs(upper.x), long_half - 1.5);
    vec2 from_stud = vec2(fract(p.x + long_half) - 0.5, p.y + 0.5 + 0.9 * over_upper);
    return min(plates, max(rounded_box(from_stud, vec2(0.28, 0.2), 0.07), abs(p.x) - long_half));
}

void main() {
    float pixel = 0.5 / half_size.y, wide = half_size.x / half_size.y;
    vec2 p = (local + half_size) * pixel;  // The height is 1.
    vec3 sky = gradient.rgb;

    vec2 cell = floor(p * 22.0);
    vec2 from_star = (fract(p * 22.0) - 0.2 - 0.6 * vec2(chance(cell + 3.0), chance(cell + 7.0))) / 22.0;
    float star = cover(length(from_star) - 0.0006 - 0.0018 * pow(chance(cell + 11.0), 3.0), 1.5 * pixel);
    sky = mix(sky, vec3(1.0, 0.97, 0.88), star * step(chance(cell), style.y / 600.0 - 1e-4) * (1.0 - 0.6 * p.y));

    float from_disc = length(p - disc_at * vec2(wide, 1.0));
    sky = mix(sky, disc.rgb, disc.a * (0.42 * exp(-7.0 * from_disc) + 0.12 * cover(from_disc - 0.075, pixel)));
    sky = mix(sky, disc.rgb, disc.a * cover(from_disc - 0.052, pixel));

    // Each cloud has a column of the sky to itself, so a pixel tests only one.
    float column = wide / max(style.x, 1.0), n = floor(p.x / column);
    float stud = min(0.019 + 0.012 * chance(vec2(n, 2.0)), column / 8.5);
    vec2 middle = vec2((n + 0.5) * column, 0.13 + 0.27 * fract(0.55 + n * 0.618));
    vec2 in_cloud = (p - middle) / stud;
    float inside = cover(cloud(in_cloud, 3.0 + step(0.5, chance(vec2(n, 5.0))), mod(n, 2.0) - 0.5), pixel / stud);
    vec3 white = mix(min(shade.rgb * 1.5, 1.0), gradient.rgb, 0.12 + 0.12 * in_cloud.y);
    sky = mix(sky, white, 0.85 * inside * step(0.5, style.x));

    colour = vec4(sky + (chance(p) - 0.5) / 255.0, 1.0);
}

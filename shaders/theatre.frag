#version 330 core
// A night sky, the skyline of a town of bricks, a floor, and up to four spotlights.

uniform vec4 pools[4];  // centre and half size, in pixels
uniform vec4 lamps[4];  // colour and brightness

in vec2 pixel;
in vec2 local;
flat in vec2 half_size;
flat in vec4 style;  // the horizon's share of the height, the pan, and pixels to a layout unit
out vec4 colour;

float chance(float seed) {
    float x = fract(seed * 0.1031);
    x *= x + 33.33;
    return fract(x * (x + x));
}

// How much of this pixel a row of studded towers covers. The place is in cubes, with y upwards.
float skyline(vec2 place, float tallest, float sharpness) {
    float roof = 1.0 + floor(chance(floor(place.x / 2.0) + 211.0) * tallest);
    float stud = 0.2 * step(abs(fract(place.x) - 0.5), 0.28);
    return clamp((roof + stud - place.y) * sharpness, 0.0, 1.0);
}

void main() {
    vec2 from_corner = local + half_size;
    float down = from_corner.y / (2.0 * half_size.y);
    float above = (style.x - down) * 2.0 * half_size.y / style.z;
    float along = from_corner.x / style.z, pan = style.y / style.z;

    float dusk = min(down / style.x, 1.0);
    vec3 paint = mix(vec3(0.075, 0.11, 0.29), vec3(0.36, 0.22, 0.52), dusk * dusk);

    vec2 sky = vec2(along + 0.05 * pan, above) / 46.0;
    float star = chance(floor(sky.x) * 7.0 + floor(sky.y) * 131.0);
    vec2 to_star = fract(sky) - 0.2 - 0.6 * fract(star * vec2(37.0, 91.0));
    // The title is written at the top, where a star would look like a full stop.
    float shining = step(0.7, star) * step(112.0, from_corner.y / style.z) * (1.0 - dusk);
    paint += shining * clamp(1.0 - length(to_star) * 18.0, 0.0, 1.0);

    float far = skyline(vec2(along + 0.15 * pan, above) / 19.0, 8.0, 12.0);
    paint = mix(paint, vec3(0.235, 0.17, 0.44), far);
    float near = skyline(vec2(along + 0.3 * pan + 900.0, above) / 28.0, 3.0, 18.0);
    paint = mix(paint, vec3(0.17, 0.135, 0.37), near);

    float nearness = (down - style.x) / (1.0 - style.x);
    vec3 boards = mix(vec3(0.25, 0.2, 0.47), vec3(0.12, 0.1, 0.28), nearness);
    paint = mix(paint, boards, clamp(-above, 0.0, 1.0));

    for (int n = 0; n < 4; n++) {
        vec2 off = (pixel - pools[n].xy) / pools[n].zw;
        float fallen = from_corner.y / max(from_corner.y - off.y * pools[n].w, 1.0);
        float inside = 1.0 - abs(off.x) / mix(0.14, 1.0, fallen);
        float beam = smoothstep(0.0, 0.1, inside) * step(off.y, 0.0) * mix(0.3, 0.1, fallen);
        float pool = 0.36 * (1.0 - smoothstep(0.8, 1.0, dot(off, off)));
        paint = mix(paint, lamps[n].rgb, max(beam, pool) * lamps[n].a);
    }
    colour = vec4(paint, 1.0);
}

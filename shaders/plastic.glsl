#include "light.glsl"

centroid in vec3 normal;
centroid in vec3 grid_normal;
in vec3 grid;
in vec3 to_eye;
in vec3 to_window;

float sharpened(float x) {  // x to the 16th
    x *= x; x *= x; x *= x;
    return x * x;
}

// Plastic of this colour and shine. `marked` is how much of a stamp on a stud is in this pixel.
vec3 plastic(vec3 base, float marked, float shine) {
    vec3 n = normalize(normal);
    vec2 lit = lighting(n, to_eye);

    vec2 cell = fract(grid.xz) - 0.5;
    float up = step(0.98, grid_normal.y);
    float on_stud = up * step(abs(fract(grid.y) - 0.19), 0.05);
    float stud_shadow = 1.0 - smoothstep(0.26, 0.42, length(cell - vec2(0.06, -0.06)));
    float bright = lit.x - 0.26 * (up - on_stud) * stud_shadow + on_stud * (0.06 - 0.46 * marked);

    // Shade deepens the colour instead of greying it, as light scattered in plastic does.
    vec3 paint = mix(base * sqrt(base), base, min(bright, 1.0)) * (0.30 + 0.78 * bright);

    vec3 bounce = reflect(-to_eye, n);
    float glint = sharpened(max(dot(bounce, SUN), 0.0));
    float window = sharpened(max(dot(n, to_window), 0.0));
    window *= window;
    // Flat faces mirror a soft band of the room, which slides as the camera moves.
    float upright = 1.0 - abs(n.y);
    float band = abs(fract((grid.x + grid.z + 0.55 * grid.y) * 0.16 + 1.5 * to_eye.x) - 0.5);
    float sheen = upright * lit.y * (0.10 * (1.0 - smoothstep(0.02, 0.24, band)));
    float sky = smoothstep(0.25, 1.0, bounce.y);
    float graze = 1.0 - max(dot(n, to_eye), 0.0);
    float gloss = 0.85 * glint * lit.y + 0.34 * window + sheen + sky * (0.10 + 0.34 * graze * graze);
    return mix(paint, vec3(1.0, 0.98, 0.94), min(shine * gloss, 1.0));
}

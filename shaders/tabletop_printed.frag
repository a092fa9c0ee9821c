#version 330 core
#include "tabletop.glsl"

uniform vec3 ground;
uniform vec3 rim;
uniform vec3 ink;
uniform uvec2 motif;  // eight rows of eight dots, the far row first

// A mat with a coloured rim, and a motif stitched on every other square of two cells by two.
void main() {
    Place place = place_on_table();
    vec2 square = floor(place.top / 2.0);
    vec2 at = (place.top - 2.0 * square - 0.2) * 5.0;
    uvec2 stitch = uvec2(clamp(at, 0.0, 7.0));
    uint rows = stitch.y < 4u ? motif.x : motif.y;
    float is_set = float(rows >> (8u * (stitch.y & 3u) + stitch.x) & 1u);
    float away = rounded_box(at - vec2(stitch) - 0.5, vec2(0.46), 0.3);
    float stitched = is_set * cover(away, 5.0 * place.width) * mod(square.x + square.y + 1.0, 2.0);
    vec3 paint = mix(ground, ink, 0.8 * stitched);
    paint = mix(rim, paint, cover(place.away + BORDER - 0.1, place.width));
    show(place, paint * (1.0 - 0.09 * place.dusk), mix(ground, rim, 0.5) * 0.92, rim * 0.72);
}

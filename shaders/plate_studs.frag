#version 330 core
// The top of a plate with painted studs: each is a shadow, a wall, and a lid that leans away.
#include "plate.glsl"

flat in vec2 lean;

const float RADIUS = 0.28;

void main() {
    vec2 sharp = 1.0 / (fwidth(place) + 0.001);
    vec2 cell = fract(place) - 0.5;
    vec2 from_lid = cell - lean, from_foot = cell + lean, from_shadow = cell + 0.5 * lean - vec2(0.09, -0.02);
    float edge = min(sharp.x, sharp.y) * 1.3 / (2.0 * RADIUS), to_lid = dot(from_lid, from_lid);
    float lid = clamp((RADIUS * RADIUS - to_lid) * edge + 0.5, 0.0, 1.0);
    float to_wall = min(dot(from_foot, from_foot), dot(cell, cell));
    float wall = clamp((RADIUS * RADIUS - to_wall) * edge + 0.5, 0.0, 1.0);
    float shadow = clamp(1.7 - 11.0 * dot(from_shadow, from_shadow), 0.0, 1.0);
    float relief = mix(0.8 * rim(sharp) - 0.34 * shadow, -0.4 - 1.1 * cell.x, wall);
    colour = shaded(mix(relief, 0.07 + to_lid * (1.6 - 7.0 * from_lid.x), lid));
}

#version 330 core
#include "tabletop.glsl"

void main() {
    Place place = place_on_table();
    vec3 ground = mix(vec3(0.985, 0.955, 0.885), vec3(0.93, 0.875, 0.77), place.dusk);
    show(place, ground, vec3(0.80, 0.72, 0.57), vec3(0.80, 0.72, 0.58));
}

#version 330 core
// Water is glossy tiles, two cubes long and laid like bricks, of which some are paler.
#include "plate.glsl"

in vec2 ground;

void main() {
    float row = floor(ground.y);
    float tile = floor(ground.x * 0.5 + row * 0.5);
    float chance = fract(fract(tile * 0.317 + row * 0.613) * (tile * 7.3 + row * 13.7 + 31.0));
    float pale = 0.07 * chance + 0.16 * step(0.86, chance) - 0.04;
    colour = shaded(pale + 0.05 * groove(1.0 / (fwidth(place) + 0.001)));
}

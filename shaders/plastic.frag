#version 330 core
#include "brick.glsl"

void main() {
    show(plastic(tint.rgb, stamped(), 1.0));
}

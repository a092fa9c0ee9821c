#version 330 core
// One rectangle of the page for each instance, in pixels, with y growing downwards.

uniform vec4 area;  // the corner and size of the part of the page that the target shows
uniform float spill;  // every rectangle is drawn this much larger all round

in vec4 in_rect;   // centre and half size
in vec2 in_turn;   // angle, and a margin for soft edges
in vec4 in_style;  // each fragment shader says what it holds
in vec4 in_tint;
in vec4 in_second_tint;

out vec2 pixel;
out vec2 local;  // from the centre, before turning
out vec2 uv;     // for a style that holds texture corners
flat out vec2 half_size;
flat out vec4 style;
out vec4 tint;
out vec4 gradient;

// The first four make a strip, and all six make two separate triangles.
const vec2 CORNERS[6] = vec2[](
    vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1), vec2(0, 1), vec2(1, 0)
);

void main() {
    vec2 corner = CORNERS[gl_VertexID];
    local = (corner * 2.0 - 1.0) * (in_rect.zw + in_turn.y + spill);
    float c = cos(in_turn.x), s = sin(in_turn.x);
    pixel = in_rect.xy + mat2(c, s, -s, c) * local;
    uv = mix(in_style.xy, in_style.zw, corner);
    half_size = in_rect.zw;
    style = in_style;
    tint = in_tint;
    gradient = mix(in_tint, in_second_tint, corner.y);
    gl_Position = vec4((pixel - area.xy) / area.zw * 2.0 - 1.0, 0.0, 1.0);
}

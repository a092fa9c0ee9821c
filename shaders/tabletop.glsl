// The wooden table, with a mat whose colours the including shader chooses.
#include "ground.glsl"
#include "shapes.glsl"

uniform sampler2D grain;
in vec2 local;
flat in vec2 half_size;
flat in vec4 style;  // the mat's width and depth in cells, or zero for no mat
out vec4 colour;

const float THICKNESS = 0.3;
const float BORDER = 0.45;

struct Place {
    vec2 top;  // where this pixel's ray meets the top of the mat
    vec2 foot;  // and where it meets the table
    vec2 blur;
    float width;  // of a pixel, in cells
    float dusk;  // grows with the distance from the lamp
    vec2 size;  // half of the mat, with its border
    float away;  // the distance outside the mat
};

Place place_on_table() {
    vec2 fall = slope();
    vec2 top = eye.xz + fall * eye.y;
    vec2 blur = fwidth(top);
    vec2 out_from_lamp = local / half_size - vec2(-0.1, -0.1);
    float dusk = dot(out_from_lamp, out_from_lamp) * 0.42;
    vec2 size = style.x > 0.0 ? style.xy / 2.0 + BORDER : vec2(-9.0);
    float away = rounded_box(top - style.xy / 2.0, size, 0.4);
    return Place(top, top + fall * THICKNESS, blur, max(blur.x, blur.y), dusk, size, away);
}

void show(Place place, vec3 mat, vec3 lines_colour, vec3 side_colour) {
    float width = place.width;
    float coarseness = abs(dFdx(pixel.x));  // more than 1 in a draft, which must look as bright

    // The grain fades where it would be finer than a pixel.
    float figure = texture(grain, place.foot / 26.0).r - 0.5;
    figure *= clamp(1.6 - 7.0 * width / coarseness, 0.0, 1.0);
    vec3 wood = mix(vec3(0.90, 0.72, 0.49), vec3(0.74, 0.52, 0.31), place.dusk);
    wood += figure * vec3(0.34, 0.37, 0.34);

    vec2 foot = place.foot - style.xy / 2.0;
    float cast_away = rounded_box(foot - vec2(0.14, 0.06), place.size, 0.6);
    wood *= 1.0 - vec3(0.30, 0.36, 0.40) * (1.0 - smoothstep(-0.3, 0.55, cast_away));
    float side = cover(rounded_box(foot, place.size, 0.4), width);

    vec2 to_line = abs(fract(place.top + 0.5) - 0.5);
    vec2 lines = clamp((0.012 - to_line) / place.blur + 0.75 * inversesqrt(coarseness), 0.0, 1.0);
    float grid = max(lines.x, lines.y) * cover(place.away + BORDER - 0.03, width);
    mat = mix(mat, lines_colour, 0.8 * grid);
    mat += 0.05 * cover(-place.away - 0.07, width);  // light on the rounded rim

    colour = vec4(mix(mix(wood, side_colour, side), mat, cover(place.away, width)), 1.0);
}

#version 330 core
#include "ground.glsl"
#include "shapes.glsl"

uniform sampler2D grain;
in vec2 local;
flat in vec2 half_size;
flat in vec4 style;  // the mat's width and depth in cells, or zero for no mat
out vec4 colour;

const float THICKNESS = 0.3;
const float BORDER = 0.45;

void main() {
    vec2 fall = slope();
    vec2 top = eye.xz + fall * eye.y;
    vec2 foot = top + fall * THICKNESS;
    vec2 blur = fwidth(top);
    float width = max(blur.x, blur.y);
    float coarseness = abs(dFdx(pixel.x));  // more than 1 in a draft, which must look as bright

    // The grain fades where it would be finer than a pixel.
    float figure = texture(grain, foot / 26.0).r - 0.5;
    figure *= clamp(1.6 - 7.0 * width / coarseness, 0.0, 1.0);
    vec2 out_from_lamp = local / half_size - vec2(-0.1, -0.1);
    float dusk = dot(out_from_lamp, out_from_lamp) * 0.42;
    vec3 wood = mix(vec3(0.90, 0.72, 0.49), vec3(0.74, 0.52, 0.31), dusk);
    wood += figure * vec3(0.34, 0.37, 0.34);

    vec2 middle = style.xy / 2.0;
    vec2 size = style.x > 0.0 ? middle + BORDER : vec2(-9.0);
    float cast_away = rounded_box(foot - middle - vec2(0.14, 0.06), size, 0.6);
    wood *= 1.0 - vec3(0.30, 0.36, 0.40) * (1.0 - smoothstep(-0.3, 0.55, cast_away));
    float side = cover(rounded_box(foot - middle, size, 0.4), width);
    float away = rounded_box(top - middle, size, 0.4);

    vec2 to_line = abs(fract(top + 0.5) - 0.5);
    vec2 lines = clamp((0.012 - to_line) / blur + 0.75 * inversesqrt(coarseness), 0.0, 1.0);
    float grid = max(lines.x, lines.y) * cover(away + BORDER - 0.03, width);
    vec3 mat = mix(vec3(0.985, 0.955, 0.885), vec3(0.93, 0.875, 0.77), dusk);
    mat = mix(mat, vec3(0.80, 0.72, 0.57), 0.8 * grid);
    mat += 0.05 * cover(-away - 0.07, width);  // light on the rounded rim

    vec3 seen = mix(wood, vec3(0.80, 0.72, 0.58), side);
    colour = vec4(mix(seen, mat, cover(away, width)), 1.0);
}

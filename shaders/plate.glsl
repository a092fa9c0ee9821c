// What the plates of a diorama share. Each kind has a shader of its own, since a branch saves nothing.

uniform sampler2D light;  // the sky and lamps, and in alpha the share of the sun
uniform vec3 sun;

in vec2 place;
in vec2 in_light;
in vec3 lit;
flat in vec2 size;
flat in vec4 paint;
flat in vec4 bevels;

out vec4 colour;

// How much brighter the bevel round the plate makes this pixel. `sharp` is pixels in a cube.
float rim(vec2 sharp) {
    vec4 inside = vec4(place, size - place);
    return dot(clamp((0.075 - inside) * sharp.xyxy + 0.5, 0.0, 1.0), bevels);
}

// How much of this pixel is on a line between two cubes.
float groove(vec2 sharp) {
    vec2 line = clamp((abs(fract(place) - 0.5) - 0.5) * sharp + 0.9, 0.0, 1.0);
    return max(line.x, line.y);
}

// The plastic, made this much lighter or darker.
vec4 shaded(float relief) {
    vec4 here = texture(light, in_light);
    vec3 bright = mix(here.rgb * lit.x + sun * (here.a * lit.y), vec3(1.12), paint.a);
    // Shade deepens the colour instead of greying it, and a highlight is paler than the paint.
    vec3 plastic = paint.rgb + min(relief + 0.3 * min(bright.g - 1.0, 0.0), 0.0) * paint.rgb * (1.3 - paint.rgb);
    return vec4((plastic + (max(relief, 0.0) * 0.6 + lit.z) * (1.15 - paint.rgb)) * bright, 1.0);
}

// A lamp above the front left corner, a bright room, and a little light from the viewer's side.

// How much lamp, and how crowded by cubes: in this layer, and again in the one above it.
uniform sampler2DArray light;
in vec3 in_light;  // across and deep from 0 to 1, and the layer

const vec3 SUN = vec3(-0.408, 0.816, 0.408);

// x: how bright a surface is, about 1 when well lit. y: how much of the lamp reaches it.
vec2 lighting(vec3 n, vec3 to_eye) {
    float layer = max(in_light.y, 0.0);
    vec4 both = texture(light, vec3(in_light.xz, floor(layer)));
    vec2 here = mix(both.xy, both.zw, fract(layer));
    float open = 1.0 - 1.05 * max(here.y - 0.2, 0.0);
    float room = 0.46 + 0.12 * n.y + 0.30 * max(dot(n, to_eye), 0.0);
    return vec2(room * open + 0.40 * here.x * max(dot(n, SUN), 0.0), here.x);
}

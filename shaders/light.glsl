// A lamp above the front left corner, a bright room, and a little light from the viewer's side.

uniform sampler3D light;  // how much lamp, and how crowded by cubes
in vec3 in_light;

const vec3 SUN = vec3(-0.408, 0.816, 0.408);

// x: how bright a surface is, about 1 when well lit. y: how much of the lamp reaches it.
vec2 lighting(vec3 n, vec3 to_eye) {
    vec2 here = texture(light, in_light).rg;
    float open = 1.0 - 1.05 * max(here.y - 0.2, 0.0);
    float room = 0.46 + 0.12 * n.y + 0.30 * max(dot(n, to_eye), 0.0);
    return vec2(room * open + 0.40 * here.x * max(dot(n, SUN), 0.0), here.x);
}

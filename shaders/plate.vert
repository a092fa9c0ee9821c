#version 330 core
// A plate of a diorama. All that is the same across a plate is worked out here, not for each pixel.

uniform mat4 lens;
uniform mat4 pose;
uniform vec3 eye;
uniform vec3 to_sun;
uniform vec3 sun;
uniform vec2 light_size;

in vec3 in_position;
in vec3 in_normal;
in vec3 in_across;
in vec3 in_up;
in vec4 in_place;  // on the plate, and the plate's size, in cubes
in vec2 in_texel;
in vec4 in_paint;  // the colour, and the surface: 0 studs, 1 smooth, 2 water, 3 glow

out vec2 place;
out vec2 in_light;
out vec3 lit;  // how much it takes of the sky and of the sun, and its gloss
out vec2 ground;
flat out vec2 size;
flat out vec4 paint;   // the colour, and 1 if it glows
flat out float studded;
flat out vec4 bevels;  // how much brighter the left, bottom, right and top rims are
flat out vec2 lean;    // how far the top of a stud seems to be from its middle

const float BRIGHTEST = 1.5;

float gloss(vec3 n, vec3 to_eye) {
    // A window above the viewer's left shoulder shows in the plastic, however it is turned.
    vec3 window = normalize(to_eye + vec3(-0.55 * to_eye.z, 0.75, 0.55 * to_eye.x));
    float facing = max(dot(n, window), 0.0), squared = facing * facing, fourth = squared * squared;
    return fourth * fourth * squared;
}

float bevel(vec3 n, vec3 outward, vec3 to_eye) {
    vec3 slope = normalize(n + outward);
    return 0.42 * gloss(slope, to_eye) + 0.34 * dot(slope - n, to_sun) - 0.05;
}

void main() {
    vec4 world = pose * vec4(in_position, 1.0);
    vec3 n = normalize(mat3(pose) * in_normal);
    vec3 across = normalize(mat3(pose) * in_across), up = normalize(mat3(pose) * in_up);
    vec3 to_eye = normalize(eye - world.xyz);
    place = in_place.xy;
    size = in_place.zw;
    ground = world.xz;
    in_light = in_texel / light_size;
    paint = vec4(in_paint.rgb, step(2.5, in_paint.a));
    studded = step(in_paint.a, 0.5);
    float room = 0.72 + 0.02 * n.y + 0.40 * max(dot(n, to_eye), 0.0);
    lit = vec3(BRIGHTEST * room, 0.52 * max(dot(n, to_sun), 0.0), 0.13 * gloss(n, to_eye));
    bevels = vec4(
        bevel(n, -across, to_eye), bevel(n, -up, to_eye), bevel(n, across, to_eye), bevel(n, up, to_eye)
    );
    lean = -0.085 * vec2(dot(to_eye, across), dot(to_eye, up)) / max(dot(to_eye, n), 0.42);
    gl_Position = lens * world;
}

#version 330 core

uniform mat4 lens;
uniform mat4 pose;
uniform float opacity;
uniform vec3 eye;
uniform vec3 light_origin;
uniform vec3 light_scale;

in vec3 in_position;
in vec3 in_normal;
in vec4 in_tint;
in vec3 in_corner;
in float in_mark;

// Centroid keeps a partly covered pixel from being shaded with values from beyond the edge.
centroid out vec3 normal;
centroid out vec3 grid_normal;
out vec3 grid;  // the place before posing, so that patterns and shade move with the piece
out vec3 to_eye;
out vec3 to_window;
out vec3 in_light;
flat out vec4 tint;
flat out vec3 corner;  // the lowest corner of the piece, on the grid
flat out int mark;

void main() {
    tint = vec4(in_tint.rgb, in_tint.a * opacity);
    corner = in_corner;
    mark = int(in_mark);
    grid = in_position;
    grid_normal = in_normal;
    vec4 world = pose * vec4(grid, 1.0);
    normal = mat3(pose) * in_normal;
    to_eye = normalize(eye - world.xyz);
    // A window beside the viewer catches the upright bevels, from whichever side they are seen.
    vec3 beside = normalize(vec3(to_eye.x - 1.3 * to_eye.z, 0.1, to_eye.z + 1.3 * to_eye.x));
    to_window = normalize(beside + vec3(to_eye.x, 0.0, to_eye.z));
    in_light = (grid + 0.3 * in_normal - light_origin) * light_scale;
    gl_Position = lens * world;
}

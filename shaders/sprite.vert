#version 330 core
// One flat shape in space for each instance.

uniform mat4 lens;

in vec3 in_centre;
in vec3 in_across;
in vec3 in_up;
in vec4 in_tint;
in float in_shape;

out vec2 local;  // from -1 to 1
flat out vec4 tint;
flat out int shape;

void main() {
    local = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    tint = in_tint;
    shape = int(in_shape);
    // A beam is narrow at its lamp.
    if (shape == 8 && local.x < 0.0) local.y *= 0.1;
    gl_Position = lens * vec4(in_centre + local.x * in_across + local.y * in_up, 1.0);
}

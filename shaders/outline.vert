#version 330 core
// Keeps the edges between a triangle that faces the eye and one that faces away.

uniform mat4 lens;
uniform mat4 pose;
uniform vec3 eye;
uniform vec2 size;  // of the picture, in pixels

in vec3 in_position;
in vec3 in_other_end;
in vec3 in_normal;
in vec3 in_other_normal;

// dot(line, vec3(pixel, 1)) is how far a pixel is from the edge, along a row or a column.
flat out vec3 line;

vec2 on_picture(vec4 clip) {
    return (clip.xy / clip.w * 0.5 + 0.5) * size;
}

void main() {
    vec4 here = pose * vec4(in_position, 1.0), there = pose * vec4(in_other_end, 1.0);
    vec3 to_eye = (eye - (here.xyz + there.xyz) / 2.0) * mat3(pose);
    bool is_outline = dot(in_normal, to_eye) * dot(in_other_normal, to_eye) <= 0.0;
    vec2 from = on_picture(lens * here);
    vec2 along = on_picture(lens * there) - from;
    vec2 across = vec2(-along.y, along.x) / max(max(abs(along.x), abs(along.y)), 1e-6);
    line = vec3(across, -dot(across, from));
    // Any other edge shrinks to a point. Moving it out of sight would cost a slow pass of clipping.
    gl_Position = is_outline ? lens * here : vec4(0.0, 0.0, 0.0, 1.0);
}

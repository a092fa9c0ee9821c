#version 330 core
// An outline cuts this pixel in two. The smaller part takes the colour of the pixel beyond it.

uniform sampler2D colours;
uniform sampler2D depths;
uniform vec2 size;

flat in vec3 line;
out vec4 colour;

const float SLACK = 0.0004;  // of depth, which is about a twentieth of a cube

void main() {
    float away = dot(line, vec3(gl_FragCoord.xy, 1.0));
    vec2 across = abs(line.x) > abs(line.y) ? vec2(line.x, 0.0) : vec2(0.0, line.y);
    ivec2 own = ivec2(gl_FragCoord.xy);
    ivec2 beyond = ivec2(clamp(gl_FragCoord.xy - sign(away) * across, vec2(0.5), size - 0.5));
    float furthest = max(texelFetch(depths, own, 0).r, texelFetch(depths, beyond, 0).r);
    if (gl_FragCoord.z > furthest + SLACK) discard;
    float share = max(0.5 - abs(away), 0.0);
    colour = mix(texelFetch(colours, own, 0), texelFetch(colours, beyond, 0), share);
}

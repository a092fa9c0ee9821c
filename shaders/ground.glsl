// The table is flat, so each pixel finds its place on it directly, with no mesh or depth.

uniform vec3 eye;
uniform mat3 rays;
in vec2 pixel;

// How far x and z change along this pixel's ray for each unit that it falls.
vec2 slope() {
    vec3 ray = rays * vec3(pixel, 1.0);
    return ray.xz / max(-ray.y, 1.0);
}

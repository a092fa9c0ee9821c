// The distance to the nearest border between cubes, on the face that this pixel shows.
float to_cube_line(vec3 grid, vec3 grid_normal) {
    vec3 away = abs(fract(grid + 0.5) - 0.5) + step(0.6, abs(grid_normal));
    return min(away.x, min(away.y, away.z));
}

// 1 on a bevel, 0 on the flat.
float on_bevel(vec3 grid_normal) {
    vec3 a = abs(normalize(grid_normal));
    return smoothstep(0.0, 0.22, 1.0 - max(a.x, max(a.y, a.z)));
}

// How many cubes wide a pixel is.
float pixel_width(vec3 grid) {
    return max(length(dFdx(grid)), length(dFdy(grid)));
}

// The distance to a rounded box about the origin; negative inside.
float rounded_box(vec2 p, vec2 half_size, float radius) {
    vec2 q = abs(p) - half_size + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// How much of a pixel of this width a shape at this distance covers.
float cover(float away, float width) {
    return clamp(0.5 - away / width, 0.0, 1.0);
}

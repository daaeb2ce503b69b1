// A quaternion Julia set over a chequered floor: one ray a pixel, marched by distance estimate, and one more
// from where it lands towards the light. julia_reference.cpp traces the same scene on the host.

// Within 0.008 of log2, which is plenty for an estimate. It is quick like native_log2, and unlike that it is
// the same on every device.
float rough_log2(float value) {
    const int bits = as_int(value);
    const float fraction = (bits & 0x7FFFFF) * 0x1p-23f;
    return (bits >> 23) - 127 + fraction * (1.3466f - 0.3466f * fraction);
}

// A lower bound on the distance from `point` to the set of z -> z*z + c.
float distance_to_set(float3 point, float4 c) {
    // Scalars, because a compiler that runs work-items side by side in vector lanes may balk at a float4.
    float r = point.x, i = point.y, j = point.z, k = 0.0f;
    float norm = r * r + i * i + j * j;
    float slope = 1.0f;  // the derivative's norm
    for (int iteration = 0; iteration < ITERATIONS && norm < ESCAPE; ++iteration) {
        slope *= 4.0f * norm;
        const float twice = r + r;
        r = twice * r + c.x - norm;
        i = twice * i + c.y;
        j = twice * j + c.z;
        k = twice * k + c.w;
        norm = (r * r + i * i) + (j * j + k * k);
    }
    // Before the test, because PoCL 6.0's compiler aborts on a branch here.
    const float gap = 0.25f * M_LN2_F * sqrt(norm / slope) * rough_log2(norm);
    return norm > 1.0f ? gap : 0.0f;
}

// Where a ray enters and leaves the sphere that holds the set. If it misses, the two are in the wrong order.
float2 span_in_bounds(float3 origin, float3 direction) {
    const float middle = -dot(origin, direction);
    const float square = middle * middle - dot(origin, origin) + BOUND * BOUND;
    if (square <= 0.0f) {
        return (float2)(1.0f, 0.0f);
    }
    const float reach = sqrt(square);
    return (float2)(fmax(middle - reach, 0.0f), middle + reach);
}

// How far along a ray the set is, or -1.
float march(float3 origin, float3 direction, float4 c) {
    const float2 span = span_in_bounds(origin, direction);
    float along = span.x;
    for (int step = 0; step < STEPS && along < span.y; ++step) {
        const float gap = distance_to_set(origin + along * direction, c);
        if (gap < TOUCH) {
            return along;
        }
        along += gap;
    }
    return along < span.y ? along : -1.0f;
}

// The share of the light that reaches `point`. A ray that passes close to the set lies in the penumbra.
float daylight(float3 point, float3 light, float4 c, float hardness) {
    const float2 span = span_in_bounds(point, light);
    float along = fmax(span.x, 10.0f * TOUCH);
    float share = 1.0f;
    for (int step = 0; step < STEPS && along < span.y && share > 0.002f; ++step) {
        const float gap = distance_to_set(point + along * light, c);
        share = fmin(share, hardness * gap / along);
        along += fmax(gap, 4.0f * TOUCH);
    }
    return share;
}

// The distance's gradient, from the corners of a tetrahedron.
float3 normal_at(float3 point, float4 c) {
    float3 gradient = 0.0f;
    for (int corner = 0; corner < 4; ++corner) {
        const float x = corner & 1 ? 1.0f : -1.0f;
        const float y = corner & 2 ? 1.0f : -1.0f;
        const float3 offset = (float3)(x, y, x * y);
        gradient += offset * distance_to_set(point + TOUCH * offset, c);
    }
    return normalize(gradient);
}

// `corner` is the direction of the top left pixel's ray; `across` and `down` lead to its neighbours'.
kernel void render(global uint* pixels, uint width, uint height, float3 eye, float3 corner, float3 across,
                   float3 down, float4 c, float3 light, float hardness, float3 paint, uint tag, uint top) {
    const uint x = get_global_id(0);
    const uint y = top + get_global_id(1);
    if (x >= width || y >= height) {
        return;
    }
    const float3 direction = normalize(corner + (float)x * across + (float)y * down);

    float along = march(eye, direction, c);
    const bool is_on_set = along >= 0.0f;
    if (!is_on_set) {
        along = (FLOOR - eye.y) / direction.y;  // the camera looks down, so every ray meets the floor
    }
    const float3 point = eye + along * direction;

    float3 normal = (float3)(0.0f, 1.0f, 0.0f);
    float3 surface =
        ((int)floor(point.x) + (int)floor(point.z)) & 1 ? (float3)(0.30f, 0.34f, 0.40f) : (float3)(0.55f);
    float openness = 1.0f;
    if (is_on_set) {
        normal = normal_at(point, c);
        surface = paint;
        openness = fmin(0.25f + 20.0f * distance_to_set(point + 0.08f * normal, c), 1.0f);
    }

    const float facing = dot(normal, light);
    const float lit =
        facing > 0.0f ? facing * daylight(point + 2.0f * TOUCH * normal, light, c, hardness) : 0.0f;
    float gloss = fmax(dot(normal, normalize(light - direction)), 0.0f);
    for (int squaring = 0; squaring < 5; ++squaring) {
        gloss *= gloss;
    }
    const float sky = openness * (0.18f + 0.1f * normal.y);
    const float haze = along * along / (along * along + 900.0f);
    const float3 colour = mix(surface * (sky + 0.9f * lit) + 0.5f * gloss * lit, (float3)(0.7f), haze);

    const uint3 levels = convert_uint3(255.0f * sqrt(fmin(colour, 1.0f)) + 0.5f);
    pixels[y * width + x] = SEALED(levels, y * width + x, tag);
}

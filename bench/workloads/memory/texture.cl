constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// Each item starts at its own texel and hops, so that neighbours drift apart. The size comes at run time,
// or the compiler could see the walk repeat.
kernel void walk(global uint* attendance, read_only image2d_t image, global uint* sums, uint2 mask,
                 uint rounds, uint stamp) {
    const uint item = get_global_id(0);
    uint x = item & mask.x;
    uint y = item / (mask.x + 1) & mask.y;
    uint4 sum = 0;
    for (uint round = 0; round < rounds; ++round) {
#pragma unroll
        for (int read = 0; read < UNROLL; ++read) {
            sum += as_uint4(read_imagef(image, nearest, (int2)(x, y)));
            x = (3 * x + 7) & mask.x;
            y = (5 * y + 13) & mask.y;
        }
    }
    sums[item] = sum.x + 3 * sum.y + 5 * sum.z + 7 * sum.w + stamp;
    ATTEND(attendance)
}

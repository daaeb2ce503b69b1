constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// Each item starts at its own texel and hops, so that neighbours drift apart. The size comes at run time,
// or the compiler could see the walk repeat.
kernel void walk(global uint* attendance, read_only image2d_t image, global uint* sums, uint2 mask,
                 uint rounds, uint stamp) {
    const uint item = get_global_id(0);
    uint2 place = (uint2)(item, item / (mask.x + 1)) & mask;
    uint4 sum = 0;
    for (uint round = 0; round < rounds; ++round) {
#pragma unroll
        for (int read = 0; read < UNROLL; ++read) {
            sum += as_uint4(read_imagef(image, nearest, as_int2(place)));
            place = (place * (uint2)(3, 5) + (uint2)(7, 13)) & mask;
        }
    }
    sums[item] = sum.x + 3 * sum.y + 5 * sum.z + 7 * sum.w + stamp;
    ATTEND(attendance)
}

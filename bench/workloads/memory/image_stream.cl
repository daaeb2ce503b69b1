constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// A work-group is `across` texels wide, and moves STEPS times to the right. Together they read each texel
// once.
kernel void read_once(global uint* attendance, read_only image2d_t image, global uint* sums, uint across,
                      uint stamp) {
    const uint item = get_local_id(0), group = get_group_id(0);
    const uint groups_across = get_image_width(image) / (across * STEPS);
    const uint x = group % groups_across * across * STEPS + item % across;
    const uint y = (group / groups_across * (uint)get_local_size(0) + item) / across;
    uint4 sum = 0;
    UNROLLED(step, STEPS) {
        sum += as_uint4(read_imagef(image, nearest, (int2)(x + step * across, y)));
    }
    sums[get_global_id(0)] = sum.x + 3 * sum.y + 5 * sum.z + 7 * sum.w + stamp;
    ATTEND(attendance)
}

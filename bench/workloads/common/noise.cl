kernel void fill(global uint4* words, uint count, uint first) {
    const uint index = get_global_id(0);
    uint4 value = first + 4 * index + LANES_4;
    MAKE_NOISE(value);
    if (index < count) {
        words[index] = value;
    }
}

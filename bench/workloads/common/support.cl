// The kernels that serve workloads and are no metric's subject. They share a file, and so one build.

kernel void fill(global uint4* words, uint count, uint first, uint is_half) {
    const uint index = get_global_id(0);
    uint4 value = first + 4 * index + LANES_4;
    MAKE_NOISE(value);
    value = is_half ? (value & 0xFFFF87FFu) | 0x3800u : value;
    if (index < count) {
        words[index] = value;
    }
}

// Packs rows of `width` words for the host to read. Some drivers serve a rectangular read by copying all that
// lies between its rows.
kernel void gather(global const uint* source, global uint* packed, uint count, uint first, uint width,
                   uint pitch) {
    const uint index = get_global_id(0);
    if (index < count) {
        packed[index] = source[first + index / width * pitch + index % width];
    }
}

// For words that should repeat after as many as there are work-items: each item passes on its first word,
// with every bit flipped in which a later one differs. `key` keeps an old answer from passing for a new one.
kernel void fold(global const uint* source, global uint* folded, uint count, uint key) {
    const uint first = source[get_global_id(0)];
    uint differences = 0;
    for (uint index = get_global_id(0); index < count; index += get_global_size(0)) {
        differences |= source[index] ^ first;
    }
    folded[get_global_id(0)] = (first ^ differences) + key;
}

// Keeps each work-item busy with a chain of steps that depend on each other, 16 to a round.
kernel void spin(global uint* attendance, global uint* ends, uint rounds, uint stamp) {
    uint x = stamp + get_global_id(0);
    for (uint round = 0; round < rounds; ++round) {
        FOUR_TIMES(FOUR_TIMES(x = x * 0x9E3779B1u + (x >> 15);))
    }
    ends[get_global_id(0)] = x;
    ATTEND(attendance)
}

// A work-group has WORDS rows of words in SPACE, which is local or global. `sharers` neighbouring work-items
// add to the same word of each row. The addends have no closed form, so no compiler can add them up
// beforehand.
kernel void add_atomically(global uint* attendance, global uint* sums, volatile SPACE uint* words,
                           uint sharers, uint rounds, uint stamp) {
    const uint size = get_local_size(0), item = get_local_id(0);
    words += IS_GLOBAL * get_group_id(0) * WORDS * size;
    UNROLLED(row, WORDS) {
        words[row * size + item] = row;
    }
    if (WAITS) {
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    }

    words += item / sharers;
    uint addend = stamp;
    for (uint round = 0; round < rounds; ++round) {
        addend = addend * 0x9E3779B1u + (addend >> 15);
        UNROLLED(row, WORDS) {
            atomic_add(words + row * size, addend + item);
        }
    }
    if (WAITS) {
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    }

    uint digest = 0;
    UNROLLED(row, WORDS) {
        digest = digest * 30 + words[row * size];
    }
    sums[get_global_id(0)] = digest;
    ATTEND(attendance)
}

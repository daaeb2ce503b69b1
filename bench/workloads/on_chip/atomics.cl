// In each round a work-item makes ADDS adds, to as many WORDS or to one, in SPACE, which is local or global.
// `sharers` neighbouring work-items have the same words. The addends have no closed form, so no compiler can
// add them up beforehand.

#if WORDS == 1
// Tells Intel's runtime not to run work-items in vector lanes, which would take turns between their words.
__attribute__((vec_type_hint(uint4)))
#endif
kernel void add_atomically(global uint* attendance, global uint* sums, volatile SPACE uint* words,
                           uint sharers, uint rounds, uint stamp, uint zero) {
    const uint size = get_local_size(0), item = get_local_id(0);
    // The compiler must not know that a round's adds go to one word, or it could merge them.
    const uint stride = WORDS == 1 ? zero : size;
    words += IS_GLOBAL * get_group_id(0) * WORDS * size;
    UNROLLED(word, WORDS) {
        words[word * stride + item] = word;
    }
    if (WAITS) {
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    }

    words += item / sharers;
    uint addend = stamp;
    for (uint round = 0; round < rounds; ++round) {
        addend = addend * 0x9E3779B1u + (addend >> 15);
        UNROLLED(add, ADDS) {
            atomic_add(words + add * stride, addend + item);
        }
    }
    if (WAITS) {
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    }

    uint digest = 0;
    UNROLLED(word, WORDS) {
        digest = digest * 30 + words[word * stride];
    }
    sums[get_global_id(0)] = digest;
    ATTEND(attendance)
}

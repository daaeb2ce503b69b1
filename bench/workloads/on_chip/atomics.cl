// Each work-item adds to WORDS words in SPACE, which is local or global. `sharers` neighbouring work-items
// have the same words. The addends have no closed form, so no compiler can add them up beforehand.

#define OWN_STRIDE (ADJACENT ? 1 : size)
#define ITEM_STRIDE (ADJACENT ? WORDS : 1)

kernel void add_atomically(global uint* attendance, global uint* sums, volatile SPACE uint* words,
                           uint sharers, uint rounds, uint stamp) {
    const uint size = get_local_size(0), item = get_local_id(0);
    words += IS_GLOBAL * get_group_id(0) * WORDS * size;
    UNROLLED(word, WORDS) {
        words[word * OWN_STRIDE + item * ITEM_STRIDE] = word;
    }
    if (WAITS) {
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    }

    words += item / sharers * ITEM_STRIDE;
    uint addend = stamp;
    for (uint round = 0; round < rounds; ++round) {
        addend = addend * 0x9E3779B1u + (addend >> 15);
        UNROLLED(word, WORDS) {
            atomic_add(words + word * OWN_STRIDE, addend + item);
        }
    }
    if (WAITS) {
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    }

    uint digest = 0;
    UNROLLED(word, WORDS) {
        digest = digest * 30 + words[word * OWN_STRIDE];
    }
    sums[get_global_id(0)] = digest;
    ATTEND(attendance)
}

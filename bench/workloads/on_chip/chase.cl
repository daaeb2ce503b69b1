// One cycle through a power of two of nodes, in an order that no prefetcher can guess. A node starts with the
// next one's offset in bytes, and the index of that one's second word. With POINTERS, the next one's address
// follows, which saves an addition in each step.

// A permutation of the places in the cycle. chase.cpp has the same.
uint offset_of(uint place, uint bits) {
    const uint mask = (1u << bits) - 1;
    uint node = place * 0x9E3779B1u & mask;
    node = (node ^ node >> (bits + 1) / 2) * 0x85EBCA77u & mask;
    return (node ^ node >> (bits + 1) / 2) * NODE_BYTES;
}

#define OFFSET_IN(node) (*(global uint*)(node))
#define INDEX_IN(node) (*(global uint*)((node) + 4))
#define POINTER_IN(node) (*(global size_t*)((node) + 8))

kernel void link_nodes(global uchar* nodes, uint bits) {
    global uchar* const node = nodes + offset_of(get_global_id(0), bits);
    const uint next = offset_of(get_global_id(0) + 1, bits);
    OFFSET_IN(node) = next;
    INDEX_IN(node) = next / 4 + 1;
#if POINTERS
    POINTER_IN(node) = (size_t)(nodes + next);
#endif
}

#if POINTERS
#define STEP node = (global uchar*)POINTER_IN(node);
#elif INDICES
#define STEP index = ((global uint*)nodes)[index], node = nodes + (index - 1) * 4;
#else
#define STEP node = nodes + OFFSET_IN(node);
#endif

// A round has an odd number of steps, so that the rounds end on all nodes in turn.
kernel void chase(global uint* attendance, global uchar* nodes, global uint* sum, uint first, uint rounds,
                  uint stamp) {
    // A start that depends on the work-item keeps AMD's compiler from using the scalar cache.
    global uchar* node = nodes + first + get_local_id(0);
    uint index = (uint)(node - nodes) / 4 + 1;
#if POINTERS
    // OpenCL lets a driver move a buffer between launches.
    if (POINTER_IN(node) != (size_t)(nodes + OFFSET_IN(node))) {
        return;
    }
#endif
    for (uint round = 0; round < rounds; ++round) {
        ROUND
        stamp += (uint)(node - nodes);
    }
    *sum = stamp;
    ATTEND(attendance)
}

// Takes long in one work-group: each step needs the one before, and a word of the table. With a sum in place
// of the XOR, NVIDIA's compiler tries to work the index out, and does not finish.
kernel void chase(global uint* attendance, global const uint* table, global uint* ends, uint rounds,
                  uint stamp) {
    uint x = stamp + get_global_id(0);
    for (uint round = 0; round < rounds; ++round) {
        FOUR_TIMES(FOUR_TIMES(x = (x ^ x >> 15) * 0x9E3779B1u;) x += table[x >> 28];)
    }
    ends[get_global_id(0)] = x;
    ATTEND(attendance)
}

// Attends only if both ends of a new buffer keep what it writes.
kernel void use_buffer(global uint* attendance, volatile global uint* words, uint last, uint stamp) {
    words[0] = stamp;
    words[last] = ~stamp;
    if (words[0] == stamp && words[last] == ~stamp) {
        ATTEND(attendance)
    }
}

kernel void answer(global uint* answers, uint question) {
    *answers = question * 0x9E3779B1u + 1;
}

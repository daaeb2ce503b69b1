// The loop that an application would write first: 256 work-items share each slice of SLICE ulongs. Its speed
// is the compiler's doing, through unrolling above all, so it must stay plain.

#define MY_COLUMN (memory + get_global_id(0) / 256 * SLICE + get_global_id(0) % 256)

kernel void loop_read(global uint* attendance, global ulong* memory, uint stamp, global ulong* sums) {
    global const ulong* column = MY_COLUMN;
    ulong sum = stamp;
    for (uint row = 0; row < SLICE; row += 256) {
        sum += column[row];
    }
    sums[get_global_id(0)] = sum;
    ATTEND(attendance)
}

// Each item counts on from a random start in random steps, since hashing every word would set the pace.
kernel void loop_write(global uint* attendance, global ulong* memory, uint stamp) {
    global ulong* column = MY_COLUMN;
    uint4 seed = stamp + 4 * (uint)get_global_id(0) + LANES_4;
    MAKE_NOISE(seed);
    uint2 value = seed.lo;
    for (uint row = 0; row < SLICE; row += 256) {
        column[row] = as_ulong(value);
        value += seed.hi;
    }
    ATTEND(attendance)
}

kernel void loop_copy(global uint* attendance, global ulong* memory, uint stamp) {
    global ulong* column = MY_COLUMN;
    for (uint row = 0; row < SLICE / 2; row += 256) {
        column[SLICE / 2 + row] = column[row] ^ stamp;
    }
    ATTEND(attendance)
}

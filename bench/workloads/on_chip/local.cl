typedef VECTOR(uint) words;
// A cell of the table holds the bits of `words`, if asked as a vector of LONGS ulongs.
#ifdef LONGS
#define CELL PASTE(ulong, LONGS)
#define CELL_OF(value) PASTE(as_, CELL)(value)
#define ROW(row) AS(uint, cell[row * COLUMNS])
#else
#define CELL words
#define CELL_OF(value) value
#define ROW(row) cell[row * COLUMNS]
#endif

// Fills a table of 16 rows with noise, and adds up one column after another. `mask` comes at run time, or the
// compiler could see the columns repeat.
kernel WHOLE_REGISTERS void read_columns(global uint* attendance, global uint* sums, local CELL* table,
                                         uint mask, uint rounds, uint stamp) {
    for (uint index = get_local_id(0); index < 16 * COLUMNS; index += get_local_size(0)) {
        words value = stamp + WIDTH * index + LANES;
        MAKE_NOISE(value);
        table[index] = CELL_OF(value);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    words even = 0, odd = 0;
    for (uint round = 0; round < rounds; ++round) {
        local const CELL* cell = table + (((uint)get_global_id(0) + round) & mask);
        FOUR_TIMES(even += ROW(0) + ROW(1); odd += ROW(2) + ROW(3); cell += 4 * COLUMNS;)
    }
    even += odd;
    sums[get_global_id(0)] = SUM_OF_LANES(even);
    ATTEND(attendance)
}

// Hands words round the work-group, 16 steps to a round. With two rows to write to, a step needs one barrier.
kernel void hand_round(global uint* attendance, global uint* ends, local uint* rows, uint rounds,
                       uint stamp) {
    const uint size = get_local_size(0), own = get_local_id(0), neighbour = (own + 1) % size;
    uint word = stamp + own;
    MAKE_NOISE(word);
#define STEP(row)                  \
    rows[row * size + own] = word; \
    barrier(CLK_LOCAL_MEM_FENCE);  \
    word = rows[row * size + neighbour] + 1;
    for (uint round = 0; round < rounds; ++round) {
        FOUR_TIMES(STEP(0) STEP(1) STEP(0) STEP(1))
    }
    ends[own] = word;
    ATTEND(attendance)
}

// SINE is sin or native_sin.

// Sums sines along CHAINS walks, which costs two additions an evaluation and one store an item. Each walk
// adds `step` to its argument `rounds` times; the host replays the additions exactly.
kernel void sum_sines(global uint* attendance, global const float* starts, global uint* sums, float step,
                      uint rounds, uint key) {
    starts += (uint)get_global_id(0) % CLASSES * CHAINS * WIDTH;
    VECTOR(float) x[CHAINS];
    VECTOR(float) sum[CHAINS];
#pragma unroll
    for (int chain = 0; chain < CHAINS; ++chain) {
        x[chain] = LOAD(starts + chain * WIDTH);
        sum[chain] = 0;
    }
    for (uint round = 0; round < rounds; ++round) {
#pragma unroll
        for (int chain = 0; chain < CHAINS; ++chain) {
            sum[chain] += SINE(x[chain]);
            x[chain] += step;
        }
    }
    VECTOR(float) total = 0;
#pragma unroll
    for (int chain = 0; chain < CHAINS; ++chain) {
        total += sum[chain];
    }
    sums[get_global_id(0)] = as_uint(SUM_OF_LANES(total)) ^ key;
    ATTEND(attendance)
}

// CALL is a builtin, and MOVED the place after `here`. Each item takes CHAINS walks of `rounds` steps, as
// builtins.hpp describes, and stores one sum.

#if FEEDS_BACK
#define KERNEL kernel WHOLE_REGISTERS
#else
#define KERNEL kernel
#endif

KERNEL void sum_walks(global uint* attendance, global const float* starts, global uint* sums, float step,
                      uint rounds, uint key) {
    starts += (uint)get_global_id(0) % CLASSES * CHAINS * WIDTH;
    VECTOR(float) place[CHAINS];
    VECTOR(float) sum[CHAINS];
#pragma unroll
    for (int chain = 0; chain < CHAINS; ++chain) {
        place[chain] = LOAD(starts + chain * WIDTH);
        sum[chain] = 0;
    }
    for (uint round = 0; round < rounds; ++round) {
#pragma unroll
        for (int chain = 0; chain < CHAINS; ++chain) {
            const VECTOR(float) here = place[chain];
            const VECTOR(float) next = place[(chain + 1) % CHAINS];
#if FEEDS_BACK
            place[chain] = MOVED;
#else
            sum[chain] += CALL(here, next, next);
            place[chain] = here + step;
#endif
        }
    }
    VECTOR(float) total = 0;
#pragma unroll
    for (int chain = 0; chain < CHAINS; ++chain) {
        total += FEEDS_BACK ? place[chain] : sum[chain];
    }
    sums[get_global_id(0)] = as_uint(SUM_OF_LANES(total)) ^ key;
    ATTEND(attendance)
}

// CALL is a builtin on x, y and z. Each item takes CHAINS walks of `rounds` steps, as builtins.hpp describes,
// and stores one sum.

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
            const VECTOR(float) x = place[chain];
            const VECTOR(float) y = place[(chain + 1) % CHAINS];
            const VECTOR(float) z = y;
#if FUSED
            place[chain] = fma(CALL, (VECTOR(float))step, x);
#elif FEEDS_BACK
            place[chain] = CALL * step + x;
#else
            sum[chain] += CALL;
            place[chain] = x + step;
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

// Squares a number of LIMBS words again and again, by Montgomery's multiplication. Both factors and the sum,
// some 200 words, are live throughout, and no index depends on a loop that is left rolled. So a compiler can
// keep all in registers, and a slightly worse one spills.

typedef uint limb;

#define EACH_LIMB(first) _Pragma("unroll") for (int index = first; index < LIMBS; ++index)

// `inverse` times the modulus is -1 in 32 bits.
kernel void square_repeatedly(global uint* attendance, constant uint* modulus, global uint* digests,
                              uint inverse, uint rounds, uint stamp) {
    limb a[LIMBS];
    EACH_LIMB(0) {
        uint word = (stamp + (uint)get_global_id(0)) * LIMBS + index;
        MAKE_NOISE(word);
        a[index] = word;
    }
    for (uint round = 0; round < rounds; ++round) {
        limb b[LIMBS];
        limb sum[LIMBS];
        uint top = 0;
        EACH_LIMB(0) {
            b[index] = a[index];
            sum[index] = 0;
        }
#pragma unroll 1
        for (int row = 0; row < LIMBS; ++row) {
            // Adds a * b[0], and the multiple of the modulus that clears the lowest word, and drops that
            // word.
            const uint factor = b[0];
            ulong product = (ulong)a[0] * factor + sum[0];
            const uint multiple = (uint)product * inverse;
            ulong reduced = (ulong)modulus[0] * multiple + (uint)product;
            EACH_LIMB(1) {
                product = (ulong)a[index] * factor + sum[index] + (product >> 32);
                reduced = (ulong)modulus[index] * multiple + (uint)product + (reduced >> 32);
                sum[index - 1] = (uint)reduced;
                b[index - 1] = b[index];
            }
            const ulong carry = (product >> 32) + (reduced >> 32) + top;
            sum[LIMBS - 1] = (uint)carry;
            top = (uint)(carry >> 32);
        }
        // Takes the modulus off once, if the sum has grown by a bit.
        ulong difference = 0;
        EACH_LIMB(0) {
            difference = (ulong)sum[index] - (modulus[index] & -top) - (difference >> 63);
            a[index] = (uint)difference;
        }
    }
    uint digest = 0;
    EACH_LIMB(0) digest = digest * 0x9E3779B1u + a[index];
    digests[get_global_id(0)] = digest;
    ATTEND(attendance)
}

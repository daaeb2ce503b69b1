// MD5 of one block. The host spells out the 64 steps in STEPS, as STEP(mix, a, b, c, d, word, constant,
// shift).

typedef VECTOR(uint) lanes;

#define MIX_0(b, c, d) (d ^ (b & (c ^ d)))
#define MIX_1(b, c, d) (c ^ (d & (b ^ c)))
#define MIX_2(b, c, d) (b ^ c ^ d)
#define MIX_3(b, c, d) (c ^ (b | ~d))

#define EACH_CHAIN _Pragma("unroll") for (int chain = 0; chain < CHAINS; ++chain)

// Shifts, because some drivers' rotate() is a slow library call.
#define STEP(mix, a, b, c, d, word, constant, shift)                                                    \
    EACH_CHAIN {                                                                                        \
        const lanes sum = a[chain] + (WORD(word) + constant) + MIX_##mix(b[chain], c[chain], d[chain]); \
        a[chain] = b[chain] + (sum << shift | sum >> (32 - shift));                                     \
    }

// Leaves the digest, less the initial state that MD5 adds at the end, in a, b, c and d.
#define COMPRESS                                        \
    lanes a[CHAINS], b[CHAINS], c[CHAINS], d[CHAINS];   \
    EACH_CHAIN {                                        \
        a[chain] = 0x67452301u, b[chain] = 0xefcdab89u; \
        c[chain] = 0x98badcfeu, d[chain] = 0x10325476u; \
    }                                                   \
    STEPS

#ifdef WHOLE_BLOCKS

#define WORD(index) blocks[16 * get_global_id(0) + index]

kernel void compress(global const uint* blocks, global uint4* states) {
    COMPRESS
    states[get_global_id(0)] = (uint4)(a[0], b[0], c[0], d[0]);
}

#else

// A key is a counter and the item's number. The counter comes first, so no step is the same for two keys.
#define WORD(index) \
    (index == 0 ? key[chain] : (lanes)(index == 1 ? item : index == 2 ? 0x80u : index == 14 ? 64u : 0u))

// The 64th step yields b, so a sum of b's and a match on b both need every step of every key.
kernel WHOLE_REGISTERS void search(global uint* attendance, global uint2* findings, uint first, uint rounds,
                                   uint wanted_b) {
    const uint item = get_global_id(0);
    lanes key[CHAINS];
    EACH_CHAIN key[chain] = first + chain * WIDTH + LANES;
    lanes sum_of_b = 0;
    lanes match = 0;
    for (uint round = 0; round < rounds; ++round) {
        COMPRESS
        EACH_CHAIN {
            sum_of_b += b[chain];
            match = b[chain] == wanted_b ? key[chain] : match;
            key[chain] += CHAINS * WIDTH;
        }
    }
    findings[item] = (uint2)(SUM_OF_LANES(sum_of_b), SUM_OF_LANES(match));
    ATTEND(attendance)
}

#endif

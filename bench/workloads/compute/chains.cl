// Independent chains of one arithmetic step, kept in registers. The host spells the chains out in EACH_CHAIN
// and the unrolling in REPEATED, because some compilers unroll no loop and then keep an array in memory.
// STEP(a, b, c) is the new value of chain a, given the two chains after it.

#if WIDTH > 16
// OpenCL's widest vector of bytes fills a quarter of an AVX-512 register. Clang has wider ones.
typedef SCALAR __attribute__((ext_vector_type(WIDTH), aligned(sizeof(SCALAR)))) VECTOR(SCALAR);
#undef LOAD
#undef STORE
#define LOAD(pointer) (*(global const bits*)(pointer))
#define STORE(value, pointer) (*(bits*)(pointer) = (value))
#endif

typedef VECTOR(SCALAR) value;
typedef VECTOR(BITS) bits;

// as_half is missing where half works unadvertised.
typedef union {
    value as_value;
    bits as_bits;
} pun;

#if WIDTH > 1
#define PRODUCT(a, b) (a * b)
#else
// A product of two ushorts would overflow int.
#define PRODUCT(a, b) (1u * a * b)
#endif

#define SIGNED_BYTE(word, n) (AS(int, word << (24 - 8 * n)) >> 24)
#define BYTE_PRODUCT(a, b, n) (SIGNED_BYTE(a, n) * SIGNED_BYTE(b, n))
#define PORTABLE_DOT(a, b) \
    AS(uint, BYTE_PRODUCT(a, b, 0) + BYTE_PRODUCT(a, b, 1) + BYTE_PRODUCT(a, b, 2) + BYTE_PRODUCT(a, b, 3))

#ifdef INLINE_PTX
uint dp4a(uint a, uint b, uint sum) {
    __asm__("dp4a.s32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
    return sum;
}
#endif

#ifdef HALF_BY_STORING
value square_as_half(value x, value addend) {
    ushort halves[WIDTH];
    PASTE(VECTOR(vstore_half), _rte)(x, 0, (half*)halves);
    x = VECTOR(vload_half)(0, (half*)halves);
    return x * x + addend;
}
#endif

#ifdef HALF_BY_CONVERTING
value square_as_half(value x, value addend) {
    x = PASTE(convert_, VECTOR(float))(PASTE(convert_, VECTOR(half))(x));
    return x * x + addend;
}
#endif

#ifdef INTEL_BUILTIN
int __builtin_IB_dp4a_ss(int sum, int a, int b) __attribute__((const));
#endif

#if __has_builtin(__builtin_amdgcn_sudot4)
#define AMD_DOT(a, b, sum) __builtin_amdgcn_sudot4(true, as_int(a), true, as_int(b), as_int(sum), false)
#else
#define AMD_DOT(a, b, sum) __builtin_amdgcn_sdot4(as_int(a), as_int(b), as_int(sum), false)
#endif

#define START(a, b, c)               \
    converter.as_bits = LOAD(seeds); \
    value a = converter.as_value;    \
    seeds += SEEDS_PER_ROW;
#define ADVANCE(a, b, c) a = STEP(a, b, c);
#define FOLD(a, b, c)       \
    converter.as_value = a; \
    folded = folded + folded + folded + converter.as_bits;

kernel WHOLE_REGISTERS void chains(global const BITS* seeds, global uint* digests, uint rounds, uint stamp) {
    // Work-items start from a few classes of seeds, so that the host can replay them all. The compiler can't
    // know that.
    seeds += (uint)get_global_id(0) % CLASSES;
    pun converter;
    EACH_CHAIN(START)
    START(addend, , )

    for (uint round = 0; round < rounds; ++round) {
        REPEATED(EACH_CHAIN(ADVANCE))
    }

    bits folded = 0;
    EACH_CHAIN(FOLD)
    BITS lanes[WIDTH];
    STORE(folded, lanes);
    DIGEST digest = 0;
    for (int lane = 0; lane < WIDTH; ++lane) {
        digest = digest * 31 + lanes[lane];
    }
    digests[get_global_id(0)] = (uint)(digest >> 16 >> 16) + (uint)digest + stamp;
}

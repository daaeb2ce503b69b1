// Adds the same products to CHAINS sums, again and again. SHARERS work-items share each matrix, and hold
// their parts of it in arrays. routes.cpp says which elements those are, and defines MULTIPLY_ADD.

#ifdef DECLARATION
DECLARATION;
#endif

kernel SUB_GROUPS __attribute__((reqd_work_group_size(GROUP, 1, 1))) void multiply(
    global uint* attendance, global const A_PART* all_of_a, global const B_PART* all_of_b,
    global uint* digests, uint rounds, int start) {
    A_PART a[A_PARTS];
    B_PART b[CHAINS][B_PARTS];
    SUM_PART sums[CHAINS][SUM_PARTS];
    UNROLLED(part, A_PARTS) {
        a[part] = all_of_a[LANE * A_PARTS + part];
    }
    UNROLLED(chain, CHAINS) {
        UNROLLED(part, B_PARTS) {
            b[chain][part] = all_of_b[(chain * SHARERS + LANE) * B_PARTS + part];
        }
        UNROLLED(part, SUM_PARTS) {
            sums[chain][part] = start;
        }
    }

#ifdef B_IS_LOCAL
    local B_PART staged[SHARERS * B_PARTS] __attribute__((aligned(128)));
    UNROLLED(part, B_PARTS) {
        staged[LANE * B_PARTS + part] = b[0][part];
    }
    __asm__ volatile(HOPPER("fence.proxy.async.shared::cta;") : : : "memory");
    barrier(CLK_LOCAL_MEM_FENCE);
    const ulong descriptor = MATRIX_DESCRIPTOR((uint)(size_t)staged, 128, 256);
#endif

    for (uint round = 0; round < rounds; ++round) {
        UNROLLED(step, CHAINS * UNROLL) {
            MULTIPLY_ADD(sums[step % CHAINS], a, b[step % CHAINS]);
        }
    }

    uint digest = 0;
    UNROLLED(chain, CHAINS) {
        UNROLLED(part, SUM_PARTS) {
            union {
                SUM_PART whole;
                uint words[sizeof(SUM_PART) / 4];
            } sum = {sums[chain][part]};
            UNROLLED(word, sizeof(SUM_PART) / 4) {
                digest = (digest ^ digest >> 15) * 0x9E3779B1u + sum.words[word];
            }
        }
    }
    digests[get_global_id(0) - get_local_id(0) % SHARERS + LANE] = digest;
    ATTEND(attendance)
}

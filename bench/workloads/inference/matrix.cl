// Convolution in half precision on NVIDIA's matrix units, by mma.sync or by wgmma. A work-group has DOWN x
// ACROSS warps, each with ROWS x VECTORS blocks of 16 pixels by 8 channels. It copies 64 terms of their sums
// at a time into one of STAGES stages, some rounds before it needs them.
//
// Local memory holds lines of 64 halves: a pixel's terms, or a term's weights for 64 channels. A line's eight
// pieces are shuffled by the line's number, as wgmma expects, so that no two lines' like pieces share a bank.

#define GROUP (32 * DOWN * ACROSS)
#define GROUP_PIXELS (16 * DOWN * ROWS)
#define GROUP_COLUMNS (8 * ACROSS * VECTORS)
#define STRIPS (GROUP_COLUMNS / 64)
#define LINE 128
#define LINES_AT_ONCE (GROUP / 8)
#define INPUT_LOADS (GROUP_PIXELS / LINES_AT_ONCE)
#define STAGED_INPUTS (GROUP_PIXELS * LINE)
#define STRIP (64 * LINE)
#define STAGE (STAGED_INPUTS + STRIPS * STRIP)
#define PIECE_AT(line, piece) ((line) * LINE + ((piece) ^ (line) % 8) * 16)

// With enough stages, a round's wgmma goes on through the next round, and keeps its stage for that long.
#if defined(WGMMA) && STAGES > 3
#define PENDING 1
#else
#define PENDING 0
#endif
#define AHEAD (STAGES - 1 - PENDING)

#if PANEL % 64 || 64 % LINES_AT_ONCE || GROUP_COLUMNS % 64 || STRIPS * STAGED_INPUTS > STAGES * STAGE
#error "the work-items can't share this tile evenly"
#endif

// Copies a piece in the background, or zeros.
#define COPY(caching, to, from, is_wanted)                                             \
    __asm__ volatile("{ .reg .pred zeros; setp.eq.u32 zeros, %2, 0; cp.async." caching \
                     ".shared.global [%0], [%1], 16, zeros; }"                         \
                     :                                                                 \
                     : "r"(to), "l"(from), "r"((uint)(is_wanted)))
#define PAST_FIRST_CACHE "cg"
// A single stage leaves room for the first cache, which then serves windows that overlap.
#if STAGES == 1 && !POINTWISE
#define INPUT_CACHING "ca"
#else
#define INPUT_CACHING PAST_FIRST_CACHE
#endif
#define END_COPIES() __asm__ volatile("cp.async.commit_group;")
#define AWAIT_COPIES(still_open) __asm__ volatile("cp.async.wait_group %0;" : : "n"(still_open) : "memory")

#define LOAD_BLOCKS(how, words, address)                                                       \
    __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4" how ".shared.b16 {%0, %1, %2, %3}, [%4];" \
                     : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])          \
                     : "r"(address))

#define MMA_SYNC(d, a, b)                                                                                  \
    __asm__ volatile(                                                                                      \
        "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, " \
        "{%0, %1, %2, %3};"                                                                                \
        : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])                                                   \
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))

float2 unpacked(uint halves) {
    float low, high;
    __asm__("{ .reg .b16 low, high; mov.b32 {low, high}, %2; cvt.f32.f16 %0, low; cvt.f32.f16 %1, high; }"
            : "=f"(low), "=f"(high)
            : "r"(halves));
    return (float2)(low, high);
}

uint packed(float2 values) {
    uint halves;
    __asm__("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(halves) : "f"(values.y), "f"(values.x));
    return halves;
}

uint clamped(uint halves, uint lowest, uint highest) {
    __asm__("max.f16x2 %0, %0, %1; min.f16x2 %0, %0, %2;" : "+r"(halves) : "r"(lowest), "r"(highest));
    return halves;
}

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void convolve(LAYER) {
#ifdef WGMMA
    uint staged;
    __asm__ volatile(HOPPER(".shared .align 1024 .b8 stages[%1];") HOPPER("mov.u32 %0, stages;")
                     : "=r"(staged)
                     : "n"(STAGES * STAGE));
#else
    local uint4 stages[STAGES * STAGE / 16];
    const uint staged = (uint)(size_t)stages;
#endif
    local uchar* const bytes = (local uchar*)(size_t)staged;

    const uint groups_across = (COLUMNS + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
#if POINTWISE
    // Work-groups go down 16 tiles before they move across, so that those at work together share their
    // inputs.
    const uint band = (uint)get_group_id(0) / (16 * groups_across),
               in_band = (uint)get_group_id(0) % (16 * groups_across);
    const uint band_height = min(16u, (pixels + GROUP_PIXELS - 1) / GROUP_PIXELS - 16 * band);
    const int first_pixel = (16 * band + in_band % band_height) * GROUP_PIXELS;
    const int first_column = in_band / band_height * GROUP_COLUMNS;
#else
    const int first_pixel = (uint)get_group_id(0) / groups_across * GROUP_PIXELS;
    const int first_column = (uint)get_group_id(0) % groups_across * GROUP_COLUMNS;
#endif

    // What this work-item copies: one piece of some lines.
    const uint line = (uint)get_local_id(0) / 8, piece = (uint)get_local_id(0) % 8;
    const uint own_piece = PIECE_AT(line, piece);
#define OWN_PIXEL (first_pixel + (int)line + load * LINES_AT_ONCE)
#define OWN_COLUMN(strip) (first_column + (strip) * 64 + (int)piece * 8)
    FIND_WINDOWS(min(OWN_PIXEL, pixels - 1), piece * 8)
    // Many copies of the last pixel would queue up at one line of the cache.
    UNROLLED(load, INPUT_LOADS) {
        padding[load] = OWN_PIXEL < pixels ? padding[load] : ~0u;
    }
#define STRIP_AT(strip) \
    (weights + WEIGHT_OFFSET(rows, min(first_column + (int)(strip) * 64, (COLUMNS - 1) / 64 * 64)))
    global const element* strips[STRIPS];
    UNROLLED(strip, STRIPS) {
        strips[strip] = STRIP_AT(strip) + line * PANEL + piece * 8;
    }

    // What it computes.
    const uint lane = (uint)get_local_id(0) % 32;
    const uint warp_y = (uint)get_local_id(0) / 32 % DOWN,
               warp_x = ACROSS == 1 ? 0 : (uint)get_local_id(0) / 32 / DOWN;
#define FOR_OWN_PAIRS UNROLLED(part, VECTORS) UNROLLED(eight, 2 * ROWS)
#define OWN_BLOCK (warp_x * VECTORS + part)
#define OWN_SUM(which) sums[eight / 2][4 * part + eight % 2 * 2 + which]
    uint biases[VECTORS];
    UNROLLED(part, VECTORS) {
        biases[part] =
            ((global const uint*)(STRIP_AT(OWN_BLOCK / 8) + rows * PANEL))[OWN_BLOCK % 8 * 4 + lane % 4];
    }

    uint filling = 0, reading = 0;
    int terms_left = rows;
#define COPY_NEXT_TERMS                                                                                  \
    if (terms_left > 0) {                                                                                \
        SKIP_WHOLE_LINES                                                                                 \
        FIND_TAP                                                                                         \
        const uint to = staged + filling + own_piece;                                                    \
        UNROLLED(load, INPUT_LOADS) {                                                                    \
            COPY(INPUT_CACHING, to + load * LINES_AT_ONCE * LINE, input + (offsets[load] + shift),       \
                 IS_STORED(load, (int)piece * 8 < terms_left));                                          \
        }                                                                                                \
        UNROLLED(strip, STRIPS) {                                                                        \
            UNROLLED(load, 64 / LINES_AT_ONCE) {                                                         \
                COPY(PAST_FIRST_CACHE, to + STAGED_INPUTS + strip * STRIP + load * LINES_AT_ONCE * LINE, \
                     strips[strip] + load * LINES_AT_ONCE * PANEL, true);                                \
            }                                                                                            \
            strips[strip] += 64 * PANEL;                                                                 \
        }                                                                                                \
    }                                                                                                    \
    END_COPIES();                                                                                        \
    terms_left -= 64, channel += 64, shift += 64;                                                        \
    filling = filling == (STAGES - 1) * STAGE ? 0 : filling + STAGE;

#pragma unroll 1
    for (int stage = 0; stage < max(AHEAD, 1); ++stage) {
        COPY_NEXT_TERMS
    }
#if !POINTWISE
    // A layer's weights have left the last cache since the pass before, and the stages hide too little of the
    // wait for memory.
#pragma unroll 1
    for (int at = (uint)get_global_id(0) * 64; at < rows * COLUMNS;
         at += (uint)get_num_groups(0) * GROUP * 64) {
        __asm__ volatile("prefetch.global.L2 [%0];" : : "l"(weights + at));
    }
#endif

    float sums[ROWS][4 * VECTORS];
    FOR_OWN_PAIRS {
        const float2 bias = unpacked(biases[part]);
        OWN_SUM(0) = bias.x, OWN_SUM(1) = bias.y;
    }
#pragma unroll 1
    for (int term = 0; term < rows; term += 64) {
        const uint stage = staged + reading;
        reading = reading == (STAGES - 1) * STAGE ? 0 : reading + STAGE;
#if STAGES == 1
        if (term > 0) {
            barrier(CLK_LOCAL_MEM_FENCE);
            COPY_NEXT_TERMS
        }
#endif
        AWAIT_COPIES(AHEAD > 0 ? AHEAD - 1 : 0);
#ifdef WGMMA
        __asm__ volatile(HOPPER("fence.proxy.async.shared::cta;") : : : "memory");
#endif
        barrier(CLK_LOCAL_MEM_FENCE);
        // Copies that start after the products would make a large one 3.5% slower.
        if (AHEAD > 0) {
            COPY_NEXT_TERMS
        }
#ifdef WGMMA
        const ulong shuffled_lines = 1ul << 62;
        const ulong values =
            shuffled_lines | MATRIX_DESCRIPTOR(stage + (DOWN > 4 ? warp_y / 4 * 64 * LINE : 0), 16, 8 * LINE);
        const ulong factors = shuffled_lines | MATRIX_DESCRIPTOR(stage + STAGED_INPUTS, STRIP, 8 * LINE);
        __asm__ volatile(HOPPER("wgmma.fence.sync.aligned;") : : : "memory");
        UNROLLED(step, 4) {
            UNROLLED(row, ROWS) {
                // A descriptor counts in 16 bytes.
                WGMMA(sums[row], values + (row * DOWN * LINE + step * 2), factors + step * LINE);
            }
        }
        __asm__ volatile(HOPPER("wgmma.commit_group.sync.aligned;") : : : "memory");
        __asm__ volatile(HOPPER("wgmma.wait_group.sync.aligned %0;") : : "n"(PENDING) : "memory");
#else
        UNROLLED(step, 4) {
            uint values[ROWS][4];
            UNROLLED(row, ROWS) {
                LOAD_BLOCKS(
                    "", values[row],
                    stage + (row * DOWN + warp_y) * 16 * LINE + PIECE_AT(lane % 16, 2 * step + lane / 16));
            }
            UNROLLED(pair, VECTORS / 2) {
                const uint block = warp_x * VECTORS + 2 * pair + lane / 16;
                uint factors[4];
                LOAD_BLOCKS(".trans", factors,
                            stage + STAGED_INPUTS + block / 8 * STRIP + step * 16 * LINE +
                                PIECE_AT(lane % 16, block % 8));
                UNROLLED(row, ROWS) {
                    UNROLLED(part, 2) {
                        MMA_SYNC((sums[row] + 8 * pair + 4 * part), values[row], (factors + 2 * part));
                    }
                }
            }
        }
#endif
    }
#ifdef WGMMA
    __asm__ volatile(HOPPER("wgmma.wait_group.sync.aligned 0;") : : : "memory");
    UNROLLED(row, ROWS) {
        UNROLLED(index, 4 * VECTORS) {
            __asm__ volatile("" : "+f"(sums[row][index]));  // no sum is read before the wait
        }
    }
#endif

    // A lane's sums lie in pairs, so the residual and the output pass through local memory in whole pieces.
#define FOR_OWN_PIECES UNROLLED(strip, STRIPS) UNROLLED(load, INPUT_LOADS)
#define OWN_PLACE (strip * STAGED_INPUTS + load * LINES_AT_ONCE * LINE + own_piece)
#define OWN_LINES ((eight / 2 * DOWN + warp_y) * 16 + eight % 2 * 8)
#define OWN_PAIR                                                              \
    ((local uint*)(bytes + OWN_BLOCK / 8 * STAGED_INPUTS + OWN_LINES * LINE + \
                   PIECE_AT(lane / 4, OWN_BLOCK % 8)))[lane % 4]
#define IS_OUTPUT (OWN_PIXEL < pixels && OWN_COLUMN(strip) < COLUMNS)
    barrier(CLK_LOCAL_MEM_FENCE);
    if (residual_pitch > 0) {
        FOR_OWN_PIECES {
            COPY(PAST_FIRST_CACHE, staged + OWN_PLACE,
                 residual + (OWN_PIXEL * residual_pitch + OWN_COLUMN(strip)), IS_OUTPUT);
        }
        END_COPIES();
        AWAIT_COPIES(0);
        barrier(CLK_LOCAL_MEM_FENCE);
        FOR_OWN_PAIRS {
            const float2 added = unpacked(OWN_PAIR);
            OWN_SUM(0) += added.x, OWN_SUM(1) += added.y;
        }
    }
    FOR_OWN_PAIRS {
        OWN_PAIR = clamped(packed((float2)(OWN_SUM(0), OWN_SUM(1))), packed(lowest), packed(highest));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    FOR_OWN_PIECES {
        if (IS_OUTPUT) {
            *(global uint4*)(output + (OWN_PIXEL * out_pitch + out_first + OWN_COLUMN(strip))) =
                *(local uint4*)(bytes + OWN_PLACE);
        }
    }
}

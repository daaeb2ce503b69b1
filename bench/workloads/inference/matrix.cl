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
#define PIECE_AT(line, piece) ((line)*LINE + ((piece) ^ (line) % 8) * 16)

// With enough stages, a round's wgmma goes on through the next round, and keeps its stage for that long.
#if defined(WGMMA) && STAGES > 3
#define PENDING 1
#else
#define PENDING 0
#endif
#define AHEAD (STAGES - 1 - PENDING)

#if 64 % LINES_AT_ONCE || GROUP_COLUMNS % 64 || STRIPS * STAGED_INPUTS > STAGES * STAGE
#error "the work-items can't share this tile evenly"
#endif

// Copies a piece in the background, or zeros.
#define COPY(to, from, is_wanted)                                             \
    __asm__ volatile("cp.async." CACHING ".shared.global [%0], [%1], 16, %2;" \
                     :                                                        \
                     : "r"(to), "l"(from), "r"((is_wanted) ? 16 : 0))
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

    // Work-groups go down 16 tiles before they move across, so that those at work together share their
    // inputs.
    const uint groups_across = (COLUMNS + GROUP_COLUMNS - 1) / GROUP_COLUMNS;
    const uint band = (uint)get_group_id(0) / (16 * groups_across),
               in_band = (uint)get_group_id(0) % (16 * groups_across);
    const uint band_height = min(16u, (pixels + GROUP_PIXELS - 1) / GROUP_PIXELS - 16 * band);
    const int first_pixel = (16 * band + in_band % band_height) * GROUP_PIXELS;
    const int first_column = in_band / band_height * GROUP_COLUMNS;
    const int tap_rows = TAP_ROWS;
    const int rows = window_height * window_width * tap_rows;

    // What this work-item copies: one piece of some lines.
    const uint line = (uint)get_local_id(0) / 8, piece = (uint)get_local_id(0) % 8;
    const uint own_piece = PIECE_AT(line, piece);
    int ys[INPUT_LOADS], xs[INPUT_LOADS], offsets[INPUT_LOADS];
    UNROLLED(load, INPUT_LOADS) {
        const int pixel = first_pixel + line + load * LINES_AT_ONCE;
        ys[load] = pixel < pixels ? WINDOW_Y(pixel) : in_height;
        xs[load] = WINDOW_X(pixel);
        offsets[load] = INPUT_OFFSET(EXAMPLE(pixel), ys[load], xs[load]);
    }
#define OWN_COLUMN(strip) (first_column + (strip)*64 + (int)piece * 8)
    global const element* columns[STRIPS];
    UNROLLED(strip, STRIPS) {
        columns[strip] = weights + WEIGHT_OFFSET(rows, min(OWN_COLUMN(strip), COLUMNS - 8));
    }
    int channel = piece * 8, dy = 0, dx = 0;

    // What it computes.
    const uint lane = (uint)get_local_id(0) % 32;
    const uint warp_y = (uint)get_local_id(0) / 32 % DOWN, warp_x = (uint)get_local_id(0) / 32 / DOWN;
    float sums[ROWS][4 * VECTORS];
    UNROLLED(row, ROWS) {
        UNROLLED(index, 4 * VECTORS) {
            sums[row][index] = 0;
        }
    }

    uint filling = 0, reading = 0;
    int next = 0;
#define COPY_NEXT_TERMS                                                                             \
    if (next < rows) {                                                                              \
        for (; channel >= tap_rows; channel -= tap_rows) {                                          \
            dy += dx + 1 == window_width;                                                           \
            dx = dx + 1 == window_width ? 0 : dx + 1;                                               \
        }                                                                                           \
        const int shift = (dy * in_width + dx) * in_pitch + channel;                                \
        const uint to = staged + filling + own_piece;                                               \
        UNROLLED(load, INPUT_LOADS) {                                                               \
            const bool is_inside = dy < window_height && IS_INSIDE(ys[load] + dy, xs[load] + dx);   \
            COPY(to + load * LINES_AT_ONCE * LINE, input + (is_inside ? offsets[load] + shift : 0), \
                 is_inside);                                                                        \
        }                                                                                           \
        UNROLLED(load, 64 / LINES_AT_ONCE) {                                                        \
            const int row = min(next + (int)line + load * LINES_AT_ONCE, rows);                     \
            UNROLLED(strip, STRIPS) {                                                               \
                COPY(to + STAGED_INPUTS + strip * STRIP + load * LINES_AT_ONCE * LINE,              \
                     columns[strip] + row * PANEL, true);                                           \
            }                                                                                       \
        }                                                                                           \
    }                                                                                               \
    END_COPIES();                                                                                   \
    next += 64, channel += 64;                                                                      \
    filling = filling == (STAGES - 1) * STAGE ? 0 : filling + STAGE;

#define COPY_AHEAD      \
    if (AHEAD > 0) {    \
        COPY_NEXT_TERMS \
    }

#pragma unroll 1
    for (int stage = 0; stage < AHEAD; ++stage) {
        COPY_NEXT_TERMS
    }
#pragma unroll 1
    for (int term = 0; term < rows; term += 64) {
        const uint stage = staged + reading;
        reading = reading == (STAGES - 1) * STAGE ? 0 : reading + STAGE;
#if STAGES == 1
        barrier(CLK_LOCAL_MEM_FENCE);
        COPY_NEXT_TERMS
#endif
        AWAIT_COPIES(AHEAD > 0 ? AHEAD - 1 : 0);
#ifdef WGMMA
        __asm__ volatile(HOPPER("fence.proxy.async.shared::cta;") : : : "memory");
        barrier(CLK_LOCAL_MEM_FENCE);
        const ulong shuffled_lines = 1ul << 62;
        const ulong values = shuffled_lines | MATRIX_DESCRIPTOR(stage + warp_y / 4 * 64 * LINE, 16, 8 * LINE);
        const ulong factors = shuffled_lines | MATRIX_DESCRIPTOR(stage + STAGED_INPUTS, STRIP, 8 * LINE);
        __asm__ volatile(HOPPER("wgmma.fence.sync.aligned;") : : : "memory");
        UNROLLED(step, 4) {
            UNROLLED(row, ROWS) {
                // A descriptor counts in 16 bytes.
                WGMMA(sums[row], values + (row * DOWN * LINE + step * 2), factors + step * LINE);
            }
        }
        __asm__ volatile(HOPPER("wgmma.commit_group.sync.aligned;") : : : "memory");
        COPY_AHEAD
        __asm__ volatile(HOPPER("wgmma.wait_group.sync.aligned %0;") : : "n"(PENDING) : "memory");
#else
        barrier(CLK_LOCAL_MEM_FENCE);
        COPY_AHEAD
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
#define OWN_PIXEL (first_pixel + (int)line + load * LINES_AT_ONCE)
#define OWN_PLACE (strip * STAGED_INPUTS + load * LINES_AT_ONCE * LINE + own_piece)
    barrier(CLK_LOCAL_MEM_FENCE);
    if (residual_pitch > 0) {
        FOR_OWN_PIECES {
            COPY(staged + OWN_PLACE,
                 residual +
                     (min(OWN_PIXEL, pixels - 1) * residual_pitch + min(OWN_COLUMN(strip), COLUMNS - 8)),
                 true);
        }
        END_COPIES();
        AWAIT_COPIES(0);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    UNROLLED(part, VECTORS) {
        const uint block = warp_x * VECTORS + part;
        const int column = min(first_column + (int)block * 8, COLUMNS - 8) + lane % 4 * 2;
        const float2 bias =
            unpacked(*(global const uint*)(weights + WEIGHT_OFFSET(rows, column) + rows * PANEL));
        UNROLLED(eight, 2 * ROWS) {
            const uint first_line = (eight / 2 * DOWN + warp_y) * 16 + eight % 2 * 8;
            local uint* const pair = (local uint*)(bytes + block / 8 * STAGED_INPUTS + first_line * LINE +
                                                   PIECE_AT(lane / 4, block % 8)) +
                                     lane % 4;
            const int index = 4 * part + eight % 2 * 2;
            float2 sum = (float2)(sums[eight / 2][index], sums[eight / 2][index + 1]) + bias;
            if (residual_pitch > 0) {
                sum += unpacked(*pair);
            }
            *pair = packed(min(max(sum, lowest), highest));
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    FOR_OWN_PIECES {
        if (OWN_PIXEL < pixels && OWN_COLUMN(strip) < COLUMNS) {
            *(global uint4*)(output + (OWN_PIXEL * out_pitch + out_first + OWN_COLUMN(strip))) =
                *(local uint4*)(bytes + OWN_PLACE);
        }
    }
}

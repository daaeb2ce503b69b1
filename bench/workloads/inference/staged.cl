// Convolution as a matrix product through local memory. A work-group makes DOWN x ACROSS tiles of ROWS pixels
// by VECTORS vectors of channels, and stages DEPTH terms of their sums at a time. Where a layer has too few
// outputs to fill the device, SLICES work-items share each tile's terms. WIDTH is 4. POINTWISE promises
// a window of one pixel and whole stages of channels, which saves the tests for padding.

#define GROUP (DOWN * ACROSS * SLICES)
#define GROUP_PIXELS (DOWN * ROWS)
#define GROUP_VECTORS (ACROSS * VECTORS)
#define QUADS (DEPTH / 4)
// An odd pitch spreads neighbouring pixels over the memory's banks.
#define PIXEL_PITCH (QUADS + 1)
#define STAGED_INPUTS (GROUP_PIXELS * PIXEL_PITCH)
#define STAGE (STAGED_INPUTS + DEPTH * GROUP_VECTORS)
#define LAST_STAGE ((STAGES - 1) * STAGE)
#define INPUT_LOADS (GROUP_PIXELS * QUADS / GROUP)
#define WEIGHT_LOADS (DEPTH * GROUP_VECTORS / GROUP)
#define EXCHANGE (GROUP * SLICES)

#if GROUP_PIXELS % (GROUP / QUADS) || DEPTH % (GROUP / GROUP_VECTORS) || QUADS % SLICES || ROWS % SLICES
#error "the work-items can't share this tile evenly"
#endif

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void convolve(LAYER) {
    // A second stage saves a barrier in each round, but leaves room for fewer work-groups.
    local float4 staged[STAGES * STAGE > EXCHANGE ? STAGES * STAGE : EXCHANGE];

    const uint item = get_local_id(0);
    const uint groups_across = (COLUMNS + 4 * GROUP_VECTORS - 1) / (4 * GROUP_VECTORS);
    const int first_pixel = (uint)get_group_id(0) / groups_across * GROUP_PIXELS;
    const int first_column = (uint)get_group_id(0) % groups_across * 4 * GROUP_VECTORS;
    const int tap_rows = TAP_ROWS;
    const int rows = window_height * window_width * tap_rows;

    // What this work-item fetches: four channels of some pixels, and some rows of one vector of weights.
    int ys[INPUT_LOADS], xs[INPUT_LOADS], offsets[INPUT_LOADS];
    UNROLLED(load, INPUT_LOADS) {
        const int wanted = first_pixel + item / QUADS + load * (GROUP / QUADS);
        const int pixel = POINTWISE ? min(wanted, pixels - 1) : wanted;
        ys[load] = pixel < pixels ? WINDOW_Y(pixel) : in_height;
        xs[load] = WINDOW_X(pixel);
        offsets[load] = INPUT_OFFSET(EXAMPLE(pixel), ys[load], xs[load]);
    }
    int channel = item % QUADS * 4, dy = 0, dx = 0;
    global const element* fetched_column =
        weights + WEIGHT_OFFSET(rows, min(first_column + (int)(item % GROUP_VECTORS) * 4, COLUMNS - 4));

    // What it computes. Four neighbours form a square, so that each of their reads serves two of them.
    const uint slice = item / (DOWN * ACROSS);
    const uint tile = item % (DOWN * ACROSS);
    const uint tile_x = tile / 4 % (ACROSS / 2) * 2 + tile % 2;
    const uint tile_y = tile / 4 / (ACROSS / 2) * 2 + tile / 2 % 2;
    float4 sums[ROWS][VECTORS];
    UNROLLED(row, ROWS) {
        UNROLLED(part, VECTORS) {
            sums[row][part] = 0;
        }
    }

    // Each round fetches the next terms, and hides their latency behind the products of those before.
    int filling = 0;
    for (int next = 0; next < rows + DEPTH; next += DEPTH) {
        float4 fetched_inputs[INPUT_LOADS], fetched_weights[WEIGHT_LOADS];
#if POINTWISE
        const int first_term = min(next, rows - DEPTH);
        UNROLLED(load, INPUT_LOADS) {
            fetched_inputs[load] = VECTOR_AT(input + (offsets[load] + channel) + first_term);
        }
        UNROLLED(load, WEIGHT_LOADS) {
            fetched_weights[load] =
                VECTOR_AT(fetched_column + (first_term + (int)(item / GROUP_VECTORS)) * PANEL +
                          load * (GROUP / GROUP_VECTORS) * PANEL);
        }
#else
        for (; channel >= tap_rows; channel -= tap_rows) {
            if (++dx == window_width) {
                dx = 0;
                ++dy;
            }
        }
        const int shift = (dy * in_width + dx) * in_pitch + channel;
        channel += DEPTH;
        UNROLLED(load, INPUT_LOADS) {
            fetched_inputs[load] = 0;
            if (dy < window_height && IS_INSIDE(ys[load] + dy, xs[load] + dx)) {
                fetched_inputs[load] = VECTOR_AT(input + (offsets[load] + shift));
            }
        }
        UNROLLED(load, WEIGHT_LOADS) {
            const int row = next + item / GROUP_VECTORS + load * (GROUP / GROUP_VECTORS);
            fetched_weights[load] = VECTOR_AT(fetched_column + min(row, rows) * PANEL);
        }
#endif

        if (next > 0) {
            local const float4* values = staged + (LAST_STAGE - filling) + tile_y * PIXEL_PITCH + slice;
            local const float4* factors =
                staged + (LAST_STAGE - filling) + STAGED_INPUTS + slice * 4 * GROUP_VECTORS + tile_x;
            UNROLLED(quad, QUADS / SLICES) {
                float4 value[ROWS];
                UNROLLED(row, ROWS) {
                    value[row] = values[row * DOWN * PIXEL_PITCH + quad * SLICES];
                }
#define MULTIPLY_ADD(lane)                                                                         \
    UNROLLED(part, VECTORS) {                                                                      \
        const float4 factor = factors[(quad * SLICES * 4 + lane) * GROUP_VECTORS + part * ACROSS]; \
        UNROLLED(row, ROWS) {                                                                      \
            sums[row][part] = value[row].s##lane * factor + sums[row][part];                       \
        }                                                                                          \
    }
                MULTIPLY_ADD(0)
                MULTIPLY_ADD(1)
                MULTIPLY_ADD(2)
                MULTIPLY_ADD(3)
            }
        }

#if STAGES == 1
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
        UNROLLED(load, INPUT_LOADS) {
            staged[filling + (item / QUADS + load * (GROUP / QUADS)) * PIXEL_PITCH + item % QUADS] =
                fetched_inputs[load];
        }
        UNROLLED(load, WEIGHT_LOADS) {
            staged[filling + STAGED_INPUTS + item + load * GROUP] = fetched_weights[load];
        }
        filling = LAST_STAGE - filling;
        barrier(CLK_LOCAL_MEM_FENCE);
    }

#if SLICES > 1
    // Of every SLICES rows, each slice adds up one.
    UNROLLED(row, ROWS / SLICES) {
        UNROLLED(part, VECTORS) {
            UNROLLED(owner, SLICES) {
                staged[owner * GROUP + item] = sums[row * SLICES + owner][part];
            }
            barrier(CLK_LOCAL_MEM_FENCE);
            sums[row][part] = 0;
            UNROLLED(other, SLICES) {
                sums[row][part] += staged[slice * GROUP + other * DOWN * ACROSS + tile];
            }
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }
#endif

    // All loads come before the first store, and none is conditional on its place, so they can overlap.
#define PIXEL(row) (first_pixel + (int)((row * SLICES + slice) * DOWN + tile_y))
#define COLUMN(part) (first_column + (int)(part * ACROSS + tile_x) * 4)
    if (residual_pitch > 0) {
        UNROLLED(row, ROWS / SLICES) {
            UNROLLED(part, VECTORS) {
                sums[row][part] += RESIDUAL_AT(min(PIXEL(row), pixels - 1), min(COLUMN(part), COLUMNS - 4));
            }
        }
    }
    UNROLLED(part, VECTORS) {
        if (COLUMN(part) < COLUMNS) {
            const float4 bias = VECTOR_AT(weights + WEIGHT_OFFSET(rows, COLUMN(part)) + rows * PANEL);
            UNROLLED(row, ROWS / SLICES) {
                if (PIXEL(row) < pixels) {
                    SET_OUTPUT(PIXEL(row), COLUMN(part), ACTIVATED(sums[row][part] + bias));
                }
            }
        }
    }
}

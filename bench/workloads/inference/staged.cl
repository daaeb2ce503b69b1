// Convolution as a matrix product through local memory. A work-group makes DOWN x ACROSS tiles of ROWS pixels
// by VECTORS vectors of channels, and stages DEPTH terms of their sums at a time. Where a layer has too few
// outputs to fill the device, SLICES work-items share each tile's terms. TERMS_USED of each four are not
// zeros.

#define GROUP (DOWN * ACROSS * SLICES)
#define GROUP_PIXELS (DOWN * ROWS)
#define GROUP_COLUMNS (4 * ACROSS * VECTORS)
#define OWN_SUMS ((ROWS * VECTORS + SLICES - 1) / SLICES)
#define PIECE 4
#define PIECE_AT VECTOR_AT
typedef float4 piece;

// A stage has a line of pixels for each term, and then the weights. The gap after a piece's four lines
// spreads the stores over the memory's banks.
#define PIECE_PITCH (GROUP_PIXELS + (PIECES < 8 ? 8 / PIECES : 1))
#define STAGED_INPUTS (PIECES * PIECE_PITCH)
#define STAGE (STAGED_INPUTS + DEPTH * GROUP_VECTORS)
#define EXCHANGE (GROUP * SLICES)

#if ROWS % 4 || DEPTH % TERMS_AT_ONCE || PIECES % SLICES
#error "the work-items can't share this tile evenly"
#endif

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void convolve(LAYER) {
    // A second stage saves a barrier in each round, but leaves room for fewer work-groups.
    local float4 staged[STAGES * STAGE > EXCHANGE ? STAGES * STAGE : EXCHANGE];

    const uint item = get_local_id(0);
    START_FETCHING(item / GROUP_VECTORS, item % GROUP_VECTORS)

    // Four neighbours form a square, so that each of their reads serves two of them.
    const uint slice = SLICES == 1 ? 0 : item / (DOWN * ACROSS);
    const uint tile = item % (DOWN * ACROSS);
    const uint tile_x = tile / 4 % (ACROSS / 2) * 2 + tile % 2;
    const uint tile_y = tile / 4 / (ACROSS / 2) * 2 + tile / 2 % 2;
    float4 sums[ROWS * VECTORS];
    UNROLLED(index, ROWS * VECTORS) {
        sums[index] = 0;
    }

    uint reading = 0;
#pragma unroll 1
    for (int terms_left = rows; terms_left > 0; terms_left -= DEPTH) {
        local float4* const stage = staged + reading;
        reading = (STAGES - 1) * STAGE - reading;
        UNROLLED(load, INPUT_LOADS) {
            if (IS_IN_TILE(load)) {
                local float* const place = (local float*)(stage + own_piece * PIECE_PITCH) + OWN_LINE(load);
                place[0] = fetched_inputs[load].x;
                place[GROUP_PIXELS] = fetched_inputs[load].y;
                place[2 * GROUP_PIXELS] = fetched_inputs[load].z;
                place[3 * GROUP_PIXELS] = fetched_inputs[load].w;
            }
        }
        UNROLLED(load, WEIGHT_LOADS) {
            stage[STAGED_INPUTS + item + load * GROUP] = fetched_weights[load];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        // The products hide the latency of the next terms.
        if (terms_left > DEPTH) {
            FETCH(terms_left - DEPTH)
        }

        local const float4* values = stage + slice * PIECE_PITCH + tile_y;
        local const float4* factors = stage + STAGED_INPUTS + slice * 4 * GROUP_VECTORS + tile_x;
        UNROLLED(step, PIECES / SLICES * TERMS_USED) {
            const int four = step / TERMS_USED * SLICES, term = step % TERMS_USED;
            float value[ROWS];
            float4 factor[VECTORS];
            UNROLLED(part, ROWS / 4) {
                const float4 loaded = values[four * PIECE_PITCH + term * (GROUP_PIXELS / 4) + part * DOWN];
                value[4 * part] = loaded.x, value[4 * part + 1] = loaded.y;
                value[4 * part + 2] = loaded.z, value[4 * part + 3] = loaded.w;
            }
            UNROLLED(part, VECTORS) {
                factor[part] = factors[(4 * four + term) * GROUP_VECTORS + part * ACROSS];
            }
            // There and back, so that each product shares a factor with the one before. NVIDIA's GPUs then
            // need not read that register again.
#define ADD(part, c) sums[row * VECTORS + part].c += value[row] * factor[part].c
            UNROLLED(row, ROWS) {
                UNROLLED(part, VECTORS) {
                    const int back = VECTORS - 1 - part;
                    if (row % 2 == 0) {
                        ADD(part, x), ADD(part, y), ADD(part, z), ADD(part, w);
                    } else {
                        ADD(back, w), ADD(back, z), ADD(back, y), ADD(back, x);
                    }
                }
            }
        }
#if STAGES == 1
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
    }

#if SLICES > 1
    // Of every SLICES sums, each slice adds up one.
    UNROLLED(own, OWN_SUMS) {
        barrier(CLK_LOCAL_MEM_FENCE);
        UNROLLED(owner, SLICES) {
            staged[owner * GROUP + item] = sums[(own * SLICES + owner) % (ROWS * VECTORS)];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[own] = staged[slice * GROUP + tile];
        UNROLLED(other, SLICES - 1) {
            sums[own] += staged[slice * GROUP + (other + 1) * DOWN * ACROSS + tile];
        }
    }
#endif

    // All loads come before the first store, and none is conditional on its place, so they can overlap.
#define ROW ((own * SLICES + slice) / VECTORS)
#define PIXEL (first_pixel + (int)((ROW / 4 * DOWN + tile_y) * 4 + ROW % 4))
#define COLUMN (first_column + (int)((own % VECTORS * SLICES + slice) % VECTORS * ACROSS + tile_x) * 4)
    UNROLLED(own, OWN_SUMS) {
        sums[own] += VECTOR_AT(weights + WEIGHT_OFFSET(rows, min(COLUMN, COLUMNS - 4)) + rows * PANEL);
    }
    if (residual_pitch > 0) {
        UNROLLED(own, OWN_SUMS) {
            sums[own] += RESIDUAL_AT(min(PIXEL, pixels - 1), min(COLUMN, COLUMNS - 4));
        }
    }
    UNROLLED(own, OWN_SUMS) {
        if (ROW < ROWS && PIXEL < pixels && COLUMN < COLUMNS) {
            SET_OUTPUT(PIXEL, COLUMN, ACTIVATED(sums[own]));
        }
    }
}

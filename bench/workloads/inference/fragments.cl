// Convolution in half precision on any matrix unit that takes its factors from registers. SHARERS work-items
// hold a block together, and a work-group has DOWN x ACROSS such sets, each with ROWS x VECTORS blocks of
// sums.
//
// The host describes the unit: see matrix/routes.hpp. A lane holds runs of neighbouring terms, and an
// element's place in a block is its lane's start plus its run's.

#define GROUP (DOWN * ACROSS * SHARERS)
#define GROUP_PIXELS (DOWN * ROWS * BLOCK_ROWS)
#define GROUP_COLUMNS (ACROSS * VECTORS * BLOCK_COLUMNS)
#define PIECE 8
#define PIECE_AT(pointer) (*(global const piece*)(pointer))
typedef ushort8 piece;

// Local memory has a line of terms for each pixel and then for each column. The spare piece in a line spreads
// the lines over the memory's banks.
#define PITCH (DEPTH + PIECE)

constant uchar2 a_lanes[] = {A_LANES}, a_runs[] = {A_RUNS};
constant uchar2 b_lanes[] = {B_LANES}, b_runs[] = {B_RUNS};
constant uchar2 sum_lanes[] = {SUM_LANES}, sum_runs[] = {SUM_RUNS};
#define OFFSET(place) (place.x * PITCH + place.y)

#define FRAGMENT(name)                                                            \
    union {                                                                       \
        name##_PART parts[name##_PARTS];                                          \
        name##_RUN runs[name##_PARTS * sizeof(name##_PART) / sizeof(name##_RUN)]; \
    }
#define EACH_RUN(fragment) UNROLLED(run, (int)(sizeof(fragment) / sizeof(fragment.runs[0])))

kernel SUB_GROUPS __attribute__((reqd_work_group_size(GROUP, 1, 1))) void convolve(LAYER) {
#ifdef DECLARATION
    DECLARATION;
#endif
    local piece pieces[(GROUP_PIXELS + GROUP_COLUMNS) * PITCH / PIECE];
    local ushort* const pixel_lines = (local ushort*)pieces;
    local ushort* const column_lines = pixel_lines + GROUP_PIXELS * PITCH;

    const uint item = get_local_id(0);
    const uint own_term = item % TERMS_AT_ONCE, own_vector = item / TERMS_AT_ONCE;
    START_FETCHING(own_term, own_vector)

    const uint first_line = SUB_GROUP % DOWN * ROWS * BLOCK_ROWS;
    const uint first_own_column = SUB_GROUP / DOWN * VECTORS * BLOCK_COLUMNS;
    local const ushort* const values = pixel_lines + first_line * PITCH + OFFSET(a_lanes[LANE]);
    local const ushort* const factors = column_lines + first_own_column * PITCH + OFFSET(b_lanes[LANE]);
    FRAGMENT(SUM) sums[ROWS * VECTORS];
    UNROLLED(block, ROWS * VECTORS) {
        UNROLLED(part, SUM_PARTS) {
            sums[block].parts[part] = 0;
        }
    }

#pragma unroll 1
    for (int terms_left = rows; terms_left > 0; terms_left -= DEPTH) {
        UNROLLED(load, INPUT_LOADS) {
            if (IS_IN_TILE(load)) {
                pieces[OWN_LINE(load) * (PITCH / PIECE) + own_piece] = fetched_inputs[load];
            }
        }
        UNROLLED(load, WEIGHT_LOADS) {
            local ushort* const place =
                column_lines + own_vector * PIECE * PITCH + own_term + load * TERMS_AT_ONCE;
#define PLACE(column) place[column * PITCH] = fetched_weights[load].s##column
            PLACE(0), PLACE(1), PLACE(2), PLACE(3), PLACE(4), PLACE(5), PLACE(6), PLACE(7);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (terms_left > DEPTH) {
            FETCH(terms_left - DEPTH)
        }

        UNROLLED(step, DEPTH / BLOCK_TERMS) {
            FRAGMENT(A) value[ROWS];
            UNROLLED(row, ROWS) {
                EACH_RUN(value[row]) {
                    value[row].runs[run] = *(local const A_RUN*)(values + row * BLOCK_ROWS * PITCH +
                                                                 step * BLOCK_TERMS + OFFSET(a_runs[run]));
                }
            }
            UNROLLED(column, VECTORS) {
                FRAGMENT(B) factor;
                EACH_RUN(factor) {
                    factor.runs[run] = *(local const B_RUN*)(factors + column * BLOCK_COLUMNS * PITCH +
                                                             step * BLOCK_TERMS + OFFSET(b_runs[run]));
                }
                UNROLLED(row, ROWS) {
                    MULTIPLY_ADD(sums[row * VECTORS + column].parts, value[row].parts, factor.parts);
                }
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    const int own_pixel = first_pixel + first_line + sum_lanes[LANE].x;
    const int own_column = first_column + first_own_column + sum_lanes[LANE].y;
    UNROLLED(block, ROWS * VECTORS) {
        EACH_RUN(sums[block]) {
            const int pixel = own_pixel + block / VECTORS * BLOCK_ROWS + sum_runs[run].x;
            const int column = own_column + block % VECTORS * BLOCK_COLUMNS + sum_runs[run].y;
            if (pixel < pixels && column < COLUMNS) {
                float sum =
                    sums[block].runs[run] + ELEMENT_AT(weights + WEIGHT_OFFSET(rows, column) + rows * PANEL);
                if (residual_pitch > 0) {
                    sum += ELEMENT_AT(residual + (pixel * residual_pitch + column));
                }
                SET_ELEMENT(output + (pixel * out_pitch + out_first + column),
                            min(max(sum, lowest), highest));
            }
        }
    }
}

// How a work-group fetches its GROUP_PIXELS x GROUP_COLUMNS tile's factors, DEPTH terms at a time, on their
// way to local memory. It goes by pieces of PIECE elements.

#define PIECES (DEPTH / PIECE)
#define GROUP_VECTORS (GROUP_COLUMNS / PIECE)
#define PIXELS_AT_ONCE (GROUP / PIECES)
#define TERMS_AT_ONCE (GROUP / GROUP_VECTORS)
#define INPUT_LOADS ((GROUP_PIXELS + PIXELS_AT_ONCE - 1) / PIXELS_AT_ONCE)
#define WEIGHT_LOADS (DEPTH / TERMS_AT_ONCE)

#define OWN_LINE(load) (own_line + (load) * PIXELS_AT_ONCE)
#define IS_IN_TILE(load) (((load) + 1) * PIXELS_AT_ONCE <= GROUP_PIXELS || OWN_LINE(load) < GROUP_PIXELS)

// A work-item fetches one piece of some pixels' terms, and some terms of one piece of columns.
#define START_FETCHING(own_term, own_vector)                                                            \
    const uint groups_across = (COLUMNS + GROUP_COLUMNS - 1) / GROUP_COLUMNS;                           \
    const int first_pixel = (uint)get_group_id(0) / groups_across * GROUP_PIXELS;                       \
    const int first_column = (uint)get_group_id(0) % groups_across * GROUP_COLUMNS;                     \
    const int own_piece = item % PIECES, own_line = item / PIECES;                                      \
    FIND_WINDOWS(min(first_pixel + OWN_LINE(load), pixels - 1), PIECE* own_piece)                       \
    global const element* fetched_column =                                                              \
        weights + WEIGHT_OFFSET(rows, min(first_column + (int)(own_vector) * PIECE, COLUMNS - PIECE)) + \
        (own_term) * PANEL;                                                                             \
    piece fetched_inputs[INPUT_LOADS], fetched_weights[WEIGHT_LOADS];                                   \
    FETCH(rows)

// Past the last term, the inputs are zeros and the weights are whatever follows them.
#define FETCH(terms_left)                                                                \
    FIND_TAP                                                                             \
    UNROLLED(load, INPUT_LOADS) {                                                        \
        fetched_inputs[load] = 0;                                                        \
        if (IS_STORED(load, PIECE * own_piece < terms_left)) {                           \
            fetched_inputs[load] = PIECE_AT(input + (offsets[load] + shift));            \
        }                                                                                \
    }                                                                                    \
    UNROLLED(load, WEIGHT_LOADS) {                                                       \
        fetched_weights[load] = PIECE_AT(fetched_column + load * TERMS_AT_ONCE * PANEL); \
    }                                                                                    \
    channel += DEPTH, shift += DEPTH, fetched_column += DEPTH * PANEL;

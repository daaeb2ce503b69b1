// How a work-group fetches its GROUP_PIXELS x GROUP_COLUMNS tile's factors, DEPTH terms at a time, on their
// way to local memory. It goes by pieces of PIECE elements. POINTWISE promises a plain matrix with whole
// stages of terms, which saves the tests for padding.

#define PIECES (DEPTH / PIECE)
#define GROUP_VECTORS (GROUP_COLUMNS / PIECE)
#define PIXELS_AT_ONCE (GROUP / PIECES)
#define TERMS_AT_ONCE (GROUP / GROUP_VECTORS)
#define INPUT_LOADS ((GROUP_PIXELS + PIXELS_AT_ONCE - 1) / PIXELS_AT_ONCE)
#define WEIGHT_LOADS (DEPTH / TERMS_AT_ONCE)

// A bit for each of a window's first 16 taps, in one direction, that falls on padding.
uint padded_taps(int start, int size) {
    return ((1u << clamp(-start, 0, 16)) - 1 | ~0u << clamp(size - start, 0, 16)) & 0xFFFF;
}

#define OWN_LINE(load) (own_line + (load)*PIXELS_AT_ONCE)
#define IS_IN_TILE(load) (((load) + 1) * PIXELS_AT_ONCE <= GROUP_PIXELS || OWN_LINE(load) < GROUP_PIXELS)
#define FETCHED_PIXEL min(first_pixel + OWN_LINE(load), pixels - 1)
// No pixel has such a tap, so it stands for the terms past the last.
#define NO_TAP (1u << 31)

// A work-item fetches one piece of some pixels' terms, and some terms of one piece of columns.
#define START_FETCHING(own_term, own_vector)                                                          \
    const uint groups_across = (COLUMNS + GROUP_COLUMNS - 1) / GROUP_COLUMNS;                         \
    const int first_pixel = (uint)get_group_id(0) / groups_across * GROUP_PIXELS;                     \
    const int first_column = (uint)get_group_id(0) % groups_across * GROUP_COLUMNS;                   \
    const int tap_rows = TAP_ROWS;                                                                    \
    const int rows = window_height * window_width * tap_rows;                                         \
    const int own_piece = item % PIECES, own_line = item / PIECES;                                    \
    int offsets[INPUT_LOADS];                                                                         \
    uint padding[INPUT_LOADS];                                                                        \
    if (POINTWISE || (rows == tap_rows && in_width == out_width && in_height == out_height)) {        \
        UNROLLED(load, INPUT_LOADS) {                                                                 \
            offsets[load] = FETCHED_PIXEL * in_pitch + in_first;                                      \
            padding[load] = NO_TAP;                                                                   \
        }                                                                                             \
    } else {                                                                                          \
        UNROLLED(load, INPUT_LOADS) {                                                                 \
            const int y = WINDOW_Y(FETCHED_PIXEL), x = WINDOW_X(FETCHED_PIXEL);                       \
            offsets[load] = INPUT_OFFSET(EXAMPLE(FETCHED_PIXEL), y, x);                               \
            padding[load] = NO_TAP | padded_taps(y, in_height) << 16 | padded_taps(x, in_width);      \
        }                                                                                             \
    }                                                                                                 \
    int channel = PIECE * own_piece, shift = channel;                                                 \
    uint tap = 0x10001; /* a bit for its line of the window, and one for its place in that line */    \
    global const element* fetched_column =                                                            \
        weights + WEIGHT_OFFSET(rows, min(first_column + (int)(own_vector)*PIECE, COLUMNS - PIECE)) + \
        (own_term)*PANEL;                                                                             \
    piece fetched_inputs[INPUT_LOADS], fetched_weights[WEIGHT_LOADS];                                 \
    FETCH(rows)

// Past the last term, the inputs are zeros and the weights are whatever follows them.
#define FETCH(terms_left)                                                                       \
    for (; !POINTWISE && channel >= tap_rows; channel -= tap_rows) {                            \
        const bool ends_line = (tap & 1u << (window_width - 1)) != 0;                           \
        shift += (ends_line ? in_width - window_width + 1 : 1) * in_pitch - tap_rows;           \
        tap = ends_line ? (tap & 0xFFFF0000u) * 2 + 1 : tap + (tap & 0xFFFF);                   \
    }                                                                                           \
    UNROLLED(load, INPUT_LOADS) {                                                               \
        fetched_inputs[load] = 0;                                                               \
        if (POINTWISE || (padding[load] & (PIECE * own_piece < terms_left ? tap : ~0u)) == 0) { \
            fetched_inputs[load] = PIECE_AT(input + (offsets[load] + shift));                   \
        }                                                                                       \
    }                                                                                           \
    UNROLLED(load, WEIGHT_LOADS) {                                                              \
        fetched_weights[load] = PIECE_AT(fetched_column + load * TERMS_AT_ONCE * PANEL);        \
    }                                                                                           \
    channel += DEPTH, shift += DEPTH, fetched_column += DEPTH * PANEL;

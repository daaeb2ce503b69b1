// Where a work-item finds its piece of the terms of INPUT_LOADS pixels' sums, as it goes through their
// windows tap by tap. POINTWISE promises a plain matrix with whole stages of terms, which saves the tests for
// padding.

// A bit for each of a window's first 16 taps, in one direction, that falls on padding.
uint padded_taps(int start, int size) {
    return ((1u << clamp(-start, 0, 16)) - 1 | ~0u << clamp(size - start, 0, 16)) & 0xFFFF;
}

// No pixel has such a tap, so it stands for the terms past the last.
#define NO_TAP (1u << 31)

// `pixel` depends on `load`. A piece lies at offsets[load] + shift in the input.
#define FIND_WINDOWS(pixel, first_term)                                                          \
    const int tap_rows = TAP_ROWS;                                                               \
    const int rows = window_height * window_width * tap_rows;                                    \
    int offsets[INPUT_LOADS];                                                                    \
    uint padding[INPUT_LOADS];                                                                   \
    if (POINTWISE || (rows == tap_rows && in_width == out_width && in_height == out_height)) {   \
        UNROLLED(load, INPUT_LOADS) {                                                            \
            offsets[load] = (pixel) * in_pitch + in_first;                                       \
            padding[load] = NO_TAP;                                                              \
        }                                                                                        \
    } else {                                                                                     \
        UNROLLED(load, INPUT_LOADS) {                                                            \
            const int y = WINDOW_Y(pixel), x = WINDOW_X(pixel);                                  \
            offsets[load] = INPUT_OFFSET(EXAMPLE(pixel), y, x);                                  \
            padding[load] = NO_TAP | padded_taps(y, in_height) << 16 | padded_taps(x, in_width); \
        }                                                                                        \
    }                                                                                            \
    int channel = first_term, shift = channel;                                                   \
    uint tap = 0x10001; /* a bit for its line of the window, and one for its place in that line */

// Follows an advance of `channel` and `shift`.
#define FIND_TAP                                                                      \
    for (; !POINTWISE && channel >= tap_rows; channel -= tap_rows) {                  \
        const bool ends_line = (tap & 1u << (window_width - 1)) != 0;                 \
        shift += (ends_line ? in_width - window_width + 1 : 1) * in_pitch - tap_rows; \
        tap = ends_line ? (tap & 0xFFFF0000u) * 2 + 1 : tap + (tap & 0xFFFF);         \
    }

// Shortens that search where a stage has more terms than a line of the window.
#define SKIP_WHOLE_LINES                                                                           \
    for (; !POINTWISE && channel >= window_width * tap_rows; channel -= window_width * tap_rows) { \
        shift += in_width * in_pitch - window_width * tap_rows;                                    \
        tap += tap & 0xFFFF0000u;                                                                  \
    }

// Whether the piece is in the input. If not, it is zeros.
#define IS_STORED(load, is_in_sum) (POINTWISE || (padding[load] & ((is_in_sum) ? tap : ~0u)) == 0)

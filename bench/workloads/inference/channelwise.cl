// Operators that treat each channel apart. `sharers` work-items share an output pixel, and take its vectors
// of channels in turn.

#define FOR_OWN_COLUMNS \
    for (int column = (uint)get_global_id(0) % sharers * WIDTH; column < COLUMNS; column += sharers * WIDTH)

// Finds this work-item's pixel, and the part of its window that is not padding.
#define FIND_WINDOW                                                              \
    const int pixel = (uint)get_global_id(0) / sharers;                          \
    if (pixel >= pixels) {                                                       \
        return;                                                                  \
    }                                                                            \
    const int y = WINDOW_Y(pixel), x = WINDOW_X(pixel);                          \
    const int corner = INPUT_OFFSET(EXAMPLE(pixel), y, x);                       \
    const int first_dy = max(-y, 0), end_dy = min(window_height, in_height - y); \
    const int first_dx = max(-x, 0), end_dx = min(window_width, in_width - x);

#define FOR_TAPS                               \
    for (int dy = first_dy; dy < end_dy; ++dy) \
        for (int dx = first_dx; dx < end_dx; ++dx)
#define TAP VECTOR_AT(input + (corner + (dy * in_width + dx) * in_pitch + column))

kernel void depthwise(LAYER, uint sharers) {
    FIND_WINDOW
    const int rows = window_height * window_width;
    FOR_OWN_COLUMNS {
        global const element* factors = weights + WEIGHT_OFFSET(rows, column);
        vector sum = VECTOR_AT(factors + rows * PANEL);
        FOR_TAPS {
            sum = TAP * VECTOR_AT(factors + (dy * window_width + dx) * PANEL) + sum;
        }
        SET_OUTPUT(pixel, column, ACTIVATED(sum));
    }
}

kernel void max_pool(LAYER, uint sharers) {
    FIND_WINDOW
    FOR_OWN_COLUMNS {
        vector largest = lowest;
        FOR_TAPS {
            largest = max(largest, TAP);
        }
        SET_OUTPUT(pixel, column, largest);
    }
}

kernel void average_pool(LAYER, uint sharers) {
    FIND_WINDOW
    const float share = 1.0f / ((end_dy - first_dy) * (end_dx - first_dx));
    FOR_OWN_COLUMNS {
        vector sum = 0;
        FOR_TAPS {
            sum += TAP;
        }
        SET_OUTPUT(pixel, column, sum * share);
    }
}

kernel void embedding(LAYER, uint sharers, int vocabulary) {
    FIND_WINDOW
    const int token = clamp((int)ELEMENT_AT(input + corner), 0, vocabulary - 1);
    FOR_OWN_COLUMNS {
        SET_OUTPUT(pixel, column, VECTOR_AT(weights + WEIGHT_OFFSET(vocabulary, column) + token * PANEL));
    }
}

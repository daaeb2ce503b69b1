// Convolution as a matrix product without local memory. A work-item keeps ROWS pixels by VECTORS vectors of
// channels in registers, and leaves reuse to the caches.

// One input channel's products, given its value in each `row`.
#define ADD_PRODUCTS(channel, value_in_row)                            \
    vector factors[VECTORS];                                           \
    UNROLLED(part, VECTORS) {                                          \
        factors[part] = VECTOR_AT(columns[part] + (channel) * PANEL);  \
    }                                                                  \
    UNROLLED(row, ROWS) {                                              \
        const vector value = value_in_row;                             \
        UNROLLED(part, VECTORS) {                                      \
            sums[row][part] = value * factors[part] + sums[row][part]; \
        }                                                              \
    }

// Work-items go down `band` tiles before they move across, so that large weights are used again while cached.
kernel void convolve(LAYER, uint band) {
    const uint across = (COLUMNS + VECTORS * WIDTH - 1) / (VECTORS * WIDTH);
    const uint item = get_global_id(0);
    const int first_pixel = (item / band / across * band + item % band) * ROWS;
    const int first_column = item / band % across * VECTORS * WIDTH;
    if (first_pixel >= pixels) {
        return;
    }
    const int tap_rows = TAP_ROWS;
    const int rows = window_height * window_width * tap_rows;
    global const element* zeros = weights + WEIGHT_OFFSET(rows, ROUNDED_UP(outputs, PANEL));

    int ys[ROWS], xs[ROWS], offsets[ROWS];
    int example = EXAMPLE(first_pixel), y = WINDOW_Y(first_pixel), x = WINDOW_X(first_pixel);
    UNROLLED(row, ROWS) {
        ys[row] = first_pixel + row < pixels ? y : in_height;
        xs[row] = x;
        offsets[row] = INPUT_OFFSET(example, y, x);
        const bool ends_line = x + stride == out_width * stride + left;
        const bool ends_example = ends_line && y + stride == out_height * stride + top;
        x = ends_line ? left : x + stride;
        y = ends_example ? top : (ends_line ? y + stride : y);
        example += ends_example;
    }

    global const element* columns[VECTORS];
    vector sums[ROWS][VECTORS];
    UNROLLED(part, VECTORS) {
        columns[part] = weights + WEIGHT_OFFSET(rows, min(first_column + part * WIDTH, COLUMNS - WIDTH));
        UNROLLED(row, ROWS) {
            sums[row][part] = VECTOR_AT(columns[part] + rows * PANEL);
        }
    }

    for (int tap = 0, dy = 0, dx = 0; tap < window_height * window_width; ++tap) {
        global const element* values[ROWS];
        UNROLLED(row, ROWS) {
            values[row] = IS_INSIDE(ys[row] + dy, xs[row] + dx)
                              ? input + (offsets[row] + (dy * in_width + dx) * in_pitch)
                              : zeros;
        }
#if HALF && WIDTH >= 8
        // On x86, PoCL converts a single half in software, and four in one instruction.
        for (size_t first = 0; first < inputs; first += 4) {
            float converted[ROWS][4];
            UNROLLED(row, ROWS) {
                vstore4(vloada_half4(0, values[row] + first), 0, converted[row]);
            }
            for (size_t index = 0; index < min((size_t)4, inputs - first); ++index) {
                ADD_PRODUCTS(first + index, converted[row][index])
            }
        }
#else
        for (size_t channel = 0; channel < inputs; ++channel) {
            ADD_PRODUCTS(channel, ELEMENT_AT(values[row] + channel))
        }
#endif
        UNROLLED(part, VECTORS) {
            columns[part] += tap_rows * PANEL;
        }
        if (++dx == window_width) {
            dx = 0;
            ++dy;
        }
    }

    UNROLLED(row, ROWS) {
        UNROLLED(part, VECTORS) {
            const int pixel = first_pixel + row;
            const int column = first_column + part * WIDTH;
            if (pixel < pixels && column < COLUMNS) {
                vector sum = sums[row][part];
                if (residual_pitch > 0) {
                    sum += RESIDUAL_AT(pixel, column);
                }
                SET_OUTPUT(pixel, column, ACTIVATED(sum));
            }
        }
    }
}

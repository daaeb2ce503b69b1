// Stands before every operator's kernel. All take the same arguments, so that a program serves any layer.
//
// Tensors are [example][y][x][channel], and outputs are padded to a multiple of 16 channels. Weights are
// [panel][row][column within the panel], and each panel ends with its biases. A convolution has a row for
// each tap and input channel, the channels padded with zeros to a multiple of 16 bytes, or to the input's
// pitch. After the last panel come zeros: as many as there are input channels, and enough for a kernel to
// read a stage past the last row.

#define LAYER                                                                                               \
    global const element *restrict input, global const element *restrict weights,                           \
        global const element *restrict residual, global element *restrict output, int in_height,            \
        int in_width, int in_pitch, int in_first, int inputs, int out_height, int out_width, int out_pitch, \
        int out_first, int outputs, int pixels, int window_height, int window_width, int stride, int top,   \
        int left, int residual_pitch, float lowest, float highest

typedef VECTOR(float) vector;

// Unlike vloadn, these promise alignment, without which some compilers load lane by lane.
#if HALF
typedef half element;
#define ELEMENT_AT(pointer) vload_half(0, pointer)
#define SET_ELEMENT(pointer, value) vstore_half(value, 0, pointer)
#define VECTOR_AT(pointer) VECTOR(vloada_half)(0, pointer)
#define SET_VECTOR(pointer, value) VECTOR(vstorea_half)(value, 0, pointer)
#else
typedef float element;
#define ELEMENT_AT(pointer) (*(pointer))
#define SET_ELEMENT(pointer, value) (*(pointer) = (value))
#define VECTOR_AT(pointer) (*(global vector*)(pointer))
#define SET_VECTOR(pointer, value) (VECTOR_AT(pointer) = (value))
#endif

#define ROUNDED_UP(count, step) (((count) + (step) - 1) / (step) * (step))
#define COLUMNS ROUNDED_UP(outputs, 16)
#define TAP_ROWS (HALF ? min(ROUNDED_UP(inputs, 8), in_pitch) : ROUNDED_UP(inputs, 4))
#define WEIGHT_OFFSET(rows, column) ((uint)(column) / PANEL * ((rows) + 1) * PANEL + (uint)(column) % PANEL)

// Where the window of an output pixel starts: as y and x, and as an offset into the input.
#define WINDOW_Y(pixel) ((int)((uint)(pixel) / out_width % out_height) * stride + top)
#define WINDOW_X(pixel) ((int)((uint)(pixel) % out_width) * stride + left)
#define EXAMPLE(pixel) ((int)((uint)(pixel) / out_width / out_height))
#define INPUT_OFFSET(example, y, x) ((((example) * in_height + (y)) * in_width + (x)) * in_pitch + in_first)
#define IS_INSIDE(y, x) ((uint)(y) < (uint)in_height && (uint)(x) < (uint)in_width)

#define SET_OUTPUT(pixel, column, value) \
    SET_VECTOR(output + ((pixel) * out_pitch + out_first + (column)), value)
#define RESIDUAL_AT(pixel, column) VECTOR_AT(residual + ((pixel) * residual_pitch + (column)))
#define ACTIVATED(sum) min(max(sum, (vector)lowest), (vector)highest)

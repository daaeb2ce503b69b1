// Operators that need the exponential.

#define SIGMOID(x) (1.0f / (1.0f + exp(-(x))))

// One step of a vector of units, whose sums a work-group shares: a step is too small to fill a GPU otherwise.
// The input holds what the sequence adds to the input, forget, candidate and output gates. The output holds
// each step's hidden state and then its cell state.
kernel void lstm(LAYER, int step) {
    local vector shares[4][LARGEST_GROUP];
    const int units = outputs / 2;
    const uint place = get_group_id(0) * WIDTH;
    const int pixel = place / units * out_width + step;
    const int unit = place % units;
    const int before = (pixel - 1) * out_pitch + out_first;

    vector gates[4];
    UNROLLED(gate, 4) {
        gates[gate] = 0;
    }
    for (int from = get_local_id(0); from < (step > 0 ? units : 0); from += get_local_size(0)) {
        const vector hidden = ELEMENT_AT(output + before + from);
        UNROLLED(gate, 4) {
            global const element* factors = weights + WEIGHT_OFFSET(units, gate * units + unit);
            gates[gate] = hidden * VECTOR_AT(factors + from * PANEL) + gates[gate];
        }
    }
    UNROLLED(gate, 4) {
        shares[gate][get_local_id(0)] = gates[gate];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (get_local_id(0) == 0) {
        vector cell = 0;
        if (step > 0) {
            cell = VECTOR_AT(output + before + units + unit);
        }
        UNROLLED(gate, 4) {
            gates[gate] += VECTOR_AT(input + pixel * in_pitch + in_first + gate * units + unit);
        }
        for (int other = 1; other < get_local_size(0); ++other) {
            UNROLLED(gate, 4) {
                gates[gate] += shares[gate][other];
            }
        }
        cell = SIGMOID(gates[0]) * tanh(gates[2]) + SIGMOID(gates[1]) * cell;
        SET_OUTPUT(pixel, unit, SIGMOID(gates[3]) * tanh(cell));
        SET_OUTPUT(pixel, units + unit, cell);
    }
}

// The other kernels give a work-group to each pixel.
#define FOR_OWN_CHANNELS for (int channel = get_local_id(0); channel < outputs; channel += get_local_size(0))
#define VALUE ELEMENT_AT(input + (get_group_id(0) * in_pitch + in_first + channel))
#define SET_RESULT(value) SET_ELEMENT(output + (get_group_id(0) * out_pitch + out_first + channel), value)

kernel void sigmoid(LAYER) {
    FOR_OWN_CHANNELS {
        SET_RESULT(SIGMOID(VALUE));
    }
}

kernel void hyperbolic_tangent(LAYER) {
    FOR_OWN_CHANNELS {
        SET_RESULT(tanh(VALUE));
    }
}

// Gives each work-item the whole group's `value`. The group's size is a power of two.
#define MERGE_ACROSS_GROUP(value, MERGED)                         \
    for (uint apart = 1; apart < get_local_size(0); apart *= 2) { \
        shares[get_local_id(0)] = value;                          \
        barrier(CLK_LOCAL_MEM_FENCE);                             \
        value = MERGED(value, shares[get_local_id(0) ^ apart]);   \
        barrier(CLK_LOCAL_MEM_FENCE);                             \
    }
#define PLUS(a, b) (a + b)

kernel void softmax(LAYER) {
    local float shares[LARGEST_GROUP];
    float peak = lowest, total = 0;
    FOR_OWN_CHANNELS {
        peak = max(peak, VALUE);
    }
    MERGE_ACROSS_GROUP(peak, max)
    FOR_OWN_CHANNELS {
        total += exp(VALUE - peak);
    }
    MERGE_ACROSS_GROUP(total, PLUS)
    FOR_OWN_CHANNELS {
        SET_RESULT(exp(VALUE - peak) / total);
    }
}

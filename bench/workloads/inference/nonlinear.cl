// Operators that need the exponential.

#define SIGMOID(x) (1.0f / (1.0f + exp(-(x))))

// One step for a vector of units. The input holds what the sequence adds to the input, forget, candidate and
// output gates. The output holds each step's hidden state and then its cell state.
kernel void lstm(LAYER, int step) {
    const int units = outputs / 2;
    const uint place = get_global_id(0) * WIDTH;
    const int pixel = place / units * out_width + step;
    const int unit = place % units;
    if (pixel >= pixels) {
        return;
    }
    vector gates[4];
    global const float* factors[4];
    UNROLLED(gate, 4) {
        gates[gate] = VECTOR_AT(input + pixel * in_pitch + in_first + gate * units + unit);
        factors[gate] = weights + WEIGHT_OFFSET(units, gate * units + unit);
    }
    vector cell = 0;
    if (step > 0) {
        global const float* hidden = output + (pixel - 1) * out_pitch + out_first;
        cell = VECTOR_AT(hidden + units + unit);
        for (int first = 0; first < units; first += PANEL) {
            UNROLLED(from, PANEL) {
                const vector value = hidden[first + from];
                UNROLLED(gate, 4) {
                    gates[gate] = value * VECTOR_AT(factors[gate] + (first + from) * PANEL) + gates[gate];
                }
            }
        }
    }
    cell = SIGMOID(gates[0]) * tanh(gates[2]) + SIGMOID(gates[1]) * cell;
    OUTPUT_AT(pixel, unit) = SIGMOID(gates[3]) * tanh(cell);
    OUTPUT_AT(pixel, units + unit) = cell;
}

// The other kernels give a work-group to each pixel.
#define FOR_OWN_CHANNELS for (int channel = get_local_id(0); channel < outputs; channel += get_local_size(0))
#define VALUE input[get_group_id(0) * in_pitch + in_first + channel]
#define RESULT output[get_group_id(0) * out_pitch + out_first + channel]

kernel void sigmoid(LAYER) {
    FOR_OWN_CHANNELS {
        RESULT = SIGMOID(VALUE);
    }
}

kernel void hyperbolic_tangent(LAYER) {
    FOR_OWN_CHANNELS {
        RESULT = tanh(VALUE);
    }
}

// Each work-item sums its own channels relative to their largest, and then merges everyone's sums.
kernel void softmax(LAYER) {
    local float peaks[LARGEST_GROUP], totals[LARGEST_GROUP];
    float peak = lowest, total = 0;
    FOR_OWN_CHANNELS {
        peak = max(peak, VALUE);
    }
    FOR_OWN_CHANNELS {
        total += exp(VALUE - peak);
    }
    peaks[get_local_id(0)] = peak;
    totals[get_local_id(0)] = total;
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int other = 0; other < get_local_size(0); ++other) {
        peak = max(peak, peaks[other]);
    }
    total = 0;
    for (int other = 0; other < get_local_size(0); ++other) {
        total += totals[other] * exp(peaks[other] - peak);
    }
    FOR_OWN_CHANNELS {
        RESULT = exp(VALUE - peak) / total;
    }
}

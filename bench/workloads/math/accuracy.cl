// SINE is sin or native_sin. A driver has other code for each width, so there is a kernel for each.
// The seal tells an inaccurate value from a stale or damaged one.

#define SEALED(bits, key) ((bits)*0x9E3779B1u + (key))

kernel void sines_1(global const float* arguments, global float* values, global uint* seals, uint key) {
    const size_t index = get_global_id(0);
    const float value = SINE(arguments[index]);
    values[index] = value;
    seals[index] = SEALED(as_uint(value), key);
}

#define VECTOR_KERNEL(n)                                                                           \
    kernel void sines_##n(global const float* arguments, global float* values, global uint* seals, \
                          uint key) {                                                              \
        const size_t index = get_global_id(0);                                                     \
        const float##n value = SINE(vload##n(index, arguments));                                   \
        vstore##n(value, index, values);                                                           \
        vstore##n(SEALED(as_uint##n(value), key), index, seals);                                   \
    }

VECTOR_KERNEL(2)
VECTOR_KERNEL(3)
VECTOR_KERNEL(4)
VECTOR_KERNEL(8)
VECTOR_KERNEL(16)

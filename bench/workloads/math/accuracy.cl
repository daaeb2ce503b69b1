// CALL is a builtin on x, y and z. The seal tells an inaccurate value from a stale or damaged one.
kernel void evaluate(global const float* operands, global float* values, global uint* seals, uint key) {
    const size_t first = get_global_id(0) * WIDTH;
    const size_t count = get_global_size(0) * WIDTH;
    const VECTOR(float) x = LOAD(operands + 2 * count + first);
    const VECTOR(float) y = LOAD(operands + count + first);
    const VECTOR(float) z = LOAD(operands + first);
    const VECTOR(float) value = CALL;
    STORE(value, values + first);
    STORE(AS(uint, value) * 0x9E3779B1u + key, seals + first);
}

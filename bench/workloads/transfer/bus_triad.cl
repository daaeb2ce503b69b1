kernel void triad(global float4* restrict a, global const float4* restrict b, global const float4* restrict c,
                  float s) {
    const size_t index = get_global_id(0);
    a[index] = b[index] + s * c[index];
}

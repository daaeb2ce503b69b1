// Forward FFTs of length 512, as three rounds of radix 8. With input index t + 64 j, t = u + 8 v, and output
// index k + 8 m + 64 n: round one turns j into k, round two v into m, and round three u into n.
// `twiddles` holds w512^(t k) at [64 k + t], then w64^(u m) at [512 + 8 m + u].
// Transform b reads row b + shift, so that each run has another right answer.

// One complex number, or eight side by side.
typedef VECTOR(float) cfloat;
#if WIDTH == 2
#define TIMES_I(z) ((float2)(-(z).y, (z).x))
#define REAL_PARTS(z) (z).xx
#define IMAGINARY_PARTS(z) (z).yy
#else
#define TIMES_I(z) ((z).s1032547698badcfe * (float16)(-1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1))
#define REAL_PARTS(z) (z).s0022446688aaccee
#define IMAGINARY_PARTS(z) (z).s1133557799bbddff
#endif

#define EACH(i) _Pragma("unroll") for (int i = 0; i < 8; ++i)

// Multiplies z[1] to z[7] by the twiddles at multiples of `stride`.
#define TWIDDLE(z, twiddles, stride)                                      \
    _Pragma("unroll") for (int i = 1; i < 8; ++i) {                       \
        const cfloat w = (twiddles)[i * (stride)];                        \
        z[i] = z[i] * REAL_PARTS(w) + TIMES_I(z[i]) * IMAGINARY_PARTS(w); \
    }

// The 4-point transform of a, b, c and d, into every second element of `z`.
#define FFT4(z, a, b, c, d)            \
    (z)[0] = (a + c) + (b + d);        \
    (z)[2] = (a - c) - TIMES_I(b - d); \
    (z)[4] = (a + c) - (b + d);        \
    (z)[6] = (a - c) + TIMES_I(b - d);

__attribute__((always_inline)) void fft8(cfloat* z) {
    const cfloat s0 = z[0] + z[4], s1 = z[1] + z[5], s2 = z[2] + z[6], s3 = z[3] + z[7];
    const cfloat d0 = z[0] - z[4], d1 = z[1] - z[5], d2 = z[2] - z[6], d3 = z[3] - z[7];
    const cfloat t1 = (d1 - TIMES_I(d1)) * M_SQRT1_2_F;
    const cfloat t2 = -TIMES_I(d2);
    const cfloat t3 = (d3 + TIMES_I(d3)) * -M_SQRT1_2_F;
    FFT4(z, s0, s1, s2, s3)
    FFT4(z + 1, d0, t1, t2, t3)
}

#if WIDTH == 2

// 64 work-items to a transform, which trade values through local memory. Rows of 72 and 66 spread each
// exchange over all banks.
kernel void fft(global uint* attendance, global const cfloat* restrict input, global cfloat* restrict output,
                global const cfloat* restrict twiddles, uint shift, uint mask) {
    local cfloat exchanges[PER_GROUP][8 * 72];
    local cfloat* exchange = exchanges[get_local_id(0) / 64];
    const size_t transform = get_global_id(0) / 64;
    const uint t = get_local_id(0) % 64;
    cfloat z[8];

    EACH(j) z[j] = input[((transform + shift) & mask) * 512 + t + 64 * j];
    fft8(z);
    TWIDDLE(z, twiddles + t, 64)
    EACH(k) exchange[72 * k + t] = z[k];
    barrier(CLK_LOCAL_MEM_FENCE);

    EACH(v) z[v] = exchange[72 * (t / 8) + t % 8 + 8 * v];
    barrier(CLK_LOCAL_MEM_FENCE);
    fft8(z);
    TWIDDLE(z, twiddles + 512 + t % 8, 8)
    EACH(m) exchange[66 * (t % 8) + t / 8 + 8 * m] = z[m];
    barrier(CLK_LOCAL_MEM_FENCE);

    EACH(u) z[u] = exchange[66 * u + t];
    fft8(z);
    EACH(n) output[transform * 512 + t + 64 * n] = z[n];
    ATTEND(attendance)
}

#else

// Three perfect unshuffles transpose 8 x 8 complex numbers.
__attribute__((always_inline)) void unshuffle(cfloat* z) {
    cfloat from[8];
    EACH(i) from[i] = z[i];
    EACH(i) {
        const cfloat a = from[2 * i % 8], b = from[2 * i % 8 + 1];
        z[i] = i < 4 ? (float16)(a.s014589cd, b.s014589cd) : (float16)(a.s2367abef, b.s2367abef);
    }
}

// One work-item to PER_GROUP transforms. A vector's lanes are u in rounds one and two, and k in round three.
kernel WHOLE_REGISTERS void fft(global uint* attendance, global const cfloat* restrict input,
                                global cfloat* restrict output, global const cfloat* restrict twiddles,
                                uint shift, uint mask) {
    cfloat rows[64];
    cfloat z[8];
    for (uint count = 0; count < PER_GROUP; ++count) {
        const size_t transform = get_global_id(0) * PER_GROUP + count;
        for (int v = 0; v < 8; ++v) {
            EACH(j) z[j] = input[((transform + shift) & mask) * 64 + v + 8 * j];
            fft8(z);
            TWIDDLE(z, twiddles + v, 8)
            EACH(k) rows[8 * k + v] = z[k];
        }
        for (int k = 0; k < 8; ++k) {
            EACH(v) z[v] = rows[8 * k + v];
            fft8(z);
            TWIDDLE(z, twiddles + 64, 1)
            EACH(m) rows[8 * k + m] = z[m];
        }
        for (int m = 0; m < 8; ++m) {
            EACH(k) z[k] = rows[8 * k + m];
            unshuffle(z);
            unshuffle(z);
            unshuffle(z);
            fft8(z);
            EACH(n) PUT(z[n], output + transform * 64 + m + 8 * n);
        }
    }
    ATTEND(attendance)
}

#endif

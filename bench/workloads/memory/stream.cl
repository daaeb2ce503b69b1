// A work-group covers one block of memory, split into STREAMS parts that it walks together. Neighbouring
// work-items touch neighbouring vectors, so a GPU coalesces, and a CPU's group of one reads in sequence.
// `mask` wraps the index only in a sweep, to keep a launch long while the footprint shrinks.

typedef VECTOR(uint) words;

#ifdef REQUIRED_GROUP
#define STREAM_KERNEL kernel __attribute__((reqd_work_group_size(REQUIRED_GROUP, 1, 1)))
#else
#define STREAM_KERNEL kernel WHOLE_REGISTERS
#endif

#define FOR_EACH(index)                                                                               \
    const uint first = get_group_id(0) * get_local_size(0) * STREAMS * STEPS + get_local_id(0);       \
    const uint stride = get_local_size(0);                                                            \
    for (uint step = 0; step < STEPS; ++step)                                                         \
    _Pragma("unroll") for (uint stream = 0, index = (first + step * stride) & mask; stream < STREAMS; \
                           ++stream, index = (index + STEPS * stride) & mask)

STREAM_KERNEL void read_words(global uint* attendance, uint mask, global uint* restrict sums,
                              global const words* restrict source) {
    words sum = 0;
    FOR_EACH(index) {
        sum += source[index];
    }
#if LOCAL_SUM
    local uint total;
    if (get_local_id(0) == 0) {
        total = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&total, SUM_OF_LANES(sum));
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) {
        atomic_add(sums + get_group_id(0), total);
    }
#else
    atomic_add(sums + get_group_id(0), SUM_OF_LANES(sum));
#endif
    ATTEND(attendance)
}

STREAM_KERNEL void write_words(global uint* attendance, uint mask, global words* restrict target,
                               uint salt){FOR_EACH(index){words value = salt + WIDTH * index + LANES;
MAKE_NOISE(value);
PUT(value, target + index);
}
ATTEND(attendance)
}

STREAM_KERNEL void copy_words(global uint* attendance, uint mask, global words* restrict target,
                              global const words* restrict source,
                              uint stamp){FOR_EACH(index){PUT(source[index] + stamp, target + index);
}
ATTEND(attendance)
}

STREAM_KERNEL void triad(global uint* attendance, uint mask, global VECTOR(float) * restrict a,
                         global const VECTOR(float) * restrict b, global const VECTOR(float) * restrict c,
                         float s) {
    FOR_EACH(index) {
        PUT(b[index] + s * c[index], a + index);
    }
    ATTEND(attendance)
}

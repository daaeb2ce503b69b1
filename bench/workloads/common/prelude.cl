// Stands before every kernel file.

#define PASTE_(a, b) a##b
#define PASTE(a, b) PASTE_(a, b)

// VECTOR(float) is float4 where WIDTH is 4, and float where it is 1.
#if WIDTH > 1
#define VECTOR(scalar) PASTE(scalar, WIDTH)
#define LOAD(pointer) PASTE(vload, WIDTH)(0, pointer)
#define STORE(value, pointer) PASTE(vstore, WIDTH)(value, 0, pointer)
#else
#define VECTOR(scalar) scalar
#define LOAD(pointer) (*(pointer))
#define STORE(value, pointer) (*(pointer) = (value))
#endif
#define AS(scalar, value) PASTE(as_, VECTOR(scalar))(value)

#define FOUR_TIMES(statement) statement statement statement statement
// Arrays stay in registers only where every loop over them is unrolled.
#define UNROLLED(index, count) _Pragma("unroll") for (int index = 0; index < (count); ++index)

// 0, 1, 2 ... across a vector.
#define LANES_1 0u
#define LANES_2 (uint2)(0, 1)
#define LANES_4 (uint4)(0, 1, 2, 3)
#define LANES_8 (uint8)(0, 1, 2, 3, 4, 5, 6, 7)
#define LANES_16 (uint16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
#define LANES PASTE(LANES_, WIDTH)

// The sum across a vector variable.
#define SUM_1(v) (v)
#define SUM_2(v) (v.lo + v.hi)
#define SUM_4(v) SUM_2((v.lo + v.hi))
#define SUM_8(v) SUM_4((v.lo + v.hi))
#define SUM_16(v) SUM_8((v.lo + v.hi))
#define SUM_OF_LANES(v) PASTE(SUM_, WIDTH)(v)

// Turns the index in the uint variable `x`, scalar or vector, into noise: see noise.hpp.
#define MAKE_NOISE(x)                  \
    x *= 0x9E3779B1u;                  \
    x = (x ^ (x >> 15)) * 0x85EBCA77u; \
    x = ((x ^ (x >> 13)) & 0x87FFFFFFu) | 0x38000000u

// Counts this work-group in: see attendance.hpp.
#define ATTEND(attendance)                                                              \
    if (get_local_id(0) == 0 && get_local_id(1) == 0) {                                 \
        atomic_inc(attendance + get_group_id(1) * get_num_groups(0) + get_group_id(0)); \
    }

// The compiler is asked what it makes, since others crash on assembly that is not theirs.
#if defined(INLINE_PTX) && !defined(__NVPTX__) && !defined(__NV_CL_C_VERSION)
#error not a compiler for PTX
#endif
#if defined(AMD_BUILTIN) && !defined(__AMDGCN__)
#error not a compiler for AMDGCN
#endif

// SHARERS work-items hold a matrix together: an Intel sub-group, or elsewhere neighbours in the work-group.
#ifdef SUB_GROUP_SIZE
#define SUB_GROUPS __attribute__((intel_reqd_sub_group_size(SUB_GROUP_SIZE)))
#define SUB_GROUP get_sub_group_id()
#define LANE get_sub_group_local_id()
#else
#define SUB_GROUPS
#define SUB_GROUP ((uint)get_local_id(0) / SHARERS)
#define LANE ((uint)get_local_id(0) % SHARERS)
#endif

// An instruction that stays a comment until hopper_kernel() sets it free: see routes.hpp.
#define HOPPER(instruction) "//sm_90a " instruction "\n"
// Where wgmma finds a matrix in local memory, and the bytes between its blocks in both directions.
#define MATRIX_DESCRIPTOR(address, leading, stride) \
    ((ulong)((stride) / 16) << 32 | (leading) / 16 << 16 | (address) / 16 % 0x4000)

#ifndef __has_builtin
#define __has_builtin(name) 0
#endif

// An ordinary store on a CPU first reads the line that it overwrites; one with STREAMING does not.
#if STREAMING && __has_builtin(__builtin_nontemporal_store)
#define PUT(value, pointer) __builtin_nontemporal_store(value, pointer)
#else
#define PUT(value, pointer) (*(pointer) = (value))
#endif

// For a kernel with explicit vectors. Some builds of Clang split 512-bit vectors in two unless asked not to.
#if WIDTH >= 8 && defined(__AVX512F__)
#define WHOLE_REGISTERS __attribute__((min_vector_width(512)))
#else
#define WHOLE_REGISTERS
#endif

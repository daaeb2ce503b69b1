#pragma once

#include <map>
#include <string>

#include "support/scratch.hpp"

namespace odc::test {

inline const std::string scaling_test = R"(/*!
[config]
name: Scaling  # a comment
kernel_name: scale
global_size: 4 0 0

[test]
name: in place
arg_in: 0 buffer float[4] 1 2 \
                          3 0x1p2
arg_out: 0 buffer float[4] 2 4 6 8.05 tolerance 0.1
arg_in: 1 int 2
!*/
kernel void scale(global float* values, int factor) { values[get_global_id(0)] *= factor; }
)";

inline const std::string every_argument_test = R"(/*!
[config]
clc_version_min: 11
need_image_support: true
require_device_features: int64
device_regex: .*
[test]
kernel_name: every
dimensions: 2
global_size: 2 1
local_size: 2 1
global_offset: 0 0
arg_out: 0 buffer float3[2] 0.25 7 -3  0.5 7 -3 tolerance 2 ulp
arg_in: 1 image float4 0.25 0 0 1  0.5 0 0 1 image_type 2d image_width 2 image_height 1 \
    image_channel_order RGBA image_channel_data_type FLOAT
arg_in: 2 sampler normalized_coords 0 addressing_mode clamp_to_edge filter_mode nearest
arg_in: 3 int2 NULL
arg_in: 4 buffer half[9] repeat 7 inf
arg_in: 5 buffer uchar[5] random
arg_in: 6 buffer int[1] NULL
arg_in: 7 long -3
!*/
kernel void every(global float3* out, read_only image2d_t image, sampler_t sampler, local int* scratch,
                global half* sevens, global uchar* unused, global int* nothing, long last) {
    const int x = get_global_id(0);
    scratch[x] = last;
    out[x] = (float3)(read_imagef(image, sampler, (int2)(x, 0)).x, vload_half(2, sevens), nothing ? 0 : scratch[x]);
}
)";

/// Adds 3 to the first 2 of 4 words, through two arguments that are one buffer.
inline const std::map<std::string, std::string> captured_files{
    {"kernel.cl",
     std::string("kernel void add(global int* to, global int* from, int addend, local int* unused) {\n"
                 "    to[get_global_id(0)] = from[get_global_id(0)] + addend;\n}\n") +
         '\0'},
    {"kernelName.txt", "add"},
    {"buildOptions.txt", "-DUNUSED \n"},
    {"worksizes.txt", "2 \n0 \n0 \n"},
    {"ArgumentDataTypes.txt", "int*\nint*\nint\nint*\n"},
    {"Argument0.bin", "a handle"},
    {"Argument1.bin", "a handle"},
    {"Argument2.bin", {3, 0, 0, 0}},
    {"Local3.txt", "64"},
    {"SVM_Arg_Offset_0.txt", "0\n"},
    {"Pre/Enqueue_0007_Kernel_add_Arg_0_Buffer_0001.bin", "aaaabbbbccccdddd"},
    {"Pre/Enqueue_0007_Kernel_add_Arg_1_Buffer_0001.bin", "aaaabbbbccccdddd"},
    {"Post/Enqueue_0007_Kernel_add_Arg_0_Buffer_0001.bin", "daaaebbbccccdddd"}};

/// Returns the folder.
inline std::string write_capture(const Scratch& scratch) {
    for (const auto& [name, bytes] : captured_files) {
        scratch.write("capture/" + name, bytes);
    }
    return scratch.folder() / "capture";
}

inline std::string replaced(std::string text, const std::string& part, const std::string& with) {
    return text.replace(text.find(part), part.size(), with);
}

}  // namespace odc::test

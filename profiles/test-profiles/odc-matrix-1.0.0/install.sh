#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-matrix-1.0.0 matrix-fp16 matrix-bf16 matrix-tf32 matrix-fp64 matrix-int8 gemm-fp32 gemm-fp16
echo $? >~/install-exit-status

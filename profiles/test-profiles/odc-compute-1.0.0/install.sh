#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-compute-1.0.0 fp64 fp32 fp16 fp16-fp32 int64 int32 int24 int16 int8 int8-dot
echo $? >~/install-exit-status

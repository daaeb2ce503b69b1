#!/bin/sh
# Generated from the catalogue of metrics.
mkdir -p source && tar -xzf opencl-driver-compare-*.tar.gz -C source --strip-components=1 &&
    source/profiles/prepare-build
echo $? >~/install-exit-status

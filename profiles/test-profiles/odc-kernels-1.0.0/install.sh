#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-kernels-1.0.0 fft-sp md5 bignum
echo $? >~/install-exit-status

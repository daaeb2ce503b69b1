#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-latency-1.0.0 kernel-latency round-trip launch-in-order launch-out-of-order compile
echo $? >~/install-exit-status

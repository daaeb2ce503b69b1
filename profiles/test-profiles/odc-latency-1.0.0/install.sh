#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-latency-1.0.0 round-trip kernel-latency launch-in-order launch-out-of-order compile
echo $? >~/install-exit-status

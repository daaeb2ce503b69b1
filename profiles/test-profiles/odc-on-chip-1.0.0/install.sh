#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-on-chip-1.0.0 local-read barrier atomic-local atomic-global cache-latency mem-latency
echo $? >~/install-exit-status

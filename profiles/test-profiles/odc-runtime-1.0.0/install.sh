#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-runtime-1.0.0 footprint start-up wait-cpu allocation small-read queue-overlap binary-load
echo $? >~/install-exit-status

#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-math-1.0.0 sin native-sin sin-error native-sin-error
echo $? >~/install-exit-status

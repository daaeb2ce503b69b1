#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-math-1.0.0 sin native-sin sin-error native-sin-error fma divide sqrt exp log pow cos atan2
echo $? >~/install-exit-status

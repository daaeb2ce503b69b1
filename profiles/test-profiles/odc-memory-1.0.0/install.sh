#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-memory-1.0.0 mem-read mem-write mem-copy mem-triad loop-read loop-write loop-copy texture-read image-stream copy-buffer fill-buffer
echo $? >~/install-exit-status

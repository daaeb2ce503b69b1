#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-inference-1.0.0 resnet50 resnet50-fp16 mobilenet inception-v3 lstm chess-net
echo $? >~/install-exit-status

#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-transfer-1.0.0 write-buffer read-buffer bus-download bus-readback triad
echo $? >~/install-exit-status

#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-transfer-1.0.0 bus-download write-buffer read-buffer bus-readback triad read-unaligned read-cold map-read image-readback
echo $? >~/install-exit-status

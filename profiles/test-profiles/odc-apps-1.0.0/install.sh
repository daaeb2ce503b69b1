#!/bin/sh
# Generated from the catalogue of metrics.
"$TEST_EXTENDS/source/profiles/install-family" odc-apps-1.0.0 julia heartwall raw-develop
echo $? >~/install-exit-status

#!/bin/sh
# Generated from the catalogue of metrics.
./run-family --reset

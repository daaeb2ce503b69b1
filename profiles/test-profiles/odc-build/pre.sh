#!/bin/sh
# Generated from the catalogue of metrics.
bin/odc-pts-trial --reset

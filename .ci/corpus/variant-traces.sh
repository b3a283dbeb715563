#!/bin/sh
# Variants are explained to the end, and their traces pass `verify` and the outside checker.
set -eu
. "$(dirname "$0")/ortools.inc"
exec python3 "$(dirname "$0")/variant_traces.py" "$WHYDOKU" "$SHARED" "$@"

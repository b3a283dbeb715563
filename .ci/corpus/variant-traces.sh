#!/bin/sh
# Variants are explained to the end, and their traces pass `verify` and the outside checker.
set -eu
if ! python3 -c 'import ortools' 2>/dev/null; then
  export PYTHONPATH="$PWD/.toolchain/ortools"
  [ -d "$PYTHONPATH/ortools" ] || python3 -m pip install --quiet --no-compile --target "$PYTHONPATH" ortools==9.15.6755
fi
exec python3 "$(dirname "$0")/variant_traces.py" "$WHYDOKU" "$SHARED" "$@"

#!/bin/sh
# Hand-set variants are explained by their ideas, and those steps pass the outside checker.
set -eu
. "$(dirname "$0")/ortools.inc"
exec python3 "$(dirname "$0")/ideas.py" "$WHYDOKU" "$SHARED" "$@"

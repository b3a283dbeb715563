#!/usr/bin/env bash
set -euo pipefail
times="$SHARED/puzzles/times.tsv"
cut -f 1 "$times" | "$WHYDOKU" rate --json | python3 "$(dirname "$0")/minutes.py" "$times"

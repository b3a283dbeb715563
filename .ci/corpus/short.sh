#!/usr/bin/env bash
# Short paths are solved, verified, within the ceiling, and take less effort than the simplest.
#   short.sh              checks a sample of each list, with the outside checker too
#   short.sh LIST...      prints a row of docs/performance.md's table for each file of puzzles
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The most that the effort may be, as a percentage of the simplest path's; then the file.
row() {
  "$WHYDOKU" explain --json --compact --threads 1 "$2" >"$work/simplest"
  TIMEFORMAT=%U
  { time "$WHYDOKU" explain --json --compact --threads 1 --path short "$2" >"$work/short"; } 2>"$work/time"
  "$WHYDOKU" verify "$work/short" >/dev/null
  python3 "$(dirname "$0")/short.py" "$1" "$work/simplest" "$work/short" "$(tail -n 1 "$work/time")"
}

if [ $# -gt 0 ]; then
  for list in "$@"; do row 100 "$list"; done
  exit
fi

sample() {
  awk -v skip="$3" "$2"' && ++n % skip == 0 { print $1 }' "$SHARED/puzzles/$1" >"$work/puzzles"
  row "$4" "$work/puzzles"
}

sample rated.tsv '$2 >= 4 && $2 <= 7.5' 100 55
python3 "$SHARED/tools/check_trace.py" <"$work/short"
sample rated.tsv '$2 > 7.5' 100 50
python3 "$SHARED/tools/check_trace.py" <"$work/short"
sample hardest.txt 'NR <= 100' 33 50
python3 "$SHARED/tools/check_trace.py" <"$work/short"
sample tridagon.txt 'NF' 10 33
python3 "$SHARED/tools/check_trace.py" <"$work/short"
sample 16x16-published.txt 'NF' 10 70

#!/usr/bin/env bash
# On puzzles far beyond logic, each command ends within 500 MB and a minute of processor time.
set -euo pipefail

hard=$(mktemp) trace=$(mktemp)
trap 'rm -f "$hard" "$trace"' EXIT
sed -n 2p "$SHARED/inputs/sukaku-729.txt" >"$hard"
ulimit -v 500000 -t 60

# Giving up is status 1; a limit that is hit is a signal.
ends() { "$WHYDOKU" "$@" --threads 1 || [ $? = 1 ]; }
check() {
  ends "$@" --json >"$trace"
  echo "$1: $(wc -c <"$trace") bytes"
  "$WHYDOKU" verify --threads 1 "$trace"
}

check explain "$hard"
check hints "$hard"
check explain "$SHARED/faults/random-sukaku-16.txt"

# One clue on an empty 16x16 has several solutions, which takes no search through suppositions to say.
(ulimit -t 8 && check explain "$SHARED/misreads/one-clue16.json")
grep -q '"stop":"multiple"' "$trace"

# A diagnosis keeps to its budget, and a larger one finds more.
diagnosed() { "$WHYDOKU" diagnose --json --threads 1 --budget "$1" "$SHARED/misreads/$2"; }
(ulimit -t 8 && diagnosed 200000 many-clues.json | grep -q '"complete":false')
diagnosed 2000 diagnose-budget.json | grep -q '"complete":false'
diagnosed 19000000 diagnose-budget.json | grep -q '"complete":true'

# A JSON list of 16 MB is in memory all at once, and its variants stay uncompiled.
killer=$("$WHYDOKU" generate --variant killer --seed 1 --threads 1)
copies=$((16000000 / (${#killer} + 2)))
awk -v line="$killer" -v n="$copies" 'BEGIN { print "["; while (--n) print line ","; print line "]" }' >"$hard"
[ "$("$WHYDOKU" convert --to fpuzzles --threads 1 "$hard" | grep -c killercage)" = "$copies" ]

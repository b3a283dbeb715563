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
diagnosed() { "$WHYDOKU" diagnose --json --threads 1 --budget "$1" "$2"; }
many="$SHARED/misreads/many-clues.json"
(ulimit -t 8 && ends diagnose "$many" 2>&1 | grep -q "too many cases")
# Nearly as many of its clues as are not refused.
python3 -c 'import json, sys
puzzle = json.load(sys.stdin)
del puzzle.get("rules", puzzle)["betweenline"][670:]
print(json.dumps(puzzle))' <"$many" >"$hard"
(ulimit -t 8 && diagnosed 200000 "$hard" | grep -q '"complete":false')
diagnosed 2000 "$SHARED/misreads/diagnose-budget.json" | grep -q '"complete":false'
diagnosed 19000000 "$SHARED/misreads/diagnose-budget.json" | grep -q '"complete":true'

# A JSON list of 16 MB is in memory all at once, and its variants stay uncompiled.
reads_list_of() {
  local copies=$((16000000 / (${#1} + 2)))
  awk -v line="$1" -v n="$copies" 'BEGIN { print "["; while (--n) print line ","; print line "]" }' >"$hard"
  [ "$("$WHYDOKU" convert --to fpuzzles --threads 1 "$hard" | grep -c "$2")" = "$copies" ]
}
reads_list_of "$("$WHYDOKU" generate --variant killer --seed 1 --threads 1)" killercage
# So short that the list has nearly the most members that one may.
reads_list_of '{"puzzle": "1.3..4.22.4..3.1", "rules": {"nonconsecutive": true}}' nonconsecutive

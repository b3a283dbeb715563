#!/usr/bin/env bash
# Every forged trace is read, and fails; every kind of honest one passes.
set -euo pipefail

for forged in "$SHARED"/{faults,misreads}/forged-*; do
  verdicts=$("$WHYDOKU" verify "$forged" 2>/dev/null) && { echo "passed: $forged"; exit 1; }
  if grep -qv '^failed' <<<"$verdicts"; then echo "not refuted: $forged"; exit 1; fi
  echo "$(basename "$forged"): $verdicts"
done

positions() { awk 'NR % 8 == 0' "$SHARED/puzzles/techniques.txt"; }
variants() {
  python3 -c 'import json, sys
for line in list(sys.stdin)[::16]: print(json.dumps(json.loads(line)["puzzle"]))' <"$SHARED/variants/puzzles.jsonl"
}
{
  positions | "$WHYDOKU" hints --json --limit 3
  positions | "$WHYDOKU" explain --json --why r5c5
  variants | "$WHYDOKU" hints --json --limit 2 --without nested-clue-forcing-chain
  variants | "$WHYDOKU" explain --json --why r3c3 --without clue-forcing-chain,nested-clue-forcing-chain
  for solver in brute-force dynamic smart stack; do
    positions | "$WHYDOKU" explain --json --solver $solver --max-steps 100
  done
} | "$WHYDOKU" verify | uniq -c

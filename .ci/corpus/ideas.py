"""Measures how far hand-set variants are explained without forcing chains, and how briefly.

Usage: ideas.py WHYDOKU SHARED [--all]. It explains the mixed and other puzzles with chains switched
off, and checks each trace with `verify`, and each technique once with the outside checker. With
--all it prints the short path's figures that docs/performance.md gives, in about ten minutes.
"""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from variant_traces import MOSTLY_FINISHED, SINGLES, Json, run

FEWEST_CHAINLESS = 78
CHAINS = ("cell", "house", "dynamic", "nested", "clue", "nested-clue")
# A link has lines, arrows or dots if one of its rules is drawn along `lines`, or is one of these.
DOTS = ("difference", "ratio")


def is_chain(technique: str) -> bool:
    return "forcing" in technique or technique == "nishio"


def chains(trace: Json) -> int:
    return sum(is_chain(step["technique"]) for step in trace["steps"])


def words(trace: Json) -> int:
    steps = [step for step in trace["steps"] if step["technique"] not in SINGLES]
    return sum(len(it["text"].split()) for step in steps for it in [step, *step.get("frames", [])])


def explained(whydoku: str, options: list[str], puzzles: list[Json]) -> list[Json]:
    lines = run([whydoku, "explain", "--json", "--compact", *options], puzzles)
    if len(lines) != len(puzzles):
        sys.exit(f"{len(lines)} traces for {len(puzzles)} puzzles")
    return [json.loads(line) for line in lines]


def finished(traces: list[Json]) -> list[Json]:
    return [trace for trace in traces if trace.get("result") == "solved"]


def print_short_paths(whydoku: str, puzzles: list[Json]) -> None:
    traces, seconds = [], []
    for puzzle in puzzles:
        before = os.times().children_user
        traces += explained(whydoku, ["--path", "short", "--threads", "1"], [puzzle])
        seconds.append(os.times().children_user - before)
    done = finished(traces)
    lengths = sorted(map(words, done))
    print(f"finished: {len(done)} of {len(puzzles)}")
    print(f"finished with no forcing chain: {sum(chains(trace) == 0 for trace in done)}")
    print(f"forcing chains in those finished: {sum(map(chains, done))}")
    print(f"words: median {statistics.median(lengths)}, 90th {lengths[len(lengths) * 9 // 10]}")
    print(f"CPU seconds: median {statistics.median(seconds):.2f}")


def whole_links(whydoku: str, shared: Path) -> list[Json]:
    """The SudokuPad puzzles with lines, arrows or dots that are read whole."""
    rows = (shared / "links" / "sudokupad.tsv").read_text("utf-8").splitlines()
    links = "\n".join(row.split("\t")[2] for row in rows)
    command = [whydoku, "convert", "--to", "fpuzzles"]
    written = subprocess.run(command, input=links, capture_output=True, text=True, check=False)
    puzzles = [json.loads(line) for line in written.stdout.split("\n") if line.startswith("{")]

    def is_drawn(key: str, clues: object) -> bool:
        has_lines = isinstance(clues, list) and any("lines" in str(clue) for clue in clues[:1])
        return bool(clues) and key != "line" and (has_lines or key in DOTS)

    drawn = [it for it in puzzles if not it.get("unread") and any(map(is_drawn, it, it.values()))]
    verdicts = map(json.loads, run([whydoku, "solve", "--json"], drawn))
    return [it for it, one in zip(drawn, verdicts, strict=True) if one.get("verdict") == "unique"]


def sampled(traces: list[Json], techniques: list[str]) -> list[Json]:
    """Short traces that have each technique between them."""
    sample: list[Json] = []
    for technique in techniques:
        having = [it for it in traces if any(s["technique"] == technique for s in it["steps"])]
        if not any(trace in sample for trace in having):
            sample.append(min(having, key=lambda trace: len(trace["steps"])))
    return sample


def main(whydoku: str, shared: Path, is_full: bool) -> int:
    entries = map(json.loads, (shared / "variants" / "puzzles.jsonl").read_text("utf-8").splitlines())
    puzzles = [entry["puzzle"] for entry in entries if entry["family"] in MOSTLY_FINISHED]
    plain = ["nishio", *(f"{kind}-forcing-chain" for kind in CHAINS)]
    chainless = ["--without", ",".join(plain)]
    traces = explained(whydoku, chainless, puzzles)
    count = len(finished(traces))
    print(f"with chains switched off: {count} of {len(puzzles)} finished")
    flaws = [verdict for verdict in run([whydoku, "verify"], traces) if verdict != "ok"]
    used = sorted({step["technique"] for trace in traces for step in trace["steps"]})
    sample = sampled(traces, used)
    report = run([sys.executable, str(shared / "tools" / "check_variant_trace.py")], sample)
    print(*flaws, *report, sep="\n")
    if is_full:
        print_short_paths(whydoku, puzzles)
        links = whole_links(whydoku, shared)
        free = len(finished(explained(whydoku, chainless, links)))
        print(f"whole links with lines, arrows or dots: {free} of {len(links)} need no chain")
    has_passed = report[-1:] == [f"traces: {len(sample)} passed, 0 failed"]
    return int(bool(flaws) or not has_passed or count < FEWEST_CHAINLESS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), "--all" in sys.argv))

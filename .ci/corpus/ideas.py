"""Measures how far hand-set variants are explained without forcing chains, and how briefly.

Usage: ideas.py WHYDOKU SHARED [--all]. It explains the mixed and other puzzles with chains switched
off, and checks each trace with `verify`, and steps of each technique with the outside checker.
With --all it prints the short path's figures of docs/performance.md, in some minutes.
"""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from variant_traces import MOSTLY_FINISHED, SINGLES, Json, run, spread

FEWEST_CHAINLESS = 80
# The steps of each technique that go to the outside checker, and the lowest rating of those.
SAMPLED = 8
LOWEST_SAMPLED = 3.0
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


def excerpt(trace: Json, at: int) -> Json:
    """One step, as a trace that starts just before it."""
    before = {
        moves: [it for step in trace["steps"][:at] for it in step.get(key, [])]
        for moves, key in [("placed", "place"), ("eliminated", "eliminate")]
    }
    return {**trace, **before, "steps": [trace["steps"][at]], "result": "partial"}


def sampled(traces: list[Json]) -> list[Json]:
    """A few steps of each technique that does more than read one clue."""
    places: dict[str, list[Json]] = defaultdict(list)
    for trace in traces:
        for at, step in enumerate(trace["steps"]):
            if step["rating"] >= LOWEST_SAMPLED:
                places[step["technique"]].append({"trace": trace, "at": at})
    return [excerpt(**place) for own in places.values() for place in spread(own, SAMPLED)]


def main(whydoku: str, shared: Path, is_full: bool) -> int:
    lines = (shared / "variants" / "puzzles.jsonl").read_text("utf-8").splitlines()
    entries = map(json.loads, lines)
    puzzles = [entry["puzzle"] for entry in entries if entry["family"] in MOSTLY_FINISHED]
    plain = ["nishio", *(f"{kind}-forcing-chain" for kind in CHAINS)]
    chainless = ["--without", ",".join(plain)]
    traces = explained(whydoku, chainless, puzzles)
    count = len(finished(traces))
    print(f"with chains switched off: {count} of {len(puzzles)} finished")
    flaws = [verdict for verdict in run([whydoku, "verify"], traces) if verdict != "ok"]
    sample = sampled(traces)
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

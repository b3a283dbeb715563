"""Explains variants, and checks the traces with `verify`; a sample also with the outside checker.

Usage: variant_traces.py WHYDOKU SHARED [--all]. It explains every X, jigsaw and killer, and a few
of each other family, the hardest only for their first steps. With --all it explains every puzzle by
both paths, and prints the figures that docs/performance.md gives, in about an hour.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ALWAYS_FINISHED = ("X", "jigsaw", "killer")
MOSTLY_FINISHED = ("mixed", "one other rule")
CHAINLESS = re.compile(r"Solo .* (trivial|basic|intermediate|advanced)")
SINGLES = ("full-house", "hidden-single", "naked-single")
FIRST_STEPS = ["--max-steps", "12"]
# From each family: how many a routine run explains, and how many get both paths and both checkers.
EXPLAINED = 6
SAMPLED = 2


def run(command: list[str], records: list[Json]) -> list[str]:
    text = "".join(json.dumps(record) + "\n" for record in records)
    return subprocess.run(
        command, input=text, capture_output=True, text=True, check=False
    ).stdout.splitlines()


def spread(entries: list[Json], count: int) -> list[Json]:
    return entries[:: -(-len(entries) // count)]


def effort(trace: Json) -> int:
    return sum(len(step["truths"]) for step in trace["steps"] if step["technique"] not in SINGLES)


def faults(entry: Json, traces: list[Json], verdicts: list[str]) -> list[str]:
    found = [] if verdicts == ["ok"] * len(traces) else [f"verify says {verdicts}"]
    if entry["family"] in ALWAYS_FINISHED and traces[0]["result"] != "solved":
        found.append("not finished")
    if traces[-1]["result"] != traces[0]["result"] or effort(traces[-1]) > effort(traces[0]):
        found.append("the short path does worse than the simplest")
    if CHAINLESS.match(entry["name"]) and any(
        "forcing" in step["technique"] for trace in traces for step in trace["steps"]
    ):
        found.append("needs a forcing chain")
    return [f"{entry['name']}: {fault}" for fault in found]


def main(whydoku: str, shared: Path, is_full: bool) -> int:
    families: dict[str, list[Json]] = defaultdict(list)
    for line in (shared / "variants" / "puzzles.jsonl").read_text(encoding="utf-8").splitlines():
        entry = json.loads(line)
        families[entry["family"]].append(entry)
    problems: list[str] = []
    sample: list[Json] = []
    for family, members in families.items():
        is_whole = is_full or family in ALWAYS_FINISHED
        is_cut = not is_whole and family not in MOSTLY_FINISHED
        entries = members if is_whole else spread(members, SAMPLED if is_cut else EXPLAINED)
        explain = [whydoku, "explain", "--json", "--compact", *(FIRST_STEPS if is_cut else [])]
        sampled, finished, efforts = spread(entries, SAMPLED), 0, [0, 0]
        for entry in entries:
            has_both = is_full or (entry in sampled and not is_cut)
            paths = ["simplest", "short"] if has_both else ["simplest"]
            lines = [run([*explain, "--path", path], [entry["puzzle"]])[0] for path in paths]
            traces = [json.loads(line) for line in lines]
            problems += faults(entry, traces, run([whydoku, "verify"], traces))
            is_solved = traces[0]["result"] == "solved"
            finished += is_solved
            if is_solved and len(traces) == len(efforts):
                efforts = [
                    total + effort(trace) for total, trace in zip(efforts, traces, strict=True)
                ]
            if entry in sampled:
                sample.append(traces[-1 if entry is sampled[0] else 0])
        if not is_cut:
            print(
                f"{family}: {finished} of {len(entries)} finished; both paths' efforts: {efforts}"
            )
    report = run([sys.executable, str(shared / "tools" / "check_variant_trace.py")], sample)
    print(*report, *problems, sep="\n")
    return int(bool(problems) or report[-1:] != [f"traces: {len(sample)} passed, 0 failed"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), "--all" in sys.argv))

"""Estimates rank people's times: rate --json | minutes.py TIMES.

The parameters were fitted on these puzzles. `fit_minutes` gives the figure for held-out ones.
"""

import json
import sys
from bisect import bisect_left, bisect_right
from statistics import correlation

TARGET = 0.68


def ranks(values: list[float]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


with open(sys.argv[1], encoding="utf-8") as lines:
    seconds = [float(line.split("\t")[2]) for line in lines]
records = [json.loads(line) for line in sys.stdin]
spearman = {
    field: correlation(ranks([record[field] for record in records]), ranks(seconds))
    for field in ("minutes", "rating")
}
for field, figure in spearman.items():
    print(f"Spearman of {field} with {len(seconds)} times: {figure:.3f}")
sys.exit(spearman["minutes"] < TARGET)

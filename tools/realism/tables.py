"""Sets figures beside their targets in Markdown."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from common import Figures
from targets import Range, Targets, missed

SIGNIFICANT_DIGITS = 3
MOST_DECIMALS = 3


class Row(NamedTuple):
    """The figures of one file, or those of each seed of a preset."""

    label: str
    samples: list[Figures]
    targets: Targets


def _number(value: float) -> str:
    if math.isnan(value):
        return "n/a"
    digits_before_point = len(str(int(abs(value))))
    decimals = MOST_DECIMALS if abs(value) < 1 else max(0, SIGNIFICANT_DIGITS - digits_before_point)
    # Adding 0 turns −0 into 0.
    return f"{round(value, decimals) + 0.0:g}".replace("-", "−")


def _span(low: float, high: float) -> str:
    if low == -math.inf:
        return f"at most {_number(high)}"
    if high == math.inf:
        return f"at least {_number(low)}"
    return " to ".join(dict.fromkeys([_number(low), _number(high)]))


def _figure_cells(row: Row, names: list[str]) -> Iterator[str]:
    misses = [missed(row.targets, figures) for figures in row.samples]
    yield row.label
    for name in names:
        values = np.array([figures[name] for figures in row.samples], float)
        text = _span(values.min(), values.max())
        yield f"**{text}**" if any(name in miss for miss in misses) else text
    yield f"{misses.count(set())} of {len(misses)}" if row.targets else "no target"


def _target_cell(target: Range | None) -> str:
    return f"*{_span(*target)}*" if target else ""


def table(title: str, rows: list[Row]) -> str:
    """Bold marks a measure that misses its target on any seed."""
    names = list(rows[0].samples[0])
    lines = [[title, *names, "All targets met"], ["---"] * (len(names) + 2)]
    for targets, alike in itertools.groupby(rows, lambda row: row.targets):
        lines += [list(_figure_cells(row, names)) for row in alike]
        if targets:
            lines.append(["*Target*", *(_target_cell(targets.get(name)) for name in names), ""])
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)

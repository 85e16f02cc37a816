"""The range that each measure should fall in, after the surveys in docs/realism.md."""

import math
from typing import NamedTuple

from common import Figures


class Range(NamedTuple):
    low: float = -math.inf
    high: float = math.inf

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


Targets = dict[str, Range]

SOIL: Targets = {
    "crinkle": Range(0.05, 0.28),
    "contrast": Range(1.8, 8),
    "crest (m)": Range(40, 110),
    "convex": Range(0.52, 0.68),
}
ROCK_AND_SOIL: Targets = {
    "crinkle": Range(0.08, 0.35),
    "contrast": Range(4, 20),
    "crest (m)": Range(12, 45),
}
MOUNTAIN_RANGE: Targets = {
    "crinkle": Range(0.25, 0.4),
    "contrast": Range(3, 6),
    "crest (m)": Range(100, 300),
}
TERRAIN: Targets = {
    "ponded": Range(high=0.05),
    "concavity": Range(0.25, 0.7),
    "Hack": Range(0.48, 0.6),
    "on grid": Range(high=0.125),
    "ridge skew": Range(0, 1.3),
}
PLANET: Targets = {
    "land": Range(0.27, 0.31),
    "abyss": Range(0.42, 0.62),
    "slope": Range(0.07, 0.2),
    "platform": Range(0.18, 0.32),
    "highland": Range(0.01, 0.06),
    "continents": Range(2, 8),
    "islands": Range(low=50),
    "trench by arc": Range(low=0.5),
    "range by sea": Range(low=0.1),
}
LOOK: Targets = {
    "zonal": Range(high=0.55),
    "half tones": Range(0.15, 0.45),
    "texture": Range(1.9, 3.1),
    "ragged": Range(2.6, 3.6),
}
COLOUR: Targets = {"colour error": Range(high=13)}
COLOUR_NOT_FITTED: Targets = {"colour error": Range(high=14)}
CLIMATE: Targets = {"class": Range(low=0.45), "group": Range(low=0.72)}


def missed(targets: Targets, figures: Figures) -> set[str]:
    return {name for name, target in targets.items() if not target.holds(figures[name])}

"""Says which presets are rendered, at what size, and what they are held to."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import ground
import look
import planet
import rasters
import targets
import terrain
from common import Figures
from targets import Targets


class Case(NamedTuple):
    """A preset to render. One with an extent checks the scale, for which a single seed will do."""

    preset: str
    size: int
    targets: Targets
    extent_m: int | None = None


class Suite(NamedTuple):
    """`size` and `targets` are for what `cases` does not list: other presets, and files."""

    measure: Callable[[Path], Figures]
    size: int
    targets: Targets
    cases: list[Case]
    # For presets: more figures, from their heights and their unlit colours.
    measure_colours: Callable[[Path, Path], Figures] | None = None

    def cases_of(self, preset: str) -> list[Case]:
        return [case for case in self.cases if case.preset == preset]


SUITES = {
    "ground": Suite(
        measure=lambda path: ground.measure(*rasters.read_survey(path)),
        size=2049,
        # Soil and rock differ too much for one target to fit any ground.
        targets={},
        cases=[
            Case("hills", 2049, targets.SOIL),
            Case("hills", 1025, targets.SOIL, extent_m=2000),
            Case("hills", 2049, targets.SOIL, extent_m=4000),
            Case("hills", 4097, targets.SOIL, extent_m=8000),
            Case("alpine", 2049, targets.ROCK_AND_SOIL),
            Case("mountains", 1025, targets.MOUNTAIN_RANGE),
        ],
    ),
    "terrain": Suite(
        measure=lambda path: terrain.measure(rasters.read_survey(path).heights),
        size=1025,
        targets=targets.TERRAIN,
        cases=[Case("mountains", 1025, targets.TERRAIN)],
    ),
    "planet": Suite(
        measure=lambda path: planet.measure(rasters.read_planet(path)),
        size=2048,
        targets=targets.PLANET,
        cases=[Case("earthlike", 2048, targets.PLANET | targets.LOOK)],
        measure_colours=lambda heights, colours: look.measure(
            rasters.read_averaged(heights, look.SHAPE)[0], rasters.read_colours(colours, look.SHAPE)
        ),
    ),
}

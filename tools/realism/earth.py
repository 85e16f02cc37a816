"""Holds the climate and the colours of Earth's relief against what is observed there."""

import tempfile
from pathlib import Path

import numpy as np

import climate
import globe
import look
import rasters
import targets
from common import Failure, Figures, Floats, Mask, about
from renderer import Renderer
from tables import Row

# The constants were fitted on every other strip of this width, from 180° W on.
STRIP_DEGREES = 30
# No multiple of the strips, of the cube's faces or of the atmosphere's cells.
TURN_DEGREES = 137

UNLIT = ["--map=color", "--set=world.shading=false", "--set=world.water=false"]


def _fitted_strips(shape: tuple[int, int]) -> Mask:
    strips: Mask = np.indices(shape)[1] * 360 // shape[1] // STRIP_DEGREES % 2 == 0
    return strips


def _turned_back(values: Floats, degrees: int) -> Floats:
    return np.roll(values, -values.shape[-1] * degrees // 360, axis=-1)


class _Comparison:
    """Renders a relief, and measures the result within any cells."""

    def __init__(self, name: str, renderer: Renderer, relief: Path, observed: Path) -> None:
        self._is_climate, self._renderer = name == "climate", renderer
        self.shape = globe.SHAPE if self._is_climate else look.SHAPE
        with about(relief):
            if not relief.exists():
                raise Failure("No such file or directory")
            self._heights = rasters.read_averaged(relief, look.SHAPE)[0]
        with about(observed):
            self._observed = self._read(observed)

    def _read(self, path: Path) -> Floats:
        if self._is_climate:
            return rasters.read_classes(path)
        return rasters.read_colours(path, look.SHAPE)

    def render(self, relief: Path) -> Floats:
        natural = [*UNLIT, "--set=world.coloring=natural"]
        flags = ["--map=koppen"] if self._is_climate else natural
        # An absolute path is never taken for the name of a preset.
        with self._renderer.render(str(relief.absolute()), "--planet", *flags) as path:
            return self._read(path)

    def measure(self, result: Floats, within: Mask) -> Figures:
        if self._is_climate:
            return climate.compare(result * within, self._observed)
        return look.compare(self._heights, result, self._observed, within)


def rows(name: str, renderer: Renderer, relief: Path, observed: Path) -> list[Row]:
    """`name` is "climate" for a map of Köppen classes, or "colour" for a photograph."""
    comparison = _Comparison(name, renderer, relief, observed)
    with about(relief), tempfile.TemporaryDirectory(prefix="cratona-realism-") as folder:
        result = comparison.render(relief)
        rasters.write_turned(relief, TURN_DEGREES, Path(folder, "turned.tif"))
        turned = _turned_back(comparison.render(Path(folder, "turned.tif")), TURN_DEGREES)
    fitted, anywhere = _fitted_strips(comparison.shape), np.ones(comparison.shape, bool)
    whole = targets.CLIMATE if name == "climate" else targets.COLOUR
    held_out = targets.CLIMATE if name == "climate" else targets.COLOUR_NOT_FITTED
    with about(observed):
        return [
            Row(f"`{relief.name}`", [comparison.measure(result, anywhere)], whole),
            Row("The fitted half", [comparison.measure(result, fitted)], whole),
            Row("The other half", [comparison.measure(result, ~fitted)], held_out),
            Row(f"Turned by {TURN_DEGREES}°", [comparison.measure(turned, anywhere)], whole),
        ]

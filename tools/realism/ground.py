"""Measures the texture of the ground, as someone who stands on it would see it."""

import math

import numpy as np
from scipy import ndimage

from common import Failure, Figures, Floats, Mask

# Texture depends on the spacing of samples, so every map is brought to one of two spacings: that of
# a lidar survey, or that of a national one.
FINE_SPACING_M = 2.0
COARSE_SPACING_M = 20.0
LARGEST_FINE_CELL_M = 5.0
SPACING_TOLERANCE = 0.02
# Beyond this, the figures would be those of the interpolation.
LARGEST_CELL_M = 100.0
# A sample stands for a blur of this width, in its own cells.
SAMPLE_BLUR_CELLS = 0.5

# Standard deviations of Gaussian blurs, in cells of the common spacing.
DETAIL_BLUR_CELLS = 1.0
HILLSIDE_BLUR_CELLS = 4.0
BUMP_BLUR_CELLS = 0.7
ROUGHNESS_BLUR_CELLS = 4.0
CREST_BLUR_CELLS = 3.0
# The widest blur reaches this far, so nearer to the rim it would see made-up ground.
MARGIN_CELLS = 16

# Plains are left out of the ratios, which would divide by their gradient of nearly 0.
LEAST_HILLSIDE_GRADIENT = 0.1
STEEPEST_WALK_DEGREES = 30
SMOOTH_QUANTILE, ROUGH_QUANTILE = 0.2, 0.95
CREST_SHARE = 0.05


def _resampled(heights: Floats, cell: tuple[float, float], spacing: float) -> Floats:
    zoom = np.divide(cell, spacing)
    if (zoom * heights.shape).min() < 2 * MARGIN_CELLS + 1:
        raise Failure(f"It is too small to measure, with cells of {max(cell):.3g} m.")
    if np.abs(zoom - 1).max() <= SPACING_TOLERANCE:
        return heights
    # Detail that the wider cells cannot hold is blurred away, or it would come back as noise.
    missing_blur = SAMPLE_BLUR_CELLS * np.sqrt((zoom**-2 - 1).clip(min=0))
    heights = ndimage.zoom(ndimage.gaussian_filter(heights, missing_blur), zoom, mode="nearest")
    return heights


class _Surface:
    """Gives derivatives of the ground under a blur, inside the margin."""

    def __init__(self, heights: Floats, spacing: float) -> None:
        self._heights = heights
        self._spacing = spacing
        self._inside = (slice(MARGIN_CELLS, -MARGIN_CELLS),) * 2
        self.land: Mask = heights[self._inside] > 0

    def _blurred(self, cells: float) -> Floats:
        blurred: Floats = ndimage.gaussian_filter(self._heights, cells, mode="nearest")
        return blurred

    def gradient(self, blur_cells: float) -> Floats:
        """Rise over run, with the two directions along the first axis."""
        return np.array(np.gradient(self._blurred(blur_cells), self._spacing))[:, *self._inside]

    def bulge(self, blur_cells: float) -> Floats:
        """Curvature in 1/m, summed over both directions, and positive on a crest."""
        bulge: Floats = ndimage.laplace(self._blurred(blur_cells))[self._inside]
        return bulge / -self._spacing**2


def _ratio(above: float, below: float) -> float:
    return float(above / below) if below > 0 else math.nan


def _contrast(surface: _Surface, hillsides: Mask) -> float:
    power = ndimage.gaussian_filter(np.square(surface.bulge(BUMP_BLUR_CELLS)), ROUGHNESS_BLUR_CELLS)
    return _ratio(*np.quantile(np.sqrt(power[hillsides]), [ROUGH_QUANTILE, SMOOTH_QUANTILE]))


def measure(heights: Floats, cell: tuple[float, float] | None) -> Figures:
    """Takes heights in metres, with the sea at 0, and the metres between rows and columns."""
    if cell is None:
        raise Failure("It does not give the size of its cells.")
    if max(cell) > LARGEST_CELL_M:
        raise Failure(f"Its cells of {max(cell):.0f} m are too coarse to show the ground.")
    spacing = FINE_SPACING_M if max(cell) <= LARGEST_FINE_CELL_M else COARSE_SPACING_M
    surface = _Surface(_resampled(heights, cell, spacing), spacing)

    trend, detail = surface.gradient(HILLSIDE_BLUR_CELLS), surface.gradient(DETAIL_BLUR_CELLS)
    steepness = np.linalg.norm(trend, axis=0)
    hillsides = surface.land & (steepness > LEAST_HILLSIDE_GRADIENT)
    if not hillsides.any():
        raise Failure("It has no sloping land to measure.")
    departure = np.linalg.norm(detail - trend, axis=0)
    walkable = np.linalg.norm(detail, axis=0) < math.tan(math.radians(STEEPEST_WALK_DEGREES))
    bulge = surface.bulge(CREST_BLUR_CELLS)
    return {
        "spacing (m)": spacing,
        "crinkle": _ratio(np.median(departure[hillsides]), np.median(steepness[hillsides])),
        "contrast": _contrast(surface, hillsides),
        "crest (m)": _ratio(1, float(np.quantile(bulge[surface.land], 1 - CREST_SHARE))),
        "convex": float(np.mean(bulge[hillsides] > 0)),
        "walkable": float(walkable[surface.land].mean()),
    }

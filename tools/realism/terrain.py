"""Measures the marks that running water leaves on land. Lengths are in cells, of about 30 m."""

import math

import numpy as np
from scipy import ndimage

import drainage
from common import Failure, Figures, Floats, Mask

# Water shallower than this share of the relief is rounding, and no pond.
LEAST_POND_DEPTH = 1e-4
LEAST_CHANNEL_AREA_CELLS = 64
REACH_STEPS = 12
ON_GRID_DEGREES = 2.5

# A power law is fitted to one median for each doubling of area, or the many small streams would
# outvote the few large ones.
LEAST_SAMPLES_IN_DOUBLING = 50
LEAST_DOUBLINGS = 3

CURVATURE_BLUR_CELLS = 1.5
# The blur reaches this far, and would take a coast or the rim for a landform.
CURVATURE_MARGIN_CELLS = 6
# Cubes make much of a single spike, so each tail of the curvature is capped at this share.
CURVATURE_TAIL = 0.001


def _mean(samples: Mask) -> float:
    return float(samples.mean()) if samples.size else math.nan


def exponent(area: Floats, values: Floats) -> float:
    """The power of the drained area that the values follow."""
    _, doubling = np.frexp(area)
    full = np.flatnonzero(np.bincount(doubling) >= LEAST_SAMPLES_IN_DOUBLING)
    if full.size < LEAST_DOUBLINGS:
        return math.nan
    x, y = (np.log(ndimage.median(samples, doubling, full)) for samples in (area, values))
    return float(np.cov(x, y)[0, 1] / np.var(x, ddof=1))


def _ridge_skew(heights: Floats, land: Mask) -> float:
    inland = ndimage.binary_erosion(land, np.ones((3, 3)), iterations=CURVATURE_MARGIN_CELLS)
    bulge = -ndimage.gaussian_laplace(heights, CURVATURE_BLUR_CELLS)[inland]
    if bulge.size == 0 or np.ptp(bulge) == 0:
        return math.nan
    bulge = bulge.clip(*np.quantile(bulge, [CURVATURE_TAIL, 1 - CURVATURE_TAIL]))
    bulge -= bulge.mean()
    return float(np.mean(bulge * bulge * bulge) / bulge.var() ** 1.5)


def _reaches(
    heights: Floats, land: Mask, sources: Mask, streams: drainage.Streams
) -> tuple[Floats, Floats, Floats]:
    """The drained area, gradient and bearing in degrees of a short way down from each source."""
    head = foot = np.flatnonzero(sources)
    for _ in range(REACH_STEPS):
        foot = streams.downstream[foot]
    # A reach that meets the rim or the sea is cut short.
    complete = land.flat[foot] & (streams.downstream[foot] != foot)
    head, foot = head[complete], foot[complete]
    south, east = np.subtract(np.divmod(foot, heights.shape[1]), np.divmod(head, heights.shape[1]))
    chord = east + 1j * south
    fall = heights.flat[head] - heights.flat[foot]
    return streams.area[head], fall / np.abs(chord), np.angle(chord, deg=True)


def measure(heights: Floats) -> Figures:
    """Leaves out the sea, which a map has only if some of it lies below 0."""
    land = (heights > 0) | (heights.min() >= 0)
    if min(heights.shape) <= REACH_STEPS or not land.any():
        raise Failure("It has too little land to measure.")
    heights = heights.clip(min=0)
    filled = drainage.fill_pits(heights)
    ponds = filled - heights > LEAST_POND_DEPTH * np.ptp(heights)
    streams = drainage.trace_streams(filled)
    channels = land.ravel() & (streams.area >= LEAST_CHANNEL_AREA_CELLS)
    area, gradient, bearing = _reaches(heights, land, channels & ~ponds.ravel(), streams)
    off_grid_degrees = np.abs(bearing - 45 * np.round(bearing / 45))
    return {
        "ponded": _mean(ponds[land]),
        "concavity": -exponent(area[gradient > 0], gradient[gradient > 0]),
        "Hack": exponent(streams.area[channels], streams.length[channels]),
        "on grid": _mean(off_grid_degrees < ON_GRID_DEGREES),
        "ridge skew": _ridge_skew(heights, land),
    }

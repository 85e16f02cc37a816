"""Measures a planet's colours, inland, off the ice and within 60 degrees of the equator."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from common import Figures, Floats, Mask

# A third of a degree, at which a photograph of Earth gave the targets.
SHAPE = (540, 1080)
LATITUDE_DEGREES = 90 - (np.arange(SHAPE[0]) + 0.5) * 180 / SHAPE[0]
AREA: Floats = np.repeat(np.cos(np.radians(LATITUDE_DEGREES))[:, None], SHAPE[1], axis=1)

# These are in cells. The first is 60 km.
TEXTURE_BLUR = 1.6
COAST_BLUR = 12
MARGIN = 2
ROWS_IN_A_BELT = 15
FURTHEST_LATITUDE_DEGREES = 60

# From linear sRGB to XYZ, each over that of white.
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8728]])


class Lab(NamedTuple):
    lightness: Floats
    red: Floats
    yellow: Floats


def lab_of(levels: Floats) -> Lab:
    """CIELAB, from three planes of sRGB levels up to 255."""
    shares = levels / 255
    light = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    xyz = np.einsum("ij,jrc->irc", TO_XYZ, light)
    x, y, z = np.where(xyz <= 0.008856, 7.787 * xyz + 16 / 116, np.cbrt(xyz))
    return Lab(116 * y - 16, 500 * (x - y), 200 * (y - z))


def _weights(land: Mask, colours: Lab) -> Floats:
    snow = (colours.lightness > 75) & (np.hypot(colours.red, colours.yellow) < 10)
    counts = ndimage.binary_erosion(land, iterations=MARGIN)
    counts &= ~ndimage.binary_dilation(snow, iterations=MARGIN)
    counts[np.abs(LATITUDE_DEGREES) >= FURTHEST_LATITUDE_DEGREES] = False
    weights: Floats = AREA * counts
    return weights


def _variance_within(belt_of_row: Floats, colours: Lab, weights: Floats) -> float:
    belts = np.repeat(belt_of_row.astype(int), SHAPE[1])
    totals = np.maximum(np.bincount(belts, weights.ravel()), 1e-9)
    variance = 0.0
    for plane in colours:
        means = np.bincount(belts, (plane * weights).ravel()) / totals
        variance += float(np.sum((plane.ravel() - means[belts]) ** 2 * weights.ravel()))
    return variance


def _coast_length(land: Mask) -> float:
    along_meridians = np.count_nonzero(land ^ np.roll(land, 1, axis=1))
    return float(along_meridians + AREA[1:].sum(where=land[1:] ^ land[:-1]))


def _blurred(values: Floats, cells: float) -> Floats:
    smooth: Floats = ndimage.gaussian_filter(values, cells, mode=("nearest", "wrap"))
    return smooth


def measure(heights: Floats, levels: Floats) -> Figures:
    """Takes metres and sRGB planes of `SHAPE`."""
    land, colours = heights > 0, lab_of(levels)
    weights = _weights(land, colours)
    rows = np.arange(SHAPE[0], dtype=np.float64)
    by_belt = _variance_within(rows // ROWS_IN_A_BELT, colours, weights)
    is_half_tone = (28 < colours.lightness) & (colours.lightness < 55) & (colours.red > -5)
    grain = np.abs(colours.lightness - _blurred(colours.lightness, TEXTURE_BLUR))
    outline = _blurred(land.astype(np.float64), COAST_BLUR) > 0.5
    return {
        "zonal": 1 - by_belt / _variance_within(0 * rows, colours, weights),
        "half tones": float(np.average(is_half_tone, weights=weights)),
        "texture": float(np.average(grain, weights=weights)),
        "ragged": _coast_length(land) / _coast_length(outline),
    }


def compare(heights: Floats, levels: Floats, photograph: Floats, within: Mask) -> Figures:
    """The mean distance in CIELAB from a photograph of the same ground."""
    colours = lab_of(levels)
    distances = np.linalg.norm(np.array(colours) - np.array(lab_of(photograph)), axis=0)
    weights = _weights(heights > 0, colours) * within
    return {"colour error": float(np.average(distances, weights=weights))}

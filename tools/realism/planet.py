"""Measures a planet's heights: how they are shared out, and where the extremes lie."""

import numpy as np

import globe
from common import Figures, Floats

# The floors of the bands, in metres. A band ends where the next begins.
ABYSS_M, SLOPE_M, PLATFORM_M, UPLAND_M, HIGHLAND_M = -6000, -3000, -200, 1000, 2000

# These four are shares of the globe.
SMALLEST_CONTINENT = 0.01
LARGEST_ISLAND = 0.001
TRENCH_AREA = 0.002
RANGE_AREA = 0.005

# A floor above this depth belongs to an island arc or to a continent's margin.
ARC_FLOOR_M = -2000
TRENCH_REACH_KM = 300
RANGE_REACH_KM = 600


def measure(heights: Floats) -> Figures:
    """Takes metres above sea level on the grid of `globe`."""
    land = heights > 0
    masses = globe.landmass_shares(land)
    band = np.digitize(heights, [ABYSS_M, SLOPE_M, PLATFORM_M, UPLAND_M, HIGHLAND_M], right=True)
    _, abyss, slope, platform, _, highland = (globe.share(band == index) for index in range(6))
    trenches, ranges = globe.top(-heights, TRENCH_AREA), globe.top(heights, RANGE_AREA)
    return {
        "land": globe.share(land),
        "abyss": abyss,
        "slope": slope,
        "platform": platform,
        "highland": highland,
        "continents": np.count_nonzero(masses >= SMALLEST_CONTINENT),
        "islands": np.count_nonzero(masses < LARGEST_ISLAND),
        "trench by arc": globe.share_within(TRENCH_REACH_KM, trenches, heights > ARC_FLOOR_M),
        "range by sea": globe.share_within(RANGE_REACH_KM, ranges, ~land),
    }

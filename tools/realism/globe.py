"""The grid on which planets are measured, so that counts do not depend on a map's size."""

import numpy as np
from scipy import ndimage, sparse, spatial

from common import Floats, Mask

CELL_DEGREES = 0.5
SHAPE = (round(180 / CELL_DEGREES), round(360 / CELL_DEGREES))

# Distances are those of a globe of Earth's size, since the targets come from Earth.
RADIUS_KM = 6371.0

LATITUDE, LONGITUDE = np.radians(
    np.array([90, -180])[:, None, None]
    + np.array([-1, 1])[:, None, None] * (np.indices(SHAPE) + 0.5) * CELL_DEGREES
)

# Each cell's share of the globe.
AREA: Floats = np.cos(LATITUDE) / np.cos(LATITUDE).sum()


def share(cells: Mask, of: Mask | bool = True) -> float:
    """The part of the area `of` that `cells` cover."""
    return float(AREA.sum(where=cells & of) / AREA.sum(where=of))


def top(values: Floats, area_share: float) -> Mask:
    """The cells with the greatest values that together cover the given share of the globe."""
    levels, level_of_cell = np.unique(values, return_inverse=True)
    area_from_top = np.bincount(level_of_cell.ravel(), AREA.ravel())[::-1].cumsum()
    cells: Mask = values >= levels[::-1][np.argmax(area_from_top >= area_share)]
    return cells


def _positions_km(cells: Mask) -> Floats:
    eastward = np.cos(LATITUDE[cells]) * np.exp(1j * LONGITUDE[cells])
    return RADIUS_KM * np.column_stack([eastward.real, eastward.imag, np.sin(LATITUDE[cells])])


def share_within(reach_km: float, cells: Mask, goal: Mask) -> float:
    """The part of the area of `cells` that has some of `goal` within reach, in a straight line."""
    tree = spatial.KDTree(_positions_km(goal), balanced_tree=False)
    distance, _ = tree.query(_positions_km(cells), distance_upper_bound=reach_km)
    reached = np.zeros(SHAPE, bool)
    reached[cells] = np.isfinite(distance)
    return share(reached, of=cells)


def landmass_shares(land: Mask) -> Floats:
    """Each landmass's share of the globe. Cells join at corners too, and across the date line."""
    # A repeat of the first column stands at the end, and its two labels mark pieces as one.
    pieces, count = ndimage.label(np.pad(land, ((0, 0), (0, 1)), "wrap"), np.ones((3, 3)))
    seam = sparse.coo_array((np.ones(len(land)), (pieces[:, 0], pieces[:, -1])), (count + 1,) * 2)
    _, mass_of_piece = sparse.csgraph.connected_components(seam, directed=False)
    areas = np.bincount(mass_of_piece[pieces[:, :-1][land]], AREA[land]).astype(np.float64)
    return areas[areas > 0]

"""Fills pits and traces streams on a grid whose rim is the outlet.

Cells are numbered row by row. Every step works on whole arrays, because a Python loop over a
million cells takes seconds.
"""

import itertools
import math
from typing import NamedTuple

import numpy as np
from scipy import ndimage, sparse

from common import Floats, Indices

# Rows and columns to the eight neighbours.
STEPS = [step for step in itertools.product((-1, 0, 1), repeat=2) if any(step)]


class Streams(NamedTuple):
    """For each cell: where it drains to, the cells it drains, and its longest stream in cells."""

    downstream: Indices
    area: Floats
    length: Floats


def _cell_numbers(grid: Floats) -> Indices:
    return np.arange(grid.size).reshape(grid.shape)


def _shifted(grid: Floats, down: int, across: int) -> Floats:
    """The neighbour on one side of every cell inside the rim."""
    rows, columns = grid.shape
    return grid[1 + down:rows - 1 + down, 1 + across:columns - 1 + across]


def _steepest_descent(surface: Floats) -> Indices:
    """The neighbour that each cell drains to. The rim, pits and flats point to themselves."""
    inside = _shifted(surface, 0, 0)
    steepest = np.zeros(inside.shape)
    offset = np.zeros(inside.shape, np.intp)
    for down, across in STEPS:
        fall = (inside - _shifted(surface, down, across)) / math.hypot(down, across)
        offset[fall > steepest] = down * surface.shape[1] + across
        np.maximum(steepest, fall, out=steepest)
    return (_cell_numbers(surface) + np.pad(offset, 1)).ravel()


def _gather_to_roots(parent: Indices, values: Floats, join: np.ufunc) -> tuple[Indices, Floats]:
    """Each node's root in a forest, and the values on the way there, joined.

    Every round doubles the stride. A root's own value must be one that `join` ignores.
    """
    while True:
        values = join(values, values[parent])
        grandparent = parent[parent]
        if np.array_equal(grandparent, parent):
            return parent, values
        parent = grandparent


def _basins(heights: Floats) -> Indices:
    """Numbers cells by the pit they drain to, from 1. All that reach the rim have 0."""
    end, _ = _gather_to_roots(_steepest_descent(heights), heights.ravel(), np.minimum)
    is_pit = np.zeros(heights.shape, bool)
    is_pit[1:-1, 1:-1] = (end.reshape(heights.shape) == _cell_numbers(heights))[1:-1, 1:-1]
    # Pits that touch are level with each other, so a whole sea is a single basin.
    pits, _ = ndimage.label(is_pit, np.ones((3, 3)))
    basins: Indices = pits.ravel()[end].reshape(heights.shape).astype(np.intp)
    return basins


def _passes(heights: Floats, basins: Indices) -> tuple[Indices, Floats]:
    """The pairs of basins that touch, as two rows, and the lowest pass of each, lowest first."""
    cells = _cell_numbers(heights)[1:-1, 1:-1].ravel()
    basin, height = basins.ravel(), heights.ravel()
    crossings = []
    for down, across in STEPS:
        beside = cells + down * heights.shape[1] + across
        divide = basin[cells] > basin[beside]
        crossings.append([cells[divide], beside[divide]])
    sides = np.concatenate(crossings, axis=1)
    sides = sides[:, np.argsort(height[sides].max(axis=0))]
    _, lowest = np.unique(basin[sides[0]] * heights.size + basin[sides[1]], return_index=True)
    sides = sides[:, np.sort(lowest)]
    return basin[sides], height[sides].max(axis=0)


def fill_pits(heights: Floats) -> Floats:
    """Raises each closed pit to the level at which it spills.

    The lowest way out of any basin lies along the minimum spanning tree of the passes between
    basins, and the highest pass on that way sets the water's level.
    """
    basins = _basins(heights)
    pairs, pass_heights = _passes(heights, basins)
    count = basins.max() + 1
    # Ranks serve as weights, because SciPy takes a weight of 0 for a missing edge.
    ranks = np.arange(1, len(pass_heights) + 1)
    tree = sparse.csgraph.minimum_spanning_tree(
        sparse.csr_matrix((ranks, tuple(pairs)), (count, count))
    ).tocoo()
    _, outward = sparse.csgraph.breadth_first_order(tree, 0, directed=False)
    outward[0] = 0
    exit_height = np.full(count, -np.inf)
    inner_side = np.where(outward[tree.row] == tree.col, tree.row, tree.col)
    exit_height[inner_side] = pass_heights[tree.data.astype(np.intp) - 1]
    _, water_level = _gather_to_roots(outward, exit_height, np.maximum)
    filled: Floats = np.maximum(heights, water_level[basins])
    return filled


def _drain_flats(filled: Floats, downstream: Indices) -> None:
    """Leads each cell of a flat towards its nearest exit, one ring of cells at a time."""
    waiting = np.pad((downstream.reshape(filled.shape) == _cell_numbers(filled))[1:-1, 1:-1], 1)
    ring = np.flatnonzero(ndimage.maximum_filter(waiting, 3) & ~waiting)
    waiting, level = waiting.ravel(), filled.ravel()
    # Straight steps go first, since they are steeper than diagonal ones for the same fall.
    steps = sorted(STEPS, key=all)
    while ring.size:
        reached = []
        for down, across in steps:
            offset = down * filled.shape[1] + across
            # A step off the grid ends on the rim, where no cell waits.
            cells = np.clip(ring - offset, 0, filled.size - 1)
            cells = cells[waiting[cells] & (level[cells] == level[ring])]
            downstream[cells] = cells + offset
            waiting[cells] = False
            reached.append(cells)
        ring = np.concatenate(reached)


def trace_streams(filled: Floats) -> Streams:
    """Takes a surface without closed pits."""
    downstream = _steepest_descent(filled)
    _drain_flats(filled, downstream)
    row, column = np.indices(filled.shape).reshape(2, -1)
    stride = np.hypot(row[downstream] - row, column[downstream] - column)
    _, steps_to_rim = _gather_to_roots(downstream, np.sign(stride), np.add)

    # Cells equally many steps from the rim never feed each other, so they pass water on together.
    tiers = np.split(np.argsort(steps_to_rim), np.bincount(steps_to_rim.astype(np.intp)).cumsum())
    area, length = np.ones(filled.size), np.zeros(filled.size)
    for tier in reversed(tiers[1:]):
        np.add.at(area, downstream[tier], area[tier])
        np.maximum.at(length, downstream[tier], length[tier] + stride[tier])
    return Streams(downstream, area, length)

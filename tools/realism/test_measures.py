"""Checks the measures on shapes whose figures follow from mathematics."""

import math
import unittest

import numpy as np
from scipy import ndimage

import climate
import drainage
import globe
import ground
import planet
import terrain
from common import Failure, Floats
from tables import Row, table
from targets import Range

SIDE = 201
SOUTH, EAST = np.indices((SIDE, SIDE), np.float64) - SIDE // 2
FROM_MIDDLE: Floats = np.hypot(SOUTH, EAST)


class Ground(unittest.TestCase):
    def test_a_paraboloid_has_the_same_crest_at_any_cell_size(self) -> None:
        radius_m = 400
        for cell_m, spacing_m in ((1, 2), (2, 2), (4, 2), (30, 20)):
            with self.subTest(cell_m=cell_m):
                dome = 1e5 - (FROM_MIDDLE * cell_m) ** 2 / (2 * radius_m)
                figures = ground.measure(dome, (cell_m, cell_m))
                self.assertEqual(figures["spacing (m)"], spacing_m)
                # A dome curves both ways, so it is twice as sharp as a ridge of its radius.
                self.assertAlmostEqual(figures["crest (m)"] / (radius_m / 2), 1, delta=0.03)
                self.assertEqual(figures["convex"], 1)
                self.assertAlmostEqual(figures["crinkle"], 0, delta=0.001)
                self.assertAlmostEqual(figures["contrast"], 1, delta=0.01)

    def test_a_plain_is_refused(self) -> None:
        self.assertRaises(Failure, ground.measure, np.ones((SIDE, SIDE)), (2, 2))


class Terrain(unittest.TestCase):
    def test_a_cone_has_no_pits(self) -> None:
        self.assertEqual(terrain.measure(SIDE - FROM_MIDDLE)["ponded"], 0)

    def test_a_bowl_holds_the_circle_inside_its_square(self) -> None:
        self.assertAlmostEqual(terrain.measure(FROM_MIDDLE**2)["ponded"], math.pi / 4, delta=0.01)

    def test_streams_on_a_ramp_follow_the_grid_and_grow_with_their_area(self) -> None:
        figures = terrain.measure(np.repeat(np.arange(600.0)[:, None], 20, axis=1))
        self.assertEqual(figures["on grid"], 1)
        self.assertAlmostEqual(figures["concavity"], 0)
        self.assertAlmostEqual(figures["Hack"], 1, delta=0.01)

    def test_pits_fill_as_far_as_a_flood_would_drain_and_all_water_reaches_the_rim(self) -> None:
        # Few levels make many flats and ties.
        heights = np.random.default_rng(1).integers(0, 9, (40, 50)).astype(np.float64)
        water = heights.copy()
        water[1:-1, 1:-1] = np.inf
        for _ in range(sum(heights.shape)):
            water = np.maximum(heights, ndimage.minimum_filter(water, 3))
        np.testing.assert_array_equal(drainage.fill_pits(heights), water)
        area = drainage.trace_streams(water).area.reshape(heights.shape)
        self.assertEqual(area.sum() - area[1:-1, 1:-1].sum(), heights.size)


class Planet(unittest.TestCase):
    def test_a_hemisphere_across_the_date_line_is_one_continent(self) -> None:
        figures = planet.measure(np.where(np.cos(globe.LONGITUDE) < 0, 500.0, -4000.0))
        for name, value in {"land": 0.5, "platform": 0.5, "abyss": 0.5, "continents": 1}.items():
            self.assertAlmostEqual(figures[name], value, msg=name)

    def test_the_share_near_the_sea_is_that_of_a_belt(self) -> None:
        figures = planet.measure(np.sign(globe.LATITUDE))
        belt = math.sin(planet.RANGE_REACH_KM / globe.RADIUS_KM)
        self.assertAlmostEqual(figures["range by sea"], belt, delta=0.01)

    def test_climate_is_compared_by_area(self) -> None:
        rainforest, savanna = 1.0, 3.0
        observed = np.where(np.abs(globe.LATITUDE) < math.radians(30), rainforest, savanna)
        figures = climate.compare(np.full(globe.SHAPE, rainforest), observed)
        self.assertAlmostEqual(figures["class"], 0.5)
        self.assertAlmostEqual(figures["group"], 1)


class Tables(unittest.TestCase):
    def test_a_row_gives_the_range_and_counts_the_seeds_on_target(self) -> None:
        row = Row("a", [{"x": 0.5, "y": 120.4}, {"x": -1.234, "y": 120.1}], {"x": Range(low=0)})
        self.assertIn("| a | **−1.23 to 0.5** | 120 | 1 of 2 |", table("T", [row]))

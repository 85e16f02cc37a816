"""Reads flat surveys and maps of the globe through GDAL."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal
from scipy import ndimage

import globe
from common import Failure, Floats

METRES_PER_HEIGHT_UNIT = {"m": 1.0, "metre": 1.0, "meter": 1.0, "ft": 0.3048, "foot": 0.3048}

# A grid with samples on its edges, such as 361 by 181, is a little off 2:1.
GLOBE_SHAPE_TOLERANCE = 0.01

gdal.UseExceptions()


class Survey(NamedTuple):
    """Heights in metres, and the metres from row to row and column to column, if they are known."""

    heights: Floats
    cell: tuple[float, float] | None


@contextmanager
def _opened(path: Path) -> Iterator[gdal.Dataset]:
    """Turns GDAL's exceptions into failures, including those of a file that breaks off midway."""
    try:
        dataset = gdal.Open(str(path))
        if dataset.RasterCount == 0:
            raise Failure("It holds no single grid.")
        yield dataset
    except RuntimeError as error:
        raise Failure(" ".join(str(error).removeprefix(f"{path}: ").split())) from error


def _samples(dataset: gdal.Dataset, rows: int, columns: int) -> Floats:
    """The first band's nearest samples on a grid of the given size, with NaN in its voids."""
    band = dataset.GetRasterBand(1)
    size = {"buf_ysize": rows, "buf_xsize": columns}
    values: Floats = band.ReadAsArray(**size).astype(np.float64)
    values[band.GetMaskBand().ReadAsArray(**size) == 0] = np.nan
    values *= band.GetScale() or 1
    values += band.GetOffset() or 0
    return values


def _patched(heights: Floats) -> Floats:
    """Gives each void the nearest known height, since filters would spread a NaN."""
    voids = ~np.isfinite(heights)
    if voids.all():
        raise Failure("It holds no heights.")
    if voids.any():
        _, (row, column) = ndimage.distance_transform_edt(voids, return_indices=True)
        heights[voids] = heights[row[voids], column[voids]]
    return heights


def _cell_in_metres(dataset: gdal.Dataset) -> tuple[float, float] | None:
    transform = dataset.GetGeoTransform(can_return_null=True)
    if transform is None:
        return None
    down, across = math.hypot(transform[2], transform[5]), math.hypot(transform[1], transform[4])
    system = dataset.GetSpatialRef()
    if system is None:
        return down, across
    if not system.IsGeographic():
        return down * system.GetLinearUnits(), across * system.GetLinearUnits()
    radians = system.GetAngularUnits()
    latitude = (transform[3] + transform[5] * dataset.RasterYSize / 2) * radians
    arc = system.GetSemiMajor() * radians
    return down * arc, across * arc * math.cos(latitude)


def _height_unit_in_metres(dataset: gdal.Dataset) -> float:
    """Heights that name no unit take that of the map, as a survey in feet does."""
    system = dataset.GetSpatialRef()
    of_map = system.GetLinearUnits() if system and system.IsProjected() else 1.0
    return METRES_PER_HEIGHT_UNIT.get(dataset.GetRasterBand(1).GetUnitType().lower(), of_map)


def read_survey(path: Path) -> Survey:
    with _opened(path) as dataset:
        heights = _patched(_samples(dataset, dataset.RasterYSize, dataset.RasterXSize))
        return Survey(heights * _height_unit_in_metres(dataset), _cell_in_metres(dataset))


def _read_globe(path: Path) -> Floats:
    with _opened(path) as dataset:
        width, height = dataset.RasterXSize, dataset.RasterYSize
        if not math.isclose(width, 2 * height, rel_tol=GLOBE_SHAPE_TOLERANCE):
            raise Failure(f"A map of the globe is 2:1, but this is {width} by {height}.")
        values = _samples(dataset, *globe.SHAPE)
        transform = dataset.GetGeoTransform(can_return_null=True)
    if transform and math.isclose(transform[1] * width, 360, rel_tol=GLOBE_SHAPE_TOLERANCE):
        # Two maps compare cell by cell only if both start in the north at 180° W.
        values = np.roll(values, round((transform[0] + 180) / globe.CELL_DEGREES), axis=1)
        if transform[5] > 0:
            values = np.flipud(values)
    return values


def read_planet(path: Path) -> Floats:
    """A planet's heights on the grid of `globe`."""
    return _patched(_read_globe(path))


def read_classes(path: Path) -> Floats:
    """A map of classes on the grid of `globe`. Its voids count as sea, which is 0."""
    return np.nan_to_num(_read_globe(path))


def read_averaged(path: Path, shape: tuple[int, int]) -> Floats:
    """Every band of a 2:1 map, averaged down to a grid."""
    with _opened(path) as dataset:
        small = gdal.Translate(
            "", dataset, format="MEM", height=shape[0], width=shape[1], resampleAlg="average"
        )
        bands: Floats = small.ReadAsArray().astype(np.float64).reshape(-1, *shape)
    return bands


def read_colours(path: Path, shape: tuple[int, int]) -> Floats:
    bands = read_averaged(path, shape)
    if len(bands) < 3:
        raise Failure("It has no colours.")
    return bands[:3]


def write_turned(source: Path, degrees: int, target: Path) -> None:
    """A copy of a planet's map whose ground lies further east."""
    with _opened(source) as dataset:
        copy = gdal.Translate(str(target), dataset)
        band = copy.GetRasterBand(1)
        band.WriteArray(np.roll(band.ReadAsArray(), copy.RasterXSize * degrees // 360, axis=1))
        copy.FlushCache()

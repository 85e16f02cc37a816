"""Times a peer on a square of float heights, 30 km across: peers.py NAME HEIGHTS ANSWER."""

import math
import sys
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


def fastscape(heights: NDArray[np.float64]) -> float:
    """Two steps of stream power with single flow directions, and no diffusion."""
    import fastscapelib_fortran as model

    side = heights.shape[0]
    cells = heights.size
    model.fastscape_init()
    model.fastscape_set_nx_ny(side, side)
    model.fastscape_setup()
    model.fastscape_set_xl_yl(3e4, 3e4)
    model.fastscape_set_dt(3e3)
    model.fastscape_set_bc(1111)
    model.fastscape_init_h(heights.ravel())
    model.fastscape_set_erosional_parameters(
        np.full(cells, 2e-5), -1, 0.4, 1, np.zeros(cells), -1, 0, 0, -2
    )
    model.fastscapecontext.rundiffusion = False
    model.fastscape_set_u(np.full(cells, 1e-3))
    start = time.perf_counter()
    model.fastscape_execute_step()
    model.fastscape_execute_step()
    return time.perf_counter() - start


def richdem(heights: NDArray[np.float64]) -> float:
    """Fills the pits, then accumulates by steepest descent."""
    import richdem as dem

    land = dem.rdarray(heights.astype(np.float32), no_data=-9999)
    land.geotransform = [0, 1, 0, 0, 0, -1]
    start = time.perf_counter()
    dem.FillDepressions(land, epsilon=False, in_place=True)
    dem.FlowAccumulation(land, method="D8")
    return time.perf_counter() - start


def main(name: str, heights: Path, answer: Path) -> None:
    values = np.fromfile(heights, np.float32).astype(np.float64)
    square = values.reshape(math.isqrt(values.size), -1)
    answer.write_text(str({"fastscape": fastscape, "richdem": richdem}[name](square)))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))

"""The types that all parts of the realism check share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

# The value of each measure by its name. NaN stands for one that the land is too small or too flat
# to give.
Figures = dict[str, float]


class Failure(Exception):
    """A fault in the input, told in one line."""


@contextmanager
def about(subject: Path | str) -> Iterator[None]:
    """Puts the subject before the message of a failure."""
    try:
        yield
    except Failure as failure:
        raise Failure(f"{subject}: {failure}") from failure

"""Compares two maps of Köppen classes, which hold 0 at sea and then 1 (Af) to 30 (EF)."""

import numpy as np

import globe
from common import Failure, Figures, Floats

# Af, BWh, Csa, Dsa and ET each open the group of classes that share their first letter.
FIRST_CLASS_OF_GROUP = (1, 4, 8, 17, 29)
LAST_CLASS = 30


def compare(modelled: Floats, observed: Floats) -> Figures:
    """The share of the land that has the observed class, and the share with the observed group."""
    if not np.isin(observed, range(LAST_CLASS + 1)).all():
        raise Failure(f"A map of Köppen classes holds only whole numbers from 0 to {LAST_CLASS}.")
    land = np.minimum(modelled, observed) > 0
    if not land.any():
        raise Failure("It has no land in common with the relief.")
    modelled_group, observed_group = np.digitize([modelled, observed], FIRST_CLASS_OF_GROUP)
    return {
        "class": globe.share(modelled == observed, of=land),
        "group": globe.share(modelled_group == observed_group, of=land),
    }

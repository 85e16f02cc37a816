"""Measures how closely Cratona's land, or any other, resembles real ground: ./dev realism -h."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import earth
from common import Failure, Figures, about
from options import COMPARISONS, Options, parse
from suites import SUITES, Case, Suite
from tables import Row, table

# A render fills every core but measuring only one, so the next seed renders in the meantime.
SEEDS_AT_ONCE = 2


def _preset_row(suite: Suite, case: Case, options: Options) -> Row:
    label, seeds, flags = f"`{case.preset}` at {case.size}", options.seeds, [f"--size={case.size}"]
    if case.extent_m:
        label, seeds = f"{label}, {case.extent_m / 1000:g} km wide", seeds[:1]
        flags.append(f"--set=world.extent={case.extent_m}")

    def measure(seed: int) -> Figures:
        render = partial(options.renderer.render, case.preset, *flags, f"--set=world.seed={seed}")
        with about(f"{case.preset}, seed {seed}"), render() as heights:
            figures = suite.measure(heights)
            if suite.measure_colours:
                with render(*earth.UNLIT) as colours:
                    figures.update(suite.measure_colours(heights, colours))
            return figures

    with ThreadPoolExecutor(SEEDS_AT_ONCE) as pool:
        return Row(label, list(pool.map(measure, seeds)), case.targets)


def _cases(suite: Suite, options: Options) -> Iterator[Case]:
    """A suite that was asked for by name also takes presets that it does not list."""
    if not options.presets:
        yield from suite.cases
    for preset in options.presets:
        if listed := suite.cases_of(preset):
            yield from listed
        elif options.suites:
            yield Case(preset, suite.size, suite.targets)


def _file_row(suite: Suite, path: Path) -> Row:
    with about(path):
        return Row(f"`{path.name}`", [suite.measure(path)], suite.targets)


def _rows(name: str, options: Options) -> list[Row]:
    if name in COMPARISONS:
        return earth.rows(name, options.renderer, *options.files)
    suite = SUITES[name]
    if options.files:
        return [_file_row(suite, path) for path in options.files]
    return [_preset_row(suite, case, options) for case in _cases(suite, options)]


def main() -> None:
    options = parse()
    try:
        for name in options.suites or SUITES:
            if rows := _rows(name, options):
                print(table(name.capitalize(), rows), flush=True)
    except Failure as failure:
        sys.exit(f"realism: {failure}")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


if __name__ == "__main__":
    main()

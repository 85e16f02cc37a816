"""Measures how closely Cratona's land, or any other, resembles real ground: ./dev realism -h."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import climate
import rasters
import targets
from common import Failure, Figures
from options import Options, parse
from renderer import Renderer
from suites import SUITES, Case, Suite
from tables import Row, table

# A render fills every core but measuring only one, so the next seed renders in the meantime.
SEEDS_AT_ONCE = 2


@contextmanager
def _about(subject: Path | str) -> Iterator[None]:
    """Puts the subject before the message of a failure."""
    try:
        yield
    except Failure as failure:
        raise Failure(f"{subject}: {failure}") from failure


def _preset_row(suite: Suite, case: Case, options: Options) -> Row:
    label, seeds, flags = f"`{case.preset}` at {case.size}", options.seeds, [f"--size={case.size}"]
    if case.extent_m:
        label, seeds = f"{label}, {case.extent_m / 1000:g} km wide", seeds[:1]
        flags.append(f"--set=world.extent={case.extent_m}")

    def measure(seed: int) -> Figures:
        with _about(f"{case.preset}, seed {seed}"):
            with options.renderer.render(case.preset, *flags, f"--set=world.seed={seed}") as path:
                return suite.measure(path)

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
    with _about(path):
        return Row(f"`{path.name}`", [suite.measure(path)], suite.targets)


def _climate_row(renderer: Renderer, relief: Path, observed: Path) -> Row:
    with _about(relief):
        if not relief.exists():
            raise Failure("No such file or directory")
        # An absolute path is never taken for the name of a preset.
        with renderer.render(str(relief.absolute()), "--planet", "--map=koppen") as path:
            modelled = rasters.read_classes(path)
    with _about(observed):
        figures = climate.compare(modelled, rasters.read_classes(observed))
    return Row(f"`{relief.name}`", [figures], targets.CLIMATE)


def _rows(name: str, options: Options) -> list[Row]:
    if name == "climate":
        return [_climate_row(options.renderer, *options.files)]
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

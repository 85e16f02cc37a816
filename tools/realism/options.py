"""Reads the command line."""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

from renderer import Renderer
from suites import SUITES

USAGE = """\
./dev realism [ground] [terrain] [planet] [OPTIONS]   measure presets; all suites by default
       ./dev realism ground|terrain|planet FILE...           measure any files that GDAL reads
       ./dev realism climate RELIEF OBSERVED [--set ...]     compare with observed Köppen classes
       ./dev realism colour RELIEF OBSERVED [--set ...]      compare with a photograph"""

DEFAULT_SEEDS = "1-10"
COMPARISONS = ("climate", "colour")


class Options(NamedTuple):
    suites: list[str]
    files: list[Path]
    presets: list[str]
    seeds: list[int]
    renderer: Renderer


def _seeds(text: str) -> list[int]:
    seeds: list[int] = []
    for part in text.split(","):
        match = re.fullmatch(r"(\d+)(?:-(\d+))?", part.strip())
        run = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
        if not run:
            raise argparse.ArgumentTypeError(f"'{text}' is not like 3, 1-10 or 1,4-6")
        seeds += run
    return seeds


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="realism",
        usage=USAGE,
        description="Prints Markdown tables of how land compares with real ground. Bold marks a "
        "measure that misses its target.",
    )
    add = parser.add_argument
    add("words", nargs="*", help=argparse.SUPPRESS)
    add("--seeds", type=_seeds, help=f"such as 3 or 1,4-6; the default is {DEFAULT_SEEDS}")
    add("--preset", action="append", default=[], help="measure only this preset; repeatable")
    add("--set", action="append", default=[], metavar="NAME=VALUE", help="goes to every render")
    add("--program", default="cratona-cli", help="the cratona-cli to render with")
    return parser


def parse() -> Options:
    parser = _parser()
    given = parser.parse_intermixed_args()
    suites, files = given.words, []
    if not set(suites) <= set(SUITES):
        suites, files = suites[:1], [Path(word) for word in suites[1:]]
        if suites[0] in COMPARISONS:
            if len(files) != 2:
                parser.error(f"{suites[0]} takes two files: a relief and what is observed on it")
        elif suites[0] not in SUITES:
            parser.error(f"there is no suite '{suites[0]}'")
        elif given.set:
            parser.error("--set is for renders, and files are measured as they are")
        if given.seeds or given.preset:
            parser.error("--seeds and --preset do not go with files")
    elif not suites:
        for preset in given.preset:
            if not any(suite.cases_of(preset) for suite in SUITES.values()):
                parser.error(f"no suite lists '{preset}', so name the suite to measure it with")
    seeds = given.seeds or _seeds(DEFAULT_SEEDS)
    return Options(suites, files, given.preset, seeds, Renderer(given.program, given.set))

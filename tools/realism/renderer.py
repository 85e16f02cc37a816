"""Runs cratona-cli."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from common import Failure


class Renderer(NamedTuple):
    program: str
    settings: list[str]

    @contextmanager
    def render(self, source: str, *options: str) -> Iterator[Path]:
        """Gives a temporary GeoTIFF. `options` come last, so they overrule the settings."""
        with tempfile.TemporaryDirectory(prefix="cratona-realism-") as folder:
            output = Path(folder, "map.tif")
            command = [self.program, "render", source, "-o", str(output)]
            command += [f"--set={setting}" for setting in self.settings]
            try:
                result = subprocess.run([*command, *options], capture_output=True, text=True)
            except OSError as error:
                raise Failure(f"Cannot run {self.program}: {error.strerror}.") from error
            if result.returncode != 0:
                reason = " ".join(result.stderr.split())
                raise Failure(reason or f"{self.program} ended with status {result.returncode}.")
            sys.stderr.write(result.stderr)
            yield output

"""Packs a Debian build and all that it loads but the C library in one file: bundle.py BUILD."""

import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ("cratona", "cratona-cli")
QT_PLUGINS = (
    "imageformats/libqjpeg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforms/libqxcb.so",
    "xcbglintegrations/libqxcb-egl-integration.so",
    "xcbglintegrations/libqxcb-glx-integration.so",
)
DATA = {
    "gdal": Path("/usr/share/gdal"),
    "proj": Path("/usr/share/proj"),
    "xkb": Path("/usr/share/X11/xkb"),
}
FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
FONTS_CONF = """<fontconfig>
  <dir prefix="relative">.</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
"""

# The C library must match the system's loader.
OF_THE_SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|pthread|resolv|rt))\.so")
# Graphics drivers and the system's font settings need the system's copies of these.
SPARE = re.compile(
    r"lib(stdc\+\+|gcc_s|E?GL\w*|OpenGL|X[\w-]+|xcb[\w-]*|expat|ffi|z|zstd|lzma"
    r"|fontconfig|freetype)\.so"
)


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def libraries_of(binaries: list[Path]) -> set[Path]:
    listing = output_of("ldd", *binaries)
    if "not found" in listing:
        sys.exit(f"A library is missing:\n{listing}")
    found = map(Path, re.findall(r"=> (/\S+)", listing))
    return {library for library in found if not OF_THE_SYSTEM.match(library.name)}


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def add_programs(build: Path, home: Path) -> list[Path]:
    for name in PROGRAMS:
        program = home / "libexec" / name
        copy(build / "bin" / name, program)
        output_of("strip", program)
        # Unlike a run path, this kind serves the libraries' own libraries too.
        output_of("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", program)
        copy(ROOT / "resources/desktop/launcher.sh", home / name)
    (home / "libexec/qt.conf").write_text("[Paths]\nPrefix=..\nPlugins=lib/plugins\n")
    return [build / "bin" / name for name in PROGRAMS]


def add_libraries(programs: list[Path], home: Path) -> list[Path]:
    folder = Path(output_of("qtpaths6", "--plugin-dir").strip())
    for plugin in QT_PLUGINS:
        copy(folder / plugin, home / "lib/plugins" / plugin)
    libraries = sorted(libraries_of(programs + [folder / plugin for plugin in QT_PLUGINS]))
    # TBB loads its allocator by name, so no listing shows it.
    libraries += [it.with_name("libtbbmalloc.so.2") for it in libraries if "libtbb.so" in it.name]
    for library in libraries:
        place = f"lib/spare/{library.name}" if SPARE.match(library.name) else "lib"
        copy(library, home / place / library.name)
    return libraries


def add_data(home: Path) -> list[Path]:
    for name, folder in DATA.items():
        shutil.copytree(folder, home / "share" / name)
    copy(FONT, home / "share/fonts" / FONT.name)
    (home / "share/fonts/fonts.conf").write_text(FONTS_CONF)
    shutil.copytree(ROOT / "docs", home / "docs")
    for name in ("README.md", "CHANGELOG.md", "LICENSE"):
        copy(ROOT / name, home / name)
    return [*DATA.values(), FONT]


def add_licences(files: list[Path], home: Path) -> None:
    # Debian lists a library under /lib or /usr/lib, which are one folder.
    patterns = ["*" + str(file.resolve()).removeprefix("/usr") for file in files]
    owners = output_of("dpkg-query", "--search", *patterns).splitlines()
    packages = sorted({name for line in owners for name in line.split(": ")[0].split(", ")})
    for package in (package.split(":")[0] for package in packages):
        copy(Path("/usr/share/doc", package, "copyright"), home / "licences" / package)
    shutil.copytree("/usr/share/common-licenses", home / "licences/common-licenses")
    listing = "${Package}: ${source:Package} ${source:Version}\n"
    (home / "licences/README").write_text(
        "This download holds unchanged files of these Debian packages, each under the licence in\n"
        "the file of its name. After each stands the Debian source package it was built from.\n\n"
        + output_of("dpkg-query", "--show", "--showformat", listing, *packages)
    )


def main(build: Path) -> None:
    version = output_of(build / "bin/cratona-cli", "--version").split()[-1]
    name = f"cratona-{version}-linux-{platform.machine()}"
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        home = Path(scratch, name)
        add_licences(add_libraries(add_programs(build, home), home) + add_data(home), home)
        archive = Path(scratch, f"{name}.tar.gz")
        output_of("tar", "--owner=0", "--group=0", "-czf", archive, "-C", scratch, name)
        print(f"Wrote {archive.replace(build / archive.name)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())

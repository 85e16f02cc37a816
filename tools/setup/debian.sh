# Installs what ./dev needs from Debian's own packages.
# shellcheck shell=bash disable=SC2016

declare -A packages=(
    [core]="g++ cmake ninja-build pkgconf libcli11-dev libdeflate-dev libeigen3-dev libfmt-dev
        libgdal-dev libhwy-dev libjpeg-dev libopenexr-dev libproj-dev libpugixml-dev libtbb-dev
        libtiff-dev libtomlplusplus-dev libutf8proc-dev nlohmann-json3-dev zlib1g-dev"
    [window]="qt6-base-dev qt6-qpa-plugins libqt6opengl6-dev libgl-dev libgl1-mesa-dri
        fonts-dejavu-core"
    [realism]="python3 python3-gdal python3-numpy python3-scipy"
    [readers]="libassimp-dev libcoin-dev libgmock-dev libgtest-dev libpng-dev librapidcheck-dev"
    [tests]="parallel time xvfb"
    [arm64]="g++-aarch64-linux-gnu mmdebstrap qemu-user"
    [bench]="libbenchmark-dev libnoise-dev libstb-dev xvfb"
    [format]="clang-format git"
    [fuzz]="clang libclang-rt-dev"
    [lint]="clang-tidy flake8 mypy shellcheck"
    [messages]="gettext git"
    [package]="dpkg-dev file patchelf python3"
)

# Debian's packages serve only Debian's Python, which may not be the first on the path.
# shellcheck disable=SC2034
python=(/usr/bin/python3 -B)

# Prints those of the groups' packages that are neither installed nor provided by one that is.
missing_packages() {
    local group
    # shellcheck disable=SC2086
    for group in "$@"; do printf '%s\n' ${packages[$group]}; done |
        { grep --invert-match --line-regexp --fixed-strings --file=<(
            dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides}\n' |
                sed -n 's/^installed //p' | tr -s ', ' '\n'
        ) || true; }
}

has_root() {
    ((EUID == 0)) || [[ " $(id -Gn) " == *" sudo "* ]] || sudo -n true 2>/dev/null
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

require() {
    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    echo "Installing these packages with apt-get: ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Unpacks, and does not install, the arm64 builds of what the library and its tests are linked with.
unpack_arm64_libraries() {
    [[ ! -d $1 ]] || return 0
    mkdir -p -- "${1%/*}"
    local libraries
    libraries=$(grep -oE '[^ ]+-dev' <<<"${packages[core]} ${packages[readers]}" | paste -sd ,)
    mmdebstrap --quiet --variant=extract --architectures=arm64 --include="$libraries" \
        bookworm "$1.part"
    # Absolute paths, in links and in what CMake reads, would lead out of the folder.
    find "$1.part"/usr/lib/*/cmake -name '*.cmake' \
        -exec sed -i -E 's|([";:])/usr\b|\1${CMAKE_SYSROOT}/usr|g' {} +
    find "$1.part" -lname '/*' -exec bash -c \
        'for link; do ln -sfnr "$0$(readlink "$link")" "$link"; done' "$1.part" {} +
    mv -- "$1.part" "$1"
}

# Installs what ./dev needs from conda-forge, in the user's own cache. That takes no root.
# shellcheck shell=bash disable=SC2034,SC2154

# It lies outside the checkout, whose path may have spaces, which conda's programs cannot bear.
environment=${XDG_CACHE_HOME:-$HOME/.cache}/cratona/conda
python=("$environment/bin/python" -B)

require() {
    local group
    for group in "$@"; do
        [[ $group == @(core|window|realism|readers|tests) ]] ||
            refuse "./dev $command needs Debian 12 and its packages."
    done
    cmp -s "$root/environment.yml" "$environment/environment.yml" || create_environment
    export CONDA_PREFIX=$environment CMAKE_PREFIX_PATH=$environment PATH=$environment/bin:$PATH
    export CXX=${CXX:-$environment/bin/g++}
    local script
    set +u
    for script in "$environment"/etc/conda/activate.d/*.sh; do
        # shellcheck source=/dev/null
        source "$script"
    done
    set -u
}

create_environment() {
    local manager api
    manager=$(command -v micromamba mamba conda | head -1) || true
    [[ $manager ]] || refuse "Without Debian 12 and root, ./dev needs micromamba, mamba or conda." \
        "Put one of them on the path. None needs root."
    echo "Installing the packages of environment.yml from conda-forge in $environment"
    rm -rf -- "$environment"
    "$manager" env create --yes --prefix "$environment" --file "$root/environment.yml"
    # conda-forge's Mesa draws in software, for the tests. Under its own names it would take the
    # place of the system's drivers for AMD and Intel.
    for api in GLX EGL; do mv -- "$environment/lib/lib$api"_{mesa,software}.so.0; done
    cp -- "$root/environment.yml" "$environment/"
    rm -f -- "$build/build.ninja"
}

# The commands of ./dev that look at the source.
# shellcheck shell=bash disable=SC2154,SC2164

code_files() {
    git -C "$root" ls-files -z --cached --others --exclude-standard -- "$@"
}

# clang-tidy spends nearly all its time in library headers, so it checks files in large units, within
# which local names must differ. A unit is a folder of src/ with all below it, or a target of tests/.
unit_of() {
    sed -E 's,^(src/[^/]+|tests/(bench|consumer|gui|pictures|support)|tests)/.*,\1,'
}

# Highway's kernels include themselves, and go alone.
tidy_unit() {
    local together=() status=0 file
    for file in $(git ls-files --cached --others --exclude-standard -- "$1/*.cpp"); do
        [[ $(unit_of <<<"$file") == "$1" ]] || continue
        if grep -q foreach_target "$file"; then
            clang-tidy --quiet -p build/tidy "$file" || status=1
        elif ((${#together[@]})); then
            together+=("--extra-arg=-include$PWD/$file")
        else
            together=("$file")
        fi
    done
    clang-tidy --quiet -p build/tidy "${together[@]}" && ((status == 0))
}

lint() {
    require core window readers bench format lint realism
    cd -- "$root"
    code_files '*.sh' '*.bash' dev .ci/run | xargs -0 shellcheck --external-sources
    code_files '*.py' | xargs -0 "${python[@]}" -m flake8
    code_files '*.py' | xargs -0 "${python[@]}" -m mypy --no-error-summary
    code_files '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
    # An editor's language server can read this list of how each file is compiled, too.
    cmake --preset default -B build/tidy --log-level=WARNING -DCRATONA_BENCHMARKS=ON \
        -DCRATONA_BY_FOLDER=OFF -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >/dev/null
    # Clang does not know GCC's scheduling flags.
    sed -i 's/ -fsched[-a-z]*//g' build/tidy/compile_commands.json
    export -f tidy_unit unit_of
    # shellcheck disable=SC2016
    code_files '*.cpp' | tr '\0' '\n' | unit_of | sort -ru |
        xargs -P "$(nproc)" -I {} bash -c 'tidy_unit "$1"' bash {}
}

fuzz() {
    require core fuzz
    configure
    compile cratona_core
    mkdir -p "$build/fuzz/corpus"
    cd -- "$build/fuzz"
    local sample
    for sample in "$root"/tests/formats/samples/*; do
        { printf '.%s' "${sample##*.}"; cat -- "$sample"; } >"corpus/${sample##*/}"
    done
    printf '#include "%s"\n' "$root"/src/formats/reading/*.cpp >readers.cpp
    clang++ -std=c++20 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
        -fno-sanitize=vptr -I"$root/src" -I"$root/include" -isystem /usr/include/eigen3 \
        -isystem /usr/include/gdal -isystem /usr/include/OpenEXR -isystem /usr/include/Imath \
        -DEIGEN_DONT_VECTORIZE "$root"/tests/formats/reader_fuzzer.cpp readers.cpp \
        "$build/src/libcratona_core.a" -lfmt -ltbb -lpugixml -lz -ldeflate -lhwy -lgdal -ljpeg \
        -lproj -ltiff -lOpenEXR -lIex -lImath -ltomlplusplus -lutf8proc -o reader-fuzzer
    exec ./reader-fuzzer -max_total_time="${1:-60}" -timeout=10 corpus
}

# Labels stand in plain tables, so every literal is gathered, and those that read as words are kept.
messages() {
    require messages
    cd -- "$root"
    mkdir -p build
    sed -n 's/^description = \(.*\)/\1;/p' resources/presets/* >build/preset_texts.cpp
    basename --suffix=.cratona resources/presets/* | sed 's/.*/_("&");/' >>build/preset_texts.cpp
    code_files 'src/*.cpp' 'src/*.hpp' |
        xargs -0 xgettext --extract-all --from-code=UTF-8 --no-wrap -o - build/preset_texts.cpp |
        msggrep --location=build/preset_texts.cpp --msgid -E -e '[[:alpha:]] | [[:alpha:]]|^[&[:upper:]3]' \
            -o build/cratona.pot
    echo "Wrote $root/build/cratona.pot"
}

#!/usr/bin/env bash
# Usage: lint.sh BUILD_FOLDER [FOLDER...]
#
# clang-tidy spends nearly all its time in Qt's and the standard library's headers, so it reads each
# folder and its tests as one unit, and skips a unit that has already passed with the same contents.
# So two files of a unit must not define the same name, even in their unnamed namespaces.
set -euo pipefail
cd "$(dirname "$0")/.."

tidy=$(command -v clang-tidy-19 || echo clang-tidy)
stamps=${XDG_CACHE_HOME:-$HOME/.cache}/gpss-workbench/lint

# The slowest units come first, so that no core idles at the end. The fuzzers all define one function, so
# each is a unit.
all_units() {
    local unit
    for unit in ui/*/ engine/*/ app/*/ tests/*/ tests/bench/*/ tests/fuzz/*.cpp packaging/*/; do
        case $unit in tests/engine/ | tests/ui/ | tests/fuzz/) continue ;; esac
        if [[ -e $unit && -n $(files_of "${unit%/}") ]]; then echo "${unit%/}"; fi
    done
}

files_of() {
    local places=("$1")
    [[ ! -d tests/$1 ]] || places+=("tests/$1")
    [[ $1 != tests/bench ]] || places+=(-maxdepth 1)
    find "${places[@]}" -name '*.h' -o -name '*.cpp' | LC_ALL=C sort
}

lint_unit() {
    local unit=$1 part=engine count=0 flags file
    local scratch=$build/lint/${unit//\//_}
    case $unit in ui/* | app/workbench | tests/support | tests/bench) part=ui ;; esac
    mapfile -t flags < <(grep -vxF -e "-isystem$PWD" -e "-isystem$(pwd -P)" "$build/lint/$part.flags")
    flags+=("-isystem$scratch")

    mkdir -p "$scratch"
    files_of "$unit" | while read -r file; do
        # Each benchmark has a main() of its own.
        [[ $unit != tests/bench ]] || printf '#undef main\n#define main main%d\n' $((++count))
        echo "#include \"$file\""
        file=${file##*/}
        : >"$scratch/${file%.*}.moc" # What moc writes is not ours to check.
    done >"$scratch/unit.cpp"

    local inputs stamp
    inputs=$(c++ -MM "${flags[@]}" "$scratch/unit.cpp" | tr ' \\' '\n' | grep -E '^(\./)?(app|engine|tests|ui)/')
    stamp=$({
        "$tidy" --version
        printf '%s\n' "$unit" "${flags[@]}" | grep -v -e ^-isystem -e _DIR=
        sha256sum .clang-tidy scripts/lint.sh $inputs
    } | sha256sum | cut -c1-64)
    [[ -e $stamps/$stamp ]] && return

    echo "clang-tidy $unit"
    if ! "$tidy" --quiet --config-file=.clang-tidy "--header-filter=^(\./|$PWD/(\./)?)?(tests/)?$unit(/|$)" \
        "$scratch/unit.cpp" -- "${flags[@]}" >"$scratch/log" 2>&1; then
        grep -v 'warnings\? generated' "$scratch/log"
        return 1
    fi
    mkdir -p "$stamps" && touch "$stamps/$stamp"
}

if [[ $1 == --unit ]]; then
    build=$2
    lint_unit "$3"
    exit
fi

build=$1
shift
status=0
scripts/format.sh --dry-run "$@" || status=1
all_units | while read -r unit; do
    for folder in "${@:-$unit}"; do
        folder=${folder%/}/
        if [[ $unit/ == "$folder"* || $folder == "$unit"/* ]] ||
            [[ -d tests/$unit && (tests/$unit/ == "$folder"* || $folder == "tests/$unit"/*) ]]; then
            echo "$unit" && break
        fi
    done
done | xargs -r -n 1 -P "${GPSS_JOBS:-$(getconf _NPROCESSORS_ONLN)}" scripts/lint.sh --unit "$build" || status=1
exit $status

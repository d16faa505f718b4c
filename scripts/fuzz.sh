#!/usr/bin/env bash
# Usage: fuzz.sh reader|report|points|data|parser|run [LIBFUZZER_OPTION...]
# Inputs that reach new code gather in build-fuzz/corpus/, and those that fail in build-fuzz/faults/.
set -euo pipefail
cd "$(dirname "$0")/.."

name=$1
shift
corpus=build-fuzz/corpus/$name
dictionary=build-fuzz/$name.dict
mkdir -p "$corpus" build-fuzz/faults

# The words that the code knows are the string literals in it.
if [[ $name == reader ]]; then
    seeds=(tests/fuzz/cases/reader)
    grep -ohE '"[a-z]+"' engine/source/rtf.cpp | sed 's/^"/"\\\\/' | sort -u >"$dictionary"
elif [[ $name == report ]]; then
    seeds=(tests/fuzz/cases/report tests/engine/report)
    grep -ohE '"[A-Z][A-Z .]+"' engine/report/report_reader.cpp | sort -u >"$dictionary"
elif [[ $name == points ]]; then
    seeds=(tests/fuzz/cases/points)
    printf '"%s"\n' 'sep=;' 1,500 1.500 '1 500' 1e308 1e-320 '\"\"' '\xEF\xBB\xBF' >"$dictionary"
elif [[ $name == data ]]; then
    seeds=(tests/fuzz/cases/data)
    printf '"%s"\n' 1,500 1.500 '1 500' 1e308 1e-320 '\"\"' '\x0D\x0A' '\x1A' '\xEF\xBB\xBF' '\xFF\xFE' '\xFE\xFF' \
        '\xFF\xFE\x00\x00' '\xE2\x88\x92' '\xC2\xA0' >"$dictionary"
else
    seeds=(tests/fuzz/cases/{parser,run} tests/models resources/examples)
    grep -rohE '"[A-Z][A-Za-z0-9_]*"' engine/{language,model,random,runtime} | sort -u >"$dictionary"
    printf '"%s"\n' ';@dialect '{world,pc,classic,h} ';@scheduler '{scan,chains} ';@draws ' ';@ties fifo' \
        ';@generator modern' 2147483648 9223372036854775807 1e308 1e-320 >>"$dictionary"
fi

UBSAN_OPTIONS=print_stacktrace=1 exec "build-fuzz/bin/fuzz_$name" "$corpus" "${seeds[@]}" \
    "-dict=$dictionary" "-artifact_prefix=build-fuzz/faults/$name-" "-max_total_time=${GPSS_FUZZ_SECONDS:-1200}" \
    -max_len=2048 -timeout=60 -rss_limit_mb=2048 -print_final_stats=1 "$@"

#!/usr/bin/env bash
# Usage: translate.sh CATALOGUE_FOLDER
# Collects every text that users see into the Russian and the Ukrainian catalogue.
set -euo pipefail
cd "$(dirname "$0")/.."

catalogues=$1
lupdate=${LUPDATE:-$(PATH=.deps/lib/qt6/bin:/usr/lib/qt6/bin:$PATH command -v lupdate)}
mkdir -p "$catalogues"
"$lupdate" -silent -locations none -no-obsolete -disable-heuristic similartext \
    -tr-function-alias QT_TRANSLATE_NOOP+=say -source-language en \
    -extensions cpp,h -I . engine ui app -ts "$catalogues"/gpss_{ru,uk}.ts

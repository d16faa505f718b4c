#!/usr/bin/env bash
# Usage: screenshots.sh PROGRAM [NAME...]
# Makes the pictures of docs/images by pressing keys in the real window, on a display of its own.
set -euo pipefail
program=$(realpath "$1")
wanted=" ${*:2} "
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
server=$!
until [[ -s $scratch/display ]]; do kill -0 $server && sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY QT_QPA_PLATFORM=xcb XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data
mkdir -p docs/images

# Usage: picture NAME THEME LANGUAGE KEYS [ARGUMENT...]
# Among the keys, 900-500 drags a splitter from one x to the other, and 30s waits for 30 seconds.
picture() {
    local name=$1 theme=$2 language=$3 keys=$4 window key
    shift 4
    [[ $wanted == "  " || $wanted == *" $name "* ]] || return 0
    mkdir -p "$XDG_CONFIG_HOME/gpss-workbench"
    printf '[General]\nversion=2\ntheme=%s\nlanguage=%s\n' "$theme" "$language" \
        >"$XDG_CONFIG_HOME/gpss-workbench/gpss-workbench.conf"
    "$program" "$@" &
    local pid=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --pid $pid --name 'GPSS Workbench')
    xdotool windowmove "$window" 0 0 windowsize "$window" 1366 768 windowfocus --sync "$window" mousemove 1365 0 sleep 2
    for key in $keys; do
        case $key in
        [0-9]*-*)
            xdotool mousemove "${key%-*}" 400 mousedown 1 mousemove "${key#*-}" 400 sleep 0.5 mouseup 1 mousemove 1365 0
            ;;
        [0-9]*s) sleep "$key" ;;
        *) xdotool key "$key" sleep 0.5 ;;
        esac
    done
    sleep 2.5 # Tokens and rows finish travelling.
    import -window "$window" -strip -define png:compression-level=9 "docs/images/$name.png"
    kill $pid
    wait $pid || true
    echo "docs/images/$name.png"
}

lecture=tests/models/cases/lecture.gps
picture network light en "903-530 ctrl+shift+a ctrl+1 30s" scripts/clinic.gps
picture window light en "F10 F10 F10 F10 F10 F10" $lecture
picture start-page light en ""
picture report dark en "F5 alt+7" --example one-server
picture lesson light ru "shift+F1 Return"

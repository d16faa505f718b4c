# Configures and builds a preset of CMakePresets.json. Sourced by ./dev, after set_up has run.

jobs=${GPSS_JOBS:-$(getconf _NPROCESSORS_ONLN)}

build_folder() {
    if [[ $1 == release ]]; then echo build; else echo "build-$1"; fi
}

configure() {
    local preset=$1 folder linker_flags=
    folder=$(build_folder "$preset")
    command -v ld.lld >/dev/null && linker_flags=-fuse-ld=lld
    if [[ -n $GPSS_PREFIX ]]; then
        # Without -L the link takes the system's older libstdc++. Without the other two,
        # KSyntaxHighlighting loads the system's Qt Network.
        linker_flags+=" \"-L$GPSS_PREFIX/lib\" \"-Wl,-rpath,$GPSS_PREFIX/lib\" -Wl,--disable-new-dtags"
    fi
    local options=("-DCMAKE_PREFIX_PATH=$GPSS_PREFIX" "-DCMAKE_EXE_LINKER_FLAGS=$linker_flags")
    # The stack protector brings libssp, which the Qt for Windows needs.
    [[ $preset != windows ]] || options=("-DQT_HOST_PATH=$(host_qt)" "-DCMAKE_EXE_LINKER_FLAGS=-fstack-protector -s")
    local wanted
    wanted="$PWD ${options[*]} $(cksum <CMakePresets.json)"
    if [[ ! -f $folder/configured-with || $(<"$folder/configured-with") != "$wanted" ]]; then
        cmake --preset "$preset" --fresh --log-level=WARNING "${options[@]}" >/dev/null
        echo "$wanted" >"$folder/configured-with"
    fi
}

build() {
    local preset=$1
    shift
    configure "$preset"
    cmake --build --preset "$preset" --parallel "$jobs" ${1:+--target "$@"} >&2
}

# Builds a static Qt and the other libraries for Windows, from Debian's sources. Sourced by ./dev, after set_up has run.
#
# Everything goes into .deps-windows/. Each library leaves a stamp there, so a build that was stopped goes on from that
# library. Delete the folder to build them all again.

windows_packages=(g++-mingw-w64-x86-64-posix icu-devtools nsis zip dpkg-dev patch perl librsvg2-bin icoutils)
windows_root=$PWD/.deps-windows
windows_prefix=$windows_root/prefix
windows_work=$windows_root/work
windows_files=$PWD/packaging/windows

# Qt's own tools (moc, rcc, lrelease) run on this machine, and must be of the version that is built.
host_qt() {
    local prefix=${GPSS_PREFIX:-/usr}
    if ! compgen -G "$prefix/lib/libQt6Core.so.6.8*" >/dev/null && ! compgen -G "$prefix/lib/*/libQt6Core.so.6.8*" >/dev/null; then
        say "The Windows build needs Qt 6.8 on this machine: use Debian 13, or Debian 12 with micromamba."
        exit 1
    fi
    echo "$prefix"
}

download_windows_sources() {
    mkdir -p "$windows_work/downloads"
    cd "$windows_work/downloads"
    use_private_apt "$windows_work/apt" 'deb trixie' 'deb-src trixie' 'deb-src bookworm'
    apt-get "${private_apt[@]}" source --download-only icu/bookworm \
        {qt6-base,qt6-svg,qt6-charts,kf6-syntax-highlighting,kf6-extra-cmake-modules,fmtlib,zlib,libcsv,rapidcheck}/trixie
    apt-get "${private_apt[@]}" download mingw-w64-common/trixie
}

# Unpacks Debian's source package $1 as $2, applies our patch if there is one, and keeps its licences for the packages.
# $3 is the number of folders that enclose the sources in the archive, if that is not 1.
unpack() {
    local folder=$windows_work/$2 archive
    rm -rf "$folder" && mkdir -p "$folder" "$windows_prefix/licences"
    archive=$(compgen -G "$windows_work/downloads/$1_*.orig.tar.?z")
    tar -xf "$archive" -C "$folder" "--strip-components=${3:-1}"
    tar -xf "$windows_work/downloads/$1"_*.debian.tar.xz -C "$folder"
    [[ ! -f $windows_files/patches/$2.patch ]] || patch -s -p1 -d "$folder" <"$windows_files/patches/$2.patch"
    archive=${archive##*/}
    cp "$folder/debian/copyright" "$windows_prefix/licences/${archive%.orig.*}.txt"
}

# Takes a folder of sources, and options for CMake.
cross_build() {
    local source=$1 folder=$windows_work/build-${1##*/}
    shift
    cmake -S "$source" -B "$folder" -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli \
        --toolchain "$windows_files/toolchain.cmake" "-DCMAKE_INSTALL_PREFIX=$windows_prefix" \
        "-DQT_HOST_PATH=$(host_qt)" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DQT_GENERATE_SBOM=OFF "$@" >/dev/null
    # Other projects' warnings would fill the screen, so the compilers' output is shown only if one fails.
    cmake --build "$folder" --parallel "$jobs" >"$folder/log" || { tail -n 40 "$folder/log" && exit 1; }
    cmake --install "$folder" >/dev/null
}

build_plain_libraries() {
    unpack icu icu
    unpack zlib zlib
    unpack libcsv libcsv
    # Of ICU's data, the programs need the code pages and the alphabetical order of their three languages.
    cd "$windows_work/icu"
    icupkg -l source/data/in/icudt72l.dat | grep -vE '\.cnv$|^cnvalias|^coll/(root|ucadata|res_index|en|ru|uk)\.' >unused.txt
    icupkg --ignore-deps -r unused.txt source/data/in/icudt72l.dat icudt72l.dat 2>/dev/null
    cross_build "$windows_files/libraries" "-DSOURCES=$windows_work" -DCMAKE_BUILD_TYPE=MinSizeRel
}

build_qtbase() {
    local name unused=(network sql dbus xml opengl opengl_dynamic vulkan openssl zstd pkg_config tabletevent timezone
        timezone_locale systemtrayicon textodfwriter mdiarea wizard lcdnumber dial splashscreen commandlinkbutton
        columnview datawidgetmapper undoview movie tuiotouch jalalicalendar hijricalendar islamiccivilcalendar
        mimetype_database style_windows11 stack_clash_protection intelcet libstdcpp_assertions)
    unused=("${unused[@]/#/-DFEATURE_}")
    unpack qt6-base qtbase
    cd "$windows_work/qtbase"
    # These are Qt's own later fixes, among them those for security.
    for name in $(grep ^upstream debian/patches/series); do patch -s -p1 <"debian/patches/$name"; done
    # Debian 12's headers for screen readers do not compile with Qt.
    dpkg-deb -x "$windows_work"/downloads/mingw-w64-common_*.deb "$windows_work/mingw"
    cp "$windows_work"/mingw/usr/share/mingw-w64/include/uiautomation*.h src/plugins/platforms/windows/
    cross_build "$PWD" -DFEATURE_static_runtime=ON -DFEATURE_optimize_size=ON -DFEATURE_icu=ON -DINPUT_opengl=no \
        -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=OFF -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "${unused[@]/%/=OFF}"
}

build_qt_modules() {
    local name
    for name in svg charts; do
        unpack "qt6-$name" "qt$name"
        cross_build "$windows_work/qt$name"
    done
}

build_highlighting() {
    unpack kf6-extra-cmake-modules ecm
    rm "$windows_prefix"/licences/kf6-extra-cmake-modules_* # Nothing of it is linked.
    cross_build "$windows_work/ecm" -DBUILD_DOC=OFF
    unpack kf6-syntax-highlighting syntax-highlighting
    cross_build "$windows_work/syntax-highlighting" -DQRC_SYNTAX=OFF -DNO_STANDARD_PATHS=ON -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_AUTORCC_OPTIONS=--no-zstd
}

build_fmt() {
    unpack fmtlib fmt
    cross_build "$windows_work/fmt" -DFMT_TEST=OFF -DFMT_DOC=OFF
}

build_rapidcheck() {
    unpack rapidcheck rapidcheck 0
    rm "$windows_prefix"/licences/rapidcheck_* # Only the tests link it.
    cross_build "$windows_work/rapidcheck" -DCMAKE_CXX_FLAGS_RELEASE=-O0
}

# These libraries are headers alone, so this machine's copies serve.
copy_header_libraries() {
    mkdir -p "$windows_prefix/share/cmake"
    cp -r /usr/include/{boost,CLI,eigen3,fast_float} "$windows_prefix/include"
    cp -r /usr/share/cmake/CLI11 "$windows_prefix/share/cmake"
}

make_windows_toolchain() {
    local step
    [[ -e $windows_root/complete ]] && return
    host_qt >/dev/null
    say "Building the libraries for Windows into .deps-windows/. On two cores this takes about 25 minutes, once."
    for step in download_windows_sources build_plain_libraries build_qtbase build_qt_modules build_highlighting \
        build_fmt build_rapidcheck copy_header_libraries; do
        [[ -e $windows_work/$step.done ]] && continue
        say "Windows toolchain: ${step//_/ }"
        ("$step") >&2
        touch "$windows_work/$step.done"
    done
    touch "$windows_root/complete"
    rm -rf "$windows_work"
}

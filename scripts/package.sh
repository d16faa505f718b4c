#!/usr/bin/env bash
# Usage: package.sh BUILD_FOLDER
#
# Writes dist/*.tar.xz and dist/*.deb. Both hold the same tree: bin/ has only links into
# lib/gpss-workbench/, where the programs lie with their own Qt and find it by relative paths.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

build=$(realpath "$1")
cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }
version=$(cached CMAKE_PROJECT_VERSION)
name=gpss-workbench-$version-linux-$(uname -m)
stage=$build/package
tree=$stage/$name
private=$tree/lib/gpss-workbench
notices=$tree/share/doc/gpss-workbench/bundled

# These belong to the machine: they talk to its drivers and services, or read its configuration.
host_libraries='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|util|GL|GLX|EGL|OpenGL|X11|X11-xcb|xcb|xkbcommon|'
host_libraries+='xkbcommon-x11|wayland-.*|fontconfig|freetype|dbus-1|cups))\.so'
plugins=(platforms/libq{xcb,offscreen}.so 'platforms/libqwayland*.so' 'wayland-shell-integration/libxdg-shell.so'
    'platforminputcontexts/lib'{compose,ibus}'*.so' platformthemes/libqxdgdesktopportal.so
    iconengines/libqsvgicon.so imageformats/libq{svg,jpeg}.so printsupport/libcupsprintersupport.so)

qt_path() {
    local tool
    tool=$(PATH=${GPSS_PREFIX:+$GPSS_PREFIX/bin:}/usr/lib/qt6/bin:$PATH command -v qmake6)
    "$tool" -query "$1"
}

# Keeps the name, version and licence of the package from which a bundled file comes.
note_origin() {
    local file record package
    file=$(realpath "$1")
    if [[ -n ${GPSS_PREFIX:-} && $file == "$GPSS_PREFIX"/* ]]; then
        if record=$(grep -lF "\"${file#"$GPSS_PREFIX"/}\"" "$GPSS_PREFIX"/conda-meta/*.json | head -1); then
            grep -m1 '"license":' "$record" >"$notices/$(basename "$record" .json)"
        else
            cp "$GPSS_PREFIX/share/doc/libkf6syntaxhighlighting6/copyright" "$notices/libkf6syntaxhighlighting6"
        fi
    elif package=$(dpkg-query --search "*/${file##*/}" 2>/dev/null | sed -n '1s/:.*//p'); then
        cp "/usr/share/doc/$package/copyright" "$notices/$package"
    fi
}

# Copies what the file $1 needs, and what those need in turn. $2 is ldd's list of where they all are.
bundle_needs() {
    local library path
    for library in $(patchelf --print-needed "$1"); do
        [[ $library =~ $host_libraries || -e $private/lib/$library ]] && continue
        path=$(sed -n "s/^\s*$library => \(.*\) (0x.*/\1/p" <<<"$2")
        [[ -n $path ]] || { echo "Cannot find $library, which $1 needs." >&2 && exit 1; }
        install -m 644 "$path" "$private/lib/$library"
        strip --strip-unneeded "$private/lib/$library"
        patchelf --set-rpath '$ORIGIN' "$private/lib/$library"
        note_origin "$path"
        bundle_needs "$path" "$2"
    done
}

make_tree() {
    local program pattern plugin copy folder
    rm -rf "$stage"
    cmake --install "$build" --component Programs --prefix "$tree" --strip >/dev/null
    mkdir -p "$private"/{bin,lib,translations} "$notices"
    for program in gpss gpss-workbench; do
        mv "$tree/bin/$program" "$private/bin/"
        ln -s "../lib/gpss-workbench/bin/$program" "$tree/bin/"
        patchelf --set-rpath '$ORIGIN/../lib' "$private/bin/$program"
        bundle_needs "$build/bin/$program" "$(ldd "$build/bin/$program")"
    done
    folder=$(qt_path QT_INSTALL_PLUGINS)
    for pattern in "${plugins[@]}"; do
        while read -r plugin; do
            copy=$private/plugins/${plugin#"$folder"/}
            install -D -m 644 "$plugin" "$copy"
            patchelf --set-rpath '$ORIGIN/../../lib' "$copy"
            bundle_needs "$plugin" "$(ldd "$plugin")"
        done < <(compgen -G "$folder/$pattern")
    done
    cp "$(qt_path QT_INSTALL_TRANSLATIONS)"/qtbase_{ru,uk}.qm "$private/translations/"
    printf '[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n' >"$private/bin/qt.conf"
    gzip -9n "$tree"/share/man/man1/*.1
}

make_deb() {
    local root=$stage/debian/gpss-workbench depends files
    mkdir -p "$root/DEBIAN"
    cp -al "$tree" "$root/usr"
    cp LICENSE "$root/usr/share/doc/gpss-workbench/copyright"
    touch "$stage/debian/control"
    mapfile -t files < <(find "$root/usr/lib" -type f \( -name '*.so*' -o -perm -u+x \))
    depends=$(cd "$stage" && dpkg-shlibdeps -O --warnings=0 --ignore-missing-info "${files[@]}" 2>shlibdeps.log) ||
        { cat "$stage/shlibdeps.log" >&2 && exit 1; }
    cat >"$root/DEBIAN/control" <<END
Package: gpss-workbench
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-GPSS Workbench} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}, fonts-dejavu-core
Section: science
Priority: optional
Description: desktop IDE for the simulation language GPSS
 Edits and runs GPSS models, and steps through the interpreter's phases
 while showing the events chains. Includes the command-line program gpss.
END
    dpkg-deb --root-owner-group -Zxz -z3 --build "$root" dist >/dev/null
}

mkdir -p dist
make_tree
XZ_OPT='-3 -T0' tar -C "$stage" --owner=0 --group=0 -cJf "dist/$name.tar.xz" "$name"
make_deb
du -h dist/*"$version"*

#!/usr/bin/env bash
# Usage: package_windows.sh BUILD_FOLDER LICENCE_FOLDER
#
# Writes an installer and a portable archive into dist/. Both hold the two programs, which need no other file, and the
# licences of all that is linked into them.
set -euo pipefail
cd "$(dirname "$0")/.."

build=$(realpath "$1")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:[A-Z]*=//p' "$build/CMakeCache.txt")
name=gpss-workbench-$version-windows
stage=$build/package/$name

# These come from this machine's packages. The toolchain has kept the licences of the libraries that it built.
linked_packages=(libcli11-dev libeigen3-dev libfast-float-dev fonts-dejavu-core mingw-w64-common gcc-mingw-w64-base
    nsis-common "$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)")

print_section() {
    printf '\n\n======== %s ========\n\n' "$1"
    cat "$2"
}

print_notices() {
    local file package
    echo "GPSS Workbench contains the works below. Their sources are Debian's source packages of these versions."
    echo "It also contains Qt's Russian and Ukrainian translations, from qttranslations, under the GNU GPL version 3."
    for file in "$1"/*.txt; do print_section "$(basename "$file" .txt)" "$file"; done
    for package in "${linked_packages[@]}"; do
        print_section "$(dpkg-query --show --showformat '${Package}_${Version}' "$package")" "/usr/share/doc/$package/copyright"
    done
}

# Debian's notices only point to the common licences, which a Windows machine does not have.
print_licences() {
    local notices file
    notices=$(print_notices "$1")
    echo "$notices"
    for file in /usr/share/common-licenses/*; do
        if [[ $notices == *"$file"* ]]; then print_section "$file" "$file"; fi
    done
}

rm -rf "$build/package"
mkdir -p "$stage" dist
cp "$build"/bin/gpss{,-workbench}.exe "$stage"
cp LICENSE "$stage/LICENSE.txt"
print_licences "$2" >"$stage/THIRD-PARTY-LICENSES.txt"

rm -f "dist/$name.zip"
(cd "$build/package" && zip -qr "$OLDPWD/dist/$name.zip" "$name")
makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DSTAGE=$stage" "-DICON=$build/generated/gpss-workbench.ico" \
    "-DOUTPUT=$PWD/dist/$name-setup.exe" packaging/windows/installer.nsi
du -h "dist/$name"*

# Installs what the build needs. Sourced by ./dev.
#
# Qt and KSyntaxHighlighting come from the first of these that is possible:
#   1. the system, if it packages KDE Frameworks 6 (Debian 13);
#   2. a private prefix, .deps/, made with micromamba (Debian 12);
#   3. the system's Qt 6.4, without KSyntaxHighlighting (Debian 12, Ubuntu 24.04).

build_packages=(g++ cmake ninja-build ccache lld libgl-dev libfmt-dev libcli11-dev libboost-dev
    libeigen3-dev libfast-float-dev libminizip-dev libcsv-dev librapidcheck-dev fonts-dejavu-core)
test_packages=(clang-format-19 clang-tidy-19 parallel poppler-utils)
fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
packaging_packages=(patchelf dpkg-dev xz-utils)
qt_packages=(qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins qt6-translations-l10n)
highlighting_package=libkf6syntaxhighlighting-dev
debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

say() { echo "dev: $*" >&2; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

update_package_lists() {
    [[ -n ${lists_are_fresh:-} ]] || as_root apt-get update -qq
    lists_are_fresh=1
}

install_packages() {
    local package missing=() installed
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing with apt: ${missing[*]}"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Takes further packages. Qt Charts needs Qt OpenGL, which only Debian 12 packages apart.
install_system_qt() {
    install_packages "${qt_packages[@]}" "$@"
    compgen -G '/usr/lib/*/cmake/Qt6OpenGL/Qt6OpenGLConfig.cmake' >/dev/null || install_packages libqt6opengl6-dev
}

# Takes a folder and lines such as 'deb trixie'. Sets private_apt to the options with which apt-get uses those sources
# and keeps its state in that folder, which leaves the system's state untouched.
use_private_apt() {
    local folder=$1 mirror line
    shift
    update_package_lists
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mkdir -p "$folder"/{lists/partial,cache/archives/partial}
    for line; do echo "${line% *} [signed-by=$debian_keyring] $mirror ${line#* } main"; done >"$folder/sources.list"
    private_apt=(-qq -o "Dir::Etc::sourcelist=$folder/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$folder/lists" -o "Dir::Cache=$folder/cache" -o "APT::Sandbox::User=$(id -un)"
        -o Acquire::Languages=none)
    apt-get "${private_apt[@]}" update
}

# Debian 13's build needs only Qt 6.8, so it works in the prefix.
add_highlighting_to_prefix() {
    say "Unpacking Debian 13's KSyntaxHighlighting into .deps/"
    local scratch archive
    scratch=$(mktemp -d)
    use_private_apt "$scratch" 'deb trixie'
    (cd "$scratch" && apt-get "${private_apt[@]}" download libkf6syntaxhighlighting6 "$highlighting_package")
    for archive in "$scratch"/*.deb; do dpkg-deb -x "$archive" "$scratch/unpacked"; done
    cp -a "$scratch/unpacked/usr/." .deps/
    rm -rf "$scratch"
}

prefix_is_complete() {
    compgen -G '.deps/lib/*/cmake/KF6SyntaxHighlighting' >/dev/null
}

make_prefix() {
    if [[ ! -d .deps/lib/cmake/Qt6Charts ]]; then
        say "Installing Qt 6.8 from conda-forge into .deps/ (1.2 GB)"
        micromamba create -y -q -p "$PWD/.deps" -c conda-forge qt6-main=6.8 qt6-charts=6.8
    fi
    add_highlighting_to_prefix
}

can_make_prefix() {
    [[ ${GPSS_TOOLCHAIN:-} != system ]] && command -v micromamba >/dev/null && grep -qx ID=debian /etc/os-release
}

system_offers_highlighting() {
    is_installed "$highlighting_package" && return
    update_package_lists
    apt-cache show "$highlighting_package" >/dev/null 2>&1
}

# Takes further packages to install. Sets GPSS_PREFIX if the private prefix is to be used.
set_up() {
    export GPSS_PREFIX=
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt, so nothing is installed. The build needs its equivalents of:"
        say "${build_packages[*]} ${qt_packages[*]} $highlighting_package $*"
        return
    fi
    install_packages "${build_packages[@]}" "$@"
    if [[ ${GPSS_TOOLCHAIN:-} != system ]] && prefix_is_complete; then
        GPSS_PREFIX=$(realpath .deps)
    elif ! can_make_prefix && is_installed qt6-charts-dev && [[ -d build || -d build-draft ]]; then
        install_system_qt
    elif system_offers_highlighting; then
        install_system_qt "$highlighting_package"
    elif can_make_prefix; then
        make_prefix
        GPSS_PREFIX=$(realpath .deps)
    else
        say "This system has no KSyntaxHighlighting for Qt 6: the editor will be coloured from the engine's tokens."
        install_system_qt
    fi
}

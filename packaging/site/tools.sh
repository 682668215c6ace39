#!/bin/sh
# usage: tools.sh FOLDER
# Installs Emscripten from conda-forge into FOLDER, unless it is there.
set -eu

folder=$1
[ ! -e "$folder/installed" ] || exit 0
if ! command -v micromamba >/dev/null 2>&1; then
    echo "The site is built with Emscripten from conda-forge. Install micromamba, and run this again." >&2
    exit 1
fi

echo "Installing with micromamba into $folder (2 GB): emscripten meson ninja binaryen"
create() { micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$@"; }
rm -rf "$folder"
create "$folder/emscripten" emscripten=4.0.9 meson ninja
# The binaryen that comes with this Emscripten is too old for it, and fails at -O2.
create "$folder/binaryen" binaryen=121
touch "$folder/installed"

#!/bin/sh
# usage: check.sh BUILD VERSION
# Installs from the package, the tarball and a clone into scratch folders, removes the source, and
# uses each install as a user would.
set -eu
build=$1
version=$2
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset MAKEFLAGS MAKELEVEL
"$build/rollmap" cluster --theme tavern --seed 7 --quiet -o expected.png

# usage: try NAME PREFIX LIBDIR
try() (
    mkdir "use-$1"
    cd "use-$1"
    export PKG_CONFIG_PATH="$3/pkgconfig"
    "$2/bin/rollmap" cluster --theme tavern --seed 7 --quiet
    cmp cluster-7.png ../expected.png
    example=$2/share/doc/rollmap/samples/example.c
    # shellcheck disable=SC2046 # a word for each flag
    cc "$example" $(pkg-config --cflags --libs rollmap) -o shared
    # shellcheck disable=SC2046
    cc "$example" $(pkg-config --cflags --libs --static rollmap | sed 's/-lrollmap/-l:librollmap.a/') \
        -o static
    LD_LIBRARY_PATH=$3 ./shared >/dev/null
    cmp tavern.png ../expected.png
    rm tavern.png
    ./static >/dev/null
    cmp tavern.png ../expected.png
    rm tavern.png
    released=$project/tests/fixtures/released/program-0.1.0
    # shellcheck disable=SC2046
    cc -I"$released" "$released/example.c" $(pkg-config --libs rollmap) -o released
    LD_LIBRARY_PATH=$3 ./released >/dev/null
    cmp tavern.png ../expected.png
    for library in "-D $3/librollmap.so" "-g $3/librollmap.a"; do
        # shellcheck disable=SC2086 # a flag and a file
        nm --defined-only $library | awk 'NF == 3 { print $3 }' | LC_ALL=C sort |
            diff "$project/packaging/symbols.txt" -
    done
    zcat -f "$2"/share/man/man1/rollmap.1* | grep -q 'skip\\-existing'
    bash -n "$2/share/bash-completion/completions/rollmap"
    echo "The install from the $1 works."
)

# usage: from_source NAME FOLDER CFLAGS
from_source() {
    make -s -C "$2" -j"$(getconf _NPROCESSORS_ONLN)" CFLAGS="$3" install PREFIX="$scratch/$1" >/dev/null
    make -s -C "$2" CFLAGS="$3" install DESTDIR="$scratch/staged" >/dev/null
    make -s -C "$2" uninstall DESTDIR="$scratch/staged" >/dev/null
    [ -z "$(find staged ! -type d)" ] || { echo "uninstall left files" >&2 && exit 1; }
    rm -rf "$2"
    try "$1" "$scratch/$1" "$scratch/$1/lib"
}

dpkg-deb --extract "$build/rollmap_${version}_$(dpkg --print-architecture).deb" package
PKG_CONFIG_SYSROOT_DIR=$scratch/package \
    try package "$scratch/package/usr" "$(echo "$scratch"/package/usr/lib/*)"
tar -xf "$build/rollmap-$version.tar.gz"
from_source tarball "rollmap-$version" '-O0 -flto'
git clone -q "file://$project" source
from_source clone source -O0

#!/bin/sh
# usage: sources.sh FOLDER
# Unpacks the Debian 12 source package of each library in libraries.tsv as FOLDER/PACKAGE/tree,
# beside the files that it came in. apt works on lists of its own, so the system's stay as they are.
set -eu

table=$(cd "$(dirname "$0")" && pwd)/libraries.tsv
mkdir -p "$1"
cd "$1"
missing=$(sed '/^#/d' "$table" | cut -f1 | while read -r package; do
    [ -d "$package/tree" ] || printf ' %s' "$package"
done)
[ -n "$missing" ] || exit 0

own=$PWD/.apt
with_own_lists() {
    "$@" -o Dir::Etc::SourceList="$own/sources.list" -o Dir::Etc::SourceParts="$own/parts" \
        -o Dir::State::Lists="$own/lists" -o Dir::Cache="$own/cache" -o APT::Sandbox::User="$(id -un)"
}

list_archives() {
    if [ -n "${DEBIAN_MIRROR:-}" ]; then
        echo "deb-src $DEBIAN_MIRROR bookworm main"
    else
        # shellcheck disable=SC2016 # apt fills these in
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' |
            grep -E ' bookworm(-security)? main$' | sort -u -k3
    fi
}

# An archive may list a revision whose files it no longer has, so each is tried, the newest first.
# If none is whole, the authors' own tarball serves.
unpack() {
    for revision in $(with_own_lists apt-cache showsrc --only-source "$1" |
        sed -n 's/^Version: //p' | sort -ruV); do
        if with_own_lists apt-get source -qq --only-source --download-only "$1=$revision" >>log 2>&1; then
            dpkg-source -x "$1_${revision#*:}.dsc" unpacked >>log 2>&1
            return
        fi
    done
    mkdir unpacked
    tar -xf "$1"_*.orig.tar.?z* -C unpacked --strip-components 1
}

mkdir -p "$own/lists/partial" "$own/cache" "$own/parts"
if ! list_archives >"$own/sources.list" || [ ! -s "$own/sources.list" ]; then
    echo "apt knows no archive of Debian 12. Give one's address as DEBIAN_MIRROR." >&2
    exit 1
fi
echo "Downloading Debian's sources into $PWD:$missing"
with_own_lists apt-get update -qq
for package in $missing; do
    rm -rf "$package"
    mkdir "$package"
    (cd "$package" && unpack "$package" && mv unpacked tree)
done

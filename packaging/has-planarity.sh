#!/bin/sh
# Succeeds if a program can be built with libplanarity, by $CC with $CPPFLAGS and $LDFLAGS.
# pkg-config cannot say, since not every package of version 3 has a file for it.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
flags=$(pkg-config --cflags --libs libplanarity 2>/dev/null || echo -lplanarity)
for header in graph.h graphLib.h; do
    printf '#include <planarity/%s>\nint main(void) { return !gp_New(); }\n' $header >"$folder/probe.c"
    # shellcheck disable=SC2086 # each holds several words
    if ${CC:-cc} ${CPPFLAGS-} ${LDFLAGS-} "$folder/probe.c" $flags -o "$folder/probe" 2>/dev/null; then
        exit 0
    fi
done
exit 1

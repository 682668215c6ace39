#!/bin/sh
# usage: run.sh FUZZER ROLLMAP TARGET SECONDS
# Starts from the project's own files. The corpus and any finding stay beside the fuzzer.
set -eu
target=$3
rollmap=$2
work=$(dirname "$1")/$target
corpus=$work/corpus
mkdir -p "$corpus"

made() { "$rollmap" "$@" --quiet 2>/dev/null; }
case $target in
dice)
    count=0
    for text in 3d6+2 d% 4d6kh3 '2d6*10' pm6 3W6 '32 15 / .. 64' '1 3 2 5 4 4'; do
        count=$((count + 1))
        printf %s "$text" >"$corpus/$count"
    done
    ;;
theme) cp src/theme/builtin/*.yaml src/theme/parts/rulings.yaml src/theme/parts/mill-adventure.yaml tests/fixtures/released/*/theme.yaml "$corpus" ;;
style) cp styles/*.yaml tests/fixtures/released/*/style.yaml "$corpus" ;;
lang) cp src/describe/phrases/de.yaml tests/fixtures/released/*/language.yaml "$corpus" ;;
graph)
    cp samples/undercroft.yaml tests/fixtures/released/*/graph.yaml "$corpus"
    made five-room --seed 1 -o "$corpus/rolled.yaml"
    ;;
mermaid) cp samples/watchtower.md tests/fixtures/chart.md "$corpus" ;;
map) cp tests/fixtures/*.json tests/fixtures/released/*/*-map.json "$corpus" ;;
save) cp tests/fixtures/released/*/game.json "$corpus" ;;
steps)
    # The first line picks the map.
    for letter in a b c d e f g h; do
        { echo $letter && made list steps | grep -o "'[^']*'" | tr -d "'"; } >"$corpus/all-$letter"
        { echo $letter && cat tests/fixtures/steps.txt; } >"$corpus/some-$letter"
    done
    ;;
picture)
    cp tests/fixtures/imports/* "$corpus"
    made render tests/fixtures/mill.json --width 50 --no-key --no-legend -o "$corpus/mill.png"
    made render tests/fixtures/mill.json --format svg -o - | grep '^<svg\|rollmap' >"$corpus/mill.svg"
    ;;
gridmapper | textmapper)
    cp tests/fixtures/imports/"$target".* "$corpus"
    made render samples/cistern.gridmapper -o "$corpus/cistern.$target"
    made cluster --seed 1 --rooms 4 --levels 2 -o "$corpus/rolled.$target"
    ;;
*) cp tests/fixtures/imports/"$target".* "$corpus" ;;
esac
# Every word in the program's own strings is worth trying.
find src -name '*.c' -exec cat {} + | grep -o '"[a-z_-]\{2,20\}"' | sort -u >"$work/words"

status=0
TARGET=$target "$1" "$corpus" -dict="$work/words" -artifact_prefix="$work/" -max_total_time="$4" \
    -max_len=32768 -timeout=20 >"$work/log" 2>&1 || status=$?
[ "$status" = 0 ] || grep -v '^#[0-9]\|NEW_FUNC' "$work/log" | tail -n 60
echo "$target: $(grep '^Done\|Test unit written' "$work/log")"
exit "$status"

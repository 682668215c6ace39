#!/bin/sh
# Prints the C source of the table in assets.h, for the files given.
set -eu

echo '#include "base/assets.h"'
count=0
for file; do
    count=$((count + 1))
    echo "static const unsigned char DATA_$count[] = \"\""
    od -An -v -tx1 "$file" | sed 's/ *\([0-9a-f][0-9a-f]\) */\\x\1/g; s/.*/"&"/'
    echo ';'
done

echo 'const Asset ASSETS[] = {'
count=0
for file; do
    count=$((count + 1))
    folder=$(basename "$(dirname "$file")")
    [ "$folder" != builtin ] || folder=themes
    name=$(basename "$file")
    echo "    {\"$folder\", \"${name%.*}\", DATA_$count, sizeof DATA_$count - 1},"
done
echo '    {0},'
echo '};'

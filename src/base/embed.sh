#!/bin/sh
# usage: embed.sh HEADER "TYPE NAME" FILE...
# Prints the C source of a table of files, such as the one in assets.h.
set -eu

echo "#include \"$1\""
table=$2
shift 2
count=0
for file; do
    count=$((count + 1))
    echo "static const unsigned char DATA_${count}[] = \"\""
    od -An -v -tx1 "$file" | sed 's/ *\([0-9a-f][0-9a-f]\) */\\x\1/g; s/.*/"&"/'
    echo ';'
done

echo "const ${table}[] = {"
count=0
for file; do
    count=$((count + 1))
    folder=$(basename "$(dirname "$file")")
    [ "$folder" != builtin ] || folder=themes
    name=$(basename "$file")
    echo "    {\"$folder\", \"${name%.*}\", DATA_$count, sizeof DATA_$count - 1, \"${name##*.}\"},"
done
echo '    {0},'
echo '};'

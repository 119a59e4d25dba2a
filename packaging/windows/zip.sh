#!/bin/sh
# zip.sh ZIP LIBRARIES PROGRAM PAGE...: packs the program, its DLLs, their licences and the manual.
set -eu

zip=$(realpath -m "$1")
libraries=$2
program=$3
shift 3
folder=${zip%.zip}
rm -rf "$zip" "$folder"
mkdir -p "$folder/manual"

cp "$program" "$(dirname "$program")"/lib*.dll "$folder"
cp --parents "$@" "$folder/manual"
cp -R "$libraries/licences" "$folder"
rm "$folder/licences/cmocka.txt" # only the tests use it
cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64.txt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/licences/libgcc.txt"
# Debian's files only point to the texts of the usual licences.
grep -oh '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$folder"/licences/* | sort -u |
    while read -r text; do
        [ ! -e "$text" ] || cp "$text" "$folder/licences/${text##*/}.txt"
    done
sed 's/$/\r/' "$(dirname "$0")/start-here.txt" >"$folder/Start here.txt"

(cd "$folder" && zip -qr9X "$zip" .)
rm -r "$folder"
echo "$zip"

#!/bin/sh
# Starts Wine in $WINEPREFIX, making that if need be. It ends a minute after its last program.
set -eu

unset TMPDIR
mkdir -p "$WINEPREFIX"
# One that is left from an earlier program would end with each test, and start again slowly.
wineserver --kill || true
wineserver --wait
wineserver --persistent=60 >/dev/null 2>&1
LC_ALL=C.UTF-8 wineboot >/dev/null 2>&1 </dev/null
# These would override the TMP that under-wine.sh gives.
for key in 'HKCU\Environment' 'HKLM\System\CurrentControlSet\Control\Session Manager\Environment'; do
    wine reg delete "$key" /v TMP /f >/dev/null 2>&1 || true
done
# Wine links Documents and the like to the user's own folders, where no test may write.
for folder in "$WINEPREFIX"/drive_c/users/*/*; do
    if [ -L "$folder" ]; then
        rm "$folder"
        mkdir "$folder"
    fi
done

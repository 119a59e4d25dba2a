#!/bin/sh
# coverage.sh BUILD SOURCE...: adds up what gcov says of each source, by folder.
set -eu

build=$1
shift
for source; do
    lines=$build/lines/$source.gcov
    mkdir -p "${lines%/*}"
    gcov --stdout "$build/${source%.c}.o" >"$lines" 2>/dev/null
    cat "$lines"
done | awk -F: '
    $3 == "Source" && $2 == 0 { split($4, path, "/"); folder = $4 ~ /^src\/.*\.c$/ ? path[2] : "" }
    folder && $1 ~ /[0-9#]/ { all[folder]++; if ($1 !~ /#/) run[folder]++ }
    function row(name, run, all) {
        return sprintf("%-10s %6d of %6d lines  %5.1f%%", name, run, all, 100 * run / all)
    }
    END {
        for (folder in all) {
            print row(folder, run[folder], all[folder]) | "sort"
            run_in_all += run[folder]
            in_all += all[folder]
        }
        close("sort")
        print row("in all", run_in_all, in_all)
    }'

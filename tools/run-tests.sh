#!/bin/sh
# run-tests.sh JOBS PROGRAM...: runs cmocka programs side by side and adds up their results.
# A program's output is kept beside it as PROGRAM.log, and shown if it fails.
set -u

jobs=$1
shift
# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -P "$jobs" -n 1 sh -c '
    if "$0" >"$0.log" 2>&1 </dev/null; then
        echo "ok      ${0##*/tests/}"
        grep "^skipped:" "$0.log" | sort -u | sed "s/^/        /"
    else
        grep -v -e "^\[ RUN " -e "^\[       OK " "$0.log"
        echo "FAILED  ${0##*/tests/}"
        exit 1
    fi'
status=$?

for program; do cat "$program.log"; done | awk -v status="$status" '
    /^\[       OK \]/ { passed++ }
    /^\[  FAILED  \] [0-9]+ test/ { failed += $4 }
    /^\[  SKIPPED \] [0-9]+ test/ { skipped += $4 }
    END { printf "%d passed, %d failed, %d skipped\n", passed, failed ? failed : status != 0, skipped }'
[ "$status" = 0 ]

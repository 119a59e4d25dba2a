#!/bin/sh
# Fails, naming the line, if a file of src/ includes one from a layer above its own, or
# names an option or a command below cli/.
set -eu

status=0

# point_down PREFIX FOLDER...: none of the folders includes from one named before it.
point_down() {
    prefix=$1
    above=
    shift
    for layer; do
        [ -z "$above" ] || ! grep -rnE "#include \"$prefix($above)/" "src/$prefix$layer" || status=1
        above=${above:+$above|}$layer
    done
}

point_down '' cli desk present office book formats rules rating base
point_down office/ appeals lookup corrections import people editions identity changes periods
! grep -nE '#include "office/[a-z]+/' src/office/*.[ch] || status=1
! grep -rn --exclude-dir=book -e 'sqlite3\.h' -e '"book/internal\.h"' -e '"book/facts\.h"' src || status=1
[ "$status" = 0 ] || echo "These includes point the wrong way; see docs/architecture.md." >&2

# Two texts only look so: the keys of held claims and the heading of a site's manifest are stored.
if grep -rnE '^([^"/]|"[^"]*"|/[^*])*"[^"]*(--[a-z]{2}|`[a-z])' --exclude-dir=cli src |
    grep -vE '^[^ ]* +\* |amendment_json\.c:.*"--[a-z-]+"|manifest_heading'; then
    echo "Only src/cli/ names options and commands; offer a way out (src/base/error.h)." >&2
    status=1
fi
exit "$status"

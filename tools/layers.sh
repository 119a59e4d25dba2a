#!/bin/sh
# Fails, naming the line, if a file of src/ includes one from a layer above its own, or
# names an option or a command below cli/.
set -eu

above=
status=0
for layer in cli desk present office book formats rules rating base; do
    [ -z "$above" ] || ! grep -rnE "#include \"($above)/" "src/$layer" || status=1
    above=${above:+$above|}$layer
done
! grep -rn --exclude-dir=book -e 'sqlite3\.h' -e '"book/internal\.h"' -e '"book/facts\.h"' src || status=1
[ "$status" = 0 ] || echo "These includes point the wrong way; see docs/architecture.md." >&2

# Two texts only look so: the keys of held claims and the heading of a site's manifest are stored.
if grep -rnE '^([^"/]|"[^"]*"|/[^*])*"[^"]*(--[a-z]{2}|`[a-z])' --exclude-dir=cli src |
    grep -vE '^[^ ]* +\* |amendment_json\.c:.*"--[a-z-]+"|manifest_heading'; then
    echo "Only src/cli/ names options and commands; offer a way out (src/base/error.h)." >&2
    status=1
fi
exit "$status"

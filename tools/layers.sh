#!/bin/sh
# Fails, naming the line, if a file of src/ includes one from a layer above its own.
set -eu

above=
status=0
for layer in cli desk present office book formats rules rating base; do
    [ -z "$above" ] || ! grep -rnE "#include \"($above)/" "src/$layer" || status=1
    above=${above:+$above|}$layer
done
! grep -rn --exclude-dir=book -e 'sqlite3\.h' -e '"book/internal\.h"' -e '"book/facts\.h"' src || status=1
[ "$status" = 0 ] || echo "These includes point the wrong way; see docs/architecture.md." >&2
exit "$status"

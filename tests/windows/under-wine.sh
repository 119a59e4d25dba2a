#!/bin/sh
# A copy of this, under the name NAME, runs NAME.exe under Wine. Wine reads arguments and file names
# in the locale's encoding. TMPDIR becomes the program's TMP, since Wine would start anew in it.
export WINETMP="${TMPDIR:-/tmp}"
unset TMPDIR
LC_ALL=C.UTF-8 exec wine "$0.exe" "$@"

#!/bin/sh
# Fails, naming the line, if src/ leans on one system outside src/base/posix/ and src/base/windows/.
# The compiler for Windows finds the rest: these compile there, and then do something else.
set -eu

status=0
# forbid PATTERN INSTEAD: looks at code, and passes over comments and the insides of strings.
forbid() {
    if grep -rnE --exclude-dir=posix --exclude-dir=windows "^([^\"/]|\"[^\"]*\"|/[^*])*$1" src |
        grep -vE '^[^ ]* +\* '; then
        echo "Use $2." >&2
        status=1
    fi
}

forbid '#.*(_WIN32|__linux__|__MINGW|__unix__)' 'base/system.h, and no conditional compilation'
forbid '#include <(unistd|pthread|dirent|fcntl|signal|windows|sys/.*)\.h>' 'base/system.h'
forbid '\b(tmpfile|strerror)\(' 'memory_stream_open() or system_failure()'
forbid '\brename\([^,]*,[^,]*\)' 'system_replace()'
forbid '\bfopen\(.*"([rwa]\+?|[^"]*x)"\)' 'a binary mode, or system_create()'
forbid '\b(exp|exp2|log|log2|log10|pow)\(' 'base/real.h'
forbid '\bqsort\(' 'SORT(), which keeps the order of equal items'
exit "$status"

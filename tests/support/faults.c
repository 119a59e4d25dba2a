#include "support/faults.h"

#include <stdlib.h>
#include <unistd.h>

#define AIDS "\"${RATEBOOK%/*}\"/tests/faults"

static const char *with_shim(const char *program, const char *fault, int at)
{
    /* ASan would otherwise insist on being the first library to be loaded. */
    return FORMAT("env LD_PRELOAD=%s FAULT=%s FAULT_AT=%d "
                  "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 %s",
                  AIDS "/shim.so", fault, at, program);
}

const char *with_fault(const char *fault, int at)
{
    return with_shim("\"$RATEBOOK\"", fault, at);
}

const char *next_version_with_fault(const char *fault, int at)
{
    return with_shim(AIDS "/next/ratebook", fault, at);
}

bool fault_struck(void)
{
    return rmdir("../struck") == 0;
}

const char *book_content(const char *path)
{
    struct outcome outcome = shell("sqlite3 -bail -readonly '%s' 'PRAGMA integrity_check' "
                                   "'PRAGMA user_version' '.sha3sum --schema'",
                                   path);
    assert_string_equal(outcome.err, "");
    assert_memory_equal(outcome.out, "ok\n", 3);
    return outcome.out;
}

const char *files_here(void)
{
    return shell_ok("LC_ALL=C ls -A | tr '\\n' ' '");
}

void make_small_book(void)
{
    write_file("february.csv", "event,date,white,black,result\n"
                               "February,2024-02-10,Ann Madeup,Bob Invented,0-1\n");
    ratebook("init --rules club-elo");
    write_file("../january.csv", "event,date,white,black,result\n"
                                 "January,2024-01-10,Ann Madeup,Bob Invented,1-0\n");
    ratebook("import ../january.csv");
    ratebook("close 2024-01");
}

/* A command of the program. Parsing, help, the man page and completion all read these. */
#ifndef RATEBOOK_CLI_COMMAND_H
#define RATEBOOK_CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>

/* An option of one name takes an argument in every command or in none. */
struct option_spec {
    const char *name;     /* without the dashes; NULL ends a list */
    const char *argument; /* "DATE", "FILE", or choices as "fide|book"; NULL for a switch */
    const char *help;
};

enum command_trait {
    READS_BOOK = 1,     /* --db */
    WRITES_BOOK = 2,    /* --db, --dry-run and --officer; the command is one journal entry */
    MAKES_BOOK = 4,     /* with WRITES_BOOK: the book need not exist */
    ONE_LIST = 8,       /* --list, and the office has its list */
    PRINTS_ROWS = 16,   /* --format and -o */
    TAKES_GROUNDS = 32, /* --cause and --reason, which go into the journal entry */
    ANY_LIST = 64,      /* with ONE_LIST: without --list, the first will do even for a write */
    PRINTS_TEXT = 128,  /* -o */
    RUNS_UNTIL_STOPPED = 1024, /* Ctrl-C is its proper end */
    REHEARSES = 512,       /* with READS_BOOK: it tries changes out, and they are never committed */
    OPERAND_OR_BOOK = 256, /* with an operand, no book is opened */
};

enum {
    MOST_OPTION_GROUPS = 6
};

struct call;

struct command {
    const char *name;     /* "players find"; NULL ends a family */
    const char *operands; /* "PLAYER [EDITION]" or "FILE...", which also says how many */
    const char *summary;  /* one line, with no full stop */
    const char *details;  /* a paragraph for its own help, or NULL */
    const char *example;  /* the words after "ratebook" */
    unsigned traits;      /* enum command_trait */
    const char *formats;  /* more choices for --format, such as "xlsx|vega"; or NULL */
    const struct option_spec *options[MOST_OPTION_GROUPS];
    /* Prints to call->out and is true, or is false with the reason in the office's error. */
    bool (*run)(struct call *call);
};

struct command_family {
    const char *heading;
    const struct command *commands;
};

/* In the order of the help; the last has no commands. Neighbours may share a heading. */
extern const struct command_family command_families[];

/* The command after `previous`, or the first if that is NULL; NULL after the last. */
const struct command *command_next(const struct command *previous);

enum {
    MOST_COMMAND_OPTIONS = 48
};

struct option_list {
    const struct option_spec *items[MOST_COMMAND_OPTIONS];
    size_t count;
};

/* The command's own options, then those that its traits give it. */
struct option_list command_options(const struct command *command);

#endif

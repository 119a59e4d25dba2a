/* Rule files: YAML to a checked rule set. */
#ifndef RATEBOOK_RULES_RULE_FILE_H
#define RATEBOOK_RULES_RULE_FILE_H

#include "rating/rules.h"

enum {
    RULE_FILE_MOST_BYTES = 256 * 1024
};

/* Reads and checks a rule file. NULL if it has faults, each of which is in `err` with its line. */
const struct rules *rule_file_read(const char *file, const char *text, size_t size,
                                   struct arena *arena, struct error *err);

/* The text of a built-in rule set, or NULL. */
const char *rule_file_built_in(const char *name);

/* "club-elo, eso-2003, ...", for messages and help. */
const char *rule_file_built_in_names(struct arena *arena);

#endif

/* Reading YAML values into the structs that tables of settings describe. */
#ifndef RATEBOOK_RULES_SETTING_READER_H
#define RATEBOOK_RULES_SETTING_READER_H

#include "rating/setting.h"
#include "rules/yaml_tree.h"

enum {
    SETTING_MOST_TEXT_BYTES = 200
};

struct setting_reader {
    const char *file;
    struct arena *arena;
    struct error *err;
};

/* A table of settings, and the zeroed struct that it fills. */
struct setting_target {
    const struct setting *table;
    void *values;
};

/* Reads a mapping whose keys are those of all the targets together, and reports every fault. */
bool settings_read(const struct setting_reader *reader, const struct yaml_value *mapping,
                   const struct setting_target *targets, size_t target_count);

#endif

/* A YAML document as a small tree that knows its lines. */
#ifndef RATEBOOK_RULES_YAML_TREE_H
#define RATEBOOK_RULES_YAML_TREE_H

#include "base/error.h"

enum {
    YAML_MOST_DEPTH = 16,
    YAML_MOST_VALUES = 10000,
};

enum yaml_shape {
    SHAPE_SCALAR,
    SHAPE_SEQUENCE,
    SHAPE_MAPPING,
};

struct yaml_value {
    enum yaml_shape shape;
    uint32_t line;            /* of its key, if it has one */
    const char *key;          /* in a mapping; else NULL */
    const char *text;         /* a scalar's; else "" */
    struct yaml_value *first; /* of the values within it */
    struct yaml_value *next;
    size_t count;
};

/* The file's one document. NULL, with the reason in `err`, if it is not YAML in UTF-8, uses an
 * alias, or is past the limits. A key given twice is kept twice. */
const struct yaml_value *yaml_tree_read(const char *file, const char *text, size_t size,
                                        struct arena *arena, struct error *err);

/* The first value of a mapping with this key, or NULL. */
const struct yaml_value *yaml_tree_find(const struct yaml_value *mapping, const char *key);

#endif

/* A hash table from byte strings to numbers. */
#ifndef RATEBOOK_BASE_MAP_H
#define RATEBOOK_BASE_MAP_H

#include <stdint.h>

#include "base/arena.h"

/* Start it as {.arena = arena}. */
struct map {
    struct arena *arena;
    struct map_slot *slots;
    size_t capacity;
    size_t count;
};

/* Where the key's value is kept, until the next addition. A new key is copied, with the value 0. */
uint32_t *map_at(struct map *map, const void *key, size_t size);

/* The key's value, or 0. */
uint32_t map_get(const struct map *map, const void *key, size_t size);

/* Makes room for `count` keys in all, where that is known beforehand. */
void map_reserve(struct map *map, size_t count);

#endif

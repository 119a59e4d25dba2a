/* sort_items() of arena.h: a merge sort. */
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"

struct sorter {
    size_t size;
    int (*compare)(const void *, const void *);
    char *spare; /* room for half the items */
};

/* The usual sizes are copied without a call. */
static void copy_item(char *to, const char *from, size_t size)
{
    if (size == 4)
        memcpy(to, from, 4);
    else if (size == 8)
        memcpy(to, from, 8);
    else
        memcpy(to, from, size);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the logarithm of the count */
static void sort_part(const struct sorter *sorter, char *items, size_t count)
{
    if (count < 2)
        return;
    size_t size = sorter->size;
    size_t left_bytes = count / 2 * size;
    char *right = items + left_bytes;
    sort_part(sorter, items, count / 2);
    sort_part(sorter, right, count - count / 2);
    if (count > 2 && sorter->compare(right - size, right) <= 0)
        return;
    const char *end = items + count * size;
    const char *left = memcpy(sorter->spare, items, left_bytes);
    const char *left_end = left + left_bytes;
    for (; left < left_end && right < end; items += size) {
        if (sorter->compare(left, right) <= 0) {
            copy_item(items, left, size);
            left += size;
        } else {
            copy_item(items, right, size);
            right += size;
        }
    }
    memcpy(items, left, (size_t)(left_end - left));
}

void sort_items(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (count < 2)
        return;
    char *spare = malloc(count / 2 * size);
    if (!spare)
        out_of_memory();
    sort_part(&(struct sorter){size, compare, spare}, items, count);
    free(spare);
}

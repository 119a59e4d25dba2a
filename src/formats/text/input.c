#include "formats/text/input.h"

#include <string.h>

struct memory {
    const char *bytes;
    size_t left;
};

static size_t read_memory(void *context, char *bytes, size_t capacity)
{
    struct memory *memory = context;
    size_t size = MIN(capacity, memory->left);
    if (size == 0)
        return 0;
    memcpy(bytes, memory->bytes, size);
    memory->bytes += size;
    memory->left -= size;
    return size;
}

struct input input_from_memory(struct arena *arena, const char *name, const char *bytes,
                               size_t size)
{
    struct memory *memory = NEW(arena, struct memory);
    *memory = (struct memory){bytes, size};
    return (struct input){.name = name, .read = read_memory, .context = memory, .size = size};
}

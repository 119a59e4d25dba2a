#include "base/embedded.h"

#include "base/text.h"

const struct embedded_file *embedded_find(const char *path)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (text_equal(file->path, path))
            return file;
    return NULL;
}

const struct embedded_file *embedded_next(const char *folder, const struct embedded_file *previous)
{
    for (const struct embedded_file *file = previous ? previous + 1 : embedded_files; file->path;
         file++)
        if (text_starts_with(file->path, folder))
            return file;
    return NULL;
}

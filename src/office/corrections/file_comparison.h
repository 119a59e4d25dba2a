/* An edition against a list that was computed elsewhere. */
#ifndef RATEBOOK_OFFICE_FILE_COMPARISON_H
#define RATEBOOK_OFFICE_FILE_COMPARISON_H

#include "formats/text/input.h"
#include "office/corrections/republish.h"

struct file_difference {
    const char *id;
    const char *name;
    struct move move; /* from the edition's rating to the file's */
    const char *remark;
};

struct file_differences {
    struct file_difference *items;
    size_t count;
    size_t capacity;
};

/* The file's rows that differ, in its order, and then the edition's rated players whom it lacks.
 * Players are found by book ID, FIDE ID or a name that only one has. */
bool compare_with_file(struct office *office, struct edition *edition, const char *path,
                       struct dialect dialect, struct file_differences *differences);

#endif

/* A checked copy of the book. */
#ifndef RATEBOOK_OFFICE_BACKUP_H
#define RATEBOOK_OFFICE_BACKUP_H

#include "office/editions/verify.h"

/* Copies the book, which is open for reading, to a new file that appears only once it has been
 * verified. The office is left with the copy open in place of the book. */
bool backup_book(struct office *office, const char *path, struct verify_account *account);

#endif

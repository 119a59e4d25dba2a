/* Files with a row for each player: the register, and lists that were published elsewhere. */
#ifndef RATEBOOK_OFFICE_TAKEOVER_H
#define RATEBOOK_OFFICE_TAKEOVER_H

#include "formats/lists/roster.h"
#include "office/identity/matching.h"
#include "office/people/omissions.h"

struct roster_request {
    const char *path;
    struct dialect dialect;
    enum pace pace;
    struct match_options matching;
    enum omitted omitted; /* for a takeover */
};

struct roster_account {
    size_t rows;
    size_t rated;
    size_t added;
    size_t changed;
};

/* The pace of play that a list is for, by its rules' name or its own. */
enum pace list_pace(struct office *office, struct list *list);

/* The pace that a name mentions; standard if none. */
enum pace pace_named(struct arena *arena, const char *name);
extern const char *const pace_names[3];

/* What messages call the file. */
const char *roster_file_name(const struct roster_request *request);

/* Streams a file's rows to `visit`. */
bool roster_read_file(struct office *office, const char *path, const struct roster_options *options,
                      roster_visitor *visit, void *context);

/* Adds the file's new players, and brings the details of known ones up to date. */
bool import_players(struct office *office, const struct roster_request *request,
                    struct roster_account *account);

/* The same, and publishes it as the period's edition of the office's list. NULL on failure. */
struct edition *take_over(struct office *office, const struct roster_request *request,
                          const struct period *period, day published,
                          struct roster_account *account);

#endif

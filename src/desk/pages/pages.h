/* What one page of the desk takes from another. */
#ifndef RATEBOOK_DESK_PAGES_H
#define RATEBOOK_DESK_PAGES_H

#include "desk/parts.h"
#include "office/corrections/amendment.h"
#include "office/people/takeover.h"

/* start.c: the built-in rule sets as cards, of which the field "rules" picks one. */
void add_rule_sets(struct visit *visit);
/* The rules chosen so, or NULL with a message. */
const struct rules *chosen_rules(struct visit *visit);
/* The field "federation"; NULL if it is blank or wrong. */
const char *typed_federation(struct visit *visit);
/* A notice, if the visit's book is in a folder of OneDrive or its like. */
void warn_if_synchronised(struct visit *visit);

/* demo.c: makes the demo's book at desk->demo. */
bool make_demo(struct visit *visit);

/* reading.c: the fields that say how to read an upload, and what they say. */
void add_report_fields(struct visit *visit, const struct upload *upload);
void add_roster_fields(struct visit *visit, const struct upload *upload);
struct dialect typed_dialect(struct visit *visit, const struct upload *upload);

/* questions.c: who is who. The options hold the answers so far, and gather the questions. */
struct match_options typed_answers(struct visit *visit);
void add_questions(struct visit *visit, const struct match_options *options);

/* reports.c: imports the files with the form's choices, and tells what came of it. */
bool import_and_tell(struct visit *visit, struct report_files files);
void after_import(struct visit *visit);

/* rosters.c: the fields of a takeover but for the files, and the takeover of the first upload. */
void add_takeover_fields(struct visit *visit);
bool run_takeover(struct visit *visit);

/* corrections.c */

/* Whose error and why; with `for_appeal`, also whether it is the claim of an open appeal. */
void add_grounds(struct visit *visit, bool for_appeal);
/* Applies the correction or holds it for the form's appeal. */
bool submit_amendment(struct visit *visit, const struct amendment *amendment,
                      struct amendment_account *account);
/* The same, and tells what it does and who would move. */
bool amend(struct visit *visit, const struct amendment *amendment);

/* player.c: their games that are rated between two days, the latest first, a page at a time. */
void add_player_games(struct visit *visit, uint32_t player, day first_day, day last_day,
                      const char *link_words);

/* register.c: the player whom a job is about, who is then named under its title; and back to them.
 */
uint32_t page_player(struct visit *visit);
void after_player(struct visit *visit);

/* republish.c */

/* In a preview, shows who would move once what the job did is republished. */
bool add_consequences(struct visit *visit);
/* Leads on to the appeal, to republishing or else to `address`, which may be NULL. */
void after_correction(struct visit *visit, const char *address, const char *words);
void after_job(struct visit *visit);

/* backups.c */

/* The book's file name without its ending. */
const char *book_name(struct visit *visit);
/* The path "NAME-what" beside the book. */
const char *beside_book(struct visit *visit, const char *what);
/* Leaves a checked backup beside the book, and says so. */
void back_up_after(struct visit *visit);

/* lists.c: the edition's files to download. */
void add_downloads(struct visit *visit, const struct edition *edition, const char *filter);

#endif

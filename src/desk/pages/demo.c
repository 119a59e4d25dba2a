/* The demo's book: the desk's own jobs, done to the files of fixtures/demo/. It stops where the
 * officer has a list to publish and an appeal to answer. */
#include <string.h>

#include "base/embedded.h"
#include "base/system.h"
#include "desk/job.h"
#include "desk/pages/pages.h"
#include "desk/uploads.h"

enum {
    MOST_STEP_VALUES = 6
};

static const struct step {
    const char *page;
    const char *files; /* how their paths begin, or NULL */
    struct form_value form[MOST_STEP_VALUES];
} steps[] = {
    {"new-book", NULL, {{"title", "Demo"}, {"rules", "eso-2003"}}},
    {"members", "players.csv", {{0}}},
    {"takeover", "list-2001.csv", {{"period", "2001"}}},
    {"outside", "outside.csv", {{0}}},
    {"reports", "2002/", {{0}}},
    {"close", NULL, {{"period", "2002"}, {"published", "2003-02-03"}}},
    {"reports", "2003/", {{0}}},
    {"close", NULL, {{"period", "2003"}, {"published", "2004-02-02"}}},
    {"reports", "2004/", {{0}}},
    {"open-appeal",
     "appeal-letter.txt",
     {{"appellant", "1020"},
      {"edition", "2003.1"},
      {"filed", "2004-03-08"},
      {"fee", "paid"},
      {"claim", "She won in round 3 of the Club League, against Valsamis."}}},
};

static bool take_step(struct visit *outer, const struct step *step, const char **book)
{
    struct visit visit;
    visit_begin(&visit, outer->desk, route_named(step->page), outer->arena);
    visit.book = *book;
    form_set(&visit, "folder", outer->desk->scratch);
    for (const struct form_value *value = step->form; value->name; value++)
        form_set(&visit, value->name, value->text);
    const char *start = step->files ? WORDS(outer, "fixtures/demo/%s", step->files) : NULL;
    for (const struct embedded_file *file = embedded_files; start && file->path; file++)
        if (text_starts_with(file->path, start))
            upload_add(outer->desk, file->path, file->text, file->size, &visit.uploads,
                       visit.arena);
    if (!job_do(&visit))
        (void)FAIL(&outer->err, "the demo could not be made: %s",
                   failed(&visit.err) ? visit.err.messages.items[0].cause : step->page);
    *book = visit.book;
    uploads_remove(&visit.uploads);
    visit_end(&visit);
    return !failed(&outer->err);
}

bool make_demo(struct visit *visit)
{
    const char *book = NULL;
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (!take_step(visit, &steps[i], &book))
            return false;
    visit->desk->demo = arena_text(&visit->desk->arena, system_real_path(book, visit->arena));
    return true;
}

/* Who is who. */
#include "desk/pages/pages.h"

struct match_options typed_answers(struct visit *visit)
{
    return (struct match_options){.doubtful_are_new = typed(visit, "all-new")};
}

void add_questions(struct visit *visit, const struct match_options *options)
{
    (void)visit, (void)options;
}

#include "cli/notices.h"

#include "office/periods/viewpoint.h"

const char *list_option(struct office *office, const struct list *list)
{
    return book_lists(office->book)->count > 1
               ? arena_format(office->arena, " --list %s", list->name)
               : "";
}

void notice_stale_editions(struct call *call)
{
    struct office *office = call->office;
    const struct lists *lists = book_lists(office->book);
    for (size_t i = 0; i < lists->count; i++) {
        struct viewpoint view = viewpoint_now(office, lists->items[i]);
        const struct edition *stale = viewpoint_first_stale(&view);
        if (stale)
            note(office->notes,
                 "the editions from %s on are out of date; `ratebook republish%s --dry-run` shows "
                 "who "
                 "would move",
                 stale->name, list_option(office, view.list));
    }
}

#include "office/gate.h"

#include "base/system.h"
#include "base/text.h"

static bool choose_list(struct office *office, const char *name, enum list_need need)
{
    const struct lists *lists = book_lists(office->book);
    if (lists->count == 0)
        return FAIL(office->err, "the book has no list") ||
               OFFER(office->err, WAY_INIT, NULL, "make one");
    struct buffer names = {.arena = office->arena};
    for (size_t i = 0; i < lists->count; i++)
        buffer_format(&names, "%s%s", i > 0 ? ", " : "", lists->items[i]->name);
    office->list = name ? list_named(office->book, name) : lists->items[0];
    if (!office->list)
        return FAIL(office->err, "the book has no list \"%s\"; it has: %s", name,
                    buffer_text(&names));
    if (name || lists->count == 1 || need == NEEDS_ANY_LIST)
        return true;
    if (need == NEEDS_NAMED_LIST)
        return FAIL_USAGE(office->err, "the book has several lists: %s", buffer_text(&names)) ||
               OFFER(office->err, WAY_LIST, NULL, "say which");
    note(office->notes, "this is the %s list, one of: %s", office->list->name, buffer_text(&names));
    offer(office->notes, WAY_LIST, NULL, "pick another");
    return true;
}

bool gate_open(struct office *office, const struct gate_request *request)
{
    office->book = book_open(request->book_file, request->access, office->err);
    if (!office->book || (request->list_need != NEEDS_NO_LIST &&
                          !choose_list(office, request->list, request->list_need)))
        return false;
    if (book_upgrade_backup(office->book))
        note(office->notes, "%s was upgraded to this version's format; the book as it was is in %s",
             request->book_file, book_upgrade_backup(office->book));
    if (request->access == BOOK_READ)
        return true;
    struct journal_entry entry = request->entry;
    entry.time = system_now();
    entry.officer = entry.officer ? entry.officer : system_login_name();
    return journal_begin(office->book, entry);
}

bool gate_next_entry(struct office *office, const char *command)
{
    const struct journal_entry *last = journal_current(office->book);
    return last && journal_begin(office->book, (struct journal_entry){.time = last->time,
                                                                      .command = command,
                                                                      .officer = last->officer});
}

bool gate_prepare(struct office *office)
{
    return !failed(office->err) && book_prepare_commit(office->book);
}

bool gate_commit(struct office *office)
{
    if (book_commit(office->book, office->notes))
        return true;
    note(&office->err->messages, "what this command reported has NOT been done");
    return false;
}

void gate_close(struct office *office)
{
    book_close(office->book);
    office->book = NULL;
    office->list = NULL;
}

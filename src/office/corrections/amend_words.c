#include "office/corrections/amend_words.h"

#include "base/number.h"

void tell_change(struct buffer *told, const char *lead, const char *old, const char *new)
{
    buffer_format(told, "%s %s %s", text_ends_with(buffer_text(told), ":") ? "" : ";", lead,
                  text_or(new, "none"));
    if (!text_empty(old) && !text_equal(old, new))
        buffer_format(told, ", not %s", old);
}

void tell_new_number(struct buffer *told, const char *lead, int32_t old, int32_t new)
{
    tell_change(told, lead, old ? number_text(old, 0).text : NULL, number_or_none(new).text);
}

bool note_no_change(struct office *office)
{
    note(office->notes, "the book has it so already; nothing was changed");
    return true;
}

#include "cli/call.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "formats/text/dates.h"

const char *operand(const struct call *call, size_t index)
{
    return index < call->operands.count ? call->operands.items[index] : NULL;
}

const char *option_text(const struct call *call, const char *name)
{
    for (size_t i = call->options.count; i-- > 0;)
        if (text_equal(call->options.items[i].name, name))
            return call->options.items[i].value;
    return NULL;
}

bool option_given(const struct call *call, const char *name)
{
    return option_text(call, name) != NULL;
}

struct words option_all(const struct call *call, const char *name)
{
    struct words values = {0};
    for (size_t i = 0; i < call->options.count; i++)
        if (text_equal(call->options.items[i].name, name))
            PUSH(call->office->arena, &values, call->options.items[i].value);
    return values;
}

day option_day(struct call *call, const char *name)
{
    const char *text = option_text(call, name);
    day when = NO_DAY;
    if (text && !date_read(text, DATE_ORDER_UNSTATED, &when))
        (void)FAIL_USAGE(call->office->err,
                         "--%s: \"%s\" is not a clear date; write it as 2003-01-31", name, text);
    return when;
}

int32_t option_number(struct call *call, const char *name, int32_t least, int32_t most)
{
    const char *text = option_text(call, name);
    int64_t number = 0;
    if (!text || (number_parse(text, 0, &number) && number >= least && number <= most))
        return (int32_t)number;
    (void)FAIL_USAGE(call->office->err, "--%s: \"%s\" is not a whole number from %d to %d", name,
                     text, least, most);
    return 0;
}

int option_choice(struct call *call, const char *name, const char *const *words, size_t count,
                  int otherwise)
{
    const char *text = option_text(call, name);
    int index = text_empty(text) ? -1 : text_index(text, words, count);
    if (!text || index >= 0)
        return text ? index : otherwise;
    struct buffer choices = {.arena = call->office->arena};
    for (size_t i = 0; i < count; i++)
        if (!text_empty(words[i]))
            buffer_format(&choices, "%s%s", choices.size > 0 ? ", " : "", words[i]);
    (void)FAIL_USAGE(call->office->err, "--%s: \"%s\" is not one of %s", name, text,
                     buffer_text(&choices));
    return otherwise;
}

bool option_required(struct call *call, const char *name)
{
    const char *text = text_or(option_text(call, name), "");
    return text[strspn(text, " \t")] != '\0' ||
           FAIL_USAGE(call->office->err, "`%s` needs --%s; for example: ratebook %s",
                      call->command->name, name, call->command->example);
}

const struct option_spec language_options[] = {
    {"language", "CODE", "en, or el for Greek; by default the book's own"},
    {0},
};

bool option_language(struct call *call)
{
    return choose_language(call->office, option_text(call, "language"));
}

struct table *call_table(struct call *call, const struct column *columns, size_t count)
{
    progress_clear(call->office->progress);
    return table_begin(call->out, call->format, columns, count, call->office->arena);
}

void call_caption(struct call *call, const char *format, ...)
{
    if (call->format != FORMAT_TABLE)
        return;
    progress_clear(call->office->progress);
    va_list arguments;
    va_start(arguments, format);
    print_text(call->out, "%s", arena_vformat(call->office->arena, format, arguments));
    va_end(arguments);
}

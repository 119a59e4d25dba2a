#include "desk/forms.h"

#include <string.h>

#include "book/register.h"
#include "desk/uploads.h"
#include "formats/text/dates.h"
#include "office/identity/matching.h"
#include "office/people/details.h"

enum {
    UPLOADS_WITH_DETAILS = 100 /* later ones get a field only when a message asks for it */
};

static struct form_value *value_of(const struct visit *visit, const char *name)
{
    for (size_t i = visit->form.count; i-- > 0;)
        if (text_equal(visit->form.items[i].name, name))
            return &visit->form.items[i];
    return NULL;
}

bool was_sent(const struct visit *visit, const char *name)
{
    return value_of(visit, name) != NULL;
}

const char *typed_raw(const struct visit *visit, const char *name)
{
    const struct form_value *value = value_of(visit, name);
    return value && value->text[strspn(value->text, " \t\n")] ? value->text : NULL;
}

const char *typed(const struct visit *visit, const char *name)
{
    const char *text = typed_raw(visit, name);
    return text ? text_or(clean_text(visit->arena, text), NULL) : NULL;
}

const char *typed_prose(const struct visit *visit, const char *name)
{
    const char *text = typed_raw(visit, name);
    return text ? text_printable(visit->arena, text, true) : NULL;
}

day typed_day(struct visit *visit, const char *name)
{
    const char *text = typed(visit, name);
    day when = NO_DAY;
    if (text && !date_read(text, DATE_ORDER_UNSTATED, &when))
        (void)FAIL(&visit->err, "\"%s\" is not a clear date; write it as 2003-01-31", text);
    return when;
}

int32_t typed_number(struct visit *visit, const char *name, int32_t most)
{
    const char *text = typed(visit, name);
    int64_t number = 0;
    if (!text || (number_parse(text, 0, &number) && number >= 0 && number <= most))
        return (int32_t)number;
    (void)FAIL(&visit->err, "\"%s\" is not a whole number from 0 to %d", text, most);
    return 0;
}

int typed_choice(const struct visit *visit, const char *name, const char *const *words,
                 size_t count, int otherwise)
{
    const char *text = typed(visit, name);
    int index = text ? text_index(text, words, count) : -1;
    return index < 0 ? otherwise : index;
}

bool require(struct visit *visit, const char *name, const char *plea)
{
    return typed_raw(visit, name) || FAIL(&visit->err, "%s", plea);
}

void form_set(struct visit *visit, const char *name, const char *text)
{
    struct form_value *value = value_of(visit, name);
    if (value)
        value->text = arena_text(visit->arena, text);
    else
        PUSH(visit->arena, &visit->form,
             (struct form_value){arena_text(visit->arena, name), arena_text(visit->arena, text)});
}

uint32_t linked_player(struct visit *visit, const char *name)
{
    struct book *book = visit->office.book;
    uint32_t key = (uint32_t)typed_number(visit, name, INT32_MAX);
    if (key == 0 || key > players_last_key(book)) {
        (void)FAIL(&visit->err, "this book has no such player");
        return 0;
    }
    key = player_survivor(book, key, journal_now(book));
    journal_about(book, SUBJECT_PLAYER, key);
    return key;
}

bool linked_event(struct visit *visit, struct event_head *head)
{
    return require(visit, "event", "this address names no event") &&
           find_event(&visit->office, typed(visit, "event"), head);
}

const char *completed_id(struct visit *visit, const char *text)
{
    const char *bracket = strrchr(text, '(');
    if (!bracket || !text_ends_with(text, ")"))
        return text;
    const char *id = arena_copy(visit->arena, bracket + 1, strlen(bracket) - 2);
    return finder_id(finder_new(visit->office.book, visit->arena), id) ? id : text;
}

uint32_t typed_player(struct visit *visit, const char *name)
{
    return require(visit, name, "say which player")
               ? find_player(&visit->office, completed_id(visit, typed(visit, name)))
               : 0;
}

bool is_shown(const struct visit *visit, const char *name)
{
    return text_index(name, visit->shown.items, visit->shown.count) >= 0;
}

const char *field_shown(struct visit *visit, const char *name, const char *initial)
{
    PUSH(visit->arena, &visit->shown, name);
    if (initial && !was_sent(visit, name))
        form_set(visit, name, initial);
    return text_or(typed_raw(visit, name), "");
}

void add_prose(struct visit *visit, const char *text)
{
    while (*text) {
        size_t size = strcspn(text, "\t\n");
        ADD(visit, "%s", (const char *)arena_copy(visit->arena, text, size));
        buffer_add(&visit->body, text + size, text[size] != '\0');
        text += size + (text[size] != '\0');
    }
}

void add_hidden(struct visit *visit, const char *name, const char *text)
{
    ADD(visit, "<input type=hidden name=\"%s\" value=\"", name);
    add_prose(visit, text);
    ADD(visit, "\">");
}

static void add_menu(struct visit *visit, const struct form_field *field, const char *value)
{
    bool listed = false;
    ADD(visit, "<select name=\"%s\">", field->name);
    for (const struct menu_item *item = field->menu; item->value; item++) {
        listed |= text_equal(item->value, value);
        ADD(visit, "<option value=\"%s\"%s>%s", item->value,
            text_equal(item->value, value) ? " selected" : "", item->words);
    }
    if (!listed)
        ADD(visit, "<option selected>%s", value);
    ADD(visit, "</select>");
}

static void add_buttons(struct visit *visit, const struct form_field *field, const char *value)
{
    ADD(visit, "<fieldset class=\"field buttons\"><legend>%s</legend>", field->label);
    for (const struct menu_item *item = field->menu; item->value; item++)
        ADD(visit, "<label><input type=radio name=\"%s\" value=\"%s\"%s><span>%s</span></label>",
            field->name, item->value, text_equal(item->value, value) ? " checked" : "",
            item->words);
    ADD(visit, "</fieldset>");
}

void add_form_field(struct visit *visit, struct form_field field)
{
    static const char *const attributes[] = {[FIELD_TEXT] = "",
                                             [FIELD_WIDE] = "",
                                             [FIELD_DATE] = " type=date",
                                             [FIELD_NUMBER] = " inputmode=numeric",
                                             [FIELD_PLAYER] = " list=names spellcheck=false"};
    if (field.kind == FIELD_MENU && !field.initial)
        field.initial = field.menu->value;
    const char *value = field_shown(visit, field.name, field.initial);
    if (field.kind == FIELD_BUTTONS) {
        add_buttons(visit, &field, value);
        return;
    }
    if (field.kind == FIELD_SWITCH) {
        ADD(visit, "<label class=switch><input type=checkbox name=\"%s\" value=yes%s> %s",
            field.name, *value ? " checked" : "", field.label);
    } else {
        bool wide = field.kind == FIELD_WIDE || field.kind == FIELD_PLAYER;
        ADD(visit, "<label class=\"field%s\"><span>%s</span>",
            field.kind == FIELD_PROSE ? " long"
            : wide                    ? " wide"
                                      : "",
            field.label);
    }
    if (field.kind == FIELD_MENU) {
        add_menu(visit, &field, value);
    } else if (field.kind == FIELD_PROSE) {
        ADD(visit, "<textarea name=\"%s\" rows=3>\n", field.name);
        add_prose(visit, value);
        ADD(visit, "</textarea>");
    } else if (field.kind != FIELD_SWITCH) {
        ADD(visit, "<input name=\"%s\" value=\"%s\"%s>", field.name, value, attributes[field.kind]);
    }
    if (field.hint)
        ADD(visit, "<small>%s</small>", field.hint);
    ADD(visit, "</label>");
}

void add_drop(struct visit *visit, const char *words, const char *hint,
              void (*details)(struct visit *visit, const struct upload *upload))
{
    ADD(visit,
        "<label class=\"drop%s\"><input type=file name=files multiple data-most-bytes=%d "
        "data-most-files=%d><b>%s</b><small>%s</small></label>",
        visit->uploads.count > 0 ? " slim" : "", MOST_UPLOAD_BYTES, MOST_UPLOADS, words, hint);
    if (visit->uploads.count == 0)
        return;
    ADD(visit, "<ul class=files>");
    for (size_t i = 0; i < visit->uploads.count; i++) {
        const struct upload *upload = &visit->uploads.items[i];
        ADD(visit,
            "<li><b>%s</b><small>%s kB</small><button class=plain name=remove value=%u "
            "aria-label=\"Remove %s\">Remove</button>",
            upload->name, number_text((upload->size + 999) / 1000, 0).text, upload->number,
            upload->name);
        if (details && i < UPLOADS_WITH_DETAILS)
            details(visit, upload);
    }
    ADD(visit, "</ul>");
}

void begin_more(struct visit *visit, const char *words, const char *const *names)
{
    bool open = false;
    for (; *names; names++)
        open |= typed_raw(visit, *names) != NULL;
    ADD(visit, "<details%s><summary>%s</summary><div class=fields>", open ? " open" : "", words);
}

void end_more(struct visit *visit)
{
    ADD(visit, "</div></details>");
}

const char *upload_path(struct visit *visit, const struct upload *upload)
{
    PUSH(visit->arena, &visit->office.aliases, (struct file_alias){upload->path, upload->name});
    return upload->path;
}

const char *text_as_file(struct visit *visit, const char *name, const char *text)
{
    if (upload_add(visit->desk, name, text, strlen(text), &visit->made, visit->arena))
        return upload_path(visit, &visit->made.items[visit->made.count - 1]);
    (void)FAIL(&visit->err, "the rows could not be kept: the disk for temporary files may be full");
    return NULL;
}

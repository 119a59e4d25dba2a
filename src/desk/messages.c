#include "desk/messages.h"

#include <string.h>

static const struct menu_item causes[] = {
    {"", "Choose…"},
    {"data-entry", "Ours: it was entered wrongly"},
    {"omitted", "Ours: a report was left out"},
    {"rule-reading", "Ours: a rule was misread"},
    {"software", "The program's"},
    {"organiser", "The organiser's or arbiter's"},
    {"other", "Something else"},
    {0},
};

static const struct menu_item systems[] = {
    {"", "Not stated"},       {"swiss", "Swiss"}, {"round-robin", "Round robin"},
    {"match", "Match"},       {"team", "Teams"},  {"scheveningen", "Scheveningen"},
    {"knockout", "Knockout"}, {"card", "Card"},   {0},
};

static const struct menu_item encodings[] = {
    {"", "Unicode (UTF-8)"},
    {"windows-1252", "Western European (Windows)"},
    {"windows-1253", "Greek (Windows)"},
    {"windows-1250", "Central European (Windows)"},
    {"windows-1251", "Cyrillic (Windows)"},
    {"windows-1254", "Turkish (Windows)"},
    {"windows-1257", "Baltic (Windows)"},
    {"cp850", "Western European (DOS)"},
    {"cp737", "Greek (DOS)"},
    {"utf-16", "Unicode (UTF-16)"},
    {0},
};

static const struct menu_item date_orders[] = {
    {"", "As the file makes clear"},
    {"dmy", "Day first: 31/01/2003"},
    {"mdy", "Month first: 01/31/2003"},
    {"ymd", "Year first: 2003/01/31"},
    {0},
};

static const struct menu_item id_kinds[] = {
    {"", "As the book usually has them"}, {"fide", "FIDE IDs"}, {"book", "Our own IDs"}, {0}};

static const struct menu_item omissions[] = {
    {"", "Ask"}, {"keep", "Keep their ratings"}, {"drop", "Lose their ratings"}, {0}};

/* A way out that is taken by filling in fields; one may need two. A switch without a label clears
 * its field. */
static const struct choice {
    enum way way;
    bool of_one_file;
    struct form_field field;
} choices[] = {
#define CHOICE(way, of_one_file, ...) \
    {                                 \
        way, of_one_file,             \
        {                             \
            .name = __VA_ARGS__       \
        }                             \
    }
    CHOICE(WAY_ENCODING, true, "encoding", "Letters", FIELD_MENU, .menu = encodings),
    CHOICE(WAY_DATE_ORDER, true, "date-order", "Dates", FIELD_MENU, .menu = date_orders),
    CHOICE(WAY_COLUMN, true, "columns", "Columns", FIELD_WIDE,
           .hint = "Such as white=2, or rating=Elo"),
    CHOICE(WAY_PLAYER, true, "whose", "Whose games they are", FIELD_PLAYER),
    CHOICE(WAY_SHEET, true, "sheet", "Sheet", FIELD_TEXT),
    CHOICE(WAY_IDS, true, "ids", "IDs in a TRF", FIELD_MENU, .menu = id_kinds),
    CHOICE(WAY_CLUBS, true, "clubs", "Its federation column holds clubs", FIELD_SWITCH),
    CHOICE(WAY_EVENT_NAME, true, "name", "Event's name", FIELD_WIDE),
    CHOICE(WAY_EVENT_START, true, "start", "First day", FIELD_DATE),
    CHOICE(WAY_EVENT_DATES, true, "start", "First day", FIELD_DATE),
    CHOICE(WAY_EVENT_DATES, true, "end", "Last day", FIELD_DATE),
    CHOICE(WAY_SAME_EVENT, true, "name", "Event's name", FIELD_WIDE),
    CHOICE(WAY_SAME_EVENT, true, "start", "First day", FIELD_DATE),
    CHOICE(WAY_AS_ONE_EVENT, true, "start", "First day", FIELD_DATE),
    CHOICE(WAY_CLASS, true, "class", "Class", FIELD_TEXT),
    CHOICE(WAY_SYSTEM, true, "system", "System", FIELD_MENU, .menu = systems),
    CHOICE(WAY_FINISHED, false, "finished", "Finished on", FIELD_DATE),
    CHOICE(WAY_LATE, false, "late", "Rate late games in the first open period", FIELD_SWITCH),
    CHOICE(WAY_ALREADY_RATED, false, "already-rated",
           "Keep games of closed periods as history only", FIELD_SWITCH),
    CHOICE(WAY_REPLACE, false, "replace", "Replace what the book has of these events",
           FIELD_SWITCH),
    CHOICE(WAY_NO_REPLACE, false, "replace", NULL, FIELD_SWITCH),
    CHOICE(WAY_DISTINCT, false, "distinct", "These are other events than those they look like",
           FIELD_SWITCH),
    CHOICE(WAY_ADOPT_RATINGS, false, "adopt-ratings",
           "Start players with no rating from the report's", FIELD_SWITCH),
    CHOICE(WAY_ADD_ONLY, false, "add-only", "Keep games that the book has and a report has lost",
           FIELD_SWITCH),
    CHOICE(WAY_ACCEPT_CANDIDATES, false, "accept", "Take each doubtful name for its only candidate",
           FIELD_SWITCH),
    CHOICE(WAY_ALL_NEW, false, "all-new", "Every doubtful name is a new player", FIELD_SWITCH),
    CHOICE(WAY_ALL_PLAYERS, false, "all", "Also add the players whom the book does not have",
           FIELD_SWITCH),
    CHOICE(WAY_GROUNDS, false, "cause", "Whose error was it?", FIELD_MENU, .menu = causes),
    CHOICE(WAY_GROUNDS, false, "reason", "Why, for the record", FIELD_WIDE),
    CHOICE(WAY_CAUSE, false, "cause", "Whose error was it?", FIELD_MENU, .menu = causes),
    CHOICE(WAY_REASON, false, "reason", "Why, for the record", FIELD_WIDE),
    CHOICE(WAY_OMITTED, false, "omitted", "Rated players whom it leaves out", FIELD_MENU,
           .menu = omissions),
    CHOICE(WAY_DATE, false, "date", "Date", FIELD_DATE),
    CHOICE(WAY_EARLY, false, "early", "Close it although it has not ended", FIELD_SWITCH),
    CHOICE(WAY_ANYWAY, false, "anyway", "Publish it although nobody is rated", FIELD_SWITCH),
    CHOICE(WAY_FROM_PERIOD, false, "from", "From period", FIELD_TEXT),
    CHOICE(WAY_PUBLISHED, false, "published", "Published on", FIELD_DATE),
#undef CHOICE
};

/* A way out that is another page. Where the address ends in "=", the way's value follows, and
 * without one it leads to `otherwise`. */
static const struct {
    const char *address;
    const char *otherwise;
} links[WAY_COUNT] = {
    [WAY_BOOK] = {"start", NULL},
    [WAY_INIT] = {"new-book", NULL},
    [WAY_ADD_LIST] = {"add-list", NULL},
    [WAY_SET_FEDERATION] = {"settings?federation=", "settings"},
    [WAY_SHOW_RULES] = {"rules", NULL},
    [WAY_ADOPT_RULES] = {"adopt-rules", NULL},
    [WAY_TAKEOVER] = {"takeover", NULL},
    [WAY_IMPORT] = {"reports", NULL},
    [WAY_IMPORT_PLAYERS] = {"members", NULL},
    [WAY_IMPORT_OUTSIDE] = {"outside", NULL},
    [WAY_STATUS] = {"today", NULL},
    [WAY_FORECAST] = {"close", NULL},
    [WAY_CLOSE] = {"close?period=", "close"},
    [WAY_REOPEN] = {"reopen?period=", "reopen"},
    [WAY_REPUBLISH] = {"republish", NULL},
    [WAY_REPUBLISH_SOFTWARE] = {"republish?cause=software", NULL},
    [WAY_VERIFY] = {"verify", NULL},
    [WAY_EDITIONS] = {"editions", NULL},
    [WAY_DIFF] = {"changes?edition=", "editions"},
    [WAY_EVENTS] = {"events", NULL},
    [WAY_SHOW_EVENT] = {"event?event=", "events"},
    [WAY_CORRECT_RESULT] = {"event?event=", "events"},
    [WAY_CORRECT_EVENT] = {"correct-event?event=", "events"},
    [WAY_CORRECT_CLASS] = {"correct-event?event=", "events"},
    [WAY_CORRECT_RATING] = {"right", NULL},
    [WAY_WITHDRAW] = {"withdraw?event=", "events"},
    [WAY_RESTORE] = {"withdraw?event=", "events"},
    [WAY_FIND_PLAYER] = {"search?q=", "search"},
    [WAY_SHOW_PLAYER] = {"search?q=", "search"},
    [WAY_EDIT_FIDE_ID] = {"search?q=", "search"},
    [WAY_RENUMBER] = {"search?q=", "search"},
    [WAY_MERGE] = {"merge?from=", "merge"},
    [WAY_RATE_EVENT] = {"correct-event?event=", "events"},
    [WAY_RATE_GAME] = {"event?event=", "events"},
    [WAY_EDIT_FEDERATION] = {"search", NULL},
    [WAY_ADOPT_BUILT_IN] = {"adopt-rules?rules=", "adopt-rules"},
    [WAY_APPEALS] = {"appeals", NULL},
    [WAY_SHOW_APPEAL] = {"appeal?appeal=", "appeals"},
    [WAY_APPEAL_FILED] = {"amend-appeal?appeal=", "appeals"},
    [WAY_DROP_ITEM] = {"appeal?appeal=", "appeals"},
};

const char *upload_field(struct visit *visit, const char *name, const struct upload *upload)
{
    return upload ? WORDS(visit, "%s-of-%u", name, upload->number) : name;
}

/* The upload that a message is about, or NULL. */
static const struct upload *upload_at(const struct visit *visit, struct place place)
{
    for (size_t i = 0; place.file && i < visit->uploads.count; i++) {
        const char *name = visit->uploads.items[i].name;
        if (text_starts_with(place.file, name) && !strcspn(place.file + strlen(name), "/ ,"))
            return &visit->uploads.items[i];
    }
    return NULL;
}

/* Whether the way's value is the whole of what the field needs. */
static bool is_settled(const struct choice *choice, const struct way_out *out)
{
    if (choice->field.kind == FIELD_SWITCH)
        return true;
    /* Where the officer is to say something, the value is only an example. */
    return !text_empty(out->value) && choice->way != WAY_SAME_EVENT &&
           !text_starts_with(out->action, "say ");
}

static bool add_choice(struct visit *visit, const struct way_out *out, const struct upload *upload)
{
    bool known = false;
    bool has_fields = false;
    for (const struct choice *choice = choices; choice < choices + COUNT_OF(choices); choice++) {
        if (choice->way != out->way)
            continue;
        struct form_field field = choice->field;
        field.name = upload_field(visit, field.name, choice->of_one_file ? upload : NULL);
        if (!known && is_settled(choice, out)) {
            const char *value = field.kind != FIELD_SWITCH ? out->value : field.label ? "yes" : "";
            ADD(visit, "<button name=choose value=\"%s=%s\">%s</button>", field.name, value,
                out->action);
            return true;
        }
        const char *columns = upload_field(visit, "column-1", upload);
        if (out->way == WAY_COLUMN && is_shown(visit, columns))
            field.name = columns;
        if (!known)
            ADD(visit, "<div class=fields><p>%s:</p>", out->action);
        known = true;
        has_fields |= !is_shown(visit, field.name);
        if (is_shown(visit, field.name))
            ADD(visit, "<button type=button class=plain data-field=\"%s\">%s ↑</button>",
                field.name, field.label);
        else
            add_form_field(visit, field);
    }
    if (has_fields)
        ADD(visit, "<button>Try again</button>");
    if (known)
        ADD(visit, "</div>");
    return known;
}

/* The desk's pages do these by themselves; and a few typed rows must not replace a whole event. */
static bool is_left_out(const struct visit *visit, enum way way)
{
    return (way == WAY_REPLACE && text_equal(visit->route->page, "evening")) ||
           way == WAY_ANSWERS || way == WAY_FOR_FILE || way == WAY_LIST;
}

static void add_way_out(struct visit *visit, const struct way_out *out, const struct upload *upload,
                        bool in_form)
{
    const char *address = links[out->way].address;
    /* A close offers this one too, and it is a choice of the import. */
    if (out->way == WAY_ADOPT_RATINGS && !text_equal(visit->route->command, "import"))
        address = "reports?adopt-ratings=yes";
    if (address && text_ends_with(address, "=")) {
        /* Of two values, the page finds the second for itself. */
        const char *value = text_or(out->value, "");
        value = out->way == WAY_FIND_PLAYER ? value
                                            : arena_copy(visit->arena, value, strcspn(value, " "));
        address = *value ? WORDS(visit, "%s%s", address, address_text(visit->arena, value))
                         : links[out->way].otherwise;
    }
    if (address)
        ADD(visit, "<a class=button href=\"%s\">%s</a>", address, out->action);
    else if (!is_left_out(visit, out->way) && (!in_form || !add_choice(visit, out, upload)))
        ADD(visit, "<p>%s.</p>", out->action);
}

static void add_message(struct visit *visit, const struct message *message, unsigned style)
{
    const struct upload *upload = upload_at(visit, message->place);
    bool in_form = style & MESSAGES_IN_FORM;
    bool removable = upload && in_form && style & MESSAGES_REFUSALS && visit->uploads.count > 1;
    ADD(visit, "<li>");
    if (message->place.file)
        ADD(visit, "<b>%s%s</b>", office_file_name(&visit->office, message->place.file),
            message->place.line ? WORDS(visit, ", line %u", message->place.line) : "");
    /* A first word with a full stop in it is a file's name, and keeps its small letter. */
    for (const char *line = message->cause; *line; line += strspn(line, "\n ")) {
        size_t size = strcspn(line, "\n");
        ADD(visit, "<p%s>%s</p>",
            line == message->cause && strcspn(line, ". ") == strcspn(line, " ") ? " class=cause"
                                                                                : "",
            (const char *)arena_copy(visit->arena, line, size));
        line += size;
    }
    if (message->ways.count == 0 && !removable)
        return;
    ADD(visit, "<div class=ways>");
    for (size_t i = 0; i < message->ways.count; i++)
        add_way_out(visit, &message->ways.items[i], upload, in_form);
    if (removable)
        ADD(visit, "<button class=plain name=remove value=%u>Leave this file out</button>",
            upload->number);
    ADD(visit, "</div>");
}

void add_messages(struct visit *visit, const struct messages *messages, unsigned style)
{
    if (messages->count == 0)
        return;
    ADD(visit, "<ul class=\"messages %s\"%s>",
        style & MESSAGES_REFUSALS   ? "refusals"
        : style & MESSAGES_SETBACKS ? "setbacks"
                                    : "notes",
        style & (MESSAGES_REFUSALS | MESSAGES_SETBACKS) ? " role=alert" : "");
    for (size_t i = 0; i < MIN(messages->count, MESSAGES_KEPT); i++)
        add_message(visit, &messages->items[i], style);
    if (messages->count > MESSAGES_KEPT)
        ADD(visit, "<li><p>And %zu more.</p>", messages->count - MESSAGES_KEPT);
    ADD(visit, "</ul>");
}

void add_choices_made(struct visit *visit)
{
    for (const struct choice *choice = choices; choice < choices + COUNT_OF(choices); choice++)
        if (choice->field.label && typed_raw(visit, choice->field.name) &&
            !is_shown(visit, choice->field.name))
            add_form_field(visit, choice->field);
}

void add_way_field(struct visit *visit, enum way way, const struct upload *upload)
{
    for (const struct choice *choice = choices; choice < choices + COUNT_OF(choices); choice++) {
        struct form_field field = choice->field;
        field.name = upload_field(visit, field.name, upload);
        if (choice->way == way)
            add_form_field(visit, field);
    }
}

#include "cli/ways.h"

#include <string.h>

#include "base/text.h"

/* " @" stands for the way's value, and is left out where there is none. Of two, the first
 * takes the value's first word. */
static const char *const wordings[WAY_COUNT] = {
    [WAY_ENCODING] = "--encoding @",
    [WAY_DATE_ORDER] = "--date-order @",
    [WAY_COLUMN] = "--column @",
    [WAY_IDS] = "--ids @",
    [WAY_CLUBS] = "--clubs",
    [WAY_SHEET] = "--sheet @",
    [WAY_PLAYER] = "--player @",
    [WAY_FOR_FILE] = "--for @",

    [WAY_EVENT_NAME] = "--event @",
    [WAY_EVENT_START] = "--start @",
    [WAY_EVENT_DATES] = "--start and --end",
    [WAY_SAME_EVENT] = "--event and --start @",
    [WAY_AS_ONE_EVENT] = "--replace and its --start",
    [WAY_CLASS] = "--class @",
    [WAY_SYSTEM] = "--system @",
    [WAY_FINISHED] = "--finished @",

    [WAY_LATE] = "--late",
    [WAY_ALREADY_RATED] = "--already-rated",
    [WAY_REPLACE] = "--replace",
    [WAY_NO_REPLACE] = "the same command without --replace",
    [WAY_ADD_ONLY] = "--add-only",
    [WAY_DISTINCT] = "--distinct",
    [WAY_ADOPT_RATINGS] = "--adopt-ratings",
    [WAY_ANSWERS] = "--match @",
    [WAY_ACCEPT_CANDIDATES] = "--accept-candidates",
    [WAY_ALL_NEW] = "--unmatched new",
    [WAY_ALL_PLAYERS] = "--all",

    [WAY_BOOK] = "--db",
    [WAY_LIST] = "--list @",
    [WAY_GROUNDS] =
        "--cause (omitted, software, rule-reading, data-entry, organiser or other) and --reason",
    [WAY_CAUSE] = "--cause (omitted, software, rule-reading, data-entry, organiser or other)",
    [WAY_REASON] = "--reason",
    [WAY_DATE] = "--date @",
    [WAY_EARLY] = "--early",
    [WAY_ANYWAY] = "--anyway",
    [WAY_FROM_PERIOD] = "--from @",
    [WAY_PUBLISHED] = "--published",
    [WAY_DIGEST] = "--digest",
    [WAY_WHICH_GAME] = "--round, --date or --turn",
    [WAY_OTHER_PLAYER] = "--is",
    [WAY_UNDO] = "--undo",
    [WAY_FEWER_ROWS] = "--top or a filter",
    [WAY_FORMAT] = "--format @",

    [WAY_INIT] = "`ratebook init @`",
    [WAY_ADD_LIST] = "`ratebook init --list NAME`",
    [WAY_SET_FEDERATION] = "`ratebook settings --federation @`",
    [WAY_SHOW_RULES] = "`ratebook rules show`",
    [WAY_ADOPT_RULES] = "`ratebook rules adopt`",
    [WAY_TAKEOVER] = "`ratebook takeover`",
    [WAY_IMPORT] = "`ratebook import`",
    [WAY_IMPORT_PLAYERS] = "`ratebook players import`",
    [WAY_IMPORT_OUTSIDE] = "`ratebook outside import`",
    [WAY_STATUS] = "`ratebook status`",
    [WAY_FORECAST] = "`ratebook forecast`",
    [WAY_CLOSE] = "`ratebook close @`",
    [WAY_REOPEN] = "`ratebook reopen @`",
    [WAY_REPUBLISH] = "`ratebook republish`",
    [WAY_REPUBLISH_SOFTWARE] = "`ratebook republish --cause software`",
    [WAY_VERIFY] = "`ratebook verify`",
    [WAY_EDITIONS] = "`ratebook editions`",
    [WAY_DIFF] = "`ratebook diff @`",
    [WAY_EVENTS] = "`ratebook events`",
    [WAY_SHOW_EVENT] = "`ratebook event @`",
    [WAY_BUNDLE] = "`ratebook bundle`",
    [WAY_CORRECT_RESULT] = "`ratebook correct result @`",
    [WAY_CORRECT_EVENT] = "`ratebook correct event @`",
    [WAY_CORRECT_CLASS] = "`ratebook correct event @ --class @`",
    [WAY_CORRECT_RATING] = "`ratebook correct rating`",
    [WAY_RATE_EVENT] = "`ratebook correct event @ --rated yes`",
    [WAY_RATE_GAME] = "`ratebook correct result @ WHITE BLACK RESULT --rated yes`",
    [WAY_EDIT_FEDERATION] = "`ratebook players edit PLAYER --federation XXX`",
    [WAY_ADOPT_BUILT_IN] = "`ratebook rules adopt @ --from @`",
    [WAY_OMITTED] = "--omitted @",
    [WAY_WITHDRAW] = "`ratebook withdraw @`",
    [WAY_RESTORE] = "`ratebook withdraw @ --undo`",
    [WAY_FIND_PLAYER] = "`ratebook players find @`",
    [WAY_SHOW_PLAYER] = "`ratebook players show @`",
    [WAY_EDIT_FIDE_ID] = "`ratebook players edit @ --fide-id`",
    [WAY_RENUMBER] = "`ratebook players renumber @`",
    [WAY_MERGE] = "`ratebook players merge @`",
    [WAY_APPEALS] = "`ratebook appeal list`",
    [WAY_SHOW_APPEAL] = "`ratebook appeal show @`",
    [WAY_APPEAL_FILED] = "`ratebook appeal amend @ --filed DATE`",
    [WAY_DROP_ITEM] = "`ratebook appeal amend @ --drop @`",
};

static void add_way_out(struct buffer *text, const struct way_out *out)
{
    buffer_add_text(text, out->action);
    const char *wording = wordings[out->way];
    if (!wording)
        return;
    buffer_add_text(text, " with ");
    const char *value = text_or(out->value, "");
    for (const char *slot; (slot = strstr(wording, " @")); wording = slot + strlen(" @")) {
        size_t size = strstr(slot + 1, " @") ? strcspn(value, " ") : strlen(value);
        bool one_word = out->way == WAY_SHEET || out->way == WAY_FOR_FILE;
        const char *quote = one_word && strpbrk(value, " &()';") ? "\"" : "";
        buffer_format(text, "%.*s%s%s%.*s%s", (int)(slot - wording), wording, size ? " " : "",
                      quote, (int)size, value, quote);
        value += size + (value[size] == ' ');
    }
    buffer_add_text(text, wording);
}

const char *message_for_terminal(struct arena *arena, const struct message *message)
{
    struct buffer text = {.arena = arena};
    buffer_add_text(&text, message_text(arena, message));
    const char *first = strchr(message->cause, '\n') ? "\n  " : "; ";
    for (size_t i = 0; i < message->ways.count; i++) {
        buffer_add_text(&text, i == 0 ? first : ", or ");
        add_way_out(&text, &message->ways.items[i]);
    }
    return buffer_text(&text);
}

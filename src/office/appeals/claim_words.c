#include "office/appeals/claim_words.h"

#include "base/number.h"
#include "base/text.h"
#include "book/documents.h"
#include "book/journal.h"
#include "office/appeals/case.h"
#include "office/corrections/amendment_json.h"

static const char *result_words(struct office *office, const struct event_head *head,
                                const struct amendment *a)
{
    struct stored_event event = {0};
    event_read(office->book, head, journal_now(office->book), &event, office->arena);
    const char *result = result_name(a->result);
    if (a->game == 0 || a->game > event.games.count)
        return NULL;
    const struct game *game = &event.games.items[a->game - 1].game;
    if (!game->white || !game->black)
        return NULL;
    const char *white = player_mention(office, event.entrants.items[game->white - 1].player);
    const char *black = player_mention(office, event.entrants.items[game->black - 1].player);
    return game->round ? SAY(office, "%s, round %u: %s - %s ended %s", head->name,
                             (unsigned)game->round, white, black, result)
                       : SAY(office, "%s: %s - %s ended %s", head->name, white, black, result);
}

static const char *event_words(struct office *office, const struct amendment *a)
{
    struct event_head head;
    if (!event_head_read(office->book, a->event, journal_now(office->book), &head, office->arena))
        return NULL;
    const char *words = NULL;
    if (a->kind == AMEND_RESULT)
        words = result_words(office, &head, a);
    else if (a->kind == AMEND_WITHDRAWAL)
        words =
            SAY(office, a->undo ? PHRASE("%s counts again") : PHRASE("%s is withdrawn"), head.name);
    else if (a->kind == AMEND_ENTRANT)
        words = SAY(office, "%s: the games of %s were played by %s", head.name,
                    player_mention(office, a->player), player_mention(office, a->right_player));
    return words ? words : SAY(office, "The details of %s are corrected", head.name);
}

static const char *words_of(struct office *office, const struct amendment *a)
{
    const char *rating =
        a->rating ? arena_format(office->arena, "%d", a->rating) : SAY(office, "none");
    switch (a->kind) {
    case AMEND_PROFILE:
        return SAY(office, "The details of %s are corrected", player_mention(office, a->player));
    case AMEND_TAKEN:
        return SAY(office, "%s, on the %s list: the rating is %s",
                   player_mention(office, a->player), text_or(a->period, ""), rating);
    case AMEND_OUTSIDE:
        return SAY(office, "%s, on %s: the rating from elsewhere is %s",
                   player_mention(office, a->player), day_text(a->date).text, rating);
    case AMEND_RULES:
        return SAY(office, "The rules are changed from %s", text_or(a->period, ""));
    case AMEND_IMPORT:
        return SAY(office, "The results in %s count",
                   a->import.files.count ? a->import.files.items[0].path : "");
    default:
        return event_words(office, a);
    }
}

const char *claim_words(struct office *office, const struct appeal_item *item)
{
    const char *json =
        office->language ? document_text(office->book, item->content, office->arena) : NULL;
    struct amendment amendment;
    const char *words = json && amendment_from_json(json, &amendment, office->arena)
                            ? words_of(office, &amendment)
                            : NULL;
    return words ? words : translate(office->language, appeal_text(office, item->title));
}

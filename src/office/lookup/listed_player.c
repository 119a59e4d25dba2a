#include "office/lookup/listed_player.h"

#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/register.h"
#include "book/standings.h"
#include "office/identity/likeness.h"
#include "office/identity/matching.h"

/* Higher for a record that the text names more surely; then for one that the edition has. */
static int claim_of(struct office *office, struct edition *edition, uint32_t record,
                    const char *text)
{
    enum {
        BY_NUMBER = FIT_AS_WRITTEN + 1
    };
    struct book *book = office->book;
    struct arena *arena = office->arena;
    const struct label *label = player_label(book, record);
    const char *fide_id = arena_format(arena, "fide:%s", number_text(label->fide_id, 0).text);
    struct name part = name_parse(arena, text);
    struct name name = name_parse(arena, label->name);
    bool numbered = finder_id(finder_new(book, arena), text) == record;
    int fit = numbered                           ? BY_NUMBER + 1
              : text_equal_nocase(text, fide_id) ? BY_NUMBER
                                                 : (int)name_fit(arena, &part, &name);
    return 2 * fit + (standing_of(edition_standings(book, edition), record) != NULL);
}

uint32_t find_player_on(struct office *office, struct edition *edition, const char *text)
{
    uint32_t player = find_player(office, text);
    if (!player)
        return 0;
    struct player_keys records =
        player_records(office->book, player, journal_now(office->book), office->arena);
    for (size_t i = 1; i < records.count; i++)
        if (claim_of(office, edition, records.items[i], text) >
            claim_of(office, edition, player, text))
            player = records.items[i];
    uint32_t rated_as = player_survivor(office->book, player, edition->entry);
    if (rated_as != player)
        note(office->notes, "edition %s rates %s as %s", edition->name,
             player_mention(office, player), player_mention(office, rated_as));
    return rated_as;
}

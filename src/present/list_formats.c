#include "present/list_formats.h"

#include "base/text.h"

enum {
    DEVIATION_COLUMN = 11
};

static const struct column list_columns[] = {
    {"rank", "Rank", COLUMN_NUMBER},
    {"id", "ID", 0},
    {"name", "Name", 0},
    {"federation", "Fed", COLUMN_OPTIONAL},
    {"title", "Title", COLUMN_OPTIONAL},
    {"rating", "Rating", COLUMN_NUMBER},
    {"change", "Change", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"games", "Games", COLUMN_NUMBER},
    {"period_games", "Period", COLUMN_NUMBER},
    {"status", "Status", COLUMN_OPTIONAL},
    {"inactive", "Inactive", COLUMN_OPTIONAL},
    [DEVIATION_COLUMN] = {"deviation", "RD", COLUMN_NUMBER},
    {"club", "Club", COLUMN_OPTIONAL},
    {"period", NULL, 0},
    {"valid_from", NULL, 0},
};

static void add_listing(struct table *table, const struct listing *listing, bool aligned)
{
    table_nonzero(table, listing->rating);
    if (listing->has_change)
        table_change(table, listing->change, 0);
    else
        table_blank(table);
    table_number(table, listing->games);
    table_number(table, listing->period_games);
    table_text(table, aligned && text_equal(listing->status, "rated") ? "" : listing->status);
    table_flag(table, listing->inactive, "*");
    table_nonzero(table, listing->deviation);
}

bool list_write(FILE *out, enum table_format format, struct office *office,
                const struct edition *edition, const struct ranking *ranking, struct arena *arena)
{
    struct column *columns = arena_copy(arena, list_columns, sizeof list_columns);
    if (!edition->rule_version.rules->has_deviation)
        columns[DEVIATION_COLUMN] = (struct column){0};
    struct day_text valid_from = day_text(edition->valid_from);
    struct table *table = table_begin(out, format, columns, COUNT_OF(list_columns), arena);
    for (size_t i = 0; i < ranking->count; i++) {
        const struct ranked_player *row = &ranking->items[i];
        struct profile profile = player_profile(office->book, row->player, edition_moment(edition));
        table_number(table, (int64_t)i + 1);
        table_text(table, row->label->id);
        table_text(table, row->label->name);
        table_text(table, profile.federation);
        table_text(table, profile.title);
        add_listing(table, &row->listing, format == FORMAT_TABLE);
        table_text(table, profile.club);
        table_text(table, edition->period.name);
        table_text(table, valid_from.text);
    }
    table_end(table);
    return true;
}

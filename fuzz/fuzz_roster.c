/* Any bytes as a sheet of players or as FIDE's or ICCF's list. */
#include "formats/lists/roster.h"
#include "fuzz.h"

static bool require_row(__attribute__((unused)) void *context, const struct roster_row *row)
{
    require_person(&row->person);
    REQUIRE(row->rating >= 0 && row->rating <= HIGHEST_RATING);
    REQUIRE(row->peak >= 0 && row->peak <= HIGHEST_RATING);
    REQUIRE(row->games >= NOT_GIVEN && row->k >= 0 && row->deviation_e4 >= 0);
    REQUIRE((row->half_points == NOT_GIVEN) == (row->opponents_average_e2 == 0));
    REQUIRE(row->last_game >= NO_DAY && row->date >= NO_DAY && row->source < SOURCE_COUNT);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    struct messages notes = {0};
    struct error err = {0};
    size_t bits = size;
    struct roster_options options = {
        .dialect = draw_dialect(&bits),
        .purpose = size % 4,
        .pace = size % 3,
        .takes = {size % 5 == 0, size % 7 == 0, size % 7 == 0, size % 2 == 0}};
    struct input input = input_from_memory(&arena, "input", (const char *)data, size);
    bool read =
        roster_read(&input, &options, require_row, NULL, &(struct reading){&arena, &notes, &err});
    REQUIRE(read != failed(&err));
    error_clear(&err);
    messages_free(&notes);
    arena_free(&arena);
    return 0;
}

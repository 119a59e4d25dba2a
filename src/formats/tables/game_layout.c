/* Which columns of a sheet with a row for each game hold its players and its result. */
#include <string.h>

#include "formats/tables/game_sheet.h"
#include "formats/text/dates.h"

bool is_match_board(const char *cell)
{
    size_t match = strspn(cell, "0123456789");
    return match > 0 && (cell[match] == '.' || cell[match] == ',') &&
           span_number(span_of(cell + match + 1)) > 0;
}

struct span between_names(const char *cell)
{
    static const char *const words[] = {" - ", " – ", " v ", " v. ", " vs ", " vs. "};
    for (struct span rest = span_of(cell); rest.size > 0; rest = span_cut(rest, 1, rest.size))
        for (size_t i = 0; *rest.bytes == ' ' && i < COUNT_OF(words); i++)
            if (span_starts_with(rest, words[i]))
                return span_cut(rest, 0, strlen(words[i]));
    return span_of("");
}

static bool is_colour(const char *cell)
{
    return text_means(cell, "white side") || text_means(cell, "black side");
}

/* "1-0" and the like, but not one side's score. */
static bool is_both_scores(const char *cell)
{
    enum result result;
    return !score_code(cell) && !is_letter(*cell) && result_parse(cell, &result);
}

static bool is_result(const char *cell)
{
    return score_code(cell) || is_both_scores(cell);
}

/* What the first rows hold in one column. */
struct profile {
    size_t filled;
    size_t both_scores;
    size_t scores;
    size_t decisive; /* of those, the wins and losses */
    size_t telling;  /* and those that are not 1 or 0, which might be anything */
    size_t names;
    size_t codes;    /* such as "GRE" and "FM" */
    size_t pairings; /* two names */
    size_t dates;
    size_t colours;
    size_t blacks;
};

struct survey {
    struct sheet *sheet;
    const struct sheet_row *rows; /* that may be games */
    size_t count;
    size_t width;
    struct profile *columns;
};

static void profile_cell(struct profile *profile, const char *cell)
{
    char code = score_code(cell);
    bool colour = is_colour(cell);
    bool date = date_scan(cell).form == DATE_WHOLE;
    profile->filled++;
    profile->both_scores += is_both_scores(cell);
    profile->scores += code != 0;
    profile->decisive += code == '1' || code == '0';
    profile->telling += code == '=' || (code != 0 && (is_letter(*cell) || is_wordy(cell)));
    profile->codes +=
        strlen(cell) <= 3 && strspn(cell, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == strlen(cell);
    profile->pairings += between_names(cell).size > 0;
    profile->dates += date;
    profile->colours += colour;
    profile->blacks += text_means(cell, "black side");
    profile->names += is_wordy(cell) && !code && !date && !colour && !text_equal_nocase(cell, "vs");
}

/* Titles, and rows of a header's own words, are left out. */
static struct survey survey_of(struct sheet *sheet, size_t from)
{
    struct sheet_row *rows = NEW_ARRAY(sheet->arena, struct sheet_row, sheet->top->count);
    struct survey survey = {.sheet = sheet, .rows = rows};
    for (size_t i = from; i < sheet->top->count; i++) {
        const struct sheet_row *row = &sheet->top->items[i];
        if (row_filled(row) < 2 || row_is_totals(row))
            continue;
        rows[survey.count++] = *row;
        survey.width = MAX(survey.width, MIN(row->count, SHEET_COLUMNS));
    }
    survey.columns = NEW_ARRAY(sheet->arena, struct profile, survey.width);
    for (const struct sheet_row *row = rows; row < rows + survey.count; row++)
        for (size_t i = 0; i < MIN(row->count, survey.width); i++)
            if (*row->cells[i])
                profile_cell(&survey.columns[i], row->cells[i]);
    return survey;
}

static bool is_most(const struct survey *survey, size_t count)
{
    return 2 * count > survey->count;
}

static bool complement(const struct survey *survey, size_t a, size_t b)
{
    static const char *const pairs[] = {"10", "01", "==", "+-", "-+"};
    size_t fitting = 0;
    size_t clashing = 0;
    for (const struct sheet_row *row = survey->rows; row < survey->rows + survey->count; row++) {
        const char codes[] = {score_code(row_cell(row, a)), score_code(row_cell(row, b)), '\0'};
        bool fits = text_index(codes, pairs, COUNT_OF(pairs)) >= 0;
        fitting += fits;
        clashing += !fits && codes[0] && codes[1];
    }
    return fitting > clashing && 2 * fitting >= survey->count && survey->columns[b].blacks == 0 &&
           a < survey->width && survey->columns[a].blacks == 0;
}

static void move_column(struct sheet *sheet, size_t from, size_t to)
{
    if (!sheet_has(sheet, to))
        sheet->positions[to] = sheet->positions[from];
    if (sheet->rivals[to] == NO_COLUMN && sheet->positions[to] == sheet->positions[from])
        sheet->rivals[to] = sheet->rivals[from];
    sheet->positions[from] = sheet->rivals[from] = NO_COLUMN;
}

static void drop_column(struct sheet *sheet, size_t column)
{
    sheet->positions[column] = sheet->rivals[column] = NO_COLUMN;
}

static size_t side_position(const struct sheet *sheet, size_t side)
{
    return MIN(sheet->positions[WHITE + side],
               MIN(sheet->positions[WHITE_NAME + side], sheet->positions[WHITE_ID + side]));
}

/* Of two columns, the left one is the left side's. */
static void share_out(struct sheet *sheet, size_t left, size_t right, size_t whites)
{
    bool reversed =
        side_position(sheet, 1) < side_position(sheet, 0) && side_position(sheet, 0) != NO_COLUMN;
    sheet->positions[whites] = reversed ? right : left;
    sheet->positions[whites + 1] = reversed ? left : right;
}

/* A header that stands twice, as "Rtg" does in a round's pairings, is once for each side. */
static void take_twins(struct sheet *sheet, size_t column, size_t whites)
{
    if (sheet->rivals[column] != NO_COLUMN && !sheet_has(sheet, whites) &&
        !sheet_has(sheet, whites + 1))
        share_out(sheet, sheet->positions[column], sheet->rivals[column], whites);
}

static bool has_sides(const struct sheet *sheet, const struct report_options *options)
{
    return side_position(sheet, 1) != NO_COLUMN &&
           (side_position(sheet, 0) != NO_COLUMN || options->player);
}

static void find_sides(struct sheet *sheet, struct game_layout *layout)
{
    layout->coloured = side_position(sheet, 0) != NO_COLUMN || side_position(sheet, 1) != NO_COLUMN;
    if (layout->coloured)
        return;
    if (sheet_has(sheet, PLAYER_2)) {
        move_column(sheet, sheet_has(sheet, PLAYER_1) ? PLAYER_1 : PLAYER_NAME, WHITE);
        move_column(sheet, PLAYER_2, BLACK);
    } else if (sheet_has(sheet, WINNER) && sheet_has(sheet, LOSER)) {
        move_column(sheet, WINNER, WHITE);
        move_column(sheet, LOSER, BLACK);
        layout->outcome = BY_ORDER;
    } else {
        take_twins(sheet, PLAYER_NAME, WHITE);
    }
}

static void take_scores(struct sheet *sheet, struct game_layout *layout, size_t a, size_t b)
{
    drop_column(sheet, RESULT);
    drop_column(sheet, PLAYER_POINTS);
    share_out(sheet, MIN(a, b), MAX(a, b), SCORE_1);
    layout->outcome = BY_SCORES;
}

/* One header may stand over the cells "1", "-" and "0". */
static bool find_second_score(struct sheet *sheet, struct game_layout *layout)
{
    size_t own = sheet->positions[RESULT];
    size_t singles = 0;
    for (size_t i = sheet->body; i < sheet->top->count; i++) {
        const char *cell = row_cell(&sheet->top->items[i], own);
        if (is_both_scores(cell))
            return false;
        singles += score_code(cell) != 0;
    }
    struct survey survey = singles > 0 ? survey_of(sheet, sheet->body) : (struct survey){0};
    for (size_t other = 0; other < survey.width; other++) {
        bool beside = other > own && other <= own + 2 && !*row_cell(&sheet->header, other);
        if ((beside || other == sheet->rivals[RESULT]) && complement(&survey, own, other)) {
            take_scores(sheet, layout, own, other);
            return true;
        }
    }
    return false;
}

/* With no column for them, draws may be noted among the comments. */
static void find_draws(struct sheet *sheet, struct game_layout *layout)
{
    if (sheet_has(sheet, DRAW) || sheet->chosen[DRAW])
        return;
    layout->draws = sheet_has(sheet, RESULT) ? A_RESULT : A_COMMENT;
    move_column(sheet, RESULT, DRAW);
    for (size_t i = 0; i < sheet->top->count && !sheet_has(sheet, DRAW); i++)
        for (size_t column = 0; column < sheet->top->items[i].count; column++)
            if (strlen(sheet->top->items[i].cells[column]) > 1 && !sheet_takes(sheet, column) &&
                text_means(sheet->top->items[i].cells[column], "drawn"))
                sheet->positions[DRAW] = column;
}

static bool find_outcome(struct sheet *sheet, struct game_layout *layout)
{
    if (layout->outcome == BY_ORDER) {
        find_draws(sheet, layout);
        return true;
    }
    if (sheet_has(sheet, SCORE_1) && sheet_has(sheet, SCORE_2) && !sheet_has(sheet, RESULT)) {
        layout->outcome = BY_SCORES;
    } else if (sheet_has(sheet, RESULT) && !sheet->chosen[WINNER]) {
        find_second_score(sheet, layout);
    } else if (sheet_has(sheet, WINNER)) {
        drop_column(sheet, RESULT);
        layout->outcome = BY_WINNER;
    } else if (sheet_has(sheet, SCORE_1)) {
        move_column(sheet, SCORE_1, RESULT);
        layout->first_sides_result = true;
    } else {
        return false;
    }
    return true;
}

static size_t outcome_position(const struct sheet *sheet, const struct game_layout *layout)
{
    static const enum game_column columns[] = {
        [BY_RESULT] = RESULT, [BY_SCORES] = SCORE_1, [BY_WINNER] = WINNER, [BY_ORDER] = DRAW};
    return sheet->positions[columns[layout->outcome]];
}

static bool recurs(const struct sheet *sheet, size_t row, size_t position)
{
    const char *name = row_cell(&sheet->top->items[row], position);
    for (size_t i = row + 1; i < sheet->top->count; i++)
        if (!rows_equal(&sheet->top->items[i], &sheet->top->items[row]) &&
            (text_equal(name, row_cell(&sheet->top->items[i], side_position(sheet, 0))) ||
             text_equal(name, row_cell(&sheet->top->items[i], side_position(sheet, 1)))))
            return *name != '\0';
    return false;
}

/* In a language that is not known, a header is a row with a word where the others have figures. */
static bool is_header(const struct sheet *sheet, const struct game_layout *layout, size_t index)
{
    const struct sheet_row *row = &sheet->top->items[index];
    size_t position = outcome_position(sheet, layout);
    const char *outcome = row_cell(row, position);
    if (is_result(outcome) && layout->outcome != BY_ORDER)
        return false;
    size_t known = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (date_scan(row->cells[i]).form == DATE_WHOLE)
            return false;
        known += !is_result(row->cells[i]) && !is_colour(row->cells[i]) &&
                 header_is_known(header_key(sheet->arena, row->cells[i]));
    }
    if (recurs(sheet, index, side_position(sheet, 0)) ||
        recurs(sheet, index, side_position(sheet, 1)))
        return false;
    const char *below = index + 1 < sheet->top->count ? row_cell(row + 1, position) : "";
    return known > 0 || (is_wordy(outcome) && !is_wordy(below) && is_result(below));
}

/* Finds where the table begins, for columns that were not found by their headers. */
static void find_beginning(struct sheet *sheet, const struct game_layout *layout)
{
    const struct sheet_row *rows = sheet->top->items;
    size_t positions[GAME_COLUMN_COUNT];
    size_t first = 0;
    for (; first + 1 < sheet->top->count; first++) {
        size_t own = side_position(sheet, 0);
        const char *key = row_cell(&rows[first], 0);
        bool sides = *row_cell(&rows[first], side_position(sheet, 1)) &&
                     (own == NO_COLUMN || *row_cell(&rows[first], own));
        if (rows[first].count == 0 ||
            is_result(row_cell(&rows[first], outcome_position(sheet, layout))) ||
            (sides && row_filled(&rows[first]) >= 2 && !text_ends_with(key, ":")))
            break;
    }
    bool headed = is_header(sheet, layout, first);
    if (headed && sheet->body == first + 1)
        return;
    if (sheet->body <= first && sheet->body > 0 && row_filled(&sheet->header) >= 3 &&
        is_header(sheet, layout, sheet->above))
        return;
    memcpy(positions, sheet->positions, sizeof positions);
    size_t outcome = outcome_position(sheet, layout);
    if (headed)
        sheet_head_with(sheet, first);
    else
        sheet_begin_at(sheet, first, NULL);
    for (size_t column = 0; column < GAME_COLUMN_COUNT; column++) {
        bool found = column <= BLACK_NAME || column == SCORE_2 || column == DRAW ||
                     (positions[column] == outcome && outcome != NO_COLUMN);
        if (found)
            sheet->positions[column] = positions[column];
        if (found || column == WINNER || column == SCORE_1)
            sheet->rivals[column] = NO_COLUMN;
    }
}

/* With no header, the only column of dates is the games', and that of colours the first side's. */
static void find_dates_and_colours(struct sheet *sheet, const struct game_layout *layout)
{
    struct survey survey = survey_of(sheet, sheet->body);
    size_t dated = 0;
    for (size_t i = 0; i < survey.width; i++)
        dated += is_most(&survey, survey.columns[i].dates);
    for (size_t i = 0; i < survey.width; i++) {
        const struct profile *column = &survey.columns[i];
        if (sheet_takes(sheet, i))
            continue;
        bool dates =
            column->dates > 0 &&
            (is_most(&survey, column->dates) ? dated == 1 : column->dates == column->filled);
        if (dates && !sheet_has(sheet, DATE) && !sheet->chosen[DATE])
            sheet->positions[DATE] = i;
        else if (!layout->coloured && is_most(&survey, column->colours) &&
                 !sheet_has(sheet, COLOUR) && !sheet->chosen[COLOUR])
            sheet->positions[COLOUR] = i;
    }
}

/* A row that is numbered plainly, above one numbered "2.1", is a match's. */
static void find_matches(struct sheet *sheet, struct game_layout *layout)
{
    size_t board = sheet_has(sheet, BOARD) ? sheet->positions[BOARD] : 0;
    if (!sheet_has(sheet, BOARD) && sheet_takes(sheet, 0))
        return;
    for (size_t i = sheet->body; i < sheet->top->count; i++) {
        const struct sheet_row *row = &sheet->top->items[i];
        const char *number = row_cell(row, board);
        if (i > sheet->body && !is_match_board(row_cell(row - 1, board)) &&
            is_match_board(number) && text_equal(number + strspn(number, "0123456789") + 1, "1") &&
            row_filled(row - 1) > 2)
            layout->teams = true;
    }
    if (layout->teams)
        sheet->positions[BOARD] = board;
}

/* Leaves only the columns that the layout reads. */
static void finish(struct sheet *sheet, struct game_layout *layout, bool by_cells)
{
    bool numbered = false;
    for (size_t column = 0; column < GAME_COLUMN_COUNT; column++)
        numbered |= span_number(span_of(text_or(sheet->chosen[column], ""))) > 0;
    if (by_cells || numbered)
        find_beginning(sheet, layout);
    if (by_cells || sheet->above == sheet->body)
        find_dates_and_colours(sheet, layout);
    if (!layout->coloured) {
        for (size_t side = 0; side < 2; side++) {
            drop_column(sheet, WHITE_RATING + side);
            move_column(sheet, RATING_1 + side, WHITE_RATING + side);
        }
    }
    take_twins(sheet, PLAYER_RATING, WHITE_RATING);
    take_twins(sheet, PLAYER_FEDERATION, WHITE_FEDERATION);
    find_matches(sheet, layout);
    size_t outcome = outcome_position(sheet, layout);
    for (size_t column = PLAYER_1; column < GAME_COLUMN_COUNT; column++) {
        bool used = (sheet->positions[column] == outcome && column >= SCORE_1 && column <= DRAW) ||
                    (column == SCORE_2 && layout->outcome == BY_SCORES) ||
                    (column == DRAW && layout->outcome == BY_WINNER) ||
                    (column == COLOUR && !layout->coloured) || column == BOARD;
        if (!used)
            drop_column(sheet, column);
    }
    sheet->rivals[BOARD] = NO_COLUMN;
    layout->plain = !by_cells && layout->coloured && layout->outcome == BY_RESULT &&
                    sheet->above < sheet->body && !layout->teams;
}

static bool read_header(struct sheet *sheet, struct game_layout *layout,
                        const struct report_options *options)
{
    *layout = (struct game_layout){.other = NO_COLUMN};
    find_sides(sheet, layout);
    return find_outcome(sheet, layout) && has_sides(sheet, options);
}

bool layout_by_header(struct sheet *sheet, struct game_layout *layout,
                      const struct report_options *options)
{
    if (!read_header(sheet, layout, options)) {
        sheet_shorten_headers(sheet);
        if (!read_header(sheet, layout, options))
            return false;
    }
    /* A cross table may have an opponent and a result for each round. */
    if (!layout->coloured && sheet->rivals[BLACK] != NO_COLUMN &&
        sheet->rivals[RESULT] != NO_COLUMN)
        return false;
    finish(sheet, layout, false);
    return true;
}

/* Whether the header says that the column holds something else than is looked for. */
static bool is_spoken_for(const struct sheet *sheet, size_t position)
{
    for (size_t column = 0; column < GAME_COLUMN_COUNT; column++)
        if (column != PLAYER_POINTS && column != DRAW && column != PLAYER_NAME &&
            (sheet->positions[column] == position || sheet->rivals[column] == position))
            return true;
    return false;
}

static bool find_result_in_cells(const struct survey *survey, struct game_layout *layout)
{
    struct sheet *sheet = survey->sheet;
    size_t found[2] = {0}; /* columns of one side's scores, and of both sides' */
    size_t last[2] = {0};
    size_t named = 0; /* beside one column of names, 1 and 0 can only be scores */
    for (size_t i = 0; i < survey->width; i++)
        named += is_most(survey, survey->columns[i].names);
    for (size_t i = 0; i < survey->width; i++) {
        const struct profile *column = &survey->columns[i];
        bool both = column->both_scores > 0;
        bool telling = (column->telling > 0 || named == 1) && column->blacks == 0 &&
                       (column->decisive > 0 || column->scores == survey->count);
        if (is_spoken_for(sheet, i) || !(both || telling) ||
            2 * (column->both_scores + column->scores) < survey->count)
            continue;
        found[both]++;
        last[both] = i;
    }
    for (size_t a = 0; found[1] == 0 && a < survey->width; a++) {
        for (size_t b = a + 1; survey->columns[a].scores > 0 && b < survey->width; b++) {
            if (!is_spoken_for(sheet, a) && !is_spoken_for(sheet, b) && complement(survey, a, b)) {
                take_scores(sheet, layout, a, b);
                return true;
            }
        }
    }
    bool both = found[1] > 0;
    if (found[both] == 1)
        sheet->positions[RESULT] = last[both];
    return found[both] == 1;
}

/* How many of one column's names are also in another: in the same row, or in any. */
static size_t shared_names(const struct survey *survey, size_t a, size_t b, bool same_row)
{
    size_t shared = 0;
    for (size_t i = 0; i < survey->count; i++) {
        const char *name = row_cell(&survey->rows[i], a);
        bool found = false;
        for (size_t j = same_row ? i : 0; *name && j < (same_row ? i + 1 : survey->count); j++)
            found |= text_equal(name, row_cell(&survey->rows[j], b));
        shared += found;
    }
    return shared;
}

struct names {
    size_t columns[SHEET_COLUMNS];
    size_t count;
};

static void drop_names(struct names *names, size_t index)
{
    names->count--;
    memmove(names->columns + index, names->columns + index + 1,
            (names->count - index) * sizeof *names->columns);
}

/* A third column that repeats one of two others in each row names the winner. */
static bool find_winner_in_cells(const struct survey *survey, struct names *names,
                                 struct game_layout *layout)
{
    for (size_t i = 0; names->count == 3 && i < 3; i++) {
        size_t own = names->columns[2 - i];
        size_t repeats = survey->columns[own].scores;
        for (size_t j = 0; j < 3; j++)
            repeats += j != 2 - i ? shared_names(survey, own, names->columns[j], true) : 0;
        if (repeats + 1 >= survey->count && is_most(survey, repeats)) {
            survey->sheet->positions[WINNER] = own;
            layout->outcome = BY_WINNER;
            drop_names(names, 2 - i);
            return true;
        }
    }
    return false;
}

/* Of over two columns, the players' are the only two that have names in common; or else the only
 * two that change from row to row. */
static void narrow_names(const struct survey *survey, struct names *names)
{
    struct names sharing = {0};
    struct names changing = {0};
    for (size_t i = 0; i < names->count; i++) {
        size_t own = names->columns[i];
        bool shares = false;
        bool changes = false;
        for (size_t j = 0; j < names->count; j++)
            shares |= i != j && shared_names(survey, own, names->columns[j], false) > 0;
        for (size_t row = 0; row < survey->count; row++)
            changes |= !text_equal(row_cell(&survey->rows[row], own), row_cell(survey->rows, own));
        if (shares)
            sharing.columns[sharing.count++] = own;
        if (changes)
            changing.columns[changing.count++] = own;
    }
    if (sharing.count == 2 || changing.count == 2)
        *names = sharing.count == 2 ? sharing : changing;
}

/* Columns of titles and codes are players' initials only where there are no longer names. */
static struct names names_in_cells(const struct survey *survey)
{
    struct names names[2] = {0};
    for (size_t i = 0; i < survey->width; i++) {
        const struct profile *column = &survey->columns[i];
        struct names *kind = &names[2 * column->codes > column->names];
        if (!is_spoken_for(survey->sheet, i) && column->names > 0 &&
            is_most(survey, column->names + column->telling) &&
            2 * column->names >= column->filled - column->telling)
            kind->columns[kind->count++] = i;
    }
    return names[names[0].count == 0];
}

/* A column that may number the winner, or else one that is filled in now and then. */
static size_t other_column(const struct survey *survey, const struct names *names)
{
    size_t found = NO_COLUMN;
    for (size_t i = names->columns[1] + 1; i < survey->width; i++) {
        bool small = survey->columns[i].filled > 0;
        for (size_t row = 0; row < survey->count; row++)
            small &= strlen(row_cell(&survey->rows[row], i)) == 1 &&
                     strchr("012", *row_cell(&survey->rows[row], i));
        if (small)
            return i;
        if (found == NO_COLUMN && survey->columns[i].filled < survey->count &&
            survey->columns[i].dates == 0)
            found = i;
    }
    return found;
}

static bool in_doubt(struct sheet *sheet, struct game_layout *layout, enum doubt doubt)
{
    layout->doubt = doubt;
    for (size_t column = 0; column < GAME_COLUMN_COUNT; column++)
        sheet->rivals[column] = NO_COLUMN;
    return true;
}

bool layout_by_cells(struct sheet *sheet, struct game_layout *layout,
                     const struct report_options *options)
{
    bool decided =
        read_header(sheet, layout, options) || outcome_position(sheet, layout) != NO_COLUMN;
    bool first = side_position(sheet, 0) != NO_COLUMN;
    bool second = side_position(sheet, 1) != NO_COLUMN;
    if (decided && !first && second && !layout->coloured)
        return in_doubt(sheet, layout, DOUBT_OWNER);
    if (first != second && !options->player)
        return false;
    struct survey survey = survey_of(sheet, decided || first ? sheet->body : 0);
    decided = decided || find_result_in_cells(&survey, layout);
    if (!second) {
        struct names names = names_in_cells(&survey);
        decided = decided || find_winner_in_cells(&survey, &names, layout);
        if (names.count > 2)
            narrow_names(&survey, &names);
        memcpy(layout->names, names.columns, sizeof layout->names);
        bool listed = sheet_has(sheet, PLAYER_NAME) || sheet_has(sheet, PLAYER_SURNAME) ||
                      sheet_has(sheet, PLAYER_RATING);
        if (names.count == 0 || (listed && (!decided || names.count == 1)) ||
            (!decided && names.count != 2))
            return false;
        if (names.count > 2)
            return in_doubt(sheet, layout, DOUBT_PLAYERS);
        layout->one_cell =
            names.count == 1 && is_most(&survey, survey.columns[names.columns[0]].pairings);
        if (names.count == 1 && !options->player && !layout->one_cell)
            return in_doubt(sheet, layout, DOUBT_OWNER);
        if (!decided) {
            layout->other = other_column(&survey, &names);
            return in_doubt(sheet, layout, DOUBT_WHO_WON);
        }
        sheet->positions[BLACK] = names.columns[names.count - 1];
        sheet->positions[WHITE] = names.count == 2 ? names.columns[0] : NO_COLUMN;
    }
    if (decided)
        finish(sheet, layout, true);
    return decided;
}

/* The last row with names in both columns, which is surely no header. */
static const struct sheet_row *example_row(const struct sheet *sheet,
                                           const struct game_layout *layout)
{
    const struct sheet_row *row = &sheet->top->items[sheet->top->count - 1];
    while (row > sheet->top->items &&
           !(*row_cell(row, layout->names[0]) && *row_cell(row, layout->names[1])))
        row--;
    return row;
}

static bool refuse_who_won(const struct sheet *sheet, const struct game_layout *layout)
{
    struct error *err = sheet->lines->reading->err;
    const struct sheet_row *row = example_row(sheet, layout);
    size_t a = layout->names[0] + 1;
    size_t b = layout->names[1] + 1;
    size_t other = layout->other + 1;
    bool numbered = true;
    for (size_t i = sheet->top->count / 2; i < sheet->top->count; i++)
        numbered &= is_digit(*row_cell(&sheet->top->items[i], layout->other)) &&
                    strlen(row_cell(&sheet->top->items[i], layout->other)) == 1;
    (void)FAULT(sheet->lines, row->line,
                "the sheet has two readings, since no header says who won: here %s may have beaten "
                "%s, or lost to them",
                row_cell(row, a - 1), row_cell(row, b - 1));
    if (numbered)
        return OFFER(
                   err, WAY_COLUMN,
                   arena_format(sheet->arena, "player_1=%zu,player_2=%zu,winner=%zu", a, b, other),
                   "take column %zu for the winner's number", other) ||
               OFFER(
                   err, WAY_COLUMN,
                   arena_format(sheet->arena, "player_1=%zu,player_2=%zu,score_1=%zu", a, b, other),
                   "take it for the first player's score");
    const char *draw = other > 0 ? arena_format(sheet->arena, ",draw=%zu", other) : "";
    return OFFER(err, WAY_COLUMN, arena_format(sheet->arena, "winner=%zu,loser=%zu%s", a, b, draw),
                 "take the first for the winner") ||
           OFFER(err, WAY_COLUMN, arena_format(sheet->arena, "winner=%zu,loser=%zu%s", b, a, draw),
                 "take the second for the winner");
}

bool layout_refuse(const struct sheet *sheet, const struct game_layout *layout)
{
    struct error *err = sheet->lines->reading->err;
    if (layout->doubt == DOUBT_WHO_WON)
        return refuse_who_won(sheet, layout);
    if (layout->doubt == DOUBT_OWNER)
        return FAULT(
                   sheet->lines, 0,
                   "the sheet has opponents and results, but does not say whose games they are") ||
               OFFER(err, WAY_PLAYER, NULL, "name the player");
    const struct sheet_row *row = example_row(sheet, layout);
    const size_t *names = layout->names;
    (void)FAULT(sheet->lines, row->line,
                "the sheet has more than one reading, since no header says which columns hold the "
                "players");
    for (size_t i = 0; i < 3; i++) {
        size_t a = names[i == 2];
        size_t b = names[i == 0 ? 1 : 2];
        offer(&err->messages, WAY_COLUMN,
              arena_format(sheet->arena, "player_1=%zu,player_2=%zu", a + 1, b + 1),
              "read \"%s\" against \"%s\"", row_cell(row, a), row_cell(row, b));
    }
    return false;
}

void layout_state(const struct sheet *sheet, const struct game_layout *layout)
{
    if (layout->plain)
        return;
    struct buffer text = {.arena = sheet->arena};
    size_t own = side_position(sheet, 0);
    buffer_format(&text, "%s %s %s",
                  own != NO_COLUMN   ? sheet_label(sheet, own)
                  : layout->one_cell ? "both players"
                                     : "one player",
                  layout->one_cell ? "in" : "against", sheet_label(sheet, side_position(sheet, 1)));
    size_t position = outcome_position(sheet, layout);
    const char *label = sheet_label(sheet, position);
    if (layout->outcome == BY_SCORES)
        buffer_format(&text, ", with their scores in %s and %s", label,
                      sheet_label(sheet, sheet->positions[SCORE_2]));
    else if (layout->outcome == BY_ORDER)
        buffer_format(&text, ", won by the first%s%s",
                      position != NO_COLUMN ? " or drawn as in " : "",
                      position != NO_COLUMN ? label : "");
    else
        buffer_format(&text, ", with the %s in %s",
                      layout->outcome == BY_WINNER ? "winner" : "result", label);
    if (sheet_has(sheet, DATE))
        buffer_format(&text, ", dated by %s", sheet_label(sheet, sheet->positions[DATE]));
    if (sheet_has(sheet, COLOUR))
        buffer_format(&text, "; the first has the colour in %s",
                      sheet_label(sheet, sheet->positions[COLOUR]));
    else if (!layout->coloured)
        buffer_add_text(&text, "; the colours are unknown");
    for (size_t i = 0, ignored = 0; sheet->above == sheet->body && i < sheet->width; i++) {
        size_t row = sheet->body;
        while (row < sheet->top->count && !*row_cell(&sheet->top->items[row], i))
            row++;
        if (row < sheet->top->count && !sheet_takes(sheet, i))
            buffer_format(&text, "%s %zu", ignored++ == 0 ? "; not read: column" : ",", i + 1);
    }
    REMARK(sheet->lines, 0, "read as %s%s: %s",
           layout->teams ? "team matches" : "a game in each row",
           sheet->above == sheet->body ? ", with no header" : "", buffer_text(&text));
}

/* A sheet with a row for each player. */
#include <string.h>

#include "formats/kind.h"
#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/sheets/sheet.h"
#include "formats/text/dates.h"

enum column {
    ID,
    FIDE_ID,
    NAME,
    SURNAME,
    FIRST_NAME,
    RATING,
    GAMES,
    /* A list to compare needs none from here on. */
    FEDERATION,
    SEX,
    BIRTH,
    CLUB,
    TITLE,
    /* A takeover's. */
    PEAK,
    K,
    LAST_GAME,
    POINTS,
    OPPONENTS_AVERAGE,
    DEVIATION,
    INACTIVE,
    JOINED,
    FULL,
    FLOOR,
    /* Outside ratings'. */
    SOURCE,
    DATE,
    COLUMN_COUNT
};

static const struct sheet_column all_columns[COLUMN_COUNT] = {
    [ID] = {"id",
            "idno idnat idnumber playerid memberid memberno membernumber nationalid iccfid code αμ "
            "κωδικοσ",
            false},
    [FIDE_ID] = {"fide_id", "fideno idfide fidenumber fidecode", false},
    [NAME] = {"name", "player playername fullname nom nombre ονοματεπωνυμο фио", false},
    [SURNAME] = {"surname", "lastname familyname nachname επωνυμο фамилия", false},
    [FIRST_NAME] = {"first_name", "givenname forename vorname prenom ονομα имя", false},
    [RATING] = {"rating", "elo rtg rtng rtgnat elonat nationalrating elorating ελο реитинг", false},
    [GAMES] = {"games", "gms gamesplayed totalgames ratedgames παρτιδεσ", false},
    [FEDERATION] = {"federation", "fed country nation", false},
    [SEX] = {"sex", "gender φυλο", false},
    [BIRTH] = {"birth",
               "birthday birthdate birthyear born dob yob dateofbirth yearofbirth bday γεννηση",
               false},
    [CLUB] = {"club", "clubname verein συλλογοσ σωματειο клуб", false},
    [TITLE] = {"title", "tit titl fidetitle τιτλοσ", false},
    [PEAK] = {"peak", "peakrating highest highestrating maxrating", false},
    [K] = {"k", "kfactor kcoeff", false},
    [LAST_GAME] = {"last_game", "lastplayed lastgamedate", false},
    [POINTS] = {"points", NULL, false},
    [OPPONENTS_AVERAGE] = {"opponents_average", "opponentaverage averageopponent", false},
    [DEVIATION] = {"deviation", "rd ratingdeviation", false},
    [INACTIVE] = {"inactive", NULL, false},
    [JOINED] = {"joined", "joindate datejoined membersince", false},
    [FULL] = {"full", "fullrating", false},
    [FLOOR] = {"floor", "ratingfloor", false},
    [SOURCE] = {"source", NULL, false},
    [DATE] = {"date", "ratingdate validfrom", false},
};

/* Columns of our own lists and of pairing programs' that there is no need to remark on. */
static const char familiar[] =
    "rank change periodgames status inactive period validfrom clubnumber elofide";

enum {
    HIGHEST_K = 1000,
    HIGHEST_DEVIATION = 1000,
    LOWEST_AVERAGE = 100,
};

/* A row as read, before the order of day and month is applied to it. */
struct pending {
    struct roster_row row; /* last_game, joined and date are written_dates */
    const char *birth;
};

struct reader {
    struct roster_sink *sink;
    struct lines *lines;
    enum roster_purpose purpose;
    bool takes_fractions;
    struct sheet_column columns[COLUMN_COUNT];
    struct sheet sheet;
    struct date_evidence dates;
    VECTOR(struct pending) held; /* while that order is in doubt */
    enum source source;
    bool zero_is_no_id;
};

#define ROW_FAULT(reader, ...) FAULT((reader)->lines, (reader)->sheet.line, __VA_ARGS__)

static bool is_wanted(enum column column, const struct roster_options *options)
{
    enum roster_purpose purpose = options->purpose;
    if (column == JOINED || column == FULL)
        return options->takes.membership;
    if (column == FLOOR)
        return options->takes.floor;
    if (column >= SOURCE)
        return purpose == ROSTER_OUTSIDE;
    if (column >= PEAK)
        return purpose == ROSTER_TAKEOVER;
    if (column >= FEDERATION)
        return purpose != ROSTER_COMPARE;
    return column < RATING || purpose != ROSTER_PLAYERS;
}

static bool check_header(struct reader *reader)
{
    const struct sheet *sheet = &reader->sheet;
    if (sheet_mentions(sheet, "white whiteid") && sheet_mentions(sheet, "black blackid"))
        return refuse_as_report(reader->lines);
    bool named = sheet_has(sheet, NAME) || sheet_has(sheet, SURNAME);
    bool numbered = sheet_has(sheet, ID) || sheet_has(sheet, FIDE_ID);
    bool complete;
    if (reader->purpose == ROSTER_OUTSIDE)
        complete = numbered || sheet_lacks(sheet, ID);
    else
        complete =
            named || (reader->purpose == ROSTER_COMPARE && numbered) || sheet_lacks(sheet, NAME);
    const char *unremarked = familiar;
    if (reader->purpose == ROSTER_COMPARE)
        unremarked = arena_format(
            reader->lines->scratch,
            "%s federation title deviation club birthday gender kcoeff country", familiar);
    return sheet_accept(sheet, unremarked) && complete;
}

static bool bad_cell(struct reader *reader, enum column column, const char *remedy)
{
    return ROW_FAULT(reader, "%s \"%s\" can't be read; write %s", all_columns[column].name,
                     reader->sheet.cells[column], remedy);
}

static const char *name_in(const char *const *cells, struct arena *arena)
{
    const char *surname = text_or(cells[SURNAME], cells[NAME]);
    const char *given = text_or(cells[FIRST_NAME], *cells[SURNAME] ? cells[NAME] : "");
    if (*cells[NAME] && (strstr(cells[NAME], *cells[SURNAME] ? surname : given)))
        return cells[NAME];
    return *surname && *given ? arena_format(arena, "%s, %s", surname, given)
                              : text_or(surname, given);
}

static bool read_identity(struct reader *reader, struct person *person, struct arena *arena)
{
    const char *const *cells = reader->sheet.cells;
    struct number_text room;
    const char *id = field_id(cells[ID], &room);
    const char *name = name_in(cells, arena);
    if (*name)
        person->name = person_take_birth_year(person, arena, arena_text(arena, name));
    if (!person_set_fide_id(person, field_id(cells[FIDE_ID], &(struct number_text){""})))
        return bad_cell(reader, FIDE_ID, "its digits alone");
    if (span_starts_with((struct span){id, strlen(id)}, "fide:")) {
        if (!person_set_fide_id(person, id + strlen("fide:")))
            return bad_cell(reader, ID, "digits after fide:");
    } else if (is_digit(*id) && strstr(id, "E+")) {
        return ROW_FAULT(reader,
                         "a spreadsheet has shortened the ID to %s; format the column as "
                         "text and enter the IDs again",
                         id);
    } else if (*id && !text_equal(id, "-") && !(reader->zero_is_no_id && text_equal(id, "0"))) {
        person->id = arena_text(arena, id);
    }
    bool numbered = person->id || person->fide_id != 0;
    if (reader->purpose == ROSTER_OUTSIDE)
        return numbered || ROW_FAULT(reader, "the row has no ID; add one, or delete the row");
    return person->name || (reader->purpose == ROSTER_COMPARE && numbered) ||
           ROW_FAULT(reader, "the row has no name; add one, or delete the row");
}

static bool read_details(struct reader *reader, struct pending *pending, struct arena *arena)
{
    const char *const *cells = reader->sheet.cells;
    struct person *person = &pending->row.person;
    bool good = person_set_federation(person, arena, cells[FEDERATION]) ||
                bad_cell(reader, FEDERATION, "a code of three letters, such as GRE");
    good &= person_set_sex(person, cells[SEX]) || bad_cell(reader, SEX, "m or f");
    if (!person_set_title(person, cells[TITLE]))
        person->title = arena_text(arena, cells[TITLE]);
    if (*cells[CLUB])
        person->club = arena_text(arena, cells[CLUB]);
    enum date_form form = date_scan(cells[BIRTH]).form;
    written_date birth;
    if (form != DATE_BLANK)
        pending->birth = arena_text(arena, cells[BIRTH]);
    return (form == DATE_PARTIAL ||
            date_witness(&reader->dates, cells[BIRTH], "birth", person->line, &birth)) &&
           good;
}

/* A blank leaves the figure as it is. */
static bool read_number(struct reader *reader, enum column column, int decimals, int32_t most,
                        int32_t *scaled)
{
    const char *text = reader->sheet.cells[column];
    int32_t limit = most;
    for (int i = 0; i < decimals; i++)
        limit *= 10;
    return field_is_blank(text) || field_number(text, decimals, limit, scaled) ||
           bad_cell(reader, column,
                    arena_format(&reader->sink->texts, "a %snumber from 0 to %d",
                                 decimals == 0 ? "whole " : "", most));
}

static bool read_rating(struct reader *reader, enum column column, int32_t *rating)
{
    return field_rating(reader->sheet.cells[column], rating) ||
           read_number(reader, column, 0, HIGHEST_RATING, rating);
}

/* Where the rules carry fractions, one that is not whole is rounded, and the rest kept. */
static bool read_fine_rating(struct reader *reader, enum column column, int32_t *rating,
                             int32_t *fraction_e4)
{
    int32_t rating_e4 = 0;
    if (!reader->takes_fractions || field_rating(reader->sheet.cells[column], rating) ||
        !field_number(reader->sheet.cells[column], 4, HIGHEST_RATING * 10000, &rating_e4) ||
        rating_e4 < 10000)
        return read_rating(reader, column, rating);
    *rating = (rating_e4 + 5000) / 10000;
    *fraction_e4 = rating_e4 - *rating * 10000;
    return true;
}

static bool read_full(struct reader *reader, int32_t *full)
{
    static const char *const words[] = {"no", "yes",   "n",    "y",           "0",
                                        "1",  "false", "true", "provisional", "full"};
    int index = text_index(reader->sheet.cells[FULL], words, COUNT_OF(words));
    if (index >= 0)
        *full = index % 2 ? 1 : -1;
    return index >= 0 || field_is_blank(reader->sheet.cells[FULL]) ||
           bad_cell(reader, FULL, "yes or no");
}

/* What a newcomer has scored so far, and against whom. */
static bool read_record(struct reader *reader, struct roster_row *row)
{
    int32_t tenths = NOT_GIVEN;
    int32_t *average = &row->opponents_average_e2;
    if (!read_number(reader, POINTS, 1, MAX_PLAYER_GAMES, &tenths) ||
        !read_number(reader, OPPONENTS_AVERAGE, 2, HIGHEST_RATING, average))
        return false;
    if (*average > 0 && *average < LOWEST_AVERAGE * 100) {
        /* Then "1,850" was a whole number. */
        if (!read_number(reader, OPPONENTS_AVERAGE, 0, HIGHEST_RATING, average))
            return false;
        *average *= 100;
    }
    if (tenths <= 0 && *average == 0)
        return true;
    if (tenths == NOT_GIVEN || *average == 0)
        return ROW_FAULT(reader, "points and opponents_average go together; give both or neither");
    if (tenths % 5 != 0)
        return bad_cell(reader, POINTS, "whole or half points");
    row->half_points = tenths / 5;
    return row->games == NOT_GIVEN || row->half_points <= 2 * row->games ||
           ROW_FAULT(reader, "%s points are more than %d games can give; correct one of them",
                     reader->sheet.cells[POINTS], row->games);
}

static bool read_figures(struct reader *reader, struct roster_row *row)
{
    static const char *const yes[] = {"1", "yes", "y", "true", "i", "x", "inactive"};
    const char *const *cells = reader->sheet.cells;
    uint32_t line = row->person.line;
    bool good = read_fine_rating(reader, RATING, &row->rating, &row->fraction_e4);
    good &= read_fine_rating(reader, PEAK, &row->peak, &(int32_t){0});
    good &= read_rating(reader, FLOOR, &row->floor);
    good &= read_full(reader, &row->full);
    good &= date_witness(&reader->dates, cells[JOINED], "joined", line, &row->joined);
    good &= read_number(reader, GAMES, 0, MAX_PLAYER_GAMES, &row->games);
    good &= read_number(reader, K, 0, HIGHEST_K, &row->k);
    good &= read_number(reader, DEVIATION, 4, HIGHEST_DEVIATION, &row->deviation_e4);
    good &= read_record(reader, row);
    good &= date_witness(&reader->dates, cells[LAST_GAME], "last_game", line, &row->last_game);
    good &= date_witness(&reader->dates, cells[DATE], "date", line, &row->date);
    row->inactive = text_index(cells[INACTIVE], yes, COUNT_OF(yes)) >= 0;
    int source = *cells[SOURCE] ? text_index(cells[SOURCE], source_names, SOURCE_COUNT)
                                : (int)reader->source;
    if (source < 0)
        return bad_cell(reader, SOURCE, "fide, national or estimate");
    row->source = (enum source)source;
    row->layout = reader->source == SOURCE_NATIONAL ? LAYOUT_NATIONAL_LIST : LAYOUT_SHEET;
    return good;
}

static void give(struct reader *reader, struct pending *pending, enum date_order order)
{
    struct roster_row *row = &pending->row;
    row->last_game = date_under(row->last_game, order);
    row->joined = date_under(row->joined, order);
    row->date = date_under(row->date, order);
    if (pending->birth)
        person_set_birth(&row->person, pending->birth, order);
    roster_give(reader->sink, row);
}

static void give_held(struct reader *reader, enum date_order order)
{
    for (size_t i = 0; i < reader->held.count && !reader->lines->stopped; i++)
        give(reader, &reader->held.items[i], order);
    reader->held.count = 0;
}

static void keep_texts(struct pending *pending, struct arena *arena)
{
    struct person *person = &pending->row.person;
    const char **texts[] = {&person->id,   &person->name,  &person->federation,
                            &person->club, &person->title, &pending->birth};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = arena_text(arena, *texts[i]);
}

static bool is_total(const struct sheet *sheet)
{
    static const char *const words[] = {"total", "totals", "total:", "average", "Σύνολο"};
    const char *label = csv_rows_cell(&sheet->rows, 0);
    return !is_digit(*label) && text_index(label, words, COUNT_OF(words)) >= 0;
}

static void read_row(struct reader *reader)
{
    if (is_total(&reader->sheet)) {
        REMARK(reader->lines, reader->sheet.line, "passed over a row of totals");
        return;
    }
    struct arena *texts = roster_row_arena(reader->sink);
    struct pending pending = {
        .row = {.person.line = reader->sheet.line, .games = NOT_GIVEN, .half_points = NOT_GIVEN}};
    bool good = read_identity(reader, &pending.row.person, texts);
    good &= read_details(reader, &pending, texts);
    if (!read_figures(reader, &pending.row) || !good)
        return;
    enum date_order order = date_order_known(&reader->dates);
    if (order != DATE_ORDER_UNSTATED && reader->held.count == 0) {
        give(reader, &pending, order);
        return;
    }
    keep_texts(&pending, reader->lines->scratch);
    PUSH(reader->lines->scratch, &reader->held, pending);
    if (order != DATE_ORDER_UNSTATED)
        give_held(reader, order);
    else if (reader->held.count > MAX_REPORT_PEOPLE)
        reader->lines->stopped = !date_order_settle(&reader->dates, &order);
}

/* ICCF's list has no header. Its seventh cell is the deviation today, and was once the sex. */
static const char *const *iccf_header(const struct csv_rows *rows)
{
    static const char *const headers[][8] = {
        {"id", "federation", "title", "name", "games", "rating"},
        {"id", "federation", "title", "name", "games", "rating", "deviation"},
        {"id", "federation", "title", "name", "games", "rating", "sex"},
    };
    int32_t number;
    const char *seventh = csv_rows_cell(rows, 6);
    size_t federation = strlen(csv_rows_cell(rows, 1));
    if (*csv_rows_cell(rows, 0) == '\0' || (federation != 3 && federation != 0) ||
        strlen(csv_rows_cell(rows, 2)) > 4 || *csv_rows_cell(rows, 3) == '\0' ||
        is_digit(*csv_rows_cell(rows, 3)) ||
        !field_number(csv_rows_cell(rows, 4), 0, MAX_PLAYER_GAMES, &number) ||
        !field_rating(csv_rows_cell(rows, 5), &number))
        return NULL;
    return headers[is_digit(*seventh) ? 1 : is_letter(*seventh) ? 2 : 0];
}

void roster_csv_read(struct roster_sink *sink)
{
    const struct roster_options *options = sink->options;
    struct lines *lines = sink->lines;
    struct reader reader = {.sink = sink,
                            .lines = lines,
                            .purpose = options->purpose,
                            .takes_fractions = options->takes.fractions,
                            .dates = {.lines = lines, .stated = options->dialect.date_order}};
    for (enum column column = 0; column < COLUMN_COUNT; column++)
        if (is_wanted(column, options))
            reader.columns[column] = all_columns[column];
    reader.columns[RATING].needed = options->purpose != ROSTER_PLAYERS;
    struct sheet *sheet = &reader.sheet;
    *sheet = (struct sheet){.lines = lines,
                            .columns = reader.columns,
                            .column_count = COLUMN_COUNT,
                            .imply_header = iccf_header};
    if (sheet_open(sheet, &options->dialect) && check_header(&reader)) {
        reader.zero_is_no_id = !sheet_headed(sheet, ID, "id");
        if (sheet->implied || sheet_headed(sheet, RATING, "rtgnat elonat nationalrating"))
            reader.source = SOURCE_NATIONAL;
        while (sheet_next(sheet))
            read_row(&reader);
        enum date_order order;
        if (!lines->stopped && date_order_settle(&reader.dates, &order))
            give_held(&reader, order);
    }
    sheet_close(sheet);
}

/* The matcher's questions to the officer, and the answers: at a terminal, or through a file. */
#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "formats/sheets/sheet.h"
#include "formats/text/writing.h"
#include "office/identity/matching_internal.h"
#include "office/intake.h"
#include "office/people/person.h"

enum {
    MOST_QUESTION_FILES = 99,
    MOST_QUESTIONS_SHOWN = 20,
};

/* The mark at the front has a spreadsheet read the file as UTF-8. */
static const char HEADER[] = "\xef\xbb\xbf"
                             "file,line,name,details,candidates,answer\r\n";

struct answer {
    struct place place; /* in the file of answers */
    const char *file;
    int64_t line;
    const char *text;
    uint32_t next; /* for the same name, counted from 1 */
};

struct question {
    struct place place;
    const char *name;
    const char *details;
    const char *candidates;
    const char *answer; /* "" while it is open */
    const char *text;
};

struct questions {
    struct arena *arena;
    struct map first_answer; /* by name key */
    VECTOR(struct answer) answers;
    VECTOR(struct question) asked;
    size_t open;
    bool stopped; /* the officer wants no more prompts */
};

static bool read_answer(void *context, const char *const *cells, struct place place)
{
    struct questions *questions = context;
    int64_t key = name_keys(questions->arena, cells[0]).items[0];
    uint32_t *first = map_at(&questions->first_answer, &key, sizeof key);
    struct answer answer = {.place = place,
                            .text = arena_text(questions->arena, cells[1]),
                            .file = arena_text(questions->arena, cells[2]),
                            .next = *first};
    number_parse(cells[3], 0, &answer.line);
    PUSH(questions->arena, &questions->answers, answer);
    *first = (uint32_t)questions->answers.count;
    return true;
}

struct questions *questions_new(struct office *office, const struct match_options *options)
{
    static const struct sheet_column columns[] = {
        {"name", "spelling", true}, {"answer", "id match player", true},
        {"file", NULL, false},      {"line", NULL, false},
        {"details", NULL, false},   {"candidates", NULL, false},
    };
    struct questions *questions = NEW(office->arena, struct questions);
    questions->arena = questions->first_answer.arena = office->arena;
    if (!options->answers_file)
        return questions;
    struct intake *intake = intake_new(office, false);
    struct input *input =
        options->answers_document
            ? intake_open_stored(intake, options->answers_file, options->answers_document)
            : intake_open(intake, options->answers_file);
    struct reading reading = office_reading(office);
    bool read = input && sheet_read(input, &(struct dialect){0}, columns, COUNT_OF(columns),
                                    read_answer, questions, &reading);
    intake_free(intake);
    return read ? questions : NULL;
}

static const char *name_asked(struct arena *arena, const struct person *person)
{
    if (person->name || person->id)
        return text_or(person->name, person->id);
    return arena_format(arena, "fide:%s", number_text(person->fide_id, 0).text);
}

/* The row for this very line, or else what all rows for the name agree on. */
static const struct answer *answer_to(const struct questions *questions, const struct doubt *doubt)
{
    if (questions->answers.count == 0)
        return NULL;
    struct arena *arena = questions->arena;
    int64_t key = name_keys(arena, name_asked(arena, doubt->person)).items[0];
    const struct answer *common = NULL;
    bool agreed = true;
    for (uint32_t at = map_get(&questions->first_answer, &key, sizeof key); at;) {
        const struct answer *answer = &questions->answers.items[at - 1];
        if (answer->line == doubt->person->line &&
            (!*answer->file || text_ends_with(doubt->file, answer->file) ||
             text_ends_with(answer->file, doubt->file)))
            return answer;
        agreed &= (!common || text_equal(common->text, answer->text)) &&
                  (doubt->count > 0 || answer->line == 0);
        common = answer;
        at = answer->next;
    }
    return agreed ? common : NULL;
}

/* What the officer calls a candidate: their ID, or for one who has none yet, where they are. */
static const char *handle_of(struct matcher *matcher, uint32_t player)
{
    const struct record *record = record_if_new(matcher, player);
    if (record && !record->person.id)
        return arena_format(matcher->office->arena, "%s:%u", record->file, record->person.line);
    return arena_text(matcher->office->arena, details_of(matcher, player).id);
}

static enum verdict understand(struct matcher *matcher, const struct doubt *doubt, const char *text,
                               uint32_t *player)
{
    struct person numbered = {0};
    if (text_equal_nocase(text, "new"))
        return VERDICT_NEW;
    if (text_starts_with(text, "fide:") && person_set_fide_id(&numbered, text + strlen("fide:")))
        *player = holder_of_fide_id(matcher, numbered.fide_id);
    else
        *player = holder_of_id(matcher, text);
    /* A spreadsheet takes the zeros off the front of what is typed. */
    for (size_t i = 0; i < doubt->count && !*player; i++) {
        const char *handle = handle_of(matcher, doubt->candidates[i].player);
        if (text_equal_nocase(text, handle + strspn(handle, "0")))
            *player = doubt->candidates[i].player;
    }
    return *player ? VERDICT_KNOWN : VERDICT_OPEN;
}

static struct question word_question(struct matcher *matcher, const struct doubt *doubt)
{
    struct arena *arena = matcher->office->arena;
    const struct person *person = doubt->person;
    struct buffer cell = {.arena = arena};
    struct buffer text = {.arena = arena};
    const char *who = arena_text(arena, person_text(arena, person));
    if (person->id && person->name)
        who = arena_format(arena, "%s %s", person->id, who);
    buffer_format(&text,
                  doubt->wrong_id ? "%s has the ID of someone else; correct it, or say who this is:"
                  : person->id    ? "%s has an ID that is new to the book, but may be:"
                                  : "%s may be:",
                  who);
    for (size_t i = 0; i < doubt->count; i++) {
        const struct candidate *candidate = &doubt->candidates[i];
        struct person details = details_of(matcher, candidate->player);
        const char *line = arena_format(
            arena, "%s  %s: %s", handle_of(matcher, candidate->player),
            person_text(arena, &details),
            person_evidence(arena, text_or(candidate->why, likeness_text(candidate->likeness)),
                            person, &details));
        buffer_format(&text, "\n    %s", line);
        buffer_format(&cell, "%s%s", i > 0 ? " | " : "", line);
    }
    if (doubt->more)
        buffer_add_text(&text, "\n    and others, whom `ratebook players find` lists");
    return (struct question){.place = {doubt->file, person->line},
                             .name = arena_text(arena, name_asked(arena, person)),
                             .details = who,
                             .candidates = buffer_text(&cell),
                             .answer = "",
                             .text = buffer_text(&text)};
}

static enum verdict prompt(struct matcher *matcher, const struct doubt *doubt,
                           struct question *question, uint32_t *player)
{
    struct arena *arena = matcher->office->arena;
    const char *ways = doubt->count == 1 ? "y if so, another player's ID" : "the player's ID";
    const char *request =
        arena_format(arena, "Type %s, new for a new player, or nothing to stop: ", ways);
    const char *text = arena_format(arena, "%s:%u: %s\n%s", question->place.file,
                                    question->place.line, question->text, request);
    progress_clear(matcher->office->progress);
    for (const char *line; !text_empty(line = matcher->options.ask(text, arena));) {
        if (doubt->count == 1 && (text_equal_nocase(line, "y") || text_equal_nocase(line, "yes")))
            line = handle_of(matcher, doubt->candidates[0].player);
        enum verdict verdict = understand(matcher, doubt, line, player);
        if (verdict != VERDICT_OPEN) {
            question->answer = line;
            return verdict;
        }
        text = arena_format(arena, "Nobody has the ID %s. %s", line, request);
    }
    matcher->questions->stopped = true;
    return VERDICT_OPEN;
}

enum verdict question_put(struct matcher *matcher, const struct doubt *doubt, uint32_t *player)
{
    struct questions *questions = matcher->questions;
    const struct answer *answer = answer_to(questions, doubt);
    bool answered = answer && *answer->text;
    if (!answered && (doubt->count == 0 || (matcher->options.doubtful_are_new && !doubt->wrong_id)))
        return VERDICT_NEW;
    struct question question = word_question(matcher, doubt);
    enum verdict verdict = VERDICT_OPEN;
    if (answered) {
        question.answer = answer->text;
        verdict = understand(matcher, doubt, answer->text, player);
        if (verdict == VERDICT_OPEN)
            (void)FAIL_AT(matcher->office->err, answer->place,
                          "nobody has the ID \"%s\"; answer with a player's ID, or with new",
                          answer->text);
    } else if (matcher->options.ask && !questions->stopped && !failed(matcher->office->err)) {
        verdict = prompt(matcher, doubt, &question, player);
    }
    questions->open += !*question.answer;
    PUSH(questions->arena, &questions->asked, question);
    return verdict;
}

/* Whether the file is one that write_questions() wrote and nobody has answered. */
static bool is_unanswered(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char header[sizeof HEADER] = "";
    bool unanswered = fgets(header, sizeof header, file) && text_equal(header, HEADER);
    int last = '\n';
    for (int c; unanswered && (c = getc(file)) != EOF; last = c)
        unanswered = (c != '\r' || last == ',') && (c != '\n' || last == '\r');
    fclose(file);
    return unanswered && last == '\n';
}

/* A name beside the book under which nothing would be lost, or NULL. */
static const char *questions_path(struct office *office)
{
    const char *book = book_path(office->book);
    const char *slash = strrchr(book, '/');
    int folder = slash ? (int)(slash + 1 - book) : 0;
    for (int number = 1; number <= MOST_QUESTION_FILES; number++) {
        const char *path =
            number == 1 ? arena_format(office->arena, "%.*squestions.csv", folder, book)
                        : arena_format(office->arena, "%.*squestions-%d.csv", folder, book, number);
        enum path_kind kind = system_path_info(path).kind;
        if (kind == PATH_MISSING || (kind == PATH_FILE && is_unanswered(path)))
            return path;
    }
    return NULL;
}

static void write_question(FILE *out, const struct question *question, struct arena *arena)
{
    struct number_text number = number_text(question->place.line, 0);
    const char *cells[] = {question->place.file, number.text,          question->name,
                           question->details,    question->candidates, question->answer};
    struct buffer line = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        buffer_add_text(&line, i > 0 ? "," : "");
        write_cell(&line, text_printable(arena, cells[i], false), ",;\"");
    }
    write_line(out, &line);
}

/* The answers given so far go in too, so that one file holds them all. */
static const char *write_questions(struct office *office, const struct questions *questions)
{
    const char *path = office->dry_run || !book_path(office->book) ? NULL : questions_path(office);
    struct new_file file = {0};
    if (!path || !new_file_open(&file, path, office->arena, office->err))
        return NULL;
    fputs(HEADER, file.stream);
    for (size_t i = 0; i < questions->asked.count; i++)
        write_question(file.stream, &questions->asked.items[i], office->arena);
    return new_file_keep(&file, office->err) ? path : NULL;
}

bool questions_settled(struct matcher *matcher)
{
    struct office *office = matcher->office;
    const struct questions *questions = matcher->questions;
    if (questions->open == 0 || office->err->final)
        return questions->open == 0;
    for (size_t i = 0, shown = 0; i < questions->asked.count && shown < MOST_QUESTIONS_SHOWN; i++) {
        const struct question *question = &questions->asked.items[i];
        if (!*question->answer)
            shown += !FAIL_AT(office->err, question->place, "%s", question->text);
    }
    const char *path = write_questions(office, questions);
    const char *count = arena_format(office->arena, "%zu player%s in doubt", questions->open,
                                     questions->open == 1 ? " is" : "s are");
    if (!path)
        return FAIL(office->err,
                    "%s; give --match a CSV with the columns name and answer (an ID, or new), or "
                    "add --unmatched new if every doubtful name is a new player",
                    count);
    return FAIL(office->err,
                "%s; write an ID or new in the answer column of %s and run this again with --match "
                "%s, or add --unmatched new if every doubtful name is a new player",
                count, path, path);
}

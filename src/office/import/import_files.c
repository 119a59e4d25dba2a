/* The first step of an import: finding and reading the files. */
#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/players.h"
#include "office/identity/report_events.h"
#include "office/import/importer.h"
#include "office/intake.h"

enum {
    PLAYERS_TO_A_REPORT = 1000,
    DEEPEST_FOLDER = 8,
    KNOWN_FILES_NAMED = 3,
};

static bool is_report_name(const char *path)
{
    static const char *const endings[] = {".trf", ".trfx", ".trf16", ".trf26", ".txt",
                                          ".tab", ".pgn",  ".csv",   ".tsv"};
    const char *ending = strrchr(path, '.');
    return ending && text_index(ending, endings, COUNT_OF(endings)) >= 0;
}

static bool add_folder(struct office *office, const char *folder, int depth,
                       struct report_files *files)
{
    struct path_list paths = {0};
    if (depth > DEEPEST_FOLDER)
        return FAIL(office->err, "%s: folders go over %d deep here", folder, DEEPEST_FOLDER);
    if (!system_list_folder(folder, &paths, office->arena, office->err))
        return false;
    for (size_t i = 0; i < paths.count; i++) {
        enum path_kind kind = system_path_info(paths.items[i]).kind;
        if (kind == PATH_FOLDER && !add_folder(office, paths.items[i], depth + 1, files))
            return false;
        if (kind == PATH_FILE && is_report_name(paths.items[i]))
            PUSH(office->arena, files, (struct report_file){paths.items[i], 0});
        else if (kind != PATH_FOLDER)
            note(office->notes, "%s: passed over, since it is not named .trf, .pgn, .csv or .txt",
                 paths.items[i]);
    }
    return true;
}

bool import_list_files(struct office *office, const struct report_files *given,
                       struct report_files *files)
{
    for (size_t i = 0; i < given->count; i++) {
        struct report_file file = given->items[i];
        size_t before = files->count;
        if (file.document || system_path_info(file.path).kind != PATH_FOLDER)
            PUSH(office->arena, files, file);
        else if (add_folder(office, file.path, 1, files) && files->count == before)
            (void)FAIL(office->err, "%s: the folder holds no .trf, .pgn, .csv or .txt file",
                       file.path);
    }
    return !failed(office->err);
}

static bool read_report(struct importer *importer, struct intake *intake,
                        const struct report_options *options, struct received_report *received)
{
    struct office *office = importer->office;
    struct reading reading = office_reading(office);
    struct report_file source = received->source;
    if (source.document)
        received->packed.digest = document_digest(office->book, source.document);
    struct input *input = source.document ? intake_open_stored(intake, source.path, source.document)
                                          : intake_open(intake, source.path);
    bool read = input && report_read(input, options, &received->report, &reading);
    read &= identify_events(&received->report, options, &reading);
    intake_close(intake, read ? &received->packed : NULL);
    return read;
}

/* The first of the list's events that came from this very file, or NULL. */
static const struct event_head *known_as(struct importer *importer,
                                         const struct received_report *received)
{
    struct office *office = importer->office;
    struct event_heads heads = events_of_file(office->book, received->packed.digest, office->arena);
    const struct event_head *first = NULL;
    for (size_t i = 0; i < heads.count; i++) {
        if (heads.items[i].list != office->list->key || heads.items[i].withdrawn)
            continue;
        PUSH(office->arena, &importer->known_events, heads.items[i]);
        first = first ? first : &heads.items[i];
    }
    return first;
}

static bool options_differ(const struct report_options *options, const struct event_head *head)
{
    return (options->event && !text_equal_nocase(options->event, head->name)) ||
           (options->start && options->start != head->start) ||
           (options->end && options->end != head->end) ||
           (options->system && options->system != head->system) ||
           (options->class && !text_equal_nocase(options->class, text_or(head->class, "")));
}

/* Whether the options ask for more than the file's first import did. */
static bool reads_again(const struct import_request *request, const struct event_head *head)
{
    return request->replace || request->distinct || (request->reading.class && !head->class) ||
           (request->reading.system && !head->system);
}

/* `head` is NULL for a file that came earlier in the batch. */
static void pass_over(struct importer *importer, const char *file, const struct event_head *head)
{
    struct messages *notes = importer->office->notes;
    size_t count = ++importer->account->known_files;
    if (head && options_differ(&importer->request->reading, head)) {
        note(notes, "%s: already imported as event %u, %s, so the options change nothing", file,
             head->number, head->name);
        offer(notes, WAY_CORRECT_EVENT, number_text(head->number, 0).text, "change that event");
        offer(notes, WAY_DISTINCT, NULL, "make another");
    } else if (count <= KNOWN_FILES_NAMED)
        note(notes, "%s: already imported, so it adds no games", file);
}

static struct report_options reading_options(struct importer *importer)
{
    const struct viewpoint *view = &importer->view;
    struct report_options options = importer->request->reading;
    const struct rules *rules = viewpoint_rules(view, viewpoint_first_open_day(view))->rules;
    options.national =
        importer->office->bookless ? rules->federation : list_federation(view->list, view->as_of);
    options.pgn_date_is_start = rules->correspondence.pgn_date_is_start;
    options.long_events = rules->correspondence.long_events;
    if (importer->request->finished)
        options.fallback_date = importer->request->finished;
    return options;
}

struct reading_round {
    struct importer *importer;
    struct intake *intake;
    struct report_files files;
};

static void read_reports(void *context)
{
    struct reading_round *round = context;
    struct importer *importer = round->importer;
    struct office *office = importer->office;
    struct report_options options = reading_options(importer);
    struct map seen = {.arena = office->arena};
    for (size_t i = 0; i < round->files.count && !office->err->final; i++) {
        struct received_report received = {.source = round->files.items[i]};
        size_t notes = office->notes->count;
        if (!read_report(importer, round->intake, &options, &received))
            continue;
        importer->account->files++;
        bool again = (*map_at(&seen, &received.packed.digest, sizeof received.packed.digest))++ > 0;
        const struct event_head *known = again ? NULL : known_as(importer, &received);
        received.known = known != NULL;
        if (again || (known && !reads_again(importer->request, known) &&
                      !import_claims_own_periods(importer, true))) {
            office->notes->count = notes; /* the reader's were given the first time */
            pass_over(importer, received.report.file, known);
        } else {
            PUSH(office->arena, &importer->reports, received);
        }
    }
}

bool import_read_files(struct importer *importer, struct intake *intake)
{
    struct office *office = importer->office;
    struct report_files files = {0};
    if (!import_list_files(office, &importer->request->files, &files))
        return false;
    int64_t bytes = 0;
    for (size_t i = 0; office->progress->terminal && i < files.count; i++)
        bytes += system_path_info(files.items[i].path).size;
    intake_expect(intake, bytes);

    struct reading_round round = {importer, intake, files};
    /* So many reports name much of the register, which can be read in the meantime. */
    if (files.count > players_last_key(office->book) / PLAYERS_TO_A_REPORT + 1)
        players_load_during(office->book, read_reports, &round);
    else
        read_reports(&round);
    return !failed(office->err);
}

#include "book/derived.h"

#include "base/embedded.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/standings.h"
#include "rating/rate.h"

enum {
    /* Raise it when edition_index() changes. */
    EDITION_INDEX_VERSION = 1
};

static const char CREATE_VIEW[] = "\nCREATE VIEW ";

/* The engine reads the first two. */
static const char *const view_files[] = {"sql/views/versions.sql", "sql/views/periods.sql",
                                         "sql/views/public.sql"};

/* Runs a file of views: as temporary ones, or in place of those that the book has. */
static bool make_views(struct book *book, const char *path, bool temporary)
{
    struct arena scratch = {0};
    struct buffer script = {.arena = &scratch};
    const char *rest = embedded_find(path)->text;
    for (const char *view; (view = strstr(rest, CREATE_VIEW));) {
        buffer_add(&script, rest, (size_t)(view - rest));
        rest = view + strlen(CREATE_VIEW);
        if (!temporary)
            buffer_format(&script, "\nDROP VIEW IF EXISTS main.%.*s;", (int)strcspn(rest, " "),
                          rest);
        buffer_add_text(&script, temporary ? "\nCREATE TEMP VIEW " : CREATE_VIEW);
    }
    buffer_add_text(&script, rest);
    bool made = db_script(book->db, buffer_text(&script));
    arena_free(&scratch);
    return made;
}

bool derived_connect(struct book *book)
{
    if (book->connected)
        return true;
    book->connected = true;
    return db_script(book->db, embedded_find("sql/views/engine.sql")->text) &&
           make_views(book, view_files[0], true) && make_views(book, view_files[1], true);
}

static int64_t views_version(void)
{
    struct arena scratch = {0};
    struct hasher *hasher = hasher_new(&scratch);
    for (size_t i = 0; i < COUNT_OF(view_files); i++)
        HASH_ROW(hasher, TEXT(embedded_find(view_files[i])->text));
    HASH_ROW(hasher, INT(RESULT_COUNT), INT(SYSTEM_COUNT), INT(SOURCE_COUNT), INT(CAUSE_COUNT));
    int64_t version = digest_number(hasher_finish(hasher));
    arena_free(&scratch);
    return version;
}

static void add_codes(struct book *book, enum statement add, const char *const *names, int count)
{
    for (int code = 0; code < count; code++)
        RUN(book->db, add, INT(code), TEXT(names[code]));
}

static bool make_views_and_codes(struct book *book)
{
    for (size_t i = 0; i < COUNT_OF(view_files); i++)
        make_views(book, view_files[i], false);
    for (enum result r = 0; r < RESULT_COUNT; r++)
        RUN(book->db, SQL_add_result_code, INT(r), TEXT(result_name(r)),
            INT(r != RESULT_VOID && !result_is_bye(r)), INT(result_is_played(r)),
            INT(result_is_forfeit(r)), INT(result_half_points(r, true)),
            INT(result_half_points(r, false)));
    add_codes(book, SQL_add_system_code, system_names, SYSTEM_COUNT);
    add_codes(book, SQL_add_source_code, source_names, SOURCE_COUNT);
    add_codes(book, SQL_add_cause_code, cause_names, CAUSE_COUNT);
    return survivors_refresh(book);
}

bool survivors_refresh(struct book *book)
{
    return RUN(book->db, SQL_drop_survivors) && RUN(book->db, SQL_add_survivors);
}

/* The methods say who is listed, so these indexes follow the engine too. */
static int64_t editions_version(void)
{
    return (int64_t)ENGINE_VERSION << 16 | EDITION_INDEX_VERSION;
}

static bool index_editions(struct book *book)
{
    RUN(book->db, SQL_drop_calendars);
    RUN(book->db, SQL_drop_chains);
    RUN(book->db, SQL_drop_listing_turns);
    RUN(book->db, SQL_drop_revisions);
    const struct lists *lists = book_lists(book);
    for (size_t i = 0; i < lists->count; i++) {
        const struct editions *editions = &lists->items[i]->editions;
        for (size_t e = 0; e < editions->count; e++)
            RUN(book->db, SQL_add_chain, INT(editions->items[e]->key),
                INT(editions->items[e]->base ? editions->items[e]->base->key : 0));
        for (size_t e = 0; e < editions->count && !db_failed(book->db); e++) {
            struct survey survey = survey_begin(book, editions->items[e]);
            survey_listings(&survey);
            edition_index(book, &survey);
            arena_free(&survey.arena);
            standings_trim(book);
        }
    }
    return !db_failed(book->db);
}

static bool index_names(struct book *book)
{
    return RUN(book->db, SQL_empty_name_keys) && RUN(book->db, SQL_empty_name_pairs) &&
           name_index_fill(book);
}

static const struct {
    const char *name;
    int64_t (*version)(void);
    bool (*make)(struct book *book);
} parts[] = {
    {"views", views_version, make_views_and_codes},
    {"editions", editions_version, index_editions},
    {"names", name_index_version, index_names},
};

static bool part_is_current(struct book *book, size_t part)
{
    return NUMBER(book->db, SQL_derived_version, TEXT(parts[part].name)) == parts[part].version();
}

bool derived_is_current(struct book *book)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!part_is_current(book, i))
            return false;
    return true;
}

bool derived_refresh(struct book *book)
{
    derived_connect(book);
    journal_load(book);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!part_is_current(book, i) && parts[i].make(book))
            RUN(book->db, SQL_set_derived_version, TEXT(parts[i].name), INT(parts[i].version()));
    /* Another command may write before this one's own transaction begins. */
    players_forget(book);
    standings_free_all(book);
    book->lists = NULL;
    return !db_failed(book->db);
}

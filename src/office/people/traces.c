#include "office/people/traces.h"

#include "base/decoder.h"
#include "base/map.h"
#include "base/number.h"
#include "base/text.h"
#include "book/documents.h"
#include "formats/text/archive.h"
#include "formats/text/dates.h"

enum {
    MOST_WORDS = 30,    /* of all the person's spellings */
    SHORTEST_ALONE = 3, /* a shorter word means nothing alone */
    SHORTEST_BEGINNING = 4,
    SHORTEST_INSIDE = 5, /* a longer word is looked for inside others, and with a slip */
    SHORTEST_TELLING = 6,
    WORDS_TOGETHER = 3,  /* how far apart two words of a name may stand */
    BYTES_CARRIED = 512, /* from one part of a file to the next */
    /* What a word of a text is to the person: these, and a bit for each of their words. */
    LOOKED_AT = 1 << MOST_WORDS,
};

struct trace_word {
    struct name_word word;
    bool telling; /* alone, in any file */
    bool hinting; /* alone, in a short text */
};

struct traces {
    struct arena *arena;
    VECTOR(struct trace_word) words;
    VECTOR(int64_t) numbers; /* FIDE IDs, and dates written as one number */
    VECTOR(struct date) births;
    struct map meanings[2]; /* by reach: what each word met so far is */
};

struct sharing {
    struct book *book;
    const struct player_keys *records;
    const char *sound;
    struct arena *arena;
    bool shared;
};

static bool look_for_sharer(void *context, uint32_t player)
{
    struct sharing *sharing = context;
    for (size_t i = 0; i < sharing->records->count; i++)
        if (sharing->records->items[i] == player)
            return true;
    struct name name = name_parse(sharing->arena, player_label(sharing->book, player)->name);
    for (size_t i = 0; i < name.count; i++)
        sharing->shared |= text_equal(name.words[i].sound, sharing->sound);
    return !sharing->shared;
}

static void add_name(struct traces *traces, struct sharing sharing, const char *text)
{
    struct name name = name_parse(traces->arena, text);
    for (size_t i = 0; i < name.count && traces->words.count < MOST_WORDS; i++) {
        const struct name_word *word = &name.words[i];
        size_t length = strlen(word->latin);
        bool repeated = false;
        for (size_t w = 0; w < traces->words.count; w++)
            repeated |= text_equal(traces->words.items[w].word.sound, word->sound);
        if (repeated)
            continue;
        sharing.sound = word->sound;
        sharing.shared = length < SHORTEST_ALONE && name.count > 1;
        if (!sharing.shared)
            register_containing(sharing.book, &(struct name){.words = {*word}, .count = 1}, false,
                                look_for_sharer, &sharing, traces->arena);
        bool may_be_surname = word->surname || (!name.has_comma && length >= SHORTEST_ALONE);
        PUSH(traces->arena, &traces->words,
             (struct trace_word){
                 *word, name.count == 1 || (!sharing.shared && length >= SHORTEST_TELLING),
                 !sharing.shared || (may_be_surname && !strpbrk(text, "0123456789"))});
    }
}

static void add_birth(struct traces *traces, day when)
{
    struct date d = date_of(when);
    PUSH(traces->arena, &traces->births, d);
    PUSH(traces->arena, &traces->numbers, (d.year * 100 + d.month) * 100 + d.day);
    PUSH(traces->arena, &traces->numbers, (d.day * 100 + d.month) * 10000 + d.year);
}

struct traces *traces_of(struct book *book, const struct player_keys *records, struct arena *arena)
{
    struct traces *traces = NEW(arena, struct traces);
    *traces = (struct traces){.arena = arena, .meanings = {{.arena = arena}, {.arena = arena}}};
    for (size_t i = 0; i < records->count; i++) {
        const struct label *label = player_label(book, records->items[i]);
        if (label->fide_id)
            PUSH(arena, &traces->numbers, label->fide_id);
        if (label->birth_date)
            add_birth(traces, label->birth_date);
        struct texts names = register_names_ever(book, records->items[i], arena);
        for (size_t n = 0; n < names.count; n++)
            add_name(traces, (struct sharing){.book = book, .records = records, .arena = arena},
                     names.items[n]);
    }
    return traces;
}

static bool stands_for(const struct name_word *met, const struct name_word *own, enum reach reach)
{
    if (text_equal(met->sound, own->sound))
        return true;
    if (own->has_digit)
        return false;
    if (strlen(own->latin) >= SHORTEST_INSIDE &&
        (strstr(met->latin, own->latin) ||
         (strlen(own->latin) >= SHORTEST_TELLING && text_distance(met->sound, own->sound, 1) <= 1)))
        return true;
    return reach == REACH_ANY_NAME && strlen(met->latin) >= SHORTEST_BEGINNING &&
           text_starts_with(own->latin, met->latin);
}

/* A bit for each of the person's words that a folded word stands for. */
static uint32_t meaning_of(struct traces *traces, const char *word, enum reach reach)
{
    uint32_t *meaning = map_at(&traces->meanings[reach], word, strlen(word));
    if (!*meaning) {
        struct name met = name_parse(traces->arena, word);
        *meaning = LOOKED_AT;
        for (size_t i = 0; i < traces->words.count && met.count > 0; i++)
            if (stands_for(&met.words[0], &traces->words.items[i].word, reach))
                *meaning |= 1U << i;
    }
    return *meaning & ~(uint32_t)LOOKED_AT;
}

/* The last few words of a text, the latest first. */
struct window {
    uint32_t meanings[WORDS_TOGETHER];
    int64_t numbers[WORDS_TOGETHER]; /* a month's name counts; -1 for any other word */
    char initials[2];                /* 0 for a longer word */
};

static bool is_birth(const struct date *birth, const int64_t *numbers)
{
    static const size_t orders[][3] = {{2, 1, 0}, {0, 1, 2}, {0, 2, 1}}; /* of year, month, day */
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        int64_t year = numbers[orders[i][0]];
        if ((year == birth->year || (year == birth->year % 100 && i > 0)) &&
            numbers[orders[i][1]] == birth->month && numbers[orders[i][2]] == birth->day)
            return true;
    }
    return false;
}

static bool window_has_number(const struct traces *traces, const struct window *window)
{
    for (size_t i = 0; i < traces->numbers.count; i++)
        if (window->numbers[0] == traces->numbers.items[i])
            return true;
    for (size_t i = 0; i < traces->births.count; i++)
        if (is_birth(&traces->births.items[i], window->numbers))
            return true;
    return false;
}

static bool window_has_name(const struct traces *traces, const struct window *window,
                            enum reach reach)
{
    uint32_t near = 0;
    for (size_t i = 0; i < WORDS_TOGETHER; i++)
        near |= window->meanings[i];
    uint32_t beside = window->meanings[0] | window->meanings[1];
    size_t whole_words = 0;
    bool surname = false;
    bool initial = false;
    for (size_t i = 0; i < traces->words.count && near; i++) {
        const struct trace_word *own = &traces->words.items[i];
        bool met = near >> i & 1;
        if (met && (own->telling || (own->hinting && reach == REACH_ANY_NAME)))
            return true;
        whole_words += met && (own->word.latin[1] || own->word.has_digit);
        surname |= (beside >> i & 1) && own->hinting;
        initial |= (!met || !own->word.latin[1]) &&
                   memchr(window->initials, own->word.latin[0], sizeof window->initials);
    }
    return whole_words >= 2 || (surname && initial);
}

static void slide(struct traces *traces, struct window *window, const char *word, enum reach reach)
{
    memmove(window->meanings + 1, window->meanings, sizeof(uint32_t) * (WORDS_TOGETHER - 1));
    memmove(window->numbers + 1, window->numbers, sizeof(int64_t) * (WORDS_TOGETHER - 1));
    window->meanings[0] = meaning_of(traces, word, reach);
    window->initials[1] = window->initials[0];
    window->initials[0] = (char)(word[1] ? 0 : word[0]);
    if (!number_parse(word, 0, &window->numbers[0])) {
        int month = month_named((struct span){word, strlen(word)});
        window->numbers[0] = month ? month : -1;
    }
}

static bool words_have_traces(struct traces *traces, const char *text, enum reach reach)
{
    struct arena scratch = {0};
    struct window window = {.numbers = {-1, -1, -1}};
    bool found = false;
    for (char *rest = text_fold(&scratch, text); *rest && !found;) {
        char *word = rest;
        rest += strcspn(rest, " ");
        if (*rest)
            *rest++ = '\0';
        slide(traces, &window, word, reach);
        found = window_has_number(traces, &window) || window_has_name(traces, &window, reach);
    }
    arena_free(&scratch);
    return found;
}

/* O'Neil is one word to a name, and two to text_fold(). */
bool text_has_traces(struct traces *traces, const char *text, enum reach reach)
{
    struct arena scratch = {0};
    const char *joined = name_without_apostrophes(&scratch, text);
    bool found = words_have_traces(traces, text, reach) ||
                 (joined != text && words_have_traces(traces, joined, reach));
    arena_free(&scratch);
    return found;
}

/* The bytes as UTF-8, with a space for a NUL and for whatever does not decode. */
static const char *decoded(struct arena *arena, const char *bytes, size_t size,
                           const char *encoding)
{
    enum {
        MOST_BYTES_TO_A_BYTE = 3
    };
    size_t room = MOST_BYTES_TO_A_BYTE * (size + 2);
    char *text = NEW_ARRAY(arena, char, room + 1);
    struct decoding work = {(char *)bytes, size, text, room, .last = true};
    struct decoder *decoder = decoder_open(encoding);
    if (decoder)
        decoder_run(decoder, &work);
    decoder_close(decoder);
    for (char *at = text; at < work.to; at++)
        if (*at == '\0' || *at == '\xff')
            *at = ' ';
    return text;
}

struct file_search {
    struct traces *traces;
    enum reach reach;
    struct buffer bytes; /* the end of the part before, and then this one */
    bool found;
    bool begun;
    struct buffer zip; /* all of the file, if it is a workbook or another zip */
};

static void search_part(void *context, const char *bytes, size_t size)
{
    static const char *const encodings[] = {
        "UTF-8", "CP1252", "CP1253", "CP1251",     "CP1250",     "CP1254",   "CP1257",  "CP850",
        "CP737", "CP866",  "KOI8-R", "ISO-8859-2", "ISO-8859-7", "UTF-16LE", "UTF-16BE"};
    struct file_search *search = context;
    struct buffer *all = &search->bytes;
    buffer_add(all, bytes, size);
    bool plain = text_valid_length(buffer_text(all), all->size) == all->size &&
                 !memchr(all->bytes, '\0', all->size);
    for (size_t i = 0; i < (plain ? 1 : COUNT_OF(encodings)) && !search->found; i++) {
        struct arena scratch = {0};
        search->found = text_has_traces(
            search->traces, decoded(&scratch, all->bytes, all->size, encodings[i]), search->reach);
        arena_free(&scratch);
    }
    size_t carried = MIN(all->size, BYTES_CARRIED);
    memmove(all->bytes, all->bytes + all->size - carried, carried);
    all->size = carried;
}

static void take_part(void *context, const char *bytes, size_t size)
{
    struct file_search *search = context;
    if (search->zip.size > 0 || (!search->begun && size >= 2 && memcmp(bytes, "PK", 2) == 0))
        buffer_add(&search->zip, bytes, size);
    else
        search_part(search, bytes, size);
    search->begun = true;
}

static void search_zip(struct file_search *search, struct arena *arena)
{
    enum {
        CHUNK_BYTES = 256 * 1024
    };
    struct error ignored = {0};
    struct archive *zip = archive_open("", search->zip.bytes, search->zip.size, arena, &ignored);
    char *chunk = NEW_ARRAY(arena, char, CHUNK_BYTES);
    if (!zip)
        search_part(search, search->zip.bytes, search->zip.size);
    for (size_t i = 0; zip && i < zip->files.count && !search->found; i++) {
        struct input *input = archive_input(zip, zip->files.items[i]);
        for (size_t size; input && (size = input->read(input->context, chunk, CHUNK_BYTES)) > 0;)
            search_part(search, chunk, size);
    }
    archive_close(zip);
    error_clear(&ignored);
}

bool file_has_traces(struct traces *traces, struct book *book, uint32_t document, enum reach reach)
{
    struct arena scratch = {0};
    struct file_search search = {
        .traces = traces, .reach = reach, .bytes.arena = &scratch, .zip.arena = &scratch};
    document_read_file(book, document, take_part, &search);
    if (search.zip.size > 0)
        search_zip(&search, &scratch);
    arena_free(&scratch);
    return search.found;
}

static bool is_trace(struct traces *traces, const char *piece)
{
    struct name name = name_parse(traces->arena, piece);
    for (size_t i = 0; i < name.count; i++)
        if (meaning_of(traces, name.words[i].latin, REACH_ANY_NAME))
            return true;
    return text_has_traces(traces, piece, REACH_ANY_NAME);
}

const char *text_without_traces(struct traces *traces, const char *text, const char *instead)
{
    struct buffer rest = {.arena = traces->arena};
    bool erasing = false;
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        const char *piece = arena_copy(traces->arena, text, strcspn(text, " "));
        bool trace = is_trace(traces, piece);
        if (!trace || !erasing)
            buffer_format(&rest, "%s%s", rest.size > 0 ? " " : "", trace ? instead : piece);
        erasing = trace;
        text += strlen(piece);
    }
    return buffer_text(&rest);
}

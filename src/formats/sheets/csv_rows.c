#include "formats/sheets/csv_rows.h"

#include <string.h>

#include "base/system.h"
#include "formats/sheets/csv_split.h"

/* Batches start small, since a header is looked for in the first few rows. */
enum {
    FIRST_BATCH_BYTES = 512,
    FULL_BATCH_BYTES = 256 * 1024,
    CACHE_LINE_BYTES = 64,
};

/* One batch is read from while the other is split. The gaps keep the two threads' memory apart. */
struct csv_batches {
    struct {
        struct csv_batch batch;
        char gap[CACHE_LINE_BYTES];
    } pair[2];
    struct csv_splitter splitter;
    char gap[CACHE_LINE_BYTES];
    struct csv_batch *current;
    size_t next_row;
    struct csv_batch *ahead; /* NULL if none has been gathered */
    struct task *splitting;
    size_t batch_bytes;
    bool ended;
    bool stopped_ahead; /* by a fault further on, so the rows before it are still to be given */
};

void csv_rows_open(struct csv_rows *rows, struct lines *lines, char delimiter, bool previewing)
{
    struct csv_batches *batches = NEW(lines->scratch, struct csv_batches);
    *rows = (struct csv_rows){.lines = lines, .previewing = previewing, .batches = batches};
    batches->current = &batches->pair[0].batch;
    batches->batch_bytes = FIRST_BATCH_BYTES;
    csv_splitter_open(&batches->splitter, delimiter);
}

void csv_rows_close(struct csv_rows *rows)
{
    struct csv_batches *batches = rows->batches;
    if (!batches)
        return;
    task_wait(batches->splitting);
    csv_splitter_close(&batches->splitter);
    for (size_t i = 0; i < COUNT_OF(batches->pair); i++)
        arena_free(&batches->pair[i].batch.arena);
}

/* Fills the batch that is not being read from with the next lines, and has it split. */
static void gather(struct csv_rows *rows)
{
    struct csv_batches *batches = rows->batches;
    struct csv_batch *batch = &batches->pair[batches->current == &batches->pair[0].batch].batch;
    batch->splitter = &batches->splitter;
    batch->lines.arena = &batch->arena;
    batch->lines.size = 0;
    batch->first_line = rows->lines->number + 1;
    for (struct span line; !batches->ended && batch->lines.size < batches->batch_bytes;) {
        batches->ended = !(rows->previewing ? lines_next : lines_next_text)(rows->lines, &line);
        if (batches->ended)
            break;
        char *room = buffer_room(&batch->lines, line.size + 1);
        memcpy(room, line.bytes, line.size);
        room[line.size] = '\n';
        batch->lines.size += line.size + 1;
    }
    batches->stopped_ahead = rows->lines->stopped;
    batch->last = batches->ended && !rows->lines->stopped;
    batches->ahead = batch;
    if (batch->lines.size >= FULL_BATCH_BYTES)
        batches->splitting = task_start(csv_split, batch);
    else
        csv_split(batch);
    batches->batch_bytes = MIN(batches->batch_bytes * 2, FULL_BATCH_BYTES);
}

static bool next_batch(struct csv_rows *rows)
{
    struct csv_batches *batches = rows->batches;
    if (!batches->ahead && !batches->ended)
        gather(rows);
    if (!batches->ahead)
        return false;
    task_wait(batches->splitting);
    batches->splitting = NULL;
    batches->current = batches->ahead;
    batches->next_row = 0;
    batches->ahead = NULL;
    if (!batches->ended && batches->batch_bytes == FULL_BATCH_BYTES)
        gather(rows);
    return true;
}

bool csv_rows_next(struct csv_rows *rows)
{
    struct csv_batches *batches = rows->batches;
    while (!rows->lines->stopped || batches->stopped_ahead) {
        const struct csv_batch *batch = batches->current;
        if (batches->next_row == batch->rows.count) {
            if (!next_batch(rows))
                break;
            continue;
        }
        const struct csv_row *row = &batch->rows.items[batches->next_row++];
        if (row->misquoted && !rows->previewing)
            (void)FAULT(
                rows->lines, row->line,
                "a cell opens with a quote (\") that is not closed at the cell's end; close "
                "it, and write any quote inside it twice");
        if (row->misquoted)
            continue;
        rows->line = row->line;
        rows->count = row->count;
        rows->filled = row->filled;
        rows->longest = row->longest;
        rows->text = batch->text.bytes;
        rows->starts = batch->starts.items + row->first_cell;
        return true;
    }
    return false;
}

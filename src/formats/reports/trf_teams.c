/* A TRF's teams: record 013, or TRF26's 310, which takes its place. */
#include "formats/limits.h"
#include "formats/reports/trf.h"

enum {
    NAME_WIDTH = 32,
};

void trf_read_team(struct trf *trf, struct span line, bool numbered)
{
    struct arena *scratch = trf->lines->scratch;
    size_t name_at = span_offset(line, numbered ? 8 : 4);
    size_t name_end = span_offset(line, (numbered ? 8 : 4) + NAME_WIDTH);
    struct span name = span_trim(span_cut(line, name_at, name_end));
    if (name.size == 0)
        return;
    if (!trf->team_of)
        trf->team_of = NEW_ARRAY(scratch, const char *, MAX_TRF_PLAYERS + 1);
    const char *team = field_text(trf->lines->reading->arena, name);
    struct span rest = span_cut(line, numbered ? span_offset(line, 72) : name_end, line.size);
    while ((rest = span_trim(rest)).size > 0) {
        size_t size = 0;
        while (size < rest.size && rest.bytes[size] != ' ' && rest.bytes[size] != '\t')
            size++;
        int32_t number = span_number(span_cut(rest, 0, size));
        if (number > 0 && number <= MAX_TRF_PLAYERS && (numbered || !trf->team_of[number]))
            trf->team_of[number] = team;
        rest = span_cut(rest, size, rest.size);
    }
}

/* A TRF's dates: those of the event (042, 052) and of its rounds (132). */
#include <string.h>

#include "formats/limits.h"
#include "formats/reports/event.h"
#include "formats/reports/trf.h"

enum {
    FIRST_ROUND_OFFSET = 91,
    ROUND_WIDTH = 10,
    LONGEST_SEASON_DAYS = 400,
};

/* A date belongs to the round whose columns it is nearest to. */
void trf_read_round_dates(struct trf *trf, struct span line)
{
    struct arena *scratch = trf->lines->scratch;
    trf->round_dates.count = 0;
    for (size_t at = FIRST_ROUND_OFFSET - ROUND_WIDTH / 2; at < line.size; at++) {
        size_t size = strcspn(line.bytes + at, " \r\n");
        size_t round = (at + ROUND_WIDTH / 2 - FIRST_ROUND_OFFSET) / ROUND_WIDTH;
        if (size == 0)
            continue;
        if (round >= MAX_TRF_ROUNDS)
            break;
        while (trf->round_dates.count <= round)
            PUSH(scratch, &trf->round_dates, NO_DAY);
        size = MIN(size, ROUND_WIDTH);
        char text[ROUND_WIDTH + 1] = "";
        memcpy(text, line.bytes + at, size);
        trf->round_dates.items[round] = date_scan(text).written;
        at += size - 1;
    }
}

struct period {
    day first;
    day last;
};

/* The first and last round's days under an order; NO_DAY unless it reads every round's. */
static struct period rounds_under(const struct trf *trf, enum date_order order)
{
    struct period period = {NO_DAY, NO_DAY};
    for (size_t i = 0; i < trf->round_dates.count; i++) {
        if (trf->round_dates.items[i] == NO_DAY)
            continue;
        day when = date_under(trf->round_dates.items[i], order);
        if (when == NO_DAY)
            return (struct period){NO_DAY, NO_DAY};
        period.first = period.first == NO_DAY ? when : MIN(period.first, when);
        period.last = MAX(period.last, when);
    }
    return period;
}

/* Either end of `outer` may be unknown. */
static bool holds(struct period outer, struct period inner)
{
    return inner.first != NO_DAY && inner.first >= outer.first &&
           (outer.last == NO_DAY || inner.last <= outer.last);
}

static bool names_year(const struct trf *trf, day when)
{
    char year[5] = "";
    memcpy(year, day_text(when).text, 4);
    return when != NO_DAY && trf->name.text && strstr(trf->name.text, year);
}

/* How well the rest of the file bears out one reading of 042 and 052. Each kind of evidence
 * outweighs all that follow it. */
static int support_for(const struct trf *trf, enum date_order order, struct period period)
{
    struct period rounds = rounds_under(trf, DATE_ORDER_YMD);
    bool both = period.first != NO_DAY && period.last != NO_DAY;
    const bool evidence[] = {
        order == trf->options->dialect.date_order,
        !both || period.first <= period.last,
        names_year(trf, period.first) || names_year(trf, period.last),
        !both || period.last - period.first <= LONGEST_SEASON_DAYS,
        rounds.first != NO_DAY && (rounds.first == period.first || rounds.last == period.last),
        both && holds(period, rounds),
    };
    int support = 1;
    for (size_t i = 0; i < COUNT_OF(evidence); i++)
        support = 2 * support + evidence[i];
    return support;
}

static bool offer_dates(const struct trf *trf)
{
    return OFFER(trf->lines->reading->err, WAY_EVENT_DATES, NULL, "give the event's dates");
}

/* A record that an option overrides is not read. */
static bool scan(struct trf *trf, struct trf_header header, day option, written_date *written)
{
    struct scanned_date date = date_scan(option == NO_DAY ? text_or(header.text, "") : "");
    *written = date.written;
    return date.form != DATE_UNREADABLE || trf->options->fallback_date != NO_DAY ||
           FAULT(trf->lines, header.line, "\"%s\" is not a date", header.text) ||
           OFFER(trf->lines->reading->err, WAY_BY_HAND, NULL, "write it as YYYY/MM/DD") ||
           offer_dates(trf);
}

static bool read_period(struct trf *trf, struct period *best)
{
    written_date start;
    written_date end;
    bool scanned = scan(trf, trf->start, trf->options->start, &start);
    if (!scan(trf, trf->end, trf->options->end, &end) || !scanned)
        return false;
    int most = 0;
    struct period rival = {0};
    enum date_order best_order = DATE_ORDER_UNSTATED;
    enum date_order rival_order = DATE_ORDER_UNSTATED;
    for (enum date_order order = DATE_ORDER_YMD; order <= DATE_ORDER_MDY; order++) {
        struct period period = {date_under(start, order), date_under(end, order)};
        if ((start != NO_DAY && period.first == NO_DAY) || (end != NO_DAY && period.last == NO_DAY))
            continue;
        int support = support_for(trf, order, period);
        if (support > most) {
            *best = rival = period;
            best_order = order;
        } else if (support == most && (period.first != best->first || period.last != best->last)) {
            rival = period;
            rival_order = order;
        }
        most = MAX(most, support);
    }
    if (most == 0)
        return FAULT(trf->lines, trf->end.line,
                     "%s and %s have their days and months in different orders", trf->start.text,
                     trf->end.text) ||
               OFFER(trf->lines->reading->err, WAY_BY_HAND, NULL, "correct one") ||
               offer_dates(trf);
    bool in_start = rival.first != best->first;
    if (!in_start && rival.last == best->last)
        return true;
    struct trf_header header = in_start ? trf->start : trf->end;
    return FAULT(trf->lines, header.line,
                 "%s could be %s or %s, and nothing in the file settles it", header.text,
                 day_text(in_start ? best->first : best->last).text,
                 day_text(in_start ? rival.first : rival.last).text) ||
           offer_date_orders(trf->lines->reading->err, best_order, rival_order) || offer_dates(trf);
}

/* The order under which all the rounds fall within the event, the standard's being tried first. */
static enum date_order order_of_rounds(const struct trf *trf, struct period event)
{
    bool bounded = event.first != NO_DAY && event.last != NO_DAY;
    for (enum date_order order = DATE_ORDER_YMD; order <= DATE_ORDER_MDY; order++) {
        struct period rounds = rounds_under(trf, order);
        day from = event.first != NO_DAY ? event.first : rounds.first;
        day to = event.last != NO_DAY ? event.last : rounds.last;
        if (holds(event, rounds) && (bounded || to - from <= LONGEST_SEASON_DAYS))
            return order;
        if (event.first == NO_DAY && event.last == NO_DAY)
            break;
    }
    return DATE_ORDER_UNSTATED;
}

void trf_date_event(struct trf *trf, struct report_event *event)
{
    const struct report_options *options = trf->options;
    struct period stated = {NO_DAY, NO_DAY};
    if (!read_period(trf, &stated))
        return;
    event->start = stated.first;
    event->end = stated.last;
    enum date_order order = order_of_rounds(
        trf, (struct period){MAX(stated.first, options->start), MAX(stated.last, options->end)});
    if (order == DATE_ORDER_UNSTATED)
        trf->round_dates.count = 0;
    struct period rounds = rounds_under(trf, order);
    for (size_t i = 0; i < trf->round_dates.count; i++)
        trf->round_dates.items[i] = date_under(trf->round_dates.items[i], order);
    if (!event_complete(event, rounds.first, rounds.last, options, trf->lines->input->name,
                        trf->lines->reading))
        (void)(FAULT(trf->lines, 0, "the report has no dates (%s)",
                     trf->from_table ? "a line above the table" : "records 042 and 052") ||
               offer_dates(trf));
}

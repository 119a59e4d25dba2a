#include "rating/guests.h"

#include "rating/tell_games.h"

bool is_guest(const struct rules *rules, const struct participant *participant)
{
    const struct standing *previous = participant->previous;
    return participant->foreign && rules->foreigners_are_guests &&
           (!previous || !previous->rating || previous->marks & MARK_OFF_LIST);
}

struct counted_rating guest_rating(const struct entrant *entrant, int32_t least, bool from_report)
{
    bool has_fide = entrant->outside && entrant->outside->rating[SOURCE_FIDE];
    if (!has_fide && from_report && entrant->report_rating >= least)
        return (struct counted_rating){.rating = entrant->report_rating, .origin = ORIGIN_REPORT};
    struct counted_rating rating = outside_rating(entrant->outside, least, ORIGIN_OUTSIDE);
    return rating.rating ? rating : (struct counted_rating){.origin = ORIGIN_TAKEN_OUT};
}

void pass_guest(struct run *run, const char *paragraph, const char *taken_out_paragraph)
{
    TELL(run->teller, paragraph,
         "The player belongs to another federation and has no rating on this "
         "list. A foreigner counts as an opponent, but gets no rating here.");
    run->outcome->guest = run_has_played(run);
    for (const struct seat *seat = run->seats; seat; seat = seat->next) {
        TELL_EVENT(run, seat);
        if (seat->counts_at.rating) {
            TELL(run->teller, paragraph, "For the opponents the player counts at %d, from %s.",
                 seat->counts_at.rating, origin_text(run, seat, seat->counts_at));
            continue;
        }
        if (seat->counts_at.origin == ORIGIN_PERFORMANCE) {
            TELL(run->teller, paragraph,
                 "No rating of the player is known, so for the opponents they count at their "
                 "performance.");
            continue;
        }
        TELL(run->teller, taken_out_paragraph,
             "No rating of the player is known at the event's start, so "
             "their games count for nobody.");
        if (seat_has_played(seat))
            run->outcome->remark = "are foreigners with no known rating: their games count for "
                                   "nobody";
    }
}

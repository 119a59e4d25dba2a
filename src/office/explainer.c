#include "office/explainer.h"

#include "base/text.h"
#include "book/standings.h"

struct explainer {
    struct book *book;
    struct edition *edition;
    struct period_input *input;
    struct rater *rater; /* NULL for a taken-over list */
    uint32_t *numbers;   /* by player: the participant's index plus one */
};

/* Someone who is in none of the period's events. */
static struct participant bystander(const struct explainer *e, struct edition *previous,
                                    uint32_t player, struct arena *arena)
{
    const struct label *label = player_label(e->book, player);
    struct profile profile = player_profile(e->book, player, edition_moment(e->edition));
    const char *home = list_federation(e->edition->list, e->edition->entry);
    const struct standing *standing = standing_of(edition_standings(e->book, previous), player);
    if (standing && previous->rule_version.rules->method != e->input->rules->method) {
        struct standing carried = rules_carry_over(e->input->rules, standing, arena);
        standing = arena_copy(arena, &carried, sizeof carried);
    }
    return (struct participant){.player = player,
                                .id = label->id,
                                .name = label->name,
                                .foreign =
                                    home && !text_equal(text_or(profile.federation, home), home),
                                .birth_year = profile.birth_year,
                                .previous = standing};
}

struct explainer *explainer_new(struct office *office, struct edition *edition, const bool *also,
                                struct arena *arena)
{
    struct viewpoint view = edition_viewpoint(office, edition);
    struct period_request request = {&view, edition->period, edition->closed_by, EVERYONE, true};
    uint32_t last = players_last_key(office->book);
    players_load_labels(office->book);
    standings_load_all(edition_standings(office->book, edition));
    struct explainer *e = NEW(arena, struct explainer);
    *e = (struct explainer){.book = office->book,
                            .edition = edition,
                            .input = period_load(&request, arena),
                            .numbers = NEW_ARRAY(arena, uint32_t, (size_t)last + 1)};
    if (!e->input)
        return NULL;

    struct participant *all = NEW_ARRAY(arena, struct participant, last);
    uint32_t count = 0;
    for (; count < e->input->participant_count; count++) {
        all[count] = e->input->participants[count];
        e->numbers[all[count].player] = count + 1;
    }
    struct edition *previous = viewpoint_before(&view, edition->period.first);
    for (uint32_t player = 1; player <= last; player++) {
        if (!also[player] || e->numbers[player] != 0)
            continue;
        all[count++] = bystander(e, previous, player, arena);
        e->numbers[player] = count;
    }
    e->input->participants = all;
    e->input->participant_count = count;
    e->rater = edition->taken_over ? NULL : rater_new(e->input, arena, office->err);
    return e->rater || edition->taken_over ? e : NULL;
}

const struct period_input *explainer_input(const struct explainer *explainer)
{
    return explainer->input;
}

bool explainer_knows(const struct explainer *explainer, uint32_t player)
{
    return explainer->numbers[player] != 0;
}

const struct explanation *explainer_tell(const struct explainer *explainer, uint32_t player,
                                         struct arena *arena)
{
    const struct period_input *input = explainer->input;
    uint32_t participant = explainer->numbers[player] - 1;
    if (explainer->rater)
        return rater_explain(explainer->rater, participant, arena);
    struct standings *taken = edition_standings(explainer->book, explainer->edition);
    return explain_taken_over(input->rules, &input->period, &input->participants[participant],
                              standing_of(taken, player), arena);
}

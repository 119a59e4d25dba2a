#include "present/letter.h"

#include "base/number.h"
#include "base/text.h"
#include "present/table.h"

enum {
    QUOTE_INDENT = 4
};

static void print_paragraph(FILE *out, const char *text, int indent)
{
    if (text_empty(text))
        return;
    fprintf(out, "\n%*s", indent, "");
    print_wrapped(out, text, indent);
}

static const char *rating_words(int32_t rating, struct arena *arena)
{
    return rating ? arena_format(arena, "a rating of %d", rating) : "no rating";
}

static const char *opening(const struct letter *letter, struct arena *arena)
{
    static const char *const outcomes[APPEAL_STATES] = {
        [APPEAL_OPEN] = "It has not been decided yet; this is how it stands.",
        [APPEAL_UPHELD] = "We have upheld it, for the reasons below.",
        [APPEAL_REJECTED] = "We regret that we must reject it, for the reasons below.",
        [APPEAL_WITHDRAWN] = "As you have since withdrawn it, the list stands.",
    };
    const struct edition *edition = letter->edition;
    return arena_format(arena,
                        "Thank you for your appeal of %s against edition %s of the rating list, "
                        "valid from %s. %s",
                        day_text(letter->appeal->filed).text, edition->name,
                        day_text(edition->valid_from).text, outcomes[letter->appeal->state]);
}

static void print_findings(FILE *out, const struct letter *letter, struct arena *arena)
{
    size_t count = letter->corrections.count;
    if (count > 0)
        print_paragraph(
            out,
            count == 1 ? "That asks for this correction:" : "That asks for these corrections:", 0);
    for (size_t i = 0; i < count; i++)
        print_paragraph(out, arena_format(arena, "%s.", letter->corrections.items[i]),
                        QUOTE_INDENT);
    const char *how = count == 0   ? "Worked out again from the stored results"
                      : count == 1 ? "With the correction"
                                   : "With the corrections";
    const char *found =
        letter->corrected == letter->published
            ? "that stays as it is"
            : arena_format(arena, "the player has %s", rating_words(letter->corrected, arena));
    print_paragraph(out,
                    arena_format(arena, "The list gives the player %s. %s, %s.",
                                 rating_words(letter->published, arena), how, found),
                    0);
}

static void add_consequence(const struct letter *letter, struct buffer *text)
{
    const struct appeal *appeal = letter->appeal;
    if (!appeal->applied) {
        buffer_add_text(text,
                        letter->with_others == letter->own_outcome && !letter->edition->withdrawn_by
                            ? " The list stands."
                            : " It changes nothing in the list.");
        return;
    }
    if (appeal->state == APPEAL_REJECTED)
        buffer_add_text(text, " We have put our records right all the same.");
    if (letter->edition->withdrawn_by && !letter->new_edition)
        buffer_add_text(text, " This edition has been withdrawn, and the list that takes its place "
                              "will have the correction.");
    else if (letter->new_edition)
        buffer_format(text,
                      " The corrected list is edition %s, published on %s, which gives the "
                      "player %s.",
                      letter->new_edition->name, day_text(letter->new_edition->published).text,
                      rating_words(letter->new_rating, text->arena));
    else if (letter->awaits_edition)
        buffer_add_text(text, " The next edition of this list will have the correction, and later "
                              "lists will follow from it.");
    else
        buffer_add_text(text, " No new edition of this list was needed.");
}

static const char *decision(const struct letter *letter, struct arena *arena)
{
    const struct appeal *appeal = letter->appeal;
    const char *fee = appeal_fee(letter->edition->rule_version.rules);
    struct buffer text = {.arena = arena};
    bool upheld = appeal->state == APPEAL_UPHELD;
    bool against = appeal->recommended == (upheld ? VERDICT_REJECT : VERDICT_UPHOLD);
    const char *link = against ? "nevertheless " : appeal->recommended ? "therefore " : "";
    buffer_format(&text, "The appeal is %s%s.", link, upheld ? "upheld" : "rejected");
    if (letter->reason)
        buffer_format(&text, " Our reason: \"%s\"%s", letter->reason,
                      text_ends_with(letter->reason, ".") ? "" : ".");
    add_consequence(letter, &text);
    if (fee && appeal->fee_paid)
        buffer_format(&text, " Your fee of %s %s.", fee,
                      appeal->refunded ? "will be refunded" : "is not returned");
    return buffer_text(&text);
}

static void print_body(FILE *out, const struct letter *letter, struct arena *arena)
{
    const struct appeal *appeal = letter->appeal;
    if (!text_empty(letter->claim))
        print_paragraph(out, "You wrote:", 0);
    print_paragraph(out, letter->claim, QUOTE_INDENT);
    if (appeal->applied || appeal_is_examined(&letter->recommendation))
        print_findings(out, letter, arena);
    if (letter->recommendation.verdict != VERDICT_NONE)
        print_paragraph(out, letter->recommendation.reasoning, 0);
    if (appeal->state != APPEAL_OPEN)
        print_paragraph(out, decision(letter, arena), 0);
    if (letter->with_others != letter->own_outcome)
        print_paragraph(out,
                        arena_format(arena,
                                     "Other corrections, which are no part of this appeal and have "
                                     "no bearing on its verdict, take the player from %s to %s.",
                                     rating_words(letter->own_outcome, arena),
                                     rating_words(letter->with_others, arena)),
                        0);
    if (!letter->edition->taken_over)
        print_paragraph(out,
                        "If you would like to check the calculation, we will gladly send it, step "
                        "by step.",
                        0);
}

void letter_print(FILE *out, const struct letter *letter, struct arena *arena)
{
    const struct appeal *appeal = letter->appeal;
    print_text(out, "%s%s\n%s\n\nTo: %s\n", appeal->state == APPEAL_OPEN ? "DRAFT\n\n" : "",
               letter->edition->rule_version.rules->title, day_text(letter->date).text,
               text_or(letter->club, "the player's club"));
    print_paragraph(out,
                    arena_format(arena, "Appeal %u: the %s rating of %s", appeal->number,
                                 letter->edition->period.name, letter->player),
                    0);
    print_paragraph(out, "Dear colleagues,", 0);
    print_paragraph(out, opening(letter, arena), 0);
    if (appeal->state != APPEAL_WITHDRAWN)
        print_body(out, letter, arena);
    fputs("\nYours sincerely,\n\nThe rating officer\n", out);
}

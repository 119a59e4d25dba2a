#include "present/letter.h"

#include "base/text.h"
#include "present/table.h"

enum {
    QUOTE_INDENT = 4
};

struct pen {
    FILE *out;
    const struct language *language;
    struct arena *arena;
    struct buffer paragraph;
};

static void print_paragraph(const struct pen *pen, const char *text, int indent)
{
    if (text_empty(text))
        return;
    fprintf(pen->out, "\n%*s", indent, "");
    print_wrapped(pen->out, text, indent);
}

static void add(struct pen *pen, const char *sentence)
{
    buffer_format(&pen->paragraph, "%s%s", pen->paragraph.size > 0 ? " " : "", sentence);
}

static void end_paragraph(struct pen *pen)
{
    print_paragraph(pen, buffer_text(&pen->paragraph), 0);
    pen->paragraph.size = 0;
}

/* The object of "gives" or "has". */
static const char *rating_words(const struct pen *pen, int32_t rating)
{
    return rating ? SAY(pen, "a rating of %d", rating) : SAY(pen, "no rating");
}

static void print_opening(struct pen *pen, const struct letter *letter)
{
    static const char *const outcomes[APPEAL_STATES] = {
        [APPEAL_OPEN] = PHRASE("It has not been decided yet; this is how it stands."),
        [APPEAL_UPHELD] = PHRASE("We have upheld it, for the reasons below."),
        [APPEAL_REJECTED] = PHRASE("We regret that we must reject it, for the reasons below."),
        [APPEAL_WITHDRAWN] = PHRASE("As you have since withdrawn it, the list stands."),
    };
    const struct edition *edition = letter->edition;
    add(pen,
        SAY(pen,
            "Thank you for your appeal of %s against edition %s of the rating list, valid from %s.",
            day_text(letter->appeal->filed).text, edition->name,
            day_text(edition->valid_from).text));
    add(pen, translate(pen->language, outcomes[letter->appeal->state]));
    end_paragraph(pen);
}

static const char *finding(const struct pen *pen, const struct letter *letter)
{
    int64_t count = (int64_t)letter->corrections.count;
    const char *rating = rating_words(pen, letter->corrected);
    bool same = letter->corrected == letter->published;
    if (count == 0)
        return same ? SAY(pen, "Worked out again from the stored results, that stays as it is.")
                    : SAY(pen, "Worked out again from the stored results, the player has %s.",
                          rating);
    return same ? SAY_PLURAL(pen, count, "With the correction, that stays as it is.",
                             "With the corrections, that stays as it is.")
                : SAY_PLURAL(pen, count, "With the correction, the player has %s.",
                             "With the corrections, the player has %s.", rating);
}

static void print_findings(struct pen *pen, const struct letter *letter)
{
    size_t count = letter->corrections.count;
    if (count > 0)
        print_paragraph(pen,
                        SAY_PLURAL(pen, (int64_t)count, "That asks for this correction:",
                                   "That asks for these corrections:"),
                        0);
    for (size_t i = 0; i < count; i++)
        print_paragraph(pen, arena_format(pen->arena, "%s.", letter->corrections.items[i]),
                        QUOTE_INDENT);
    add(pen, SAY(pen, "The list gives the player %s.", rating_words(pen, letter->published)));
    add(pen, finding(pen, letter));
    end_paragraph(pen);
}

static const char *consequence(const struct pen *pen, const struct letter *letter)
{
    if (!letter->appeal->applied)
        return letter->with_others == letter->own_outcome && !letter->edition->withdrawn_by
                   ? SAY(pen, "The list stands.")
                   : SAY(pen, "It changes nothing in the list.");
    if (letter->new_edition)
        return SAY(pen,
                   "The corrected list is edition %s, published on %s, which gives the player %s.",
                   letter->new_edition->name, day_text(letter->new_edition->published).text,
                   rating_words(pen, letter->new_rating));
    if (letter->edition->withdrawn_by)
        return SAY(pen, "This edition has been withdrawn, and the list that takes its place will "
                        "have the correction.");
    if (letter->awaits_edition)
        return SAY(pen, "The next edition of this list will have the correction, and later lists "
                        "will follow from it.");
    return SAY(pen, "No new edition of this list was needed.");
}

static void print_decision(struct pen *pen, const struct letter *letter)
{
    static const char *const decisions[][2] = {
        /* by the verdict recommended, and whether it is upheld */
        [VERDICT_NONE] = {PHRASE("The appeal is rejected."), PHRASE("The appeal is upheld.")},
        [VERDICT_UPHOLD] = {PHRASE("The appeal is nevertheless rejected."),
                            PHRASE("The appeal is therefore upheld.")},
        [VERDICT_REJECT] = {PHRASE("The appeal is therefore rejected."),
                            PHRASE("The appeal is nevertheless upheld.")},
    };
    const struct appeal *appeal = letter->appeal;
    const char *fee = translate(pen->language, appeal_fee(letter->edition->rule_version.rules));
    add(pen,
        translate(pen->language, decisions[appeal->recommended][appeal->state == APPEAL_UPHELD]));
    if (letter->reason)
        add(pen, SAY(pen, "Our reason: \"%s\"%s", letter->reason,
                     text_ends_with(letter->reason, ".") ? "" : "."));
    if (appeal->applied && appeal->state == APPEAL_REJECTED)
        add(pen, SAY(pen, "We have put our records right all the same."));
    add(pen, consequence(pen, letter));
    if (fee && appeal->fee_paid)
        add(pen, SAY(pen,
                     appeal->refunded ? PHRASE("Your fee of %s will be refunded.")
                                      : PHRASE("Your fee of %s is not returned."),
                     fee));
    end_paragraph(pen);
}

static void print_body(struct pen *pen, const struct letter *letter)
{
    const struct appeal *appeal = letter->appeal;
    if (!text_empty(letter->claim))
        print_paragraph(pen, SAY(pen, "You wrote:"), 0);
    print_paragraph(pen, letter->claim, QUOTE_INDENT);
    if (appeal->applied || !letter->recommendation.unexamined)
        print_findings(pen, letter);
    if (letter->recommendation.verdict != VERDICT_NONE)
        print_paragraph(pen, letter->recommendation.reasoning, 0);
    if (appeal->state != APPEAL_OPEN)
        print_decision(pen, letter);
    if (letter->with_others != letter->own_outcome)
        print_paragraph(pen,
                        SAY(pen,
                            "Other corrections, which are no part of this appeal and have no "
                            "bearing on its verdict, take the player from %s to %s.",
                            rating_words(pen, letter->own_outcome),
                            rating_words(pen, letter->with_others)),
                        0);
    if (!letter->edition->taken_over)
        print_paragraph(pen,
                        SAY(pen, "If you would like to check the calculation, we will gladly send "
                                 "it, step by step."),
                        0);
}

void letter_print(FILE *out, const struct letter *letter, struct arena *arena)
{
    struct pen pen = {out, letter->language, arena, {.arena = arena}};
    const struct appeal *appeal = letter->appeal;
    if (appeal->state == APPEAL_OPEN)
        print_text(out, "%s\n\n", SAY(&pen, "DRAFT"));
    print_text(out, "%s\n%s\n\n%s\n",
               translate(pen.language, letter->edition->rule_version.rules->title),
               day_text(letter->date).text,
               text_empty(letter->club) ? SAY(&pen, "To: the player's club")
                                        : SAY(&pen, "To: %s", letter->club));
    print_paragraph(&pen,
                    SAY(&pen, "Appeal %u: the %s rating of %s", appeal->number,
                        letter->edition->period.name, letter->player),
                    0);
    print_paragraph(&pen, SAY(&pen, "Dear colleagues,"), 0);
    print_opening(&pen, letter);
    if (appeal->state != APPEAL_WITHDRAWN)
        print_body(&pen, letter);
    print_paragraph(&pen, SAY(&pen, "Yours sincerely,"), 0);
    print_paragraph(&pen, SAY(&pen, "The rating officer"), 0);
}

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

static const char *findings(const struct letter *letter, struct arena *arena)
{
    const char *how = letter->corrections.count > 0 ? "With that put right"
                                                    : "Recomputed from the stored results";
    if (letter->corrected == letter->published)
        return arena_format(arena, "The list gives %s. %s, the figure is the same.",
                            rating_words(letter->published, arena), how);
    return arena_format(arena, "The list gives %s. %s, the player has %s.",
                        rating_words(letter->published, arena), how,
                        rating_words(letter->corrected, arena));
}

static const char *decision(const struct letter *letter, struct arena *arena)
{
    const struct appeal *appeal = letter->appeal;
    const char *fee = appeal_fee(letter->edition->rule_version.rules);
    struct buffer text = {.arena = arena};
    if (appeal->state == APPEAL_OPEN)
        return "The appeal has not been decided yet.";
    if (appeal->state == APPEAL_WITHDRAWN)
        return "You have withdrawn the appeal, and the list stands.";
    bool upheld = appeal->state == APPEAL_UPHELD;
    bool against = appeal->recommended == (upheld ? VERDICT_REJECT : VERDICT_UPHOLD);
    buffer_format(&text, "The appeal is %s%s.", against ? "nevertheless " : "",
                  upheld ? "upheld" : "rejected");
    if (letter->reason)
        buffer_format(&text, " The committee's reason: \"%s\".", letter->reason);
    if (letter->new_edition)
        buffer_format(&text, " The correction is%s in edition %s, published on %s.",
                      upheld ? "" : " even so", letter->new_edition->name,
                      day_text(letter->new_edition->published).text);
    else if (appeal->applied)
        buffer_format(&text,
                      " The correction has%s been entered, and any change will be in the next "
                      "edition of this list.",
                      upheld ? "" : " even so");
    else
        buffer_add_text(&text, " The list stands.");
    if (fee && appeal->fee_paid)
        buffer_format(&text, " Your fee of %s is %s.", fee,
                      appeal->refunded ? "refunded" : "not returned");
    return buffer_text(&text);
}

void letter_print(FILE *out, const struct letter *letter, struct arena *arena)
{
    const struct edition *edition = letter->edition;
    print_text(out, "%s%s\n%s\n\nTo: %s\nAppeal %u: %s\n",
               letter->appeal->state == APPEAL_OPEN ? "DRAFT\n\n" : "",
               edition->rule_version.rules->title, day_text(letter->date).text,
               text_or(letter->club, "the player's club"), letter->appeal->number, letter->player);
    print_paragraph(out,
                    arena_format(arena,
                                 "On %s you appealed against the player's rating on the %s list "
                                 "(edition %s, valid from %s). You wrote:",
                                 day_text(letter->appeal->filed).text, edition->period.name,
                                 edition->name, day_text(edition->valid_from).text),
                    0);
    print_paragraph(out, letter->claim, QUOTE_INDENT);
    if (letter->corrections.count > 0)
        print_paragraph(out, "We took this to claim:", 0);
    for (size_t i = 0; i < letter->corrections.count; i++)
        print_paragraph(out, arena_format(arena, "%s.", letter->corrections.items[i]),
                        QUOTE_INDENT);
    print_paragraph(out, findings(letter, arena), 0);
    print_paragraph(out, letter->recommendation.reasoning, 0);
    print_paragraph(out, decision(letter, arena), 0);
    print_paragraph(
        out, "On request we will send the whole calculation, as a file that anyone can check.", 0);
    fputs("\nThe rating officer\n", out);
}

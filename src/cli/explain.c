/* explain, bundle and reproduce. */
#include "cli/explain.h"

#include "office/appeals/dispute.h"
#include "office/lookup/listed_player.h"
#include "office/periods/names.h"
#include "present/explanation.h"

static void print_steps(struct call *call, const struct explanation *explanation)
{
    static const struct column columns[] = {{"section", NULL, 0},
                                            {"step", NULL, 0},
                                            {"paragraph", NULL, 0},
                                            {"figure", NULL, 0},
                                            {"value", NULL, 0}};
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < explanation->sections.count; i++) {
        const struct explanation_section *section = &explanation->sections.items[i];
        for (size_t s = 0; s < section->steps.count; s++) {
            const struct explanation_step *step = &section->steps.items[s];
            const char *cells[] = {section->title, step->text, step->paragraph, step->figure,
                                   step->value};
            for (size_t c = 0; c < COUNT_OF(cells); c++)
                table_text(table, cells[c]);
        }
    }
    table_end(table);
}

void print_explanation(struct call *call, const struct explanation *explanation)
{
    progress_clear(call->office->progress);
    if (call->format == FORMAT_JSON)
        print_json(call->out, explanation_json(explanation));
    else if (call->format == FORMAT_CSV)
        print_steps(call, explanation);
    else
        explanation_print(call->out, explanation);
}

static bool call_dispute(struct call *call, struct dispute *dispute)
{
    struct edition *edition = find_edition(call->office, operand(call, 1));
    uint32_t player = edition ? find_player_on(call->office, edition, operand(call, 0)) : 0;
    return player && dispute_from_book(call->office, edition, player, dispute);
}

static bool run_explain(struct call *call)
{
    struct dispute dispute;
    if (!option_language(call) || !call_dispute(call, &dispute))
        return false;
    print_explanation(call, dispute.explanation);
    for (size_t i = 0; i < dispute.differences.count; i++) {
        const char *line = SAY(call->office, "as published in edition %s, %s",
                               dispute.bundle.edition, dispute.differences.items[i]);
        if (call->format == FORMAT_TABLE)
            call_caption(
                call, "%s  %s\n",
                i == 0 ? arena_format(call->office->arena, "\n%s\n",
                                      SAY(call->office, "The published figures differ from these:"))
                       : "",
                line);
        else
            note(call->office->notes, "%s", line);
    }
    return true;
}

static bool run_bundle(struct call *call)
{
    struct dispute dispute;
    if (!call_dispute(call, &dispute))
        return false;
    if (dispute.taken_over)
        return FAIL(call->office->err,
                    "edition %s was taken over, so it has no calculation to bundle",
                    dispute.bundle.edition);
    bundle_write(call->out, &dispute.bundle);
    return true;
}

static bool run_reproduce(struct call *call)
{
    struct dispute dispute;
    if (!option_language(call) || !dispute_from_file(call->office, operand(call, 0), &dispute))
        return false;
    print_explanation(call, dispute.explanation);
    for (size_t i = 0; i < dispute.differences.count; i++)
        (void)FAIL(call->office->err, "%s does not reproduce: as published, %s", operand(call, 0),
                   dispute.differences.items[i]);
    if (dispute.bundle.results_edited)
        (void)FAIL(call->office->err, "%s does not reproduce: a result in it has been edited",
                   operand(call, 0));
    if (failed(call->office->err))
        return false;
    call_caption(
        call, "\n%s\n",
        SAY(call->office,
            "Every figure agrees with those that the bundle gives as published. That proves\n"
            "the arithmetic, not that the inputs are the book's. The bundle is of edition %s,\n"
            "digest %s.",
            dispute.bundle.edition, dispute.bundle.digest));
    return true;
}

const struct command explain_commands[] = {
    {.name = "explain",
     .operands = "PLAYER [EDITION]",
     .summary = "Show how a rating was worked out, step by step",
     .details = "It is recomputed from the facts and rules that the edition saw. Without EDITION, "
                "the latest.",
     .example = "explain Dimou 2002",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {language_options},
     .run = run_explain},
    {.name = "bundle",
     .operands = "PLAYER EDITION",
     .summary = "Write one calculation to a file, for others to check",
     .details = "The file holds the rules, the inputs and the published figures, and no personal "
                "details but the names that the explanation shows.",
     .example = "bundle Dimou 2002.1 -o dimou-2002.json",
     .traits = READS_BOOK | ONE_LIST | PRINTS_TEXT,
     .run = run_bundle},
    {.name = "reproduce",
     .operands = "FILE",
     .summary = "Recompute and explain a bundle, with no book",
     .details =
         "It exits 1 if any figure differs from the published one. That proves the arithmetic, "
         "not that the bundle's inputs are the book's.",
     .example = "reproduce dimou-2002.json",
     .traits = PRINTS_ROWS,
     .options = {language_options},
     .run = run_reproduce},
    {0},
};

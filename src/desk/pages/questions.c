/* Who is who: each question with its candidates side by side.
 *
 * An answer's field is named "who:LINE:SIZE:" and then the file's name, of that size, and the
 * person's, all as in an address. So the form itself says what each answer is to. */
#include <stdlib.h>
#include <string.h>

#include "desk/pages/pages.h"
#include "office/people/details.h"

enum {
    QUESTIONS_SHOWN = 200, /* of the open ones */
    KEYED_CANDIDATES = 9,
};

static const char *answer_field(struct visit *visit, const struct question *question)
{
    const char *file = text_or(question->place.file, "");
    return WORDS(visit, "who:%u:%zu:%s%s", question->place.line, strlen(file),
                 address_text(visit->arena, file), address_text(visit->arena, question->name));
}

static const char *plain_text(struct arena *arena, const char *encoded)
{
    struct buffer text = {.arena = arena};
    while (*encoded) {
        bool escaped = *encoded == '%' && encoded[1] && encoded[2];
        unsigned char byte = (unsigned char)*encoded;
        if (escaped)
            byte = (unsigned char)strtol((char[]){encoded[1], encoded[2], 0}, NULL, 16);
        buffer_add(&text, &byte, 1);
        encoded += escaped ? 3 : 1;
    }
    return buffer_text(&text);
}

static void take_answer(struct visit *visit, const char *field, struct answers *answers)
{
    char *rest;
    uint32_t line = (uint32_t)strtoull(field + strlen("who:"), &rest, 10);
    size_t size = *rest ? (size_t)strtoull(rest + 1, &rest, 10) : 0;
    const char *names = *rest ? plain_text(visit->arena, rest + 1) : "";
    const char *other = typed(visit, WORDS(visit, "else-%s", field));
    const char *text = other ? completed_id(visit, other) : typed(visit, field);
    if (text && size <= strlen(names))
        PUSH(visit->arena, answers,
             (struct answer){.name = names + size,
                             .question = {arena_copy(visit->arena, names, size), line},
                             .text = text});
}

struct match_options typed_answers(struct visit *visit)
{
    struct match_options options = {.accept_candidates = typed(visit, "accept"),
                                    .doubtful_are_new = typed(visit, "all-new"),
                                    .questions = NEW(visit->arena, struct questions)};
    for (size_t i = 0; i < visit->form.count; i++) {
        const char *name = visit->form.items[i].name;
        if (text_starts_with(name, "who:"))
            take_answer(visit, name, &options.answers);
        else if (text_starts_with(name, "else-who:") && !was_sent(visit, name + strlen("else-")))
            take_answer(visit, name + strlen("else-"), &options.answers);
    }
    return options;
}

/* Marks what bears the match out, and what speaks against it. */
static void add_detail(struct buffer *out, const char *label, const char *text, const char *asked)
{
    bool both = !text_empty(text) && !text_empty(asked);
    bool same = both && (text_starts_with(text, asked) || text_starts_with(asked, text));
    html_add(out, "<dt>%s<dd%s>%s", label,
             same   ? " class=same"
             : both ? " class=differs"
                    : "",
             text_or(text, "–"));
}

/* `asked` is whom the report names; zeroed for that person themselves. */
static void add_details(struct visit *visit, const struct person *person, int32_t rating,
                        const struct person *asked)
{
    struct buffer *out = &visit->questions;
    html_add(out, "<dl>");
    add_detail(out, "ID", person->id, NULL);
    add_detail(out, "Rating", rating ? number_text(rating, 0).text : NULL, NULL);
    add_detail(out, "Born", birth_text(visit->arena, person), birth_text(visit->arena, asked));
    add_detail(out, "Club", person->club, asked->club);
    add_detail(out, "Fed.", person->federation, asked->federation);
    html_add(out, "</dl>");
}

static void begin_option(struct visit *visit, const char *field, const char *answer,
                         const char *key, const char *words)
{
    html_add(&visit->questions,
             "<label class=option><input type=radio name=\"%s\" value=\"%s\" data-key=\"%s\"%s><b>",
             field, answer, key, text_equal(typed_raw(visit, field), answer) ? " checked" : "");
    if (*key)
        html_add(&visit->questions, "<kbd>%s</kbd>", key);
    html_add(&visit->questions, "%s</b>", words);
}

static void add_question(struct visit *visit, const struct question *question)
{
    struct buffer *out = &visit->questions;
    const char *field = answer_field(visit, question);
    const char *other = WORDS(visit, "else-%s", field);
    field_shown(visit, field, NULL);
    html_add(out,
             "<fieldset class=\"card question\"><legend>%s <small>%s, line %u</small></legend>"
             "<div class=options><div class=\"option asked\"><b>%s</b>",
             question->cause, text_or(question->place.file, ""), question->place.line,
             question->name);
    add_details(visit, &question->person, question->rating, &(struct person){0});
    html_add(out, "<span>as the file has them</span></div>");
    for (size_t i = 0; i < question->candidates.count; i++) {
        const struct candidate *candidate = &question->candidates.items[i];
        begin_option(visit, field, candidate->answer,
                     i < KEYED_CANDIDATES ? WORDS(visit, "%zu", i + 1) : "",
                     text_or(candidate->person.name, candidate->answer));
        add_details(visit, &candidate->person, candidate->rating, &question->person);
        html_add(out, "<span>%s</span></label>", text_or(candidate->evidence, ""));
    }
    begin_option(visit, field, ANSWER_NEW, "n", "Someone new");
    html_add(
        out,
        "<span>They join the register.</span></label></div><details%s><summary>Another player "
        "of the book</summary><input name=\"%s\" value=\"%s\" list=names aria-label=\"Their name\">"
        "</details></fieldset>",
        typed(visit, other) ? " open" : "", other, field_shown(visit, other, NULL));
}

static bool was_answered_here(struct visit *visit, const struct question *question)
{
    const char *field = answer_field(visit, question);
    return typed_raw(visit, field) || typed_raw(visit, WORDS(visit, "else-%s", field));
}

void add_questions(struct visit *visit, const struct match_options *options)
{
    const struct questions *questions = options->questions;
    struct buffer *out = &visit->questions;
    size_t open = 0;
    for (size_t i = 0; i < questions->count; i++) {
        if (*questions->items[i].answer || ++open > QUESTIONS_SHOWN)
            continue;
        if (open == 1)
            html_add(out,
                     "<h2>Who is who? <small>Press a number, or N for someone new.</small></h2>");
        add_question(visit, &questions->items[i]);
    }
    if (open > 0)
        html_add(out,
                 "<div class=confirm><p>%s. Nothing has been changed yet.</p>"
                 "<button class=\"primary answered\">Go on with these answers</button></div>",
                 counted(visit, open, "question"));
    size_t answered = 0;
    for (size_t i = 0; i < questions->count; i++) {
        if (!*questions->items[i].answer || !was_answered_here(visit, &questions->items[i]))
            continue;
        if (answered++ == 0)
            html_add(out, "<details><summary>Your answers about who is who</summary>");
        add_question(visit, &questions->items[i]);
    }
    if (answered > 0)
        html_add(out, "</details>");
}

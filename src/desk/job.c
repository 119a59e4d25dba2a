#include "desk/job.h"

#include <sodium.h>
#include <string.h>

#include "desk/forms.h"
#include "desk/messages.h"
#include "desk/parts.h"
#include "desk/uploads.h"

/* The fields that steer a job, and are no part of what it is asked to do. */
static const char *const steering[] = {"proposal", "confirm", "choose", "remove",
                                       "discard",  "files",   "whole"};

static uint64_t hash_of(const char *text)
{
    static const unsigned char key[crypto_shorthash_KEYBYTES];
    unsigned char bytes[crypto_shorthash_BYTES];
    uint64_t hash;
    crypto_shorthash(bytes, (const unsigned char *)text, strlen(text), key);
    memcpy(&hash, bytes, sizeof hash);
    return hash;
}

/* What a preview rests on in the book: its last entry, whose digest covers all before, and the day.
 */
static const char *book_stamp(struct visit *visit)
{
    struct book *book = visit->office.book;
    uint32_t last = book ? journal_now(book) - (journal_current(book) != NULL) : 0;
    struct digest digest = last ? journal_get(book, last, visit->arena).digest : (struct digest){0};
    const char *text = WORDS(visit, "%s %u %s %d", book ? visit->book : "", visit->list,
                             digest_text(digest).text, visit->office.today);
    return WORDS(visit, "%llx-", (unsigned long long)hash_of(text));
}

/* And in the form: its filled fields, in any order, and its files. */
static const char *stamp_of(struct visit *visit)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < visit->form.count; i++) {
        const struct form_value *value = &visit->form.items[i];
        if (value->text[strspn(value->text, " \t\n")])
            sum += hash_of(WORDS(visit, "%s=%s", value->name, value->text));
    }
    for (size_t i = 0; i < visit->uploads.count; i++)
        sum += hash_of(visit->uploads.items[i].path);
    return WORDS(visit, "%s%llx", book_stamp(visit), (unsigned long long)sum);
}

/* Makes the visit's form a copy of `form`, less the steering. */
static void take_form(struct visit *visit, struct form form)
{
    visit->form = (struct form){0};
    for (size_t i = 0; i < form.count; i++)
        if (text_index(form.items[i].name, steering, COUNT_OF(steering)) < 0)
            form_set(visit, form.items[i].name, form.items[i].text);
}

/* What has been added to the body, which is then empty. */
static const char *take_body(struct visit *visit)
{
    const char *markup = buffer_text(&visit->body);
    visit->body = (struct buffer){.arena = visit->arena};
    return markup;
}

/* The form comes first, even where nobody sees it, since it fills in the initial values. That of a
 * new book says where the book is to be. */
static bool begin(struct visit *visit)
{
    const struct route *route = visit->route;
    if (route->traits & ROUTE_MAKES_BOOK)
        return route->form(visit);
    return visit_open(visit) && route->form(visit);
}

static bool run(struct visit *visit)
{
    return (visit->office.book || visit_open(visit)) && visit->route->run(visit) &&
           !failed(&visit->err);
}

static bool run_and_commit(struct visit *visit)
{
    struct office *office = &visit->office;
    office->dry_run = false;
    bool done =
        run(visit) && (!visit->route->command || (gate_prepare(office) && gate_commit(office)));
    gate_close(office);
    return done;
}

bool job_do(struct visit *visit)
{
    return begin(visit) && run_and_commit(visit);
}

static void add_hidden_fields(struct visit *visit)
{
    for (size_t i = 0; i < visit->form.count; i++) {
        const struct form_value *value = &visit->form.items[i];
        if (*value->text && !is_shown(visit, value->name))
            add_hidden(visit, value->name, value->text);
    }
}

static void add_preview(struct visit *visit, const char *account, const char *stamp)
{
    ADD(visit, "<div class=preview><h2>%s</h2>",
        visit->confirm ? "What will happen" : "As it stands");
    add_messages(visit, &visit->notes, MESSAGES_NOTES | MESSAGES_IN_FORM);
    buffer_add_text(&visit->body, account);
    ADD(visit, "</div>");
    if (visit->confirm)
        ADD(visit,
            "<div class=confirm><p>Nothing has been changed yet.</p>"
            "<button class=plain name=discard value=yes>Cancel</button>"
            "<button class=\"primary%s\" name=confirm value=\"%s\">%s</button></div>",
            visit->route->traits & ROUTE_GRAVE ? " grave" : "", stamp, visit->confirm);
}

static void show_proposal(struct visit *visit, const struct proposal *proposal, bool whole)
{
    const struct route *route = visit->route;
    bool begun = begin(visit);
    const char *fields = take_body(visit);
    const char *stamp = stamp_of(visit);
    bool wanted = begun && (proposal || route->traits & ROUTE_AT_ONCE);
    bool later = wanted && route->traits & ROUTE_LONG && !whole && put_off(visit, "The preview");
    bool previewed = wanted && !later && run(visit);
    gate_close(&visit->office);
    const char *account = take_body(visit);

    if (proposal)
        add_messages(visit, &proposal->setbacks, MESSAGES_SETBACKS);
    add_messages(visit, &visit->err.messages, MESSAGES_REFUSALS | MESSAGES_IN_FORM);
    buffer_add_text(&visit->body, buffer_text(&visit->questions));
    if (previewed)
        add_preview(visit, account, stamp);
    if (later)
        buffer_add_text(&visit->body, account);
    const char *outcome = take_body(visit);
    add_choices_made(visit);
    add_hidden_fields(visit);
    const char *choices = take_body(visit);
    error_clear(&visit->err);
    messages_free(&visit->notes);
    FILL(&visit->body, "web/desk/job.html", {"page", route->page},
         {"proposal", proposal ? proposal->id.text : WORDS(visit, "%s", new_secret().text)},
         {"fields", fields}, {"choices", choices},
         {"state", previewed             ? "previewed"
                   : !begun && !proposal ? "barred"
                                         : "open"},
         {"button", previewed ? "Preview again" : "Preview"}, {"outcome", outcome});
}

void job_show(struct visit *visit)
{
    const char *id = typed(visit, "proposal");
    struct proposal *proposal = proposal_find(visit->desk, id, visit->route->page);
    if (proposal && proposal->outcome) {
        visit->title = arena_text(visit->arena, proposal->title);
        buffer_add_text(&visit->body, proposal->outcome);
        if (visit->book)
            visit_reopen(visit); /* for the frame */
        return;
    }
    if (id && (!proposal || !text_equal(proposal->book, visit->desk->book))) {
        (void)FAIL(&visit->err,
                   "this form is no longer open; the journal shows what has been done");
        return;
    }
    bool whole = proposal || typed(visit, "whole");
    take_form(visit, proposal ? proposal->form : visit->form);
    if (proposal)
        visit->uploads = proposal->uploads;
    show_proposal(visit, proposal, whole);
}

static void finish(struct visit *visit, struct proposal *proposal)
{
    const char *account = take_body(visit);
    ADD(visit, "<div class=\"onward\">");
    if (visit->route->after)
        visit->route->after(visit);
    ADD(visit, "</div>");
    gate_close(&visit->office);
    const char *onward = take_body(visit);
    ADD(visit, "<section id=outcome class=done><h2 role=status>Done</h2>");
    add_messages(visit, &visit->err.messages, MESSAGES_REFUSALS);
    add_messages(visit, &visit->notes, MESSAGES_NOTES);
    buffer_add_text(&visit->body, onward);
    buffer_add_text(&visit->body, account);
    ADD(visit, "</section>");
    proposal_finish(proposal, visit->title, take_body(visit));
    /* Others may show what an erasure has just removed. */
    if (visit->route->traits & ROUTE_GRAVE)
        proposals_forget(visit->desk, proposal);
}

static void confirm(struct visit *visit, struct proposal *proposal, const char *stamp)
{
    bool begun = begin(visit);
    take_body(visit);
    if (begun && !text_starts_with(stamp, book_stamp(visit)))
        note(&proposal->setbacks,
             "nothing was done, since the book has changed after that preview; "
             "here it is afresh");
    else if (begun && !text_equal(stamp, stamp_of(visit)))
        note(&proposal->setbacks,
             "nothing was done, since the form was changed after that preview; "
             "here it is afresh");
    else if (begun && run_and_commit(visit))
        finish(visit, proposal);
    else
        note(&proposal->setbacks, "nothing was done: %s",
             failed(&visit->err) ? message_text(visit->arena, &visit->err.messages.items[0])
                                 : "the job was refused");
}

/* A way out's button sends "name=value". What is said of columns adds up. */
static void take_choice(struct visit *visit, const char *choice)
{
    size_t size = strcspn(choice, "=");
    const char *name = arena_copy(visit->arena, choice, size);
    const char *value = choice + size + (choice[size] == '=');
    const char *before = text_starts_with(name, "columns") ? typed(visit, name) : NULL;
    form_set(visit, name, before ? WORDS(visit, "%s,%s", before, value) : value);
}

void job_take(struct visit *visit, struct uploads *uploads)
{
    struct proposal *proposal =
        proposal_for(visit->desk, typed(visit, "proposal"), visit->route->page);
    go_to(visit, WORDS(visit, "%s?proposal=%s#outcome", visit->route->page, proposal->id.text));
    if (proposal->outcome || !text_equal(proposal->book, visit->desk->book))
        return;
    if (typed(visit, "discard")) {
        proposal_forget(visit->desk, proposal);
        go_to(visit, visit->route->traits & ROUTE_MAKES_BOOK ? "start" : "today");
        return;
    }
    const char *stamp = typed(visit, "confirm");
    const char *choice = typed(visit, "choose");
    uint32_t removed = (uint32_t)typed_number(visit, "remove", INT32_MAX);
    take_form(visit, visit->form);
    if (choice)
        take_choice(visit, choice);
    messages_free(&proposal->setbacks);
    proposal_set_form(proposal, &visit->form);
    proposal_take_uploads(proposal, uploads);
    for (size_t i = proposal->uploads.count; i-- > 0;)
        if (proposal->uploads.items[i].number == removed)
            upload_remove(&proposal->uploads, i);
    visit->uploads = proposal->uploads;
    proposal->list = visit->list;
    if (stamp)
        confirm(visit, proposal, stamp);
}

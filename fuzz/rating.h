/* Reads a bundle and rates it, for the targets that go on to the engine. */
#ifndef RATEBOOK_FUZZ_RATING_H
#define RATEBOOK_FUZZ_RATING_H

#include "formats/bundle.h"
#include "fuzz.h"
#include "present/explanation.h"
#include "rating/rate.h"

/* Our seed has "@rules" in place of its rules, so that a fuzzer changes one or the other. */
static inline struct input with_rules(struct arena *arena, const char *bundle, size_t size,
                                      const char *rules)
{
    static const char mark[] = "\"@rules\"";
    const char *text = arena_copy(arena, bundle, size);
    const char *at = strstr(text, mark);
    if (at) {
        json_t *string = json_string(rules);
        char *quoted = json_dumps(string, JSON_ENCODE_ANY);
        text = arena_format(arena, "%.*s%s%s", (int)(at - text), text, text_or(quoted, "0"),
                            at + strlen(mark));
        size = strlen(text);
        free(quoted);
        json_decref(string);
    }
    return input_from_memory(arena, "input", text, size);
}

static inline void rate_bundle(struct input input, struct arena *arena)
{
    struct messages notes = {0};
    struct error err = {0};
    struct bundle bundle;
    bool read = bundle_read(&input, &bundle, &(struct reading){arena, &notes, &err});
    REQUIRE(read != failed(&err));
    struct rater *rater = read ? rater_new(&bundle.input, arena, &err) : NULL;
    if (rater) {
        for (uint32_t i = 0; i < bundle.input.participant_count; i++) {
            const struct explanation *explanation = rater_explain(rater, i, arena);
            if (i == bundle.participant) {
                explanation_lines(explanation, EXPLANATION_WIDTH, arena);
                json_decref(explanation_json(explanation));
            }
        }
    }
    error_clear(&err);
    messages_free(&notes);
}

#endif

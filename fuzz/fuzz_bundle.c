/* Any bytes as a bundle; one that is accepted is rated and explained. */
#include "rating.h"
#include "rules/rule_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"eso-2003",   "iccf-2001", "fide-2024", "fide-2024-rapid",
                                        "club-elo",   "glicko-2",  "icu",       "us-chess",
                                        "club-ladder"};
    struct arena arena = {0};
    const char *rules = rule_file_built_in(names[size % COUNT_OF(names)]);
    rate_bundle(with_rules(&arena, (const char *)data, size, rules), &arena);
    arena_free(&arena);
    return 0;
}

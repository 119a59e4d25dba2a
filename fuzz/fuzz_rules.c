/* Any bytes as a rule file; one that is accepted rates the bundle that seeds fuzz_bundle.c. */
#include "rating.h"
#include "rules/rule_file.h"

static const char *seed_bundle(void)
{
    static char text[8192];
    if (*text == '\0') {
        FILE *file = fopen("fuzz/bundle.json", "rb");
        REQUIRE(file && fread(text, 1, sizeof text - 1, file) > 0);
        fclose(file);
    }
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    struct error err = {0};
    const char *text = arena_copy(&arena, data, size);
    const struct rules *rules = rule_file_read("input", text, size, &arena, &err);
    REQUIRE((rules == NULL) == failed(&err));
    if (rules)
        rate_bundle(with_rules(&arena, seed_bundle(), strlen(seed_bundle()), text), &arena);
    error_clear(&err);
    arena_free(&arena);
    return 0;
}

#include "cli/arguments.h"

#include <getopt.h>

#include "base/system.h"
#include "base/text.h"

enum {
    OPERAND = 1, /* what getopt_long() calls a word that is no option */
    LONG_OPTION = 256,
    TYPING_MISTAKES = 2,
};

struct long_options {
    struct option *items;
    size_t count;
    size_t capacity;
};

static void add_long_option(struct long_options *all, const struct option_spec *spec,
                            struct arena *arena)
{
    for (size_t i = 0; i < all->count; i++)
        if (text_equal(all->items[i].name, spec->name))
            return;
    PUSH(arena, all,
         (struct option){spec->name, spec->argument ? required_argument : no_argument, NULL,
                         LONG_OPTION + (int)all->count});
}

/* Options may come before the command, so those of every command are read. */
static struct long_options all_long_options(struct arena *arena)
{
    struct long_options all = {0};
    add_long_option(&all, &(struct option_spec){.name = "help"}, arena);
    add_long_option(&all, &(struct option_spec){.name = "version"}, arena);
    for (const struct command *command = NULL; (command = command_next(command));) {
        struct option_list options = command_options(command);
        for (size_t i = 0; i < options.count; i++)
            add_long_option(&all, options.items[i], arena);
    }
    PUSH(arena, &all, (struct option){0});
    return all;
}

/* The likeliest meaning of a mistyped word, among those offered one by one. */
struct guess {
    const char *typed;
    const char *best;
    int distance;
};

static void consider(struct guess *guess, const char *word, const char *meaning)
{
    int distance = text_distance(guess->typed, word, TYPING_MISTAKES);
    if (strlen(guess->typed) > 2 && text_starts_with(word, guess->typed))
        distance = MIN(distance, 1);
    if (distance <= TYPING_MISTAKES && distance < (int)strlen(word) &&
        (!guess->best || distance < guess->distance))
        *guess = (struct guess){guess->typed, meaning, distance};
}

static void drop_operands(struct call *call, size_t count)
{
    call->operands.items += count;
    call->operands.count -= count;
}

/* A name of two words is preferred to one of one. */
static void find_command(struct call *call)
{
    const char *one = text_or(operand(call, 0), "");
    const char *two =
        arena_format(call->office->arena, "%s %s", one, text_or(operand(call, 1), ""));
    for (const struct command *command = NULL; (command = command_next(command));)
        if (text_equal(command->name, two) || (!call->command && text_equal(command->name, one)))
            call->command = command;
    if (call->command)
        drop_operands(call, text_equal(call->command->name, one) ? 1 : 2);
}

/* Once the command has been named, only its own options are suggested. */
static bool refuse_option(struct call *call, const char *typed, struct long_options all)
{
    struct guess guess = {.typed = typed + strspn(typed, "-")};
    guess.typed = arena_copy(call->office->arena, guess.typed, strcspn(guess.typed, "="));
    find_command(call);
    struct option_list own =
        call->command ? command_options(call->command) : (struct option_list){0};
    for (size_t i = 0; i < own.count; i++)
        consider(&guess, own.items[i]->name, own.items[i]->name);
    for (size_t i = 0; !call->command && i + 1 < all.count; i++)
        consider(&guess, all.items[i].name, all.items[i].name);
    if (guess.best && guess.distance == 0 && text_starts_with(typed, "--"))
        return FAIL_USAGE(call->office->err, "--%s takes no value", guess.best);
    if (guess.best)
        return FAIL_USAGE(call->office->err, "unknown option %s; did you mean --%s?", typed,
                          guess.best);
    return FAIL_USAGE(call->office->err, "unknown option %s; see `ratebook %s%s--help`", typed,
                      call->command ? call->command->name : "", call->command ? " " : "");
}

/* The forfeits "-+" and "--" look like options. They are results as the last of `correct result`'s
 * operands. */
static bool is_forfeit(const struct call *call, int count, char **arguments)
{
    const char *word = optind < count ? arguments[optind] : "";
    const char *next = optind + 1 < count ? arguments[optind + 1] : "--end";
    if (call->operands.count != 5 || !text_equal(call->operands.items[1], "result") ||
        word[0] != '-' || word[strspn(word, "-+/:")] != '\0')
        return false;
    return !text_equal(word, "--") || (text_starts_with(next, "--") && strlen(next) > 2);
}

static bool read_arguments(int count, char **arguments, struct call *call)
{
    struct arena *arena = call->office->arena;
    struct long_options all = all_long_options(arena);
    opterr = 0;
    for (int found = 0; found != -1;) {
        if (is_forfeit(call, count, arguments)) {
            PUSH(arena, &call->operands, arguments[optind++]);
            continue;
        }
        const char *word = optind < count ? arguments[optind] : "";
        found = getopt_long(count, arguments, "-:o:h", all.items, NULL);
        if (found == OPERAND)
            PUSH(arena, &call->operands, optarg);
        else if (found == ':')
            return FAIL_USAGE(call->office->err, "%s needs a value", word);
        else if (found == '?')
            return refuse_option(call, word, all);
        else if (found != -1)
            PUSH(arena, &call->options,
                 (struct given_option){found == 'o'   ? "output"
                                       : found == 'h' ? "help"
                                                      : all.items[found - LONG_OPTION].name,
                                       optarg ? optarg : ""});
    }
    while (optind < count)
        PUSH(arena, &call->operands, arguments[optind++]);
    return true;
}

/* Whether the first word begins commands of two words, as "players" does. */
static bool is_family(const struct call *call)
{
    const char *start = arena_format(call->office->arena, "%s ", operand(call, 0));
    bool found = false;
    for (const struct command *command = NULL; (command = command_next(command));)
        found |= text_starts_with(command->name, start);
    return found;
}

static bool refuse_command(struct call *call)
{
    struct arena *arena = call->office->arena;
    const char *first = operand(call, 0);
    const char *family = arena_format(arena, "%s ", first);
    struct buffer members = {.arena = arena};
    struct guess whole = {.typed =
                              arena_format(arena, "%s%s", family, text_or(operand(call, 1), ""))};
    struct guess word = {.typed = first};
    for (const struct command *command = NULL; (command = command_next(command));) {
        const char *space = strchr(command->name, ' ');
        if (text_starts_with(command->name, family))
            buffer_format(&members, "%s%s", members.size > 0 ? ", " : "", space + 1);
        if (space && operand(call, 1))
            consider(&whole, command->name, command->name);
        const char *head = arena_copy(arena, command->name, strcspn(command->name, " "));
        consider(&word, head, head);
        if (space && text_equal(space + 1, first))
            consider(&word, first, command->name);
    }
    struct error *err = call->office->err;
    if (whole.best)
        return FAIL_USAGE(err, "unknown command \"%s\"; did you mean `%s`?", whole.typed,
                          whole.best);
    if (members.size > 0)
        return FAIL_USAGE(err, "`%s` is followed by one of: %s", first, buffer_text(&members));
    if (word.best)
        return FAIL_USAGE(err, "unknown command \"%s\"; did you mean `%s`?", first, word.best);
    return FAIL_USAGE(err, "unknown command \"%s\"; `ratebook --help` lists them", first);
}

static bool check_options(struct call *call)
{
    /* These may stand in an alias or a script before any command. */
    static const char *const everywhere[] = {"db", "officer", "list"};
    struct option_list taken = command_options(call->command);
    for (size_t i = 0; i < call->options.count; i++) {
        const char *name = call->options.items[i].name;
        bool known = text_index(name, everywhere, COUNT_OF(everywhere)) >= 0;
        for (size_t j = 0; j < taken.count; j++)
            known |= text_equal(taken.items[j]->name, name);
        if (!known)
            return FAIL_USAGE(call->office->err, "`%s` takes no --%s; see `ratebook %s --help`",
                              call->command->name, name, call->command->name);
    }
    return true;
}

static bool check_operands(struct call *call)
{
    const struct command *command = call->command;
    const char *operands = text_or(command->operands, "");
    size_t least = 0;
    size_t most = 0;
    for (const char *word = operands; *word; word += strspn(word, " ")) {
        least += *word != '[';
        most++;
        word += strcspn(word, " ");
    }
    if (call->operands.count < least)
        return FAIL_USAGE(call->office->err, "`%s` needs %s; for example: ratebook %s",
                          command->name, operands, command->example);
    if (call->operands.count > most && !strstr(operands, "..."))
        return FAIL_USAGE(
            call->office->err,
            "\"%s\" is one word too many for `%s%s%s`; put a name with spaces in quotes",
            operand(call, most), command->name, *operands ? " " : "", operands);
    return true;
}

static const char *join_words(int count, char **arguments, struct arena *arena)
{
    struct buffer line = {.arena = arena};
    for (int i = 1; i < count; i++) {
        const char *quote = !*arguments[i] || strchr(arguments[i], ' ') ? "\"" : "";
        buffer_format(&line, "%s%s%s%s", i > 1 ? " " : "", quote, arguments[i], quote);
    }
    return text_printable(arena, buffer_text(&line), false);
}

/* On Windows no shell has turned "*.trf" into names. */
static void expand_files(struct call *call)
{
    const char *kinds = text_or(call->command->operands, "");
    struct path_list words = {0};
    for (size_t i = 0; i < call->operands.count; i++) {
        size_t length = strcspn(kinds, " ");
        if (strstr(arena_copy(call->office->arena, kinds, length), "FILE"))
            system_expand(operand(call, i), &words, call->office->arena);
        else
            PUSH(call->office->arena, &words, operand(call, i));
        kinds += kinds[length] ? length + 1 : 0;
    }
    call->operands = (struct words){words.items, words.count, words.capacity};
}

bool arguments_parse(int count, char **arguments, struct call *call)
{
    call->command_line = join_words(count, arguments, call->office->arena);
    if (!read_arguments(count, arguments, call))
        return false;
    if (text_equal(operand(call, 0), "help")) {
        drop_operands(call, 1);
        PUSH(call->office->arena, &call->options, (struct given_option){"help", ""});
    }
    find_command(call);
    if (option_given(call, "version"))
        return true;
    if (option_given(call, "help"))
        return call->command || call->operands.count == 0 || is_family(call) ||
               refuse_command(call);
    if (!call->command && call->operands.count == 0)
        return FAIL_USAGE(call->office->err, "which command? `ratebook --help` lists them");
    if (!call->command)
        return refuse_command(call);
    expand_files(call);
    return check_options(call) && check_operands(call);
}

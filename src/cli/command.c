/* The table of commands, and the options that come with their traits. */
#include "cli/command.h"

#include "base/arena.h"
#include "base/text.h"

extern const struct command desk_commands[];
extern const struct command rate_commands[];
extern const struct command setup_commands[];
extern const struct command roster_commands[];
extern const struct command player_commands[];
extern const struct command upkeep_commands[];
extern const struct command status_commands[];
extern const struct command import_commands[];
extern const struct command event_commands[];
extern const struct command close_commands[];
extern const struct command site_commands[];
extern const struct command list_commands[];
extern const struct command explain_commands[];
extern const struct command games_commands[];
extern const struct command stats_commands[];
extern const struct command forecast_commands[];
extern const struct command backtest_commands[];
extern const struct command correct_commands[];
extern const struct command republish_commands[];
extern const struct command diff_commands[];
extern const struct command appeal_commands[];
extern const struct command journal_commands[];
extern const struct command backup_commands[];
extern const struct command manual_commands[];
extern const struct command completion_commands[];

const struct command_family command_families[] = {
    {"In a browser", desk_commands},

    {"Without a book", rate_commands},

    {"Setting up", setup_commands},
    {"Setting up", roster_commands},

    {"Each period", status_commands},
    {"Each period", import_commands},
    {"Each period", event_commands},
    {"Each period", close_commands},
    {"Each period", site_commands},

    {"Looking up", list_commands},
    {"Looking up", explain_commands},
    {"Looking up", games_commands},
    {"Looking up", stats_commands},
    {"Looking up", forecast_commands},
    {"Looking up", backtest_commands},

    {"The register", player_commands},
    {"The register", upkeep_commands},

    {"Putting things right", correct_commands},
    {"Putting things right", republish_commands},
    {"Putting things right", diff_commands},
    {"Appeals", appeal_commands},

    {"Keeping the book", journal_commands},
    {"Keeping the book", backup_commands},

    {"The program itself", manual_commands},
    {"The program itself", completion_commands},

    {0},
};

const struct command *command_next(const struct command *previous)
{
    if (!previous)
        return command_families[0].commands;
    if (previous[1].name)
        return previous + 1;
    for (const struct command_family *family = command_families; family->commands; family++)
        for (const struct command *command = family->commands; command->name; command++)
            if (command == previous)
                return family[1].commands;
    return NULL;
}

static const struct {
    unsigned traits;
    struct option_spec option;
} shared_options[] = {
    {TAKES_GROUNDS,
     {"cause", "omitted|software|rule-reading|data-entry|organiser|other",
      "whose error it was; needed where a closed period changes"}},
    {TAKES_GROUNDS, {"reason", "TEXT", "why, for the journal; needed with --cause"}},
    {PRINTS_ROWS, {"format", "table|csv|json", "how to print; an aligned table by default"}},
    {PRINTS_ROWS | PRINTS_TEXT,
     {"output", "FILE", "write to a file, whole or not at all; -o for short"}},
    {WRITES_BOOK, {"dry-run", NULL, "show what would happen, and change nothing"}},
    {WRITES_BOOK, {"officer", "NAME", "who the journal names; the login name by default"}},
    {ONE_LIST, {"list", "NAME", "which list, where the book has several"}},
    {READS_BOOK | WRITES_BOOK, {"db", "FILE", "the book; else $RATEBOOK_DB, else ratebook.db"}},
};

static void add_option(struct option_list *list, const struct option_spec *option)
{
    for (size_t i = 0; i < list->count; i++)
        if (text_equal(list->items[i]->name, option->name))
            return;
    if (list->count < MOST_COMMAND_OPTIONS)
        list->items[list->count++] = option;
}

struct option_list command_options(const struct command *command)
{
    struct option_list list = {0};
    for (size_t group = 0; group < MOST_OPTION_GROUPS && command->options[group]; group++)
        for (const struct option_spec *option = command->options[group]; option->name; option++)
            add_option(&list, option);
    for (size_t i = 0; i < COUNT_OF(shared_options); i++)
        if (command->traits & shared_options[i].traits)
            add_option(&list, &shared_options[i].option);
    return list;
}

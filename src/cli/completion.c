/* completion: a script for bash, from the table of commands. */
#include "base/text.h"
#include "cli/call.h"
#include "cli/help.h"
#include "rules/rule_file.h"

/* The script's three tables are printed before this. Where it offers nothing, bash offers files. */
static const char FUNCTION[] =
    "_ratebook() {\n"
    "    local typed=${COMP_WORDS[COMP_CWORD]} name= pending= offers= word i\n"
    "    for ((i = 1; i < COMP_CWORD; i++)); do\n"
    "        word=${COMP_WORDS[i]/#-o/--output}\n"
    "        if [[ $pending ]]; then\n"
    "            [[ $word == = ]] || pending=\n"
    "        elif [[ $word == -* ]]; then\n"
    "            [[ ${_ratebook_takes_value[$word]-} ]] && pending=$word\n"
    "        elif [[ $word && ${_ratebook_options[/$name$word]+known} ]]; then\n"
    "            name+=\"$word\"\n"
    "            [[ ${_ratebook_words[/$name ]-} ]] && name+=' '\n"
    "        fi\n"
    "    done\n"
    "    if [[ $pending ]]; then\n"
    "        typed=${typed#=}\n"
    "        offers=${_ratebook_words[/$name $pending]-}\n"
    "    elif [[ $typed == -* ]]; then\n"
    "        offers=\"${_ratebook_options[/${name% }]-} --help\"\n"
    "    else\n"
    "        offers=${_ratebook_words[/$name]-}\n"
    "    fi\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$offers\" -- \"$typed\")\n"
    "}\n"
    "complete -o default -F _ratebook ratebook\n";

/* The words that the option takes, or "": those of its choices that are not in capitals. */
static const char *choices_of(const struct command *command, const struct option_spec *option,
                              struct arena *arena)
{
    bool rules = text_equal(option->name, "rules");
    const char *all =
        rules ? rule_file_built_in_names(arena) : help_argument(command, option, arena);
    struct buffer words = {.arena = arena};
    for (const char *at = all; *at; at += strspn(at, "|, ")) {
        size_t length = strcspn(at, "|, ");
        if (strspn(at, "abcdefghijklmnopqrstuvwxyz0123456789-") == length)
            buffer_format(&words, " %.*s", (int)length, at);
        at += length;
    }
    return buffer_text(&words);
}

static void print_command(FILE *out, const struct command *command, struct arena *arena)
{
    const char *name = command->name;
    int first = (int)strcspn(name, " ");
    fprintf(out, "_ratebook_words[/]+=' %.*s'\n", first, name);
    if (name[first])
        fprintf(out, "_ratebook_words['/%.*s ']+='%s' _ratebook_options[/%.*s]+=\n", first, name,
                name + first, first, name);
    struct buffer names = {.arena = arena};
    struct option_list options = command_options(command);
    for (size_t i = 0; i < options.count; i++) {
        const struct option_spec *option = options.items[i];
        const char *choices = choices_of(command, option, arena);
        buffer_format(&names, " --%s", option->name);
        if (option->argument)
            fprintf(out, "_ratebook_takes_value[--%s]=1\n", option->name);
        if (*choices)
            fprintf(out, "_ratebook_words['/%s --%s']='%s'\n", name, option->name, choices);
    }
    fprintf(out, "_ratebook_options['/%s']='%s'\n", name, buffer_text(&names));
}

static bool run_completion(struct call *call)
{
    fputs("# Completion of ratebook for bash, as `ratebook completion` prints it.\n"
          "declare -gA _ratebook_words=() _ratebook_takes_value=()\n"
          "declare -gA _ratebook_options=([/]='--db --version')\n",
          call->out);
    for (const struct command *command = NULL; (command = command_next(command));)
        print_command(call->out, command, call->office->arena);
    fputs(FUNCTION, call->out);
    return true;
}

const struct command completion_commands[] = {
    {.name = "completion",
     .summary = "Print the script that completes commands in bash",
     .details = "Installing the program puts it in place. Otherwise, add to ~/.bashrc: "
                "source <(ratebook completion)",
     .example = "completion",
     .traits = PRINTS_TEXT,
     .run = run_completion},
    {0},
};

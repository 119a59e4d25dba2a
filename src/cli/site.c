/* `site`. */
#include "present/site/site.h"
#include "base/number.h"
#include "base/text.h"
#include "cli/call.h"

static bool run_site(struct call *call)
{
    struct office *office = call->office;
    struct site_request request = {.path = operand(call, 0),
                                   .title = option_text(call, "title"),
                                   .contact = option_text(call, "contact"),
                                   .birth_years = option_given(call, "birth-years"),
                                   .pack_above =
                                       option_given(call, "pack-above")
                                           ? (size_t)option_number(call, "pack-above", 0, INT32_MAX)
                                           : USUAL_PACK_ABOVE};
    if (text_empty(request.path))
        return FAIL_USAGE(office->err, "DIR is empty; name a folder for the site");
    struct folder_counts counts;
    if (failed(office->err) || !option_language(call) || !site_build(office, &request, &counts))
        return false;
    progress_clear(office->progress);
    print_text(call->out,
               "The site %s %zu files, %s MB: %zu written, %zu unchanged, %zu removed.\n",
               office->dry_run ? "would have" : "has", counts.files,
               number_text((int64_t)(counts.bytes + 99999) / 100000, 1).text, counts.written,
               counts.files - counts.written, counts.removed);
    if (!office->dry_run)
        print_text(call->out,
                   "Open %s%sindex.html in a browser, or copy the folder to a web host.\n",
                   request.path, text_ends_with(request.path, "/") ? "" : "/");
    return true;
}

static const struct option_spec site_options[] = {
    {"title", "TEXT", "the name at the top of every page"},
    {"contact", "TEXT", "where visitors should report an error"},
    {"birth-years", NULL, "give minors' years of birth too, and not only their age groups"},
    {"pack-above", "N", "pack a kind of page, many to a file, above N of them; 10000 by default"},
    {"dry-run", NULL, "show what would happen, and change nothing"},
    {0},
};

const struct command site_commands[] = {
    {.name = "site",
     .operands = "DIR",
     .summary = "Publish the lists, players, events and calculations as web pages",
     .details = "The pages work from the folder or from any web host. Building again writes only "
                "what has changed, keeps every address, and touches no file that this command did "
                "not write.",
     .example = "site public --title \"Ionia Chess Federation\"",
     .traits = READS_BOOK,
     .options = {site_options, language_options},
     .run = run_site},
    {0},
};

/* Small pieces that several pages show. */
#include "present/site/pages.h"

static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

const char *day_words(struct arena *arena, day when)
{
    struct date date = date_of(when);
    return arena_format(arena, "%d %s %d", date.day, months[date.month - 1], date.year);
}

const char *days_words(struct arena *arena, day first, day last)
{
    struct date start = date_of(first);
    const char *end = day_words(arena, last);
    if (first == last)
        return end;
    if (start.year != date_of(last).year)
        return arena_format(arena, "%s – %s", day_words(arena, first), end);
    return arena_format(arena, "%d %s – %s", start.day, months[start.month - 1], end);
}

const char *points_words(struct arena *arena, int32_t half_points)
{
    return half_points == 1 ? "½"
                            : html(arena, "%d%s", half_points / 2, half_points % 2 ? "½" : "");
}

const char *list_words(const struct site *site, const struct list *list)
{
    return site->lists.count > 1 ? arena_format(site->arena, "%s rating list", list->name)
                                 : "Rating list";
}

void add_player(struct site *site, struct buffer *out, uint32_t player, const char *text)
{
    struct link link = player_link(site, player);
    if (*link.text)
        html_add(out, "<a href=\"%s\">%s</a>", link.text, text);
    else
        html_add(out, "%s", text);
}

void add_edition(const struct site *site, struct buffer *out, const struct edition *edition)
{
    html_add(out, "<a href=\"%s%s\">%s</a>", site->root, edition_file(edition, "html").text,
             edition->name);
}

void add_change(struct buffer *out, int64_t scaled, int decimals)
{
    if (scaled == 0)
        html_add(out, "0");
    else
        html_add(out, scaled > 0 ? "<span class=up>+%s</span>" : "<span class=down>−%s</span>",
                 number_short(MAX(scaled, -scaled), decimals).text);
}

void add_rating(struct buffer *out, const struct listing *listing)
{
    html_add(out, "%s", listing->rating ? number_text(listing->rating, 0).text : "–");
}

void add_status(struct buffer *out, const struct listing *listing)
{
    if (!listing->listed)
        html_add(out, " <span class=tag>not listed</span>");
    else if (!text_equal(listing->status, "rated"))
        html_add(out, " <span class=tag>%s</span>", listing->status);
    if (listing->listed && listing->inactive)
        html_add(out, " <span class=tag>inactive</span>");
}

void add_tile(struct buffer *out, const char *label, int64_t figure)
{
    html_add(out, "<div><dt>%s<dd>%s</div>", label, number_text(figure, 0).text);
}

bool listings_differ(const struct listing *a, const struct listing *b)
{
    return a->listed != b->listed || a->inactive != b->inactive || a->rating != b->rating ||
           a->games != b->games || a->deviation != b->deviation ||
           !text_equal(a->status, b->status);
}

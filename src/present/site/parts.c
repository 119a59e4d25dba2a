/* Small pieces that several pages show. */
#include "present/site/render.h"

static const char *month_words(const struct page *page, int month)
{
    static const char *const months[] = {
        PHRASE("Jan"), PHRASE("Feb"), PHRASE("Mar"), PHRASE("Apr"), PHRASE("May"), PHRASE("Jun"),
        PHRASE("Jul"), PHRASE("Aug"), PHRASE("Sep"), PHRASE("Oct"), PHRASE("Nov"), PHRASE("Dec")};
    return translate(page->language, months[month - 1]);
}

const char *day_words(const struct page *page, day when)
{
    struct date date = date_of(when);
    return html(page->arena, "%d %s %d", date.day, month_words(page, date.month), date.year);
}

const char *days_words(const struct page *page, day first, day last)
{
    struct date start = date_of(first);
    const char *end = day_words(page, last);
    if (first == last)
        return end;
    if (start.year != date_of(last).year)
        return html(page->arena, "%s – %s", day_words(page, first), end);
    return html(page->arena, "%d %s – %s", start.day, month_words(page, start.month), end);
}

const char *points_words(const struct page *page, int32_t half_points)
{
    return half_points == 1
               ? "½"
               : html(page->arena, "%d%s", half_points / 2, half_points % 2 ? "½" : "");
}

const char *system_words(const struct page *page, enum event_system system)
{
    static const char *const words[SYSTEM_COUNT] = {"",
                                                    PHRASE("Swiss"),
                                                    PHRASE("Round robin"),
                                                    PHRASE("Match"),
                                                    PHRASE("Team event"),
                                                    PHRASE("Scheveningen"),
                                                    PHRASE("Knockout"),
                                                    PHRASE("Card")};
    return translate(page->language, words[system]);
}

void add_link(struct buffer *out, const char *address, const char *text)
{
    if (*address)
        html_add(out, "<a href=\"%s\">%s</a>", address, text);
    else
        html_add(out, "%s", text);
}

void add_player(const struct page *page, struct buffer *out, uint32_t player)
{
    add_link(out, page->links->player(page->context, player).text,
             page->links->player_name(page->context, player));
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

void add_tag(struct buffer *out, const char *text)
{
    if (*text)
        html_add(out, " <span class=tag>%s</span>", text);
}

struct status_words status_words(const struct page *page, const struct listing *listing)
{
    if (!listing->listed)
        return (struct status_words){translate(page->language, "not listed"), ""};
    return (struct status_words){
        text_equal(listing->status, "rated") ? "" : translate(page->language, listing->status),
        listing->inactive ? translate(page->language, "inactive") : ""};
}

void add_status(const struct page *page, struct buffer *out, const struct listing *listing)
{
    struct status_words words = status_words(page, listing);
    add_tag(out, words.status);
    add_tag(out, words.activity);
}

void add_tile(struct buffer *out, const char *label, int64_t figure)
{
    html_add(out, "<div><dt>%s<dd>%s</div>", label, number_text(figure, 0).text);
}

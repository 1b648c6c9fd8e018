#include "rules/skirmish/words.h"

enum { TENTH = INCH / 10 };

const char *length_words(const struct voice *voice, hundredths distance)
{
    return voice_text(voice, "%s", inches_text((distance + TENTH - 1) / TENTH * TENTH).text);
}

const char *place_words(const struct voice *voice, spot_id spot)
{
    struct point point = point_of(spot);
    const struct piece *landmark = landmark_near(table_of(voice->view), point);
    struct measure place = point_text(rounded_point(point));

    if (!landmark)
        return voice_text(voice, "%s", place.text);

    bool is_in = landmark->kind == GROUND && gap_between(disc(point, 0), landmark->outline) <= 0;
    return voice_text(voice, "%s %s %s", place.text, is_in ? "in" : "by", landmark->name);
}

static const char *heading_between(struct point from, struct point to)
{
    return direction_name(direction_of(bearing_of(from, to)));
}

/* A way that was cut to fit an allowance may be a hair under or over it. */
const char *move_words(const struct voice *voice, const struct track *track)
{
    hundredths cost = MAX((track->cost + TENTH / 2) / TENTH, 1) * TENTH;

    return voice_text(voice, "%s %s to %s", length_words(voice, cost),
                      heading_between(point_of(track->spots[0]), point_of(track_end(track))),
                      place_words(voice, track_end(track)));
}

const char *bearing_words(const struct voice *voice, figure_id from, figure_id to)
{
    const struct view *view = voice->view;

    return voice_text(voice, "%s %s", length_words(voice, gap_of(view, from, to)),
                      heading_between(point_under(view, from), point_under(view, to)));
}

const char *chance_words(const struct voice *voice, int64_t ways, int64_t all)
{
    int percent = (int)((200 * ways + all) / (2 * all));

    return voice_text(voice, "%d%%", CLAMP(percent, ways > 0 ? 1 : 0, ways < all ? 99 : 100));
}

company company_where(const struct view *view, model_test *test)
{
    company figures = 0;

    FOR_EACH_MODEL (figure, view)
        figures |= test(view, figure) ? ONLY_FIGURE(figure) : 0;
    return figures;
}

company company_of(const struct view *view, seat_id seat)
{
    company figures = 0;

    FOR_EACH_MODEL (figure, view)
        figures |= known_model(view, figure)->seat == seat ? ONLY_FIGURE(figure) : 0;
    return figures;
}

const char *company_words(const struct voice *voice, company figures, const char *last)
{
    const char *names[MAX_FIGURES];
    const char *before = "";
    int count = 0;

    FOR_EACH_MODEL (figure, voice->view) {
        const char *name = name_of(voice, figure);

        if (!(figures & ONLY_FIGURE(figure)))
            continue;
        names[count++] =
            are_one_squad(before, name) ? voice_text(voice, "%d", number_in_squad(name)) : name;
        before = name;
    }
    return voice_list(voice, names, count, last);
}

/* The round that was in progress when the events began. */
static int opening_round(const struct view *view, const struct record *events, size_t count,
                         int began)
{
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == began)
            return events[i].body[0] - 1;
    }
    return view->round;
}

void head_story(const struct view *view, const struct record *events, size_t count, int began,
                const char *prelude, struct story *story)
{
    int round = opening_round(view, events, count, began);

    if (round == 0)
        story_heading(story, "%s", prelude);
    else
        story_heading(story, "Round %d, continued", round);
}

/* A block with no text is not shown. */
void withdraw_bare_heading(const struct story *story)
{
    guint count = story->blocks->len;

    while (count > 0 && story_block(story, count - 1)->text->len == 0)
        count--;
    if (count > 0 && story_block(story, count - 1)->type == BLOCK_HEADING)
        g_string_truncate(story_block(story, count - 1)->text, 0);
}

void tell_joined(const struct voice *voice, struct story *story, figure_id *subject,
                 const char *joint, figure_id who, const char *deed)
{
    if (*subject == who) {
        GString *text = story_block(story, story->blocks->len - 1)->text;

        g_string_append_printf(g_string_truncate(text, text->len - 1), "%s%s.", joint, deed);
    } else {
        story_sentence(story, "%s %s.", name_of(voice, who), deed);
    }
    *subject = *subject == who ? NOBODY : who;
}

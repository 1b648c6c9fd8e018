#include "rules/skirmish/briefing.h"

enum { MOST_NAMED = 3 };

/* The reader's own are 0, its rivals' are their seats, and nobody's come last. */
static int precedence_of(const struct view *view, figure_id figure)
{
    seat_id seat = model_of(view, figure)->seat;

    if (seat == NOBODY)
        return MAX_SEATS + 1;
    return seat == view->viewer ? 0 : seat;
}

void brief_survivors(const struct voice *voice, struct story *story, portrayal *describe)
{
    const struct view *view = voice->view;

    story_heading(story, "Figures");
    for (int precedence = 0; precedence <= MAX_SEATS + 1; precedence++) {
        FOR_EACH_MODEL (figure, view) {
            if (!model_of(view, figure)->fallen && precedence_of(view, figure) == precedence)
                describe(voice, figure, story);
        }
    }
}

void brief_figures(const struct voice *voice, struct story *story, portrayal *describe)
{
    company fallen = company_where(voice->view, is_fallen);

    brief_survivors(voice, story, describe);
    if (fallen)
        story_note(story, "Out of the game: %s.", company_words(voice, fallen, " and "));
}

void brief_entry(const struct voice *voice, struct story *story, figure_id figure,
                 struct gauge gauge, const char *absence)
{
    const struct model *model = model_of(voice->view, figure);
    GString *words =
        story_begin_row(story, BLOCK_ENTRY, (struct row){.side = model->seat, .gauge = gauge});

    if (model->seat)
        g_string_printf(words, "%s ", voice_capital(voice, voice_owner(voice, model->seat)));
    g_string_append(words, model->name);
    story_stress(story, model->name);
    if (model->spot)
        g_string_append_printf(words, ": at %s.", place_words(voice, model->spot));
    else
        g_string_append_printf(words, ": %s.", absence);
}

bool brief_fight(const struct voice *voice, struct story *story, figure_id figure)
{
    company foes = 0;

    FOR_EACH_MODEL (other, voice->view) {
        if (is_foe(voice->view, figure, other) && are_touching(voice->view, figure, other))
            foes |= ONLY_FIGURE(other);
    }
    if (foes)
        story_detail(story, "Fighting %s.", company_words(voice, foes, " and "));
    return foes != 0;
}

/* Nearest first. Returns how many. */
static int rank_foes(const struct view *view, figure_id figure, figure_id *foes)
{
    int count = 0;

    FOR_EACH_MODEL (foe, view) {
        if (!is_foe(view, figure, foe))
            continue;

        int rank = count++;
        for (; rank > 0 && gap_of(view, figure, foe) < gap_of(view, figure, foes[rank - 1]); rank--)
            foes[rank] = foes[rank - 1];
        foes[rank] = foe;
    }
    return count;
}

/* To say "and 1 more" would be no shorter than to name it. */
static const char *first_few(const struct voice *voice, const char **items, int count)
{
    if (count > MOST_NAMED) {
        items[MOST_NAMED - 1] = voice_text(voice, "%d more", count - (MOST_NAMED - 1));
        count = MOST_NAMED;
    }
    return voice_list(voice, items, count, " and ");
}

bool brief_reach(const struct voice *voice, struct story *story, figure_id figure, const char *lead,
                 opportunity *reach)
{
    figure_id foes[MAX_FIGURES];
    const char *items[MAX_FIGURES];
    int foe_count = rank_foes(voice->view, figure, foes), count = 0;

    for (int i = 0; i < foe_count; i++) {
        const char *name = name_of(voice, foes[i]), *words = reach(voice, figure, foes[i]);

        if (words)
            items[count++] = *words ? voice_text(voice, "%s (%s)", name, words) : name;
    }
    if (count > 0)
        story_detail(story, "%s %s.", lead, first_few(voice, items, count));
    return count > 0;
}

static const char *sighting(const struct voice *voice, figure_id figure, figure_id foe,
                            opportunity *shot)
{
    const struct view *view = voice->view;
    const char *words = shot ? shot(voice, figure, foe) : NULL;

    return voice_text(voice, "%s (%s%s%s)", name_of(voice, foe),
                      are_touching(view, figure, foe)
                          ? "in contact"
                          : length_words(voice, gap_of(view, figure, foe)),
                      exposure_of(view, figure, foe) == IN_COVER ? ", in cover" : "",
                      words && *words ? voice_text(voice, ", %s", words) : "");
}

void brief_sight(const struct voice *voice, struct story *story, figure_id figure,
                 opportunity *shot)
{
    figure_id foes[MAX_FIGURES];
    const char *items[MAX_FIGURES];
    int foe_count = rank_foes(voice->view, figure, foes), count = 0;

    for (int i = 0; i < foe_count; i++) {
        if (exposure_of(voice->view, figure, foes[i]) != OUT_OF_SIGHT)
            items[count++] = sighting(voice, figure, foes[i], shot);
    }
    if (count > 0)
        story_detail(story, "Sees %s.", first_few(voice, items, count));
    else if (foe_count > 0)
        story_detail(story, "Sees no enemy. The nearest is %s, %s.", name_of(voice, foes[0]),
                     bearing_words(voice, figure, foes[0]));
}

static void write_orders(struct story *story, enum block_type type, const GString *lines)
{
    g_autofree char *text = g_strchomp(g_strdup(lines->str));

    g_string_append(story_begin(story, type), text);
}

void offer_suggestion(const struct view *view, struct story *story)
{
    g_autoptr(GString) orders = g_string_new(NULL);

    view->rules->suggest(view, orders);
    write_orders(story, BLOCK_ORDERS, orders);
}

void offer_choices(struct story *story, const char *purpose, const GString *lines)
{
    if (lines->len == 0)
        return;
    story_paragraph(story, "%s", purpose);
    write_orders(story, BLOCK_CHOICES, lines);
}

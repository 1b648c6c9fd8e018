/* How things stand: the manholes, each figure, and what the reader's can do. */
#include "rules/alkemy/ground.h"
#include "rules/alkemy/guess.h"
#include "rules/alkemy/words/words.h"

const char *alkemy_line_words(const struct voice *voice, seat_id seat, int line)
{
    return voice_text(voice, "%d-%d-%d", manhole_in_line(seat, line, 0),
                      manhole_in_line(seat, line, 1), manhole_in_line(seat, line, 2));
}

/* The reader's own side, if it has one. */
static seat_id first_told(const struct view *view)
{
    return view->viewer == 2 ? 2 : 1;
}

static const char *tally_words(const struct voice *voice, seat_id seat)
{
    return voice_text(voice, "%s %d VP and %s", side_has(voice, seat), score_of(voice->view, seat),
                      voice_count(voice, alkemy_manholes_held(voice->view, seat), "manhole"));
}

const char *alkemy_standing(const struct voice *voice)
{
    seat_id first = first_told(voice->view);

    return voice_text(voice, "%s; %s.", voice_capital(voice, tally_words(voice, first)),
                      tally_words(voice, rival_of(first)));
}

const char *alkemy_warning(const struct voice *voice)
{
    const struct view *view = voice->view;
    company last = company_where(view, alkemy_is_last);

    if (!last || view->over)
        return NULL;
    return voice_text(voice, "Take care: if %s falls, a side is wiped out and the game is a draw.",
                      company_words(voice, last, " or "));
}

static const char *held_words(const struct voice *voice, seat_id holder)
{
    int numbers[MANHOLES];
    int count = 0;

    FOR_EACH_MANHOLE (manhole) {
        if (holder_of(voice->view, manhole) == holder)
            numbers[count++] = manhole;
    }
    return count > 0 ? voice_text(voice, "manhole%s %s", plural(count),
                                  voice_numbers(voice, numbers, count))
                     : "no manhole";
}

static void tell_lines(const struct voice *voice, seat_id seat, struct story *story)
{
    const struct view *view = voice->view;

    for (int line = 0; line < LINE && !view->over; line++) {
        int held = alkemy_held_in_line(view, seat, line);
        int step = 0;

        while (step < LINE - 1 && holder_of(view, manhole_in_line(seat, line, step)) == seat)
            step++;
        if (held == LINE)
            story_detail(story, "The line %s is whole, and scores when the round ends.",
                         alkemy_line_words(voice, seat, line));
        else if (held == LINE - 1)
            story_detail(story, "The line %s lacks only %d.", alkemy_line_words(voice, seat, line),
                         manhole_in_line(seat, line, step));
    }
}

static void describe_manholes(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;

    story_heading(story, "Manholes");
    for (int i = 0; i < SIDES; i++) {
        seat_id seat = i == 0 ? first_told(view) : rival_of(first_told(view));
        struct gauge score = {"VP", score_of(view, seat), MAX(score_of(view, seat), WINNING_SCORE)};

        story_entry(story, (struct row){.side = seat, .gauge = score}, "%s %s.",
                    voice_capital(voice, side_has(voice, seat)), held_words(voice, seat));
        tell_lines(voice, seat, story);
    }
    if (!view->over)
        story_note(
            story,
            "The first to %d VP wins; after round %d, more VP and then more manholes. To kill "
            "the last enemy is only a draw.",
            WINNING_SCORE, scenario_of(view)->rounds);
}

static void tell_condition(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    const struct figure *figure = figure_of(view, who);
    const char *marks[5];
    int count = 0;

    if (view->round > 0 && !view->over) {
        marks[count++] = figure->points ? voice_text(voice, "%d AP", figure->points) : "no AP";
        if (figure->model.acted && figure->points > 0 && active_in(view)->who != who)
            marks[count++] = "on watch";
    }
    if (alkemy_colour(view, who) != WHITE_DICE)
        marks[count++] = voice_text(voice, "%s dice", colour_word(alkemy_colour(view, who)));
    if (is_alchemist(view, who)) {
        marks[count++] = voice_text(voice, "level %d", figure->level);
        marks[count++] = voice_count(voice, figure->stones, "stone");
    }
    if (count > 0)
        story_detail(story, "%s.", voice_capital(voice, voice_list(voice, marks, count, ", ")));
}

static const char *charge_at(const struct voice *voice, figure_id who, figure_id foe)
{
    struct route route;

    return alkemy_way_to_charge(voice->view, who, foe, &route) ? "" : NULL;
}

static const char *shot_at(const struct voice *voice, figure_id who, figure_id foe)
{
    const struct view *view = voice->view;

    if (!alkemy_reaches(view, who, foe, profile_of(view, who)->range))
        return NULL;

    struct odds odds = alkemy_shot_odds(view, who, foe);
    return voice_text(voice, "%s%s", chance_words(voice, odds.hits, odds.ways),
                      alkemy_cover(view, who, foe).exposure == IN_COVER ? ", in cover" : "");
}

static void tell_work(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    const char *works[SIDES][MANHOLES];
    int counts[SIDES] = {0};

    FOR_EACH_MANHOLE (manhole) {
        struct guess guess;

        alkemy_guess(&guess, view, who);
        if (!alkemy_suppose(&guess, &COMMAND(who, take, .manhole = manhole)) ||
            holder_of(&guess.view, manhole) == holder_of(view, manhole))
            continue;

        bool taken = holder_of(&guess.view, manhole);
        works[taken][counts[taken]++] =
            voice_text(voice, "%d (%d AP)", manhole,
                       figure_of(view, who)->points - figure_of(&guess.view, who)->points);
    }
    for (int taken = 1; taken >= 0; taken--) {
        if (counts[taken] > 0)
            story_detail(story, "Can %s manhole %s.", taken ? "take" : "neutralise",
                         voice_list(voice, works[taken], counts[taken], " or "));
    }
}

static void describe_figure(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    struct gauge life = {"Life", figure_of(view, who)->life, profile_of(view, who)->boxes};

    brief_entry(voice, story, who, life, "not yet deployed");
    tell_condition(voice, who, story);
    if (seat_of(view, who) != view->viewer || view->round == 0 || view->over)
        return;

    bool engaged = brief_fight(voice, story, who);
    if (points_to_act(view, who) == 0)
        return;
    tell_work(voice, who, story);
    if (!engaged)
        brief_reach(voice, story, who, "Can charge", charge_at);
    if (!engaged && profile_of(view, who)->range)
        brief_reach(voice, story, who, "Can shoot", shot_at);
}

void alkemy_describe(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    if (view->round > 0)
        describe_manholes(voice, story);
    brief_figures(voice, story, describe_figure);
}

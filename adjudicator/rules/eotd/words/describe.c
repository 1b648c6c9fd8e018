/* How things stand; and for a first letter, how to win and who is who. */
#include "rules/eotd/words/words.h"
#include "rules/skirmish/briefing.h"

static const char *fight_odds(const struct voice *voice, figure_id figure, figure_id foe,
                              figure_id charger)
{
    const struct view *view = voice->view;
    struct toss fight = eotd_fight_toss(view, figure == eotd_ripper(view) ? foe : figure, charger);

    if (eotd_figure(view, foe)->health == DOWN)
        return "who is down";
    if (eotd_figure(view, figure)->health == DOWN)
        return "and helpless";
    return SAY("%s to win", chance_words(voice, eotd_chance_to_win(view, &fight, figure), CERTAIN));
}

static const char *fighting(const struct voice *voice, figure_id figure, figure_id foe)
{
    figure_id other = figure == eotd_ripper(voice->view) ? foe : figure;

    return eotd_is_engaged(voice->view, other) ? fight_odds(voice, figure, foe, NOBODY) : NULL;
}

static bool is_watched(const struct view *view, figure_id victim)
{
    FOR_EACH_MODEL (figure, view) {
        if (eotd_part(view, figure)->role == PEELER && is_on_table(view, figure) &&
            eotd_notices(view, base_of(view, figure), base_of(view, victim)))
            return true;
    }
    return false;
}

static const char *charging(const struct voice *voice, figure_id figure, figure_id foe)
{
    const struct view *view = voice->view;

    if (!eotd_could_charge(view, figure, foe))
        return NULL;
    return SAY("%s%s", fight_odds(voice, figure, foe, figure),
               !eotd_state(view)->alarm && is_watched(view, foe) ? ", raising the alarm" : "");
}

static const char *shooting(const struct voice *voice, figure_id figure, figure_id foe)
{
    if (!eotd_could_shoot(voice->view, figure, foe))
        return NULL;

    struct shot shot = eotd_shot(voice->view, figure, foe);
    struct toss toss = eotd_shot_toss(voice->view, &shot);
    return SAY("%s to hit", chance_words(voice, eotd_chance(&toss), CERTAIN));
}

static const char *mesmerising(const struct voice *voice, figure_id figure, figure_id foe)
{
    struct toss toss = eotd_mesmerism_toss(voice->view, foe);

    if (!eotd_check_mesmerism(voice->view, figure, foe, &(struct refusal){0}))
        return NULL;
    return chance_words(voice, eotd_chance(&toss), CERTAIN);
}

static void tell_prospects(const struct voice *voice, figure_id figure, struct story *story)
{
    const struct view *view = voice->view;
    const struct profile *profile = eotd_profile(view, figure);
    bool is_own = model_of(view, figure)->seat == view->viewer;
    bool is_fit = eotd_figure(view, figure)->health == FIT;

    if (is_own && is_fit)
        story_detail(story, "Walks %s, runs %s.", length_text(profile->movement).text,
                     length_text(eotd_run(view, figure)).text);
    brief_reach(voice, story, figure, "Can charge", charging);
    if (is_own && is_fit && profile->mesmerise)
        brief_reach(voice, story, figure, "Can mesmerise", mesmerising);
    if (is_own)
        brief_sight(voice, story, figure, shooting);
}

/* A Peeler on the beat is nobody's, whoever walks him this round. */
static void begin_entry(const struct voice *voice, figure_id id, struct story *story)
{
    const struct view *view = voice->view;
    const struct figure *figure = eotd_figure(view, id);
    struct gauge wounds = {"Wounds", figure->wounds, eotd_profile(view, id)->wounds};

    if (eotd_part(view, id)->role == PEELER && wounds.most == 1)
        wounds = (struct gauge){0};
    if (!eotd_is_on_beat(view, id)) {
        brief_entry(voice, story, id, wounds, "not yet deployed");
        return;
    }
    story_entry(story, (struct row){.gauge = wounds}, "%s: at %s.", figure->model.name,
                place_words(voice, figure->model.spot));
    story_stress(story, figure->model.name);
}

static void describe_figure(const struct voice *voice, figure_id id, struct story *story)
{
    const struct view *view = voice->view;
    enum health health = eotd_figure(view, id)->health;
    enum role role = eotd_part(view, id)->role;

    if (role == PASSER_BY || (role == PEELER && !is_on_table(view, id)))
        return;
    begin_entry(voice, id, story);
    if (health != FIT)
        story_detail(story, health == DOWN ? "Down." : "Discombobulated.");
    if (view->round == 0 || view->over || !is_on_table(view, id) ||
        brief_reach(voice, story, id, "Fighting", fighting))
        return;
    if (eotd_is_on_beat(view, id))
        story_detail(story, "A Peeler on the beat, %s of %s.",
                     bearing_words(voice, eotd_ripper(view), id), eotd_party(voice, RIPPERS_SEAT));
    else if (health != DOWN)
        tell_prospects(voice, id, story);
}

static void tell_public(const struct voice *voice, struct story *story)
{
    static const char *const states[] = {"", ", dazed", ", down"};
    const char *items[MAX_CAST];
    int count = 0;

    FOR_EACH_MODEL (id, voice->view) {
        const struct figure *figure = eotd_figure(voice->view, id);

        if (eotd_part(voice->view, id)->role == PASSER_BY && figure->model.spot)
            items[count++] = SAY("%s at %s%s%s", figure->model.name,
                                 point_text(rounded_point(point_of(figure->model.spot))).text,
                                 states[figure->health], figure->shot ? ", shot" : "");
    }
    for (int i = 0; i < count; i++) {
        if (i == 0)
            story_note(story, "The Public:");
        story_sentence(story, "%s%s", items[i], i + 1 < count ? ";" : ".");
    }
}

static void tell_score(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    const struct eotd *state = eotd_state(view);
    const struct scenario *scenario = eotd_scenario(view);

    story_heading(story, "The night so far");
    story_line(story, "Round %d of %d. Harvests: %d of %d%s.", view->round, scenario->rounds,
               state->harvests, scenario->harvests,
               state->slain ? SAY(", and %d more once he is out of his fights", state->slain) : "");
    story_sentence(story, "%s has %d Influence, and %s have %d.",
                   CAPITAL(eotd_party(voice, RIPPERS_SEAT)), eotd_influence(view, RIPPERS_SEAT),
                   eotd_party(voice, DETECTIVES_SEAT), eotd_influence(view, DETECTIVES_SEAT));
    if (state->alarm == 0)
        story_line(story, "No alarm yet: whoever has the initiative walks the Peelers.");
    else
        story_line(story, "The alarm is up: the Peelers are the detectives'%s.",
                   state->alarm == view->round ? " from next round" : "");
}

void eotd_describe(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    brief_figures(voice, story, describe_figure);
    tell_public(voice, story);
    if (view->round > 0)
        tell_score(voice, story);
}

static const char *profile_told(const struct voice *voice, const struct profile *it)
{
    return SAY(
        "Movement %s, Combat %d, Marksmanship %d, Strength %d, Fortitude %d, Attacks %d, "
        "Wounds %d, Arcane %d. %s%s.%s%s%s",
        length_text(it->movement).text, it->combat, it->marksmanship, it->strength, it->fortitude,
        it->attacks, it->wounds, it->arcane, *it->weapon ? CAPITAL(it->weapon) : "Bare hands",
        *it->gun.name ? SAY("; %s (range %s, Strength %d)", it->gun.name,
                            length_text(it->gun.range).text, it->gun.strength)
                      : "",
        it->mesmerise ? " Can mesmerise." : "", it->pugilist ? " Pugilist: needs no weapon." : "",
        it->apothecary ? " Apothecary: aids recovery within 2 inches." : "");
}

/* Those who share a profile share a line. */
static void tell_who_is_who(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;

    story_heading(story, "Who is who");
    for (int i = 0; i < eotd_pack(view)->profile_count; i++) {
        const struct profile *profile = &eotd_pack(view)->profiles[i];
        company cast = 0;

        FOR_EACH_MODEL (figure, view)
            cast |= eotd_profile(view, figure) == profile ? ONLY_FIGURE(figure) : 0;
        if (!cast)
            continue;

        const char *names = company_words(voice, cast, " and ");
        if (!g_str_equal(names, profile->name))
            names = SAY("%s (%s)", profile->name, names);
        story_note(story, "%s", names);
        story_stress(story, profile->name);
        story_line(story, "%s", profile_told(voice, profile));
    }
}

void eotd_introduce(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    const struct scenario *scenario = eotd_scenario(view);
    const char *ripper = eotd_party(voice, RIPPERS_SEAT);

    story_heading(story, "How to win");
    if (view->viewer == RIPPERS_SEAT)
        story_paragraph(story,
                        "You are %s. Harvest %d of the Public by the end of round %d, by felling "
                        "them in fights. The detectives win if you fail, or fall.",
                        ripper, scenario->harvests, scenario->rounds);
    else
        story_paragraph(story,
                        "You are the detectives. Bring %s down, or keep him from harvesting %d of "
                        "the Public until round %d has ended.",
                        ripper, scenario->harvests, scenario->rounds);
    tell_who_is_who(voice, story);
}

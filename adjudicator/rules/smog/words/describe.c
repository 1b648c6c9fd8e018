/* The position in sentences: figures, standing, the reader's hand, and the other cards. */
#include "rules/smog/budget.h"
#include "rules/smog/words/glossary.h"
#include "rules/smog/words/goal.h"
#include "rules/smog/words/hooks.h"

static const char *whereabouts(const struct voice *voice, const struct figure *figure)
{
    if (figure->square == NOWHERE)
        return "not yet deployed";
    return voice_text(voice, "%s, facing %s", smog_place(voice, figure->square),
                      direction_name(figure->facing));
}

static const char *fight_of(const struct voice *voice, const struct figure *figure)
{
    const char *foes[MAX_FOES];
    for (int i = 0; i < figure->foe_count; i++)
        foes[i] = name_of(voice, figure->foes[i]);
    if (figure->foe_count == 0)
        return "";
    return voice_text(voice, " Fighting %s.", voice_list(voice, foes, figure->foe_count, " and "));
}

static void describe_readiness(const struct voice *voice, figure_id id, struct story *story)
{
    const struct view *view = voice->view;
    const struct figure *figure = smog_figure(view, id);
    bool in_play = view->round > 0 && !view->over;
    bool acting = in_play && smog_state(view)->active.figure == id;
    const char *turn = figure->acted ? " Has acted." : " Yet to act.";

    story_detail(story, "%s.%s%s", smog_gloss_profile(voice, id), fight_of(voice, figure),
                 in_play && !acting ? turn : "");
    if (!acting)
        return;

    const char *now = voice_text(voice, "Acting now, with %s left.",
                                 voice_count(voice, smog_actions_left(view, id), "action"));
    story_detail(story, "%s", now);
    story_stress(story, now);
}

static void describe_talent(const struct voice *voice, figure_id figure,
                            const struct talent *talent, bool needs_kin, struct story *story)
{
    if (!talent || talent->effect == NO_KNACK)
        return;

    const char *proviso = "";
    if (needs_kin)
        proviso = smog_knack(voice->view, figure, talent->effect) ? ", while kin lives"
                                                                  : " (idle, for want of kin)";
    story_detail(story, "%s%s.", smog_gloss_talent(voice, talent), proviso);
}

static void describe_markers(const struct voice *voice, figure_id figure, struct story *story)
{
    const struct smog *smog = smog_state(voice->view);
    for (int i = 0; i < smog->marker_count; i++) {
        const struct marker *marker = &smog->markers[i];
        if (marker->on != figure)
            continue;

        const char *name =
            voice_text(voice, "%s:", voice_capital(voice, smog_marker_name(voice, marker)));
        story_detail(story, "%s %s.", name, smog_gloss_marker(voice, marker));
        story_stress(story, name);
    }
}

static void describe_figure(const struct voice *voice, figure_id id, struct story *story)
{
    const struct figure *figure = smog_figure(voice->view, id);
    const struct talent *talent = &smog_character(voice->view, id)->talent;
    const char *owner = voice_capital(voice, voice_owner(voice, figure->seat));
    struct row row = {.side = figure->seat};

    if (figure->fallen) {
        story_entry(story, row, "%s %s has %s.", owner, figure->name,
                    smog_is_hunted(voice->view, id) ? "been captured" : "fallen");
        return;
    }
    row.gauge = (struct gauge){"Life", figure->life, smog_character(voice->view, id)->life};

    GString *words = story_begin_row(story, BLOCK_ENTRY, row);
    g_string_printf(words, "%s %s", owner, figure->name);
    story_stress(story, figure->name);
    g_string_append_printf(words, ": %s.", whereabouts(voice, figure));
    describe_readiness(voice, id, story);
    if (figure->lamed > 0)
        story_detail(story, "Lamed: %s lost for good.",
                     voice_count(voice, figure->lamed, "action"));
    describe_talent(voice, id, talent, talent->needs_kin, story);
    describe_talent(voice, id, smog_bonus(voice->view, id), true, story);
    describe_markers(voice, id, story);
}

/* The reader's own come first. */
static void describe_figures(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    story_heading(story, "Figures");
    FOR_EACH_FIGURE (figure, view)
        if (smog_seat_of(view, figure) == view->viewer)
            describe_figure(voice, figure, story);
    FOR_EACH_FIGURE (figure, view)
        if (smog_seat_of(view, figure) != view->viewer)
            describe_figure(voice, figure, story);
}

static void describe_race(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    const char *initiatives[MAX_SEATS];
    FOR_EACH_SEAT (seat, view)
        initiatives[seat - 1] =
            voice_text(voice, "%d for %s", smog_initiative(view, seat), voice_side(voice, seat));

    story_note(story, "Initiative: %s. The highest goes next.",
               voice_list(voice, initiatives, view->seat_count, ", "));
    smog_tell_goals(voice, story);
    smog_tell_provisos(voice, story);
}

static void show_card(const struct voice *voice, card_id id, int copies, struct story *story)
{
    const struct card *card = smog_card(voice->view, id);
    const char *lower = smog_bottom(voice->view, id)->name;

    story_card(story, copies, smog_deck_name(card->deck), smog_top(voice->view, id)->name,
               *lower ? lower : NULL);
}

static void list_hand(const struct voice *voice, const struct league *league, struct story *story)
{
    if (league->hand_count == 0)
        story_note(story, "You hold no cards.");

    for (int i = 0, copies; i < league->hand_count; i += copies) {
        copies = 1;
        while (i + copies < league->hand_count && league->hand[i + copies] == league->hand[i])
            copies++;
        show_card(voice, league->hand[i], copies, story);
    }
}

/* An effect that has heights is explained once for all of them. */
static void gloss_once(const struct voice *voice, const struct half *half, bool *glossed,
                       struct story *story)
{
    const char *gloss = smog_gloss_half(half);
    if (!gloss || glossed[half->effect])
        return;

    glossed[half->effect] = true;

    const char *name =
        half->height ? voice_text(voice, "Any %s", smog_effect_name(half->effect)) : half->name;
    story_line(story, "%s %s.", name, gloss);
    story_stress(story, name);
}

static void describe_hand(const struct voice *voice, struct story *story)
{
    const struct league *league = smog_league(voice->view, voice->view->viewer);
    story_heading(story, "Your hand (action / reaction)");
    list_hand(voice, league, story);

    bool glossed[RING + 1] = {false};
    story_begin(story, BLOCK_NOTE);
    for (int i = 0; i < league->hand_count; i++) {
        gloss_once(voice, smog_top(voice->view, league->hand[i]), glossed, story);
        gloss_once(voice, smog_bottom(voice->view, league->hand[i]), glossed, story);
    }
}

static void describe_cards(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    story_begin(story, BLOCK_NOTE);
    FOR_EACH_SEAT (seat, view) {
        const struct league *league = smog_league(view, seat);
        if (seat == view->viewer)
            story_line(story, "Your hand limit is %d.", league->hand_limit);
        else
            story_line(story, "Seat %d holds %s, and may hold %d.", seat,
                       smog_mix_text(voice, league->held), league->hand_limit);
    }
    story_line(story, "Left in the decks: %d combat, %d marksmanship, %d ether.",
               smog_pile(view, COMBAT)->left, smog_pile(view, MARKSMANSHIP)->left,
               smog_pile(view, ETHER)->left);
}

void smog_describe(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    if (smog_state(view)->figure_count > 0)
        describe_figures(voice, story);
    if (!view->over && view->viewer > THE_PUBLIC && !smog_is_mustered(view, view->viewer))
        story_note(story, "Your figures take orders once your League is revealed, and not before.");
    if (view->over || !smog_all_are_mustered(view))
        return;

    describe_race(voice, story);
    if (view->viewer > THE_PUBLIC)
        describe_hand(voice, story);
    else
        story_heading(story, "Cards");
    describe_cards(voice, story);
}

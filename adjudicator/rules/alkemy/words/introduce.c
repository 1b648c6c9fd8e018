/* For a first letter, and for `rules`: how to win, the profiles, the formulas and the dice. */
#include "rules/alkemy/words/words.h"

static const char *row_words(const struct voice *voice, const int *row)
{
    return voice_text(voice, "%d %d %d %d %d %d", row[0], row[1], row[2], row[3], row[4], row[5]);
}

static const char *formula_words(const struct voice *voice, const struct formula *formula)
{
    const char *effects[2];
    int count = 0;

    if (formula->heals)
        effects[count++] = voice_text(voice, "regains up to %d life", formula->heals);
    if (formula->hastens)
        effects[count++] = "walks at once";
    if (formula->harms)
        effects[count++] = voice_text(voice, "takes %d damage", formula->harms);
    if (formula->drains)
        effects[count++] = "loses its AP";
    return voice_text(voice, "%s (level %d, %s, needs %d): %s within %s %s.", formula->name,
                      formula->level, voice_count(voice, formula->stones, "stone"),
                      formula->difficulty, is_for_friends(formula) ? "a friend" : "an enemy",
                      inches_text(formula->range).text, voice_list(voice, effects, count, " and "));
}

static void show_profile(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    const struct profile *profile = profile_of(view, who);
    const struct troop *troop = troop_of(view, who);
    const char *name = troop->count > 1 ? troop->squad : troop->name;

    story_entry(story, (struct row){.side = seat_of(view, who)}, "%s%s%s",
                troop->count > 1 ? voice_text(voice, "%d ", troop->count) : "", name,
                profile->hero ? ", the hero" : "");
    story_stress(story, name);
    story_detail(story, "AP %d, Combat %d, Defence %d, Mind %d, Reflexes %d.", profile->ap,
                 profile->combat, profile->defence, profile->mind, profile->reflexes);
    story_detail(story, "Life %d/%d/%d. Moves %s/%s/%s.%s Damage %s.", profile->life[WHITE_DICE],
                 profile->life[YELLOW_DICE], profile->life[RED_DICE],
                 length_text(profile->walk).text, length_text(profile->charge).text,
                 length_text(profile->run).text,
                 profile->size != USUAL_SIZE ? voice_text(voice, " Size %d.", profile->size) : "",
                 row_words(voice, profile->damage));
    if (profile->range)
        story_detail(story, "Shoot %d, range %s, damage %s.", profile->shoot,
                     length_text(profile->range).text, row_words(voice, profile->shot_damage));
    FOR_EACH_FORMULA (formula, view, who)
        story_detail(story, "%s", formula_words(voice, formula_of(view, formula)));
}

static void tell_goal(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;

    story_heading(story, "How to win");
    story_paragraph(
        story,
        "Hold three manholes in a line between your two edges. Each such line scores a "
        "victory point (VP) when a round ends, and the first to %d wins. After round %d, "
        "more VP wins, and then more manholes. To kill the last enemy is only a draw.",
        WINNING_SCORE, scenario_of(view)->rounds);
    FOR_EACH_SEAT (seat, view) {
        int midway[LINE];

        for (int line = 0; line < LINE; line++)
            midway[line] = manhole_in_line(seat, line, 1);
        story_paragraph(story,
                        "%s the %s edges, and the lines %s, %s and %s. Manholes %s cost %s 1 AP.",
                        voice_capital(voice, side_has(voice, seat)), edge_words(seat),
                        alkemy_line_words(voice, seat, 0), alkemy_line_words(voice, seat, 1),
                        alkemy_line_words(voice, seat, 2), voice_numbers(voice, midway, LINE),
                        seat == view->viewer ? "you" : "it");
    }
}

void alkemy_introduce(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    tell_goal(voice, story);
    FOR_EACH_SEAT (seat, view) {
        story_heading(story, "%s force: %s", voice_capital(voice, voice_owner(voice, seat)),
                      force_of(view, seat)->name);
        FOR_EACH_MODEL (who, view) {
            if (seat_of(view, who) == seat && who == first_of(view, who))
                show_profile(voice, who, story);
        }
    }
    story_note(story, "Life is white/yellow/red boxes, and moves are walk/charge/run in inches. "
                      "Damage is for the symbols SS, SA, SM, AA, AM and MM. A place is so many "
                      "inches east and north of the south-west corner.");
}

void alkemy_appendix(const struct view *view, struct story *story)
{
    const struct dice *dice = &pack_of(view)->dice;
    const struct quarter *quarter = quarter_of(view);

    story_heading(story, "The dice");
    story_paragraph(story, "White: %s\nYellow: %s\nRed: %s", dice->white, dice->yellow, dice->red);
    story_heading(story, "%s", quarter->name);
    for (const struct scenery *it = quarter->scenery; it < quarter->scenery + SCENERY; it++) {
        struct outline outline = ready_made_outline(it);

        story_line(story, "%s: size %d, %s by %s.", it->name, it->size,
                   length_text(outline.high.x - outline.low.x).text,
                   inches_text(outline.high.y - outline.low.y).text);
    }
}

/* Raising the Leagues: those that the set-up recommends, or those that the players choose. */
#include "formats/names.h"
#include "rules/smog/budget.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

static bool is_a_character_in_play(const struct view *view, const char *name)
{
    g_autofree char *gist = gist_of(name);

    FOR_EACH_FIGURE (figure, view) {
        g_autofree char *other = gist_of(smog_character(view, figure)->name);

        if (g_str_equal(gist, other))
            return true;
    }
    return false;
}

/*
 * Where rival Leagues field the same character, each is known by its seat: "Jack 2". If another
 * character is called that, it is "Jack 12".
 */
static void name_figure(struct play *play, figure_id id)
{
    const struct view *view = &play->view;
    struct figure *figure = smog_figure_in(play, id);
    const char *name = smog_character(view, id)->name;
    int namesakes = 0;

    FOR_EACH_FIGURE (other, view)
        namesakes += smog_figure(view, other)->character == figure->character;
    g_strlcpy(figure->name, name, sizeof figure->name);
    for (int number = figure->seat; namesakes > 1 && is_a_character_in_play(view, figure->name);
         number += 10)
        g_snprintf(figure->name, sizeof figure->name, "%s %d", name, number);
}

/* The recommended League is the same in whatever order it is named, and so is its kinship. */
static bool is_recommended(const struct roster *roster, const struct levy *levy)
{
    for (int i = 0; i < roster->member_count; i++) {
        if (!smog_levy_has(levy, roster->members[i].character + 1))
            return false;
    }
    return levy->count == roster->member_count;
}

static void enlist(struct play *play, seat_id seat, struct levy levy)
{
    const struct view *view = &play->view;
    struct smog *smog = smog_in(play);
    bool listed = is_recommended(smog_roster(view, seat), &levy);

    if (listed)
        levy = smog_levy_of(smog_roster(view, seat));
    for (int i = 0; i < levy.count && smog->figure_count < MAX_CAST; i++) {
        int character = index_for(levy.recruits[i]);

        smog->figures[smog->figure_count++] =
            (struct figure){.seat = seat,
                            .character = character,
                            .recruit = i,
                            .unlisted = !listed,
                            .life = smog_pack(view)->characters[character].life};
    }
    FOR_EACH_FIGURE (figure, view)
        name_figure(play, figure);
}

static void reveal(struct play *play)
{
    FOR_EACH_SEAT (seat, &play->view) {
        const struct command *choice = answer_of(play, seat);
        figure_id first = smog_in(play)->figure_count + 1;

        if (!choice)
            continue;
        enlist(play, seat, *BODY(levy, &choice->record));
        EMIT(play, mustered, .seat = seat, .first = first, .last = smog_in(play)->figure_count);
    }
}

enum { MUSTER_BEGUN, MUSTER_CHOSEN };
const struct domain smog_muster_steps = WORDS("step", "begun", "chosen");

static struct question question_for(seat_id seat)
{
    return (struct question){seat, NOBODY, RECORD(DECISION(muster), chore, 0)};
}

/* All who can choose do so at once. A League that is priced by the first waits to see it. */
enum flow smog_run_muster(struct play *play, void *body)
{
    struct muster *muster = body;
    const struct view *view = &play->view;

    if (step_of(play) == MUSTER_CHOSEN)
        reveal(play);

    muster->chooser = NOBODY;
    FOR_EACH_SEAT (seat, view) {
        if (!smog_scenario(view)->secret_leagues)
            enlist(play, seat, smog_levy_of(smog_roster(view, seat)));
        if (smog_is_mustered(view, seat) || smog_chooses_later(view, seat))
            continue;
        if (muster->chooser)
            also_ask(play, question_for(muster->chooser));
        muster->chooser = seat;
    }
    if (muster->chooser)
        return ask(play, MUSTER_CHOSEN, question_for(muster->chooser));

    FOR_EACH_SEAT (seat, view)
        smog_league_in(play, seat)->hand_limit = smog_hand_limit(view, seat);
    return finish(play, 0);
}

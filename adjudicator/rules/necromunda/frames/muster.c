/*
 * Setting up: crews, sides, deployment, the characters' loadouts and the tactics cards. A
 * ready-made set-up keeps the same rules, and waits for nobody.
 */
#include "rules/necromunda/frames/frames.h"

enum {
    MUSTER_BEGUN,
    MUSTER_PICKED,
    MUSTER_DEPLOYING,
    MUSTER_DEPLOYED,
    MUSTER_ARMING,
    MUSTER_ARMED,
    MUSTER_OFFERING,
    MUSTER_OFFERED,
};
const struct domain necro_muster_steps = WORDS("step", "begun", "picked", "deploying", "deployed",
                                               "arming", "armed", "offering", "offered");

static enum flow begin(struct play *play)
{
    const struct scenario *scenario = scenario_of(&play->view);

    necro_enrol(play);
    if (scenario->keyword && scenario->keyword != BY_CREW_RATING)
        necro_pick_sides(play);
    if (!scenario->placement)
        return go_to(play, MUSTER_PICKED);
    also_ask(play, (struct question){1, NOBODY, RECORD(DECISION(crew), prompt, 0)});
    return ASK(play, MUSTER_PICKED, 2, NOBODY, crew, prompt, 0);
}

static enum flow take_crews(struct play *play)
{
    const struct scenario *scenario = scenario_of(&play->view);

    for (seat_id seat = 1; seat <= SIDES; seat++) {
        struct deed picked = {0};

        if (scenario->placement && answer_of(play, seat))
            picked = *BODY(deed, &answer_of(play, seat)->record);
        necro_fill_crew(&play->view, seat, &picked);
        necro_pick_crew(play, seat, &picked);
    }
    if (scenario->keyword == BY_CREW_RATING)
        necro_pick_sides(play);
    for (seat_id seat = 1; seat <= SIDES; seat++)
        necro_line_up_crew(play, seat);
    return go_to(play, MUSTER_DEPLOYING);
}

/* The defender sets up first. */
static seat_id seat_in_hand(const struct view *view, const struct muster *muster)
{
    seat_id first = is_defender(view, 2) ? 2 : 1;

    return muster->seats_done ? rival_of(first) : first;
}

static void deploy(struct play *play, figure_id who, spot_id place)
{
    necro_enter(play, &(struct placing){who, seat_of(&play->view, who), DEPLOYED}, place);
}

static void deploy_the_rest(struct play *play, seat_id seat)
{
    for (figure_id who; (who = necro_next_to_place(&play->view, seat));)
        deploy(play, who, necro_usual_place(&play->view, who));
}

static enum flow deploy_next(struct play *play, struct muster *muster)
{
    seat_id seat = seat_in_hand(&play->view, muster);

    if (!scenario_of(&play->view)->placement)
        deploy_the_rest(play, seat);
    if (necro_next_to_place(&play->view, seat))
        return ASK(play, MUSTER_DEPLOYED, seat, NOBODY, deployment, prompt, 0);
    if (is_rehearsal(play))
        return go_blind(play);
    muster->seats_done = (muster->seats_done + 1) % SIDES;
    return go_to(play, muster->seats_done ? MUSTER_DEPLOYING : MUSTER_ARMING);
}

static seat_id armourer_of(const struct view *view, figure_id who)
{
    if (!is_npc(view, who) || necro_character(view, who)->loadout_count == 1)
        return NOBODY;

    enum party party = scenario_of(view)->npcs[fighter_of(view, who)->entry].deployed_by;
    return !party ? NOBODY : necro_is_party(view, party, 1) ? 1 : 2;
}

static enum flow arm_next(struct play *play, struct muster *muster)
{
    while (model_of(&play->view, muster->who + 1)) {
        seat_id seat = armourer_of(&play->view, ++muster->who);

        if (seat)
            return ASK(play, MUSTER_ARMED, seat, NOBODY, loadout, prompt, muster->who);
    }
    return go_to(play, MUSTER_OFFERING);
}

static void arm(struct play *play, figure_id who)
{
    int loadout = necro_loadout_meant(&play->view, who, deed_given(play)->loadout);

    fighter_in(play, who)->loadout = loadout;
    EMIT(play, armed, who, loadout, armourer_of(&play->view, who));
}

static enum flow offer_card(struct play *play, struct muster *muster)
{
    for (; muster->seats_done < SIDES; muster->seats_done++) {
        seat_id seat = seat_in_hand(&play->view, muster);

        if (necro_holds_card(&play->view, seat))
            return ASK(play, MUSTER_OFFERED, seat, NOBODY, card, prompt, 0);
    }
    return finish(play, 0);
}

enum flow necro_run_muster(struct play *play, void *body)
{
    struct muster *muster = body;

    switch (step_of(play)) {
    case MUSTER_BEGUN:
        return begin(play);
    case MUSTER_PICKED:
        return take_crews(play);
    case MUSTER_DEPLOYING:
        return deploy_next(play, muster);
    case MUSTER_DEPLOYED:
        if (verb_given(play) == VERB(deploy))
            deploy(play, answer(play)->figure, deed_given(play)->way.place);
        else
            deploy_the_rest(play, seat_in_hand(&play->view, muster));
        return go_to(play, MUSTER_DEPLOYING);
    case MUSTER_ARMING:
        return arm_next(play, muster);
    case MUSTER_ARMED:
        arm(play, muster->who);
        return go_to(play, MUSTER_ARMING);
    case MUSTER_OFFERING:
        return offer_card(play, muster);
    default:
        necro_heed_card(play, seat_in_hand(&play->view, muster));
        muster->seats_done++;
        return go_to(play, MUSTER_OFFERING);
    }
}

/* An activation: one figure spends its actions. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

enum { ACTIVITY_BEGUN, ACTIVITY_READY, ACTIVITY_ORDERED, ACTIVITY_ACTED };
const struct domain smog_activity_steps = WORDS("step", "begun", "ready", "ordered", "acted");

static void activate(struct play *play, struct activity *activity, figure_id who, bool again)
{
    activity->who = who;
    smog_in(play)->active = (struct activation){.figure = who};
    EMIT(play, activated, .who = who, .actions = smog_actions(&play->view, who), .again = again);
}

static enum flow rest(struct play *play, figure_id who)
{
    if (smog_is_on_board(&play->view, who))
        EMIT(play, rested, .who = who, .spent = smog_in(play)->active.spent);
    smog_figure_in(play, who)->acted = true;
    smog_in(play)->active = (struct activation){0};
    return finish(play, 0);
}

static void repair(struct play *play, figure_id who, enum effect fault, const struct deed *deed)
{
    struct activation *active = &smog_in(play)->active;

    active->spent += fault == MALFUNCTION ? CLEAR_COST : 1;
    active->cleared |= fault == MALFUNCTION;
    active->reloaded |= fault == EMPTY;
    active->free_to_turn = false;
    smog_discard(play, smog_seat_of(&play->view, who), who, FOR_REPAIR, deed->paid, 1);
    smog_unmark(play, smog_marker(&play->view, who, fault), REPAIRED);
}

/* An artefact is no spell: anyone may play one, and nobody may counter it. */
static void equip(struct play *play, figure_id who, card_id card)
{
    const struct view *view = &play->view;
    struct activation *active = &smog_in(play)->active;

    if (!smog_knack(view, who, ANTIQUARIAN)) {
        active->spent++;
        active->used_ether = true;
        active->free_to_turn = false;
    }
    smog_play_card(play, who, card);
    smog_mark(play, (struct marker){.on = who,
                                    .card = card,
                                    .effect = smog_bottom(view, card)->effect,
                                    .strength = 1,
                                    .cause = smog_seat_of(view, who)});
}

static enum flow obey(struct play *play, figure_id who)
{
    const struct deed *deed = deed_given(play);

    switch (answer(play)->record.kind) {
    case VERB(move):
        return CALL(play, ACTIVITY_ACTED, walk, .who = who, .deed = *deed);
    case VERB(face):
        return CALL(play, ACTIVITY_ACTED, walk, .who = who,
                    .deed = {.place = smog_square_of(&play->view, who), .facing = deed->facing});
    case VERB(attack):
    case VERB(fire):
    case VERB(cast):
        return CALL(play, ACTIVITY_ACTED, venture, .who = who, .deed = *deed);
    case VERB(clear):
        repair(play, who, MALFUNCTION, deed);
        break;
    case VERB(reload):
        repair(play, who, EMPTY, deed);
        break;
    case VERB(equip):
        equip(play, who, deed->card);
        break;
    default:
        return rest(play, who);
    }
    return go_to(play, ACTIVITY_ACTED);
}

enum flow smog_run_activity(struct play *play, void *body)
{
    struct activity *activity = body;

    switch (step_of(play)) {
    case ACTIVITY_BEGUN:
        if (activity->who)
            activate(play, activity, activity->who, true);
        return go_to(play, ACTIVITY_READY);
    case ACTIVITY_READY:
        if (smog_figure(&play->view, activity->who)->fallen)
            return rest(play, activity->who);
        return ASK(play, ACTIVITY_ORDERED, activity->seat, activity->who, action, chore, 0);
    case ACTIVITY_ORDERED:
        if (uses_artefact(play))
            return smog_use_artefact(play, ACTIVITY_READY);
        if (!activity->who)
            activate(play, activity, answer(play)->figure, false);
        return obey(play, activity->who);
    default:
        smog_clear_table(play);
        return CALL(play, ACTIVITY_READY, offer, .bearer = NOBODY);
    }
}

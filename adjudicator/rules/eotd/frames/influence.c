/* Influence. Once the dice are seen, each roll may be shifted once; its roller has first call. */
#include "rules/eotd/frames/frames.h"

enum { INFLUENCE_OFFERING, INFLUENCE_ANSWERED };
const struct domain eotd_influence_steps = WORDS("step", "offering", "answered");

enum flow eotd_toss(struct play *play, int step, struct toss toss)
{
    for (size_t i = 0; i < G_N_ELEMENTS(toss.dice); i++) {
        for (int die = 0; die < toss.dice[i].count; die++)
            toss.dice[i].faces[die] = 1 + roll(play, D10);
    }
    return CALL(play, step, influence, .toss = toss);
}

static seat_id caller(const struct view *view, const struct influence *influence)
{
    const struct toss *toss = &influence->toss;
    seat_id roller = eotd_side(view, toss->in_hand == 0 ? toss->who : toss->whom);

    return influence->calls % SIDES == 0 ? roller : rival_of(roller);
}

static void heed(struct play *play, struct dice *dice, seat_id seat, const struct command *command)
{
    if (command->record.kind != VERB(spend))
        return;
    eotd_in(play)->influence[side_index(seat)]--;
    dice->shift = eotd_deed(command)->up ? 1 : -1;
    dice->shifted_by = seat;
}

enum flow eotd_run_influence(struct play *play, void *body)
{
    struct influence *influence = body;
    struct toss *toss = &influence->toss;
    const struct view *view = &play->view;
    int calls = SIDES * (toss->dice[1].count > 0 ? 2 : 1);

    if (step_of(play) == INFLUENCE_ANSWERED) {
        heed(play, &toss->dice[toss->in_hand], caller(view, influence), answer(play));
        influence->calls++;
    }
    for (; influence->calls < calls; influence->calls++) {
        toss->in_hand = influence->calls / SIDES;

        seat_id seat = caller(view, influence);
        if (eotd_influence(view, seat) > 0 && !toss->dice[toss->in_hand].shift &&
            eotd_hangs_in_balance(view, toss))
            return ask(play, INFLUENCE_ANSWERED,
                       (struct question){seat, NOBODY,
                                         record_of(DECISION(influence), toss, sizeof *toss)});
    }
    toss->result = eotd_result(view, toss);
    emit(play, EVERYONE, record_of(EVENT(toss), toss, sizeof *toss));
    return finish(play, toss->result);
}

/* The Maintenance phase: recovery, Unusual Occurrences, and the wandering of the Public. */
#include "rules/eotd/frames/frames.h"

enum { BEDSIDE = 2 * INCH, PHYSIC = -2 };

enum { RECOVERY_NEXT, RECOVERY_ROLLED };
const struct domain eotd_recovery_steps = WORDS("step", "next", "rolled");

static bool is_tended(const struct view *view, figure_id patient)
{
    FOR_EACH_MODEL (doctor, view) {
        if (eotd_profile(view, doctor)->apothecary && eotd_figure(view, doctor)->health < DOWN &&
            gap_of(view, doctor, patient) <= BEDSIDE)
            return true;
    }
    return false;
}

enum flow eotd_run_recovery(struct play *play, void *body)
{
    struct recovery *recovery = body;
    const struct view *view = &play->view;

    if (step_of(play) == RECOVERY_ROLLED) {
        if (result_of(play) == REMOVED)
            return CALL(play, RECOVERY_NEXT, fall, .who = recovery->who);
        eotd_figure_in(play, recovery->who)->health = (enum health)result_of(play);
    }
    FOR_EACH_MODEL (who, view) {
        if (who <= recovery->who || eotd_figure(view, who)->health != DOWN)
            continue;

        struct dice die = {1, .modifier = is_tended(view, who) ? PHYSIC : 0};
        recovery->who = who;
        return eotd_toss(play, RECOVERY_ROLLED, (struct toss){TO_RECOVER, who, who, {die}});
    }
    return finish(play, 0);
}

enum { OCCURRENCES_OFFERED, OCCURRENCES_DECLARED, OCCURRENCES_DEDUCED };
const struct domain eotd_occurrences_steps = WORDS("step", "offered", "declared", "deduced");

/* Neither seat learns the other's choice until both are made. */
static enum flow offer_occurrences(struct play *play, struct occurrences *occurrences)
{
    struct question question = {.decision.kind = DECISION(occurrence)};

    FOR_EACH_SEAT (seat, &play->view) {
        if (!eotd_invoker(&play->view, seat))
            continue;
        if (question.seat)
            also_ask(play, question);
        question.seat = seat;
        question.figure = eotd_invoker(&play->view, seat);
        occurrences->asked |= BIT(seat);
    }
    return question.seat ? ask(play, OCCURRENCES_DECLARED, question) : finish(play, 0);
}

/* The seat's order, now paid for, or NULL if it invokes nothing. */
static const struct command *invoke(struct play *play, bits asked, seat_id seat)
{
    const struct command *command = asked & BIT(seat) ? answer_of(play, seat) : NULL;

    if (!command || command->record.kind == VERB(pass))
        return NULL;
    eotd_in(play)->influence[seat - 1] -= OCCURRENCE_COST;
    return command;
}

static void relocate(struct play *play, figure_id who, spot_id place)
{
    struct route leap = {.count = 2, .points = {point_under(&play->view, who), point_of(place)}};

    leap.cost = distance_between(leap.points[0], leap.points[1]);
    eotd_travel(play, who, RUMOURED, &leap, NOBODY);
}

static enum flow deduce(struct play *play, figure_id sleuth)
{
    const struct view *view = &play->view;
    int companions = 0;

    FOR_EACH_MODEL (figure, view) {
        bool follows = eotd_part(view, figure)->role == COMPANION && eotd_is_free(view, figure) &&
                       gap_of(view, figure, sleuth) <= AT_HIS_ELBOW;

        eotd_figure_in(play, figure)->model.acted = figure != sleuth && !follows;
        companions += follows;
    }
    eotd_in(play)->deducing = true;
    EMIT(play, deduced, .who = sleuth, .companions = companions);
    return CALL(play, OCCURRENCES_DEDUCED, action, .seat = DETECTIVES_SEAT);
}

static enum flow resolve_occurrences(struct play *play, bits asked)
{
    const struct command *rumours = invoke(play, asked, RIPPERS_SEAT);
    const struct command *deduction = invoke(play, asked, DETECTIVES_SEAT);

    if (rumours)
        relocate(play, rumours->figure, eotd_deed(rumours)->way.place);
    return deduction ? deduce(play, deduction->figure) : finish(play, 0);
}

enum flow eotd_run_occurrences(struct play *play, void *body)
{
    struct occurrences *occurrences = body;

    switch (step_of(play)) {
    case OCCURRENCES_OFFERED:
        return offer_occurrences(play, occurrences);
    case OCCURRENCES_DECLARED:
        return resolve_occurrences(play, occurrences->asked);
    default:
        eotd_in(play)->deducing = false;
        FOR_EACH_MODEL (figure, &play->view)
            eotd_figure_in(play, figure)->model.acted = false;
        return finish(play, 0);
    }
}

enum { WANDERING_NEXT, WANDERING_ROLLED };
const struct domain eotd_wandering_steps = WORDS("step", "next", "rolled");

enum flow eotd_run_wandering(struct play *play, void *body)
{
    struct wandering *wandering = body;
    const struct view *view = &play->view;

    if (step_of(play) == WANDERING_ROLLED)
        eotd_figure_in(play, wandering->who)->model.spot =
            spot_at(eotd_wander(view, wandering->who, result_of(play)));

    FOR_EACH_MODEL (who, view) {
        if (who <= wandering->who || eotd_part(view, who)->role != PASSER_BY)
            continue;
        wandering->who = who;
        if (eotd_is_free(view, who))
            return eotd_toss(play, WANDERING_ROLLED, (struct toss){TO_WANDER, who, who, {{1}}});
        eotd_crawl(play, who);
    }
    return finish(play, 0);
}

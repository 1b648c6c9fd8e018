/* Settling what a figure does in its activation. */
#include "rules/eotd/verbs/verbs.h"

static bool check_step(const struct choice *choice, figure_id who, struct refusal *refusal)
{
    if (eotd_state(choice->view)->active.stepped)
        return REFUSE(refusal, STEPPED, .who = who, .later = true);
    return !choice->startled || REFUSE(refusal, STARTLED, .who = who);
}

static bool check_wits(const struct view *view, figure_id who, struct refusal *refusal)
{
    return eotd_figure(view, who)->health == FIT || REFUSE(refusal, DAZED, .who = who);
}

static bool check_roused(const struct view *view, figure_id who, struct refusal *refusal)
{
    return !eotd_is_on_beat(view, who) || REFUSE(refusal, ON_THE_BEAT, .who = who);
}

static bool check_haste(const struct choice *choice, figure_id who, struct refusal *refusal)
{
    return check_roused(choice->view, who, refusal) && check_step(choice, who, refusal) &&
           check_wits(choice->view, who, refusal);
}

static bool check_action(const struct view *view, const struct command *command,
                         struct refusal *refusal)
{
    if (eotd_state(view)->active.spent)
        return REFUSE(refusal, SPENT, .who = command->figure, .later = true);
    return eotd_check_means(view, command->figure, command->record.kind, refusal) &&
           check_roused(view, command->figure, refusal) &&
           check_wits(view, command->figure, refusal);
}

bool eotd_settle_stay(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    return check_step(&(struct choice){choice->view}, command->figure, refusal);
}

bool eotd_settle_move(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    figure_id who = command->figure;

    return check_step(choice, who, refusal) &&
           settle_way(choice->view, who, eotd_walk(choice->view, who), &eotd_deed_in(command)->way,
                      refusal);
}

bool eotd_settle_run(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    figure_id who = command->figure;

    return check_haste(choice, who, refusal) &&
           settle_way(choice->view, who, eotd_run(choice->view, who), &eotd_deed_in(command)->way,
                      refusal);
}

/* The Ripper must name anybody who would not count toward his victory. */
static figure_id nearest_victim(const struct view *view, figure_id who)
{
    figure_id nearest = NOBODY;

    FOR_EACH_MODEL (other, view) {
        if (eotd_is_prey(view, other) &&
            (!nearest || gap_of(view, who, other) < gap_of(view, who, nearest)) &&
            eotd_could_charge(view, who, other))
            nearest = other;
    }
    return nearest;
}

bool eotd_settle_charge(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = eotd_deed_in(command);
    figure_id who = command->figure;
    struct route route;

    if (!check_haste(choice, who, refusal))
        return false;
    if (!deed->target)
        deed->target = who == eotd_ripper(view) ? nearest_victim(view, who) : eotd_ripper(view);
    if (!deed->target)
        return REFUSE(refusal, NOBODY_TO_CHARGE, .who = who);
    return eotd_check_charge(view, who, deed->target, &route, refusal);
}

bool eotd_settle_shoot(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = eotd_deed_in(command);
    figure_id who = command->figure;

    if (!check_action(view, command, refusal))
        return false;
    if (!deed->target)
        deed->target = who == eotd_ripper(view) ? eotd_mark(view, who) : eotd_ripper(view);
    if (!deed->target)
        return REFUSE(refusal, NOBODY_IN_SIGHT, .who = who);
    return eotd_check_shot(view, who, deed->target, refusal);
}

static bool leads_to(const struct way *way, figure_id figure)
{
    if (way->away || way->cover || way->range || way->distance)
        return false;
    return way->whom ? way->whom == figure
                     : !way->place && !way->landmark && !way->heading && !way->direction;
}

/* A way that is left empty draws the target to him. */
bool eotd_settle_mesmerise(const struct choice *choice, struct command *command,
                           struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = eotd_deed_in(command);

    if (!check_action(view, command, refusal) ||
        !eotd_check_mesmerism(view, command->figure, deed->target, refusal))
        return false;
    if (!leads_to(&deed->way, command->figure))
        return settle_way(view, deed->target, eotd_profile(view, deed->target)->movement,
                          &deed->way, refusal);
    deed->way = (struct way){0};
    return true;
}

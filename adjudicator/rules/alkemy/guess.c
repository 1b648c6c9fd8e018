#include "rules/alkemy/guess.h"

void alkemy_guess(struct guess *guess, const struct view *view, figure_id who)
{
    guess->state = *state_of(view);
    guess->view = *view;
    guess->view.state = &guess->state;
    guess->view.asked = (struct question){seat_of(view, who), who, {DECISION(action)}};
    if (guess->state.active.who != who)
        guess->state.active = (struct activation){0};
}

static void suppose_fight(struct guess *guess, figure_id who, const struct deed *deed)
{
    struct route route;

    if (alkemy_way_to_fight(&guess->view, who, deed, &route))
        guess->state.figures[who - 1].model.spot = spot_at(route_end(&route));
    guess->state.figures[who - 1].level = 0;
    guess->state.active.halted |= deed->charge;
}

static void suppose_cast(struct guess *guess, figure_id who, const struct deed *deed)
{
    struct figure *figures = guess->state.figures;

    figures[who - 1].level = 0;
    figures[who - 1].stones -= formula_of(&guess->view, deed->formula)->stones;
}

static void suppose_collected(struct guess *guess, figure_id who, int piece)
{
    int component = alkemy_component_on(&guess->view, piece, seat_of(&guess->view, who));

    guess->state.figures[who - 1].stones += alkemy_yield(&guess->view, component, who);
    guess->state.components[component - 1].spot = NOWHERE;
}

static void suppose_done(struct guess *guess, const struct command *command)
{
    const struct view *view = &guess->view;
    const struct deed *deed = deed_of(command);
    figure_id who = command->figure;
    struct figure *figure = &guess->state.figures[who - 1];

    figure->points = points_to_act(view, who) - alkemy_price(view, command);
    figure->model.acted = true;
    guess->state.active.who = who;
    switch (command->record.kind) {
    case VERB(move):
        figure->model.spot = deed->way.place;
        figure->level = deed->run ? 0 : figure->level;
        break;
    case VERB(take):
    case VERB(neutralise):
        guess->state.holders[deed->manhole - 1] =
            holder_of(view, deed->manhole) ? NOBODY : seat_of(view, who);
        break;
    case VERB(fight):
        suppose_fight(guess, who, deed);
        break;
    case VERB(concentrate):
        figure->level++;
        break;
    case VERB(collect):
        suppose_collected(guess, who, deed->piece);
        break;
    case VERB(cast):
        suppose_cast(guess, who, deed);
        break;
    default:
        break;
    }
}

static bool settles(const struct view *view, struct command *command)
{
    struct refusal refusal;

    return alkemy_verbs[command->record.kind].settle(&(struct choice){view}, command, &refusal);
}

bool alkemy_suppose(struct guess *guess, const struct command *order)
{
    for (bool begun = false;; begun = true) {
        struct command step = *order;

        if (!settles(&guess->view, &step))
            return begun;
        suppose_done(guess, &step);

        int verb = step.record.kind;
        if (verb == order->record.kind || verb == VERB(fight) || verb == VERB(shot))
            return true;
    }
}

bool alkemy_is_possible(const struct view *view, struct command order)
{
    struct guess guess;

    alkemy_guess(&guess, view, order.figure);
    return is_on_table(view, order.figure) && settles(&guess.view, &order);
}

/* An attack on nobody in particular is for whatever AP are left over. */
static bool needs_points(const struct command *order)
{
    int verb = order->record.kind;

    if (verb == VERB(attack) || verb == VERB(shoot))
        return deed_of(order)->target || deed_of(order)->squad;
    return alkemy_verbs[verb].answers & AT(action);
}

int alkemy_plan_needs(const struct choice *choice, figure_id who)
{
    struct guess guess;

    alkemy_guess(&guess, choice->view, who);
    for (int i = 0; i < choice->ahead_count; i++) {
        const struct command *order = &choice->ahead[i];

        if (order->figure == who && needs_points(order) && !alkemy_suppose(&guess, order))
            break;
    }
    return figure_of(choice->view, who)->points - figure_of(&guess.view, who)->points;
}

/* Settling the ways to move. Each becomes a `move` with every square of its path filled in. */
#include "rules/smog/route.h"
#include "rules/smog/sight.h"
#include "rules/smog/verbs/settle.h"

#include <string.h>

static figure_id enemy_beside(const struct view *view, figure_id who, square_id square)
{
    FOR_EACH_FIGURE (enemy, view) {
        if (smog_are_enemies(view, who, enemy) &&
            smog_in_contact(view, square, smog_square_of(view, enemy)))
            return enemy;
    }
    return NOBODY;
}

static bool has_a_step(const struct routes *routes)
{
    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        if (routes->steps[square] == 1)
            return true;
    }
    return false;
}

/* A walk as it is plotted. It may be longer than the squares that there is room to keep. */
struct course {
    square_id end;
    int length;
    square_id squares[MAX_ACTIONS];
};

static bool plot_leg(const struct view *view, figure_id who, square_id to, struct course *course,
                     struct refusal *refusal)
{
    figure_id occupant = smog_occupant(view, to);
    struct routes routes;

    if (!grid_has(smog_grid(view), to))
        return REFUSE(refusal, OFF_THE_MAP, .who = who, .place = to);
    if (occupant && occupant != who)
        return REFUSE(refusal, OCCUPIED, .who = who, .whom = occupant, .place = to);

    smog_find_routes(view, who, course->end, course->length == 0 && smog_is_engaged(view, who),
                     &routes);
    if (routes.steps[to] == UNREACHABLE && !has_a_step(&routes))
        return REFUSE(refusal, NO_ESCAPE, .who = who);
    if (routes.steps[to] == UNREACHABLE)
        return REFUSE(refusal, NO_WAY, .who = who, .place = to);

    if (course->length + routes.steps[to] <= MAX_ACTIONS)
        smog_trace(&routes, to, &course->squares[course->length]);
    course->length += routes.steps[to];
    course->end = to;
    return true;
}

/* Every step that ends beside an enemy is paid for, unless it is the last and begins a fight. */
static bool price(const struct view *view, figure_id who, const struct deed *deed,
                  const struct course *course, int *cost, struct refusal *refusal)
{
    *cost = course->length > 0 ? smog_cost_to_disengage(view, who) : 0;
    for (int i = 0; i < course->length; i++) {
        figure_id enemy = enemy_beside(view, who, course->squares[i]);

        if (!enemy || (deed->target && i == course->length - 1))
            continue;
        if (!deed->quietly)
            return REFUSE(refusal, BESIDE_ENEMY, .who = who, .whom = enemy,
                          .place = course->squares[i]);
        *cost += smog_cost_to_sneak(view, who);
    }
    return true;
}

static bool check_nerve(const struct choice *choice, figure_id who, struct refusal *refusal)
{
    if (choice->startled && smog_is_engaged(choice->view, who))
        return REFUSE(refusal, FIGHT_BEGUN, .who = who,
                      .whom = smog_figure(choice->view, who)->foes[0]);
    return smog_check_unbound(choice, who, refusal);
}

bool smog_plot(const struct choice *choice, figure_id who, int spare, struct deed *deed, int *cost,
               struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct course course = {.end = smog_square_of(view, who)};

    if (!check_nerve(choice, who, refusal))
        return false;
    for (int i = 0; i <= deed->path_count; i++) {
        if (!plot_leg(view, who, i < deed->path_count ? deed->path[i] : deed->place, &course,
                      refusal))
            return false;
    }

    int left = smog_actions_left(view, who);
    if (course.length + spare > left && spare > 0)
        return REFUSE(refusal, OUT_OF_REACH, .who = who, .whom = deed->target,
                      .need = course.length + spare, .have = left);
    if (course.length > left)
        return REFUSE(refusal, TOO_FAR, .who = who, .place = deed->place, .need = course.length,
                      .have = left);

    deed->path_count = MAX(0, course.length - 1);
    memset(deed->path, 0, sizeof deed->path);
    memcpy(deed->path, course.squares, (size_t)deed->path_count * sizeof *deed->path);
    return price(view, who, deed, &course, cost, refusal);
}

/* The first of the figure's later orders that is due in this activation, after `index` others. */
static const struct command *order_to_come(const struct choice *choice, figure_id who, int index)
{
    for (int i = 0; i < choice->ahead_count; i++) {
        const struct command *command = &choice->ahead[i];

        if (command->figure != who)
            continue;
        if (command->record.kind == VERB(done) || command->record.kind == VERB(again))
            break;
        if (index-- == 0)
            return command;
    }
    return NULL;
}

/* "Move to g7, attack Jack" means to engage him there, not to pay for slipping in first. */
static figure_id quarry_at(const struct choice *choice, figure_id who, square_id place)
{
    const struct command *next = order_to_come(choice, who, 0);

    if (!next || next->record.kind != VERB(attack))
        return NOBODY;

    figure_id target = BODY(deed, &next->record)->target;
    if (!target)
        return enemy_beside(choice->view, who, place);
    return smog_in_contact(choice->view, place, smog_square_of(choice->view, target)) ? target
                                                                                      : NOBODY;
}

/* Nobody may engage who could not then attack. */
static bool check_engagement(struct purse *purse, figure_id who, const struct deed *deed,
                             struct refusal *refusal)
{
    const struct view *view = purse->choice->view;
    card_id card;

    if (!smog_check_target(view, who, deed->target, ON_ENEMY, refusal) ||
        !smog_check_attacker(view, who, refusal))
        return false;
    if (!smog_in_contact(view, deed->place, smog_square_of(view, deed->target)))
        return REFUSE(refusal, NOT_BESIDE, .who = who, .whom = deed->target, .place = deed->place);
    return smog_take(purse, (struct want){.top = ATTACK}, &card, refusal) ||
           smog_take(purse, (struct want){.deck = COMBAT}, &card, &(struct refusal){0});
}

static bool find_place(const struct view *view, figure_id who, struct deed *deed,
                       struct refusal *refusal)
{
    if (!deed->place)
        deed->place = smog_square_of(view, who);
    for (int i = 0; deed->direction && i < MAX(deed->steps, 1); i++) {
        square_id next = grid_neighbour(smog_grid(view), deed->place, deed->direction);

        if (!next)
            return REFUSE(refusal, OFF_THE_MAP, .who = who);
        deed->place = next;
    }
    deed->direction = NO_DIRECTION;
    deed->steps = 0;
    return true;
}

static bool stand_still(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    struct deed *deed = deed_in(command);
    figure_id who = command->figure;

    if (!check_nerve(choice, who, refusal))
        return false;
    if (!deed->facing) {
        *command = DEED(who, move, .place = deed->place);
        return true;
    }
    *command = DEED(who, face, .facing = deed->facing);
    return smog_settle_face(choice, command, refusal);
}

bool smog_settle_move(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    figure_id who = command->figure;
    square_id start = smog_square_of(view, who);
    struct purse purse = smog_purse(choice);
    int cost = 0;

    command->record.kind = VERB(move);
    if (!find_place(view, who, deed, refusal))
        return false;
    while (deed->path_count > 0 && deed->path[deed->path_count - 1] == deed->place)
        deed->path[--deed->path_count] = NOWHERE;
    if (deed->place == start && deed->path_count == 0)
        return stand_still(choice, command, refusal);

    if (!deed->target && !deed->quietly)
        deed->target = quarry_at(choice, who, deed->place);
    if (!smog_check_actions(view, who, 1, refusal) ||
        !smog_take_named(&purse, COMBAT, deed, refusal) ||
        (deed->target && !check_engagement(&purse, who, deed, refusal)) ||
        !smog_plot(choice, who, deed->target != NOBODY, deed, &cost, refusal))
        return false;

    figure_id watched =
        deed->target ? deed->target : smog_nearest_enemy(view, view->viewer, deed->place);
    if (watched && (deed->target || !deed->facing))
        deed->facing = facing_toward(deed->place, smog_square_of(view, watched));
    return smog_make_up(&purse, COMBAT, cost, deed, refusal);
}

bool smog_settle_sneak(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    deed_in(command)->quietly = true;
    return smog_settle_move(choice, command, refusal);
}

/* The actions that a figure can walk with and still carry out the orders that follow. */
static int actions_to_walk(const struct choice *choice, figure_id who)
{
    int left = smog_actions_left(choice->view, who);

    for (int i = 0; order_to_come(choice, who, i); i++) {
        int verb = order_to_come(choice, who, i)->record.kind;

        if (verb == VERB(move) || verb == VERB(advance) || verb == VERB(retreat))
            break;
        left -=
            verb == VERB(fire) || verb == VERB(cast) || verb == VERB(equip) || verb == VERB(reload);
        left -= verb == VERB(clear) ? CLEAR_COST : 0;
    }
    return left;
}

/*
 * The square within so many steps, and clear of enemies, that is nearest to the goal, or if `sign`
 * is -1 the farthest from it. Where no square is better than its own, a figure stays.
 */
static square_id best_square(const struct view *view, figure_id who, square_id goal, int sign,
                             int steps)
{
    square_id best = smog_square_of(view, who);
    struct routes routes;
    struct routes to_goal;
    int least = 0;

    smog_find_routes(view, who, best, smog_is_engaged(view, who), &routes);
    smog_find_distances(view, who, goal, &to_goal);

    least = 64 * sign * (64 * to_goal.steps[best] + square_distance(best, goal));
    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        if (routes.steps[square] > steps || enemy_beside(view, who, square))
            continue;

        int remoteness = 64 * to_goal.steps[square] + square_distance(square, goal);
        if (64 * sign * remoteness + routes.steps[square] < least) {
            best = square;
            least = 64 * sign * remoteness + routes.steps[square];
        }
    }
    return best;
}

static square_id nearest_in(const struct view *view, figure_id who, const struct landmark *landmark)
{
    square_id nearest = landmark->north_west;
    struct routes routes;

    smog_find_distances(view, who, smog_square_of(view, who), &routes);
    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        if (smog_covers(landmark, square) && routes.steps[square] < routes.steps[nearest])
            nearest = square;
    }
    return nearest;
}

static bool settle_walk(const struct choice *choice, struct command *command, square_id goal,
                        int sign, struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;
    square_id place = smog_square_of(view, who);

    if (!smog_check_actions(view, who, 1, refusal))
        return false;
    if (goal && !(sign > 0 && smog_is_engaged_with(view, who, smog_occupant(view, goal))))
        place = best_square(view, who, goal, sign, actions_to_walk(choice, who));
    *command = DEED(who, move, .place = place, .facing = deed_in(command)->facing);
    return smog_settle_move(choice, command, refusal);
}

bool smog_settle_advance(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    const struct view *view = choice->view;
    const struct deed *deed = deed_in(command);
    square_id goal = deed->place;

    if (deed->whom) {
        if (!smog_check_target(view, command->figure, deed->whom, ON_ANYONE, refusal))
            return false;
        goal = smog_square_of(view, deed->whom);
    } else if (deed->landmark) {
        goal = nearest_in(view, command->figure, &smog_map(view)->landmarks[deed->landmark - 1]);
    }
    return settle_walk(choice, command, goal, 1, refusal);
}

bool smog_settle_retreat(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;
    figure_id whom = deed_in(command)->whom;

    if (whom && !smog_check_target(view, who, whom, ON_ANYONE, refusal))
        return false;
    if (!whom)
        whom = smog_nearest_enemy(view, view->viewer, smog_square_of(view, who));
    return settle_walk(choice, command, smog_square_of(view, whom), -1, refusal);
}

bool smog_settle_disengage(const struct choice *choice, struct command *command,
                           struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    figure_id who = command->figure;
    const struct figure *figure = smog_figure(view, who);
    struct routes routes;

    if (figure->foe_count == 0)
        return REFUSE(refusal, NOT_ENGAGED, .who = who);

    if (!deed->place) {
        square_id foe = smog_square_of(view, figure->foes[0]);

        smog_find_routes(view, who, figure->square, true, &routes);
        for (square_id square = 1; square <= MAX_SQUARES; square++) {
            if (routes.steps[square] == 1 &&
                (!deed->place || square_distance(square, foe) > square_distance(deed->place, foe)))
                deed->place = square;
        }
    }
    if (!deed->place)
        return REFUSE(refusal, NO_ESCAPE, .who = who);
    return smog_settle_move(choice, command, refusal);
}

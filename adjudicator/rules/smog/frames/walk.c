/* Movement: a step at a time, each of which may break a fight off, draw an ambush, or begin one. */
#include "rules/smog/frames/cards.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/hand.h"
#include "rules/smog/sight.h"

#include <string.h>

enum { WALK_BEGUN, WALK_STEPPING, WALK_WATCHED, WALK_WATCH_ANSWERED, WALK_SHOT_AT, WALK_SHAKEN };
const struct domain smog_walk_steps =
    WORDS("step", "begun", "stepping", "watched", "watch answered", "shot at", "shaken");

static bool has_arrived(const struct walk *walk)
{
    return walk->steps_taken > walk->deed.path_count;
}

static struct stepped next_step(const struct view *view, const struct walk *walk)
{
    const struct deed *deed = &walk->deed;
    bool last = walk->steps_taken >= deed->path_count;
    struct stepped step = {.who = walk->who,
                           .from = smog_square_of(view, walk->who),
                           .to = last ? deed->place : deed->path[walk->steps_taken],
                           .disengaging = smog_is_engaged(view, walk->who)};
    enum direction side = facing_toward(step.from, step.to);

    step.sneaking =
        smog_threats_to(view, smog_seat_of(view, walk->who), step.to) && !(last && deed->target);
    step.leaping = (step.disengaging || step.sneaking) && smog_knack(view, walk->who, LEAP);
    if (grid_neighbour(smog_grid(view), step.from, side) == step.to) {
        enum edge edge = grid_edge(smog_grid(view), step.from, side);

        step.through_door = edge == EDGE_DOOR;
        step.through_wall = edge == EDGE_WALL || edge == EDGE_WINDOW;
    }
    return step;
}

/* False if an ambush has cost the walker the cards that it meant to pay with. */
static bool pay_for(struct play *play, struct walk *walk, const struct stepped *step)
{
    const struct view *view = &play->view;
    const card_id *cards = &walk->deed.paid[walk->cards_paid];
    int cost = smog_cost_to_disengage(view, walk->who);

    if (step->sneaking)
        cost = smog_cost_to_sneak(view, walk->who);
    if (walk->cards_paid + cost > walk->deed.paid_count ||
        !smog_holds(view, walk->who, cards, cost))
        return false;
    smog_discard(play, smog_seat_of(view, walk->who), walk->who,
                 step->sneaking ? FOR_SNEAKING : FOR_DISENGAGING, cards, cost);
    walk->cards_paid += cost;
    return true;
}

/* An ambush can cost the hunted an action. A step into a fight must leave one to strike with. */
static bool has_actions_for_a_step(const struct view *view, const struct walk *walk)
{
    bool engages = walk->deed.target && walk->steps_taken == walk->deed.path_count;

    return smog_actions_left(view, walk->who) >= 1 + engages;
}

static enum flow take_step(struct play *play, struct walk *walk)
{
    struct figure *walker = smog_figure_in(play, walk->who);
    struct stepped step = next_step(&play->view, walk);
    struct refacing left = {.leaver = walk->who, .count = walker->foe_count};

    if (!has_actions_for_a_step(&play->view, walk) || !pay_for(play, walk, &step))
        return finish(play, false);
    memcpy(left.figures, walker->foes, sizeof left.figures);
    smog_part(smog_in(play), walk->who);

    walker->square = step.to;
    smog_in(play)->active.spent++;
    smog_in(play)->active.free_to_turn = true;
    emit(play, EVERYONE, record_of(EVENT(stepped), &step, sizeof step));

    walk->steps_taken++;
    walk->watcher = NOBODY;
    walk->ambushed = false;
    return call(play, WALK_WATCHED, record_of(FRAME(refacing), &left, sizeof left));
}

/* A turn that is not free is a move like any other, and can be ambushed. */
static enum flow turn_on_the_spot(struct play *play, struct walk *walk)
{
    struct activation *active = &smog_in(play)->active;
    enum direction before = smog_figure(&play->view, walk->who)->facing;

    smog_turn(play, walk->who, walk->deed.facing);
    if (active->free_to_turn || smog_figure(&play->view, walk->who)->facing == before)
        return finish(play, true);
    active->spent++;
    active->free_to_turn = true;
    walk->steps_taken++;
    return go_to(play, WALK_WATCHED);
}

static bool might_ambush(const struct view *view, seat_id seat, figure_id walker)
{
    FOR_EACH_FIGURE (figure, view) {
        if (smog_seat_of(view, figure) == seat && smog_has_shot(view, figure, walker))
            return smog_might_play_marksmanship(view, seat);
    }
    return false;
}

/* To engage one enemy is to engage all whose contact zones cover the square. */
static enum flow arrive(struct play *play, const struct walk *walk)
{
    const struct view *view = &play->view;

    if (!walk->deed.target) {
        smog_turn(play, walk->who, walk->deed.facing);
        return finish(play, true);
    }
    FOR_EACH_FIGURE (enemy, view) {
        if (smog_are_enemies(view, walk->who, enemy) &&
            smog_in_contact(view, walk->deed.place, smog_square_of(view, enemy)))
            smog_engage(play, walk->who, enemy);
    }
    smog_turn_toward(play, walk->who, walk->deed.target);
    smog_in(play)->active.bound = true;
    return finish(play, true);
}

static enum flow offer_ambush(struct play *play, struct walk *walk)
{
    const struct view *view = &play->view;

    while (walk->watcher < view->seat_count) {
        if (might_ambush(view, ++walk->watcher, walk->who))
            return ASK(play, WALK_WATCH_ANSWERED, walk->watcher, NOBODY, ambush, threat,
                       .by = walk->who);
    }
    if (has_arrived(walk))
        return arrive(play, walk);
    if (walk->ambushed)
        return ASK(play, WALK_SHAKEN, smog_seat_of(view, walk->who), walk->who, ambushed, chore, 0);
    return go_to(play, WALK_STEPPING);
}

enum flow smog_run_walk(struct play *play, void *body)
{
    struct walk *walk = body;

    switch (step_of(play)) {
    case WALK_BEGUN:
        if (walk->deed.path_count == 0 &&
            walk->deed.place == smog_square_of(&play->view, walk->who))
            return turn_on_the_spot(play, walk);
        return go_to(play, WALK_STEPPING);
    case WALK_STEPPING:
        return take_step(play, walk);
    case WALK_WATCHED:
        return offer_ambush(play, walk);
    case WALK_WATCH_ANSWERED:
        if (uses_artefact(play)) {
            walk->watcher--; /* to be asked again */
            return smog_use_artefact(play, WALK_WATCHED);
        }
        if (deed_given(play)->card == NO_CARD)
            return go_to(play, WALK_WATCHED);
        walk->ambushed = true;
        smog_play_card(play, answer(play)->figure, deed_given(play)->card);
        return smog_fire(
            play, WALK_SHOT_AT, deed_given(play),
            (struct fired){.by = answer(play)->figure, .at = walk->who, .ambush = true});
    case WALK_SHOT_AT:
        smog_clear_table(play);
        if (smog_figure(&play->view, walk->who)->fallen)
            return finish(play, false);
        return go_to(play, WALK_WATCHED);
    default:
        return answered_with(play, VERB(halt)) ? finish(play, false) : go_to(play, WALK_STEPPING);
    }
}

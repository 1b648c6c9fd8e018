#include "rules/smog/smog.h"

#include "rules/smog/census.h"
#include "rules/smog/default_orders.h"
#include "rules/smog/frames/frames.h"
#include "rules/smog/player/suggest.h"
#include "rules/smog/renown.h"
#include "rules/smog/sight.h"
#include "rules/smog/verbs/settle.h"
#include "rules/smog/verbs/terms.h"
#include "rules/smog/victory.h"
#include "rules/smog/words/words.h"

static const char house_pack[] = {
#include "rules/smog/house.inc"
    , '\0'};

static struct scenario_facts scenario(const void *content, int index)
{
    const struct pack *pack = content;

    if (index >= pack->scenario_count)
        return (struct scenario_facts){0};

    const struct scenario *it = &pack->scenarios[index];
    return (struct scenario_facts){it->name, it->title, it->least_players, it->league_count};
}

static bool facts_of(const struct view *view, figure_id id, struct figure_facts *facts)
{
    const struct figure *figure = smog_figure(view, id);

    if (figure->seat == NOBODY)
        return false;
    *facts = (struct figure_facts){.name = figure->name,
                                   .full_name = smog_character(view, id)->full_name,
                                   .pronoun = smog_character(view, id)->pronoun,
                                   .seat = figure->seat,
                                   .fallen = figure->fallen,
                                   .acted = figure->acted,
                                   .life = figure->life,
                                   .fights = figure->fights};
    return true;
}

static int distance(const struct view *view, figure_id from, figure_id to)
{
    if (!smog_is_on_board(view, from) || !smog_is_on_board(view, to))
        return MAX_GRID_SIDE;
    return smog_distance(view, from, to);
}

static int any_place(const struct view *view, GRand *luck)
{
    const struct grid *grid = smog_grid(view);
    square_id square =
        smog_square_of(view, g_rand_int_range(luck, 0, smog_state(view)->figure_count + 1));

    if (square == NOWHERE) {
        int column = g_rand_int_range(luck, 0, grid->columns);

        return square_at(column, g_rand_int_range(luck, 0, grid->rows));
    }
    for (int steps = g_rand_int_range(luck, 1, 4); square && steps > 0; steps--)
        square = grid_neighbour(grid, square,
                                (enum direction)g_rand_int_range(luck, NORTH, NORTH_WEST + 1));
    return square;
}

const struct rule_set smog_rules = {
    .name = "smog",
    .title = "Smog",
    .revision = 2,
    .pack = {&smog_pack_shape, smog_prepare_pack},
    .house_pack = house_pack,
    .state = &smog_state_shape,
    .frames = smog_frames,
    .remits = smog_remits,
    .events = smog_events,
    .decisions = smog_decisions,
    .verbs = smog_verbs,
    .terms = smog_terms,
    .topic = &smog_topic_shape,
    .default_orders = smog_default_orders,
    .scenario = scenario,
    .broken = smog_broken,
    .figure = facts_of,
    .distance = distance,
    .due = smog_is_due,
    .conceivable = smog_is_conceivable,
    .suggest = smog_suggest,
    .any_place = any_place,
    .census = smog_census,
    .leader = smog_leader,
    .campaign = &smog_campaign,
    .words = &smog_words,
};

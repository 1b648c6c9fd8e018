#include "rules/smog/peril.h"

#include "rules/smog/sight.h"
#include "rules/smog/supposition.h"

/* Of a hundred chances that an enemy has to do each, how many are taken and tell. */
enum { BLOWS_THAT_TELL = 45, SHOTS_THAT_TELL = 45, SPELLS_THAT_TELL = 35 };

enum {
    USUAL_RANGE = 5,
    SHADOW = 3, /* for each step by which an enemy could overtake the figure in two activations */
};

/* One enemy, and the squares from which it could act. */
struct menace {
    int blow, shot, spell;
    int actions, range;
    struct routes routes;
    int post_count;
    square_id posts[MAX_SQUARES];
};

/* In hundredths. One that has acted, or is held in a fight, is less likely to come. */
static int readiness(const struct view *view, figure_id enemy)
{
    int ready = 100;

    if (smog_figure(view, enemy)->acted && !smog_knack(view, enemy, CLOCKWORK))
        ready = 70;
    return smog_is_engaged(view, enemy) ? ready / 2 : ready;
}

static void size_up(const struct view *view, figure_id who, figure_id enemy, struct menace *menace)
{
    int ready = readiness(view, enemy);

    menace->blow =
        smog_damage_to(view, who, smog_combat(view, enemy)) * BLOWS_THAT_TELL * ready / 100;
    menace->shot =
        smog_damage_to(view, who, smog_marksmanship(view, enemy)) * SHOTS_THAT_TELL * ready / 100;
    menace->spell =
        smog_damage_to(view, who, smog_ether(view, enemy)) * SPELLS_THAT_TELL * ready / 100;
    menace->actions = smog_actions(view, enemy);
    menace->range = USUAL_RANGE + smog_knack(view, enemy, LONG_SHOT);
    menace->post_count = 0;

    smog_find_routes(view, enemy, smog_square_of(view, enemy), smog_is_engaged(view, enemy),
                     &menace->routes);
    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        if (menace->routes.steps[square] < menace->actions)
            menace->posts[menace->post_count++] = square;
    }
}

static bool could_draw_a_line(const struct grid *grid, const struct menace *menace,
                              square_id square, int range, unsigned screens)
{
    for (int i = 0; i < menace->post_count; i++) {
        if (square_distance(menace->posts[i], square) <= range &&
            grid_line_is_clear(grid, menace->posts[i], square, screens))
            return true;
    }
    return false;
}

static int peril_from_afar(const struct grid *grid, const struct menace *menace, square_id square)
{
    int peril = SHADOW * MAX(0, 2 * menace->actions - menace->routes.steps[square]);

    if (menace->shot &&
        could_draw_a_line(grid, menace, square, menace->range, EDGE_WALL | EDGE_DOOR))
        peril += menace->shot;
    if (menace->spell && could_draw_a_line(grid, menace, square, MAX_GRID_SIDE, EDGE_WALL))
        peril += menace->spell;
    return peril;
}

/* The sides of a square from which the enemy could strike at it. */
static bits open_sides(const struct view *view, const struct menace *menace, square_id square)
{
    bits sides = 0;

    for (enum direction side = NORTH; side <= WEST; side++) {
        square_id beside = grid_neighbour(smog_grid(view), square, side);

        if (menace->routes.steps[beside] < menace->actions && smog_in_contact(view, square, beside))
            sides |= BIT(side);
    }
    return sides;
}

/* Only as many can strike as there are sides to strike from, which is what a corner is for. */
static int peril_of(const struct view *view, const struct menace *menaces, int count,
                    square_id square)
{
    int peril = 0;
    int blows = 0;
    int strikers = 0;
    bits open = 0;

    for (int i = 0; i < count; i++) {
        bits sides = open_sides(view, &menaces[i], square);

        peril += peril_from_afar(smog_grid(view), &menaces[i], square);
        blows += sides ? menaces[i].blow : 0;
        strikers += sides != 0;
        open |= sides;
    }
    return peril + blows * MIN(strikers, __builtin_popcount(open)) / MAX(strikers, 1);
}

void smog_survey_peril(const struct view *view, figure_id who, const struct routes *routes,
                       int steps, int peril[MAX_SQUARES + 1])
{
    g_autofree struct menace *menaces = g_new(struct menace, MAX_CAST);
    struct supposition gone;
    int count = 0;

    smog_suppose(&gone, view);
    smog_suppose_at(&gone, who, NOWHERE);
    FOR_EACH_FIGURE (enemy, view) {
        if (smog_is_on_board(view, enemy) && smog_are_enemies(view, who, enemy))
            size_up(&gone.view, who, enemy, &menaces[count++]);
    }
    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        if (routes->steps[square] <= steps)
            peril[square] = peril_of(view, menaces, count, square);
    }
}

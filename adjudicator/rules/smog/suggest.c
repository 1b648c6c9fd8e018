/*
 * The built-in player looks one action ahead. It thinks of everything worth doing, for each figure
 * that may act, and ranks it; whether a thing can be done is for the verbs to say. Every idea but
 * the last costs an action or a card, so an activation always ends.
 */
#include "rules/smog/suggest.h"

#include "orders/canonical.h"
#include "rules/smog/decisions.h"
#include "rules/smog/route.h"
#include "rules/smog/sight.h"
#include "rules/smog/victory.h"

/* Kinds of idea, from the least urgent. Within a kind, the better target goes first. */
enum urgency {
    RESTING,
    CLOSING_IN,
    PASSING_TIME, /* artefacts and small spells, once there is nothing to walk to */
    ESCAPING,
    LONG_SHOT_TAKEN,
    REPAIRING,
    CURSING,
    STRIKING,
    TAKING_POST, /* a walk to where the figure's best weapon tells */
    SHOOTING,
    PREPARING, /* whatever must come before the rest, and leaves time for it */
};

struct idea {
    enum urgency urgency;
    int worth;
    struct command command;
};

/* One figure, thinking. */
struct mind {
    const struct view *view;
    const struct league *league;
    figure_id self;
    square_id square;
    int actions;
    struct activation done;
    struct routes routes;
    GArray *ideas;
};

#define THINK(mind, urgency, worth, ...) \
    think(mind, urgency, worth, DEED((mind)->self, __VA_ARGS__))

static void think(const struct mind *mind, enum urgency urgency, int worth, struct command command)
{
    struct idea idea = {urgency, worth, command};
    g_array_append_val(mind->ideas, idea);
}

static int by_rank(const void *one, const void *other)
{
    const struct idea *a = one;
    const struct idea *b = other;
    return a->urgency != b->urgency ? (int)b->urgency - (int)a->urgency : b->worth - a->worth;
}

static bool is_enemy(const struct mind *mind, figure_id figure)
{
    return smog_is_on_board(mind->view, figure) && smog_are_enemies(mind->view, mind->self, figure);
}

static bool is_friend(const struct mind *mind, figure_id figure)
{
    return smog_is_on_board(mind->view, figure) && !is_enemy(mind, figure);
}

static int wounds_of(const struct view *view, figure_id figure)
{
    return smog_character(view, figure)->life - smog_figure(view, figure)->life;
}

static bool death_would_decide(const struct view *view, figure_id figure)
{
    seat_id seat = smog_seat_of(view, figure);
    int left = smog_prestige_left(view, seat) - smog_character(view, figure)->prestige;
    return 2 * left <= smog_prestige(view, seat);
}

/* The share of a figure's prestige that so much damage takes: double, if it is the one to kill. */
static int worth_of_hurting(const struct mind *mind, figure_id enemy, int damage)
{
    int life = MAX(1, smog_figure(mind->view, enemy)->life);
    int prize = 10 * smog_character(mind->view, enemy)->prestige;
    if (death_would_decide(mind->view, enemy))
        prize *= 2;
    return prize * MIN(damage, life) / life;
}

static card_id card_with(const struct mind *mind, enum effect effect)
{
    for (int i = 0; i < mind->league->hand_count; i++)
        if (smog_top(mind->view, mind->league->hand[i])->effect == effect)
            return mind->league->hand[i];
    return NO_CARD;
}

/* Where to walk */

typedef int appraisal(const struct mind *mind, square_id square, const void *aim);
enum { USELESS = G_MININT };

/* The best square within so many steps that starts no fight. Ties go to the shortest walk. */
static square_id best_square(const struct mind *mind, int steps, appraisal *appraise,
                             const void *aim)
{
    square_id best = NOWHERE;
    int most = USELESS;

    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        int walk = mind->routes.steps[square];
        if (walk > steps || (walk > 0 && smog_threats_to(mind->view, mind->league->seat, square)))
            continue;

        int value = appraise(mind, square, aim);
        if (value > most || (best && value == most && walk < mind->routes.steps[best])) {
            best = square;
            most = value;
        }
    }
    return best;
}

static void think_of_walking(const struct mind *mind, enum urgency urgency, int worth, square_id to)
{
    if (to == NOWHERE || to == mind->square)
        return;
    if (smog_is_engaged(mind->view, mind->self))
        THINK(mind, urgency, worth, disengage, .place = to);
    else
        THINK(mind, urgency, worth, move, .place = to);
}

static int nearness(const struct mind *mind G_GNUC_UNUSED, square_id square, const void *distances)
{
    return -((const struct routes *)distances)->steps[square];
}

static int safety(const struct mind *mind, square_id square, const void *aim G_GNUC_UNUSED)
{
    figure_id enemy = smog_nearest_enemy(mind->view, mind->league->seat, square);
    return square_distance(square, smog_square_of(mind->view, enemy));
}

struct quarry {
    square_id square;
    int range;
    unsigned screens; /* the edges that block the line to it */
};

static int vantage(const struct mind *mind, square_id square, const void *aim)
{
    const struct quarry *quarry = aim;
    if (square_distance(square, quarry->square) > quarry->range ||
        smog_threats_to(mind->view, mind->league->seat, square) ||
        !grid_line_is_clear(smog_grid(mind->view), square, quarry->square, quarry->screens))
        return USELESS;
    return safety(mind, square, NULL);
}

/* Close combat */

/* Actions to walk up to an enemy and strike it. */
static int cost_to_strike(const struct mind *mind, figure_id enemy)
{
    square_id there = smog_square_of(mind->view, enemy);
    int steps = UNREACHABLE;
    for (enum direction side = NORTH; side <= WEST; side++) {
        square_id beside = grid_neighbour(smog_grid(mind->view), there, side);
        if (smog_in_contact(mind->view, there, beside))
            steps = MIN(steps, mind->routes.steps[beside]);
    }
    return steps + 1;
}

static bool can_strike(const struct mind *mind, figure_id enemy, int actions)
{
    return is_enemy(mind, enemy) && !mind->done.attacked && mind->league->held.combat > 0 &&
           smog_combat(mind->view, mind->self) > 0 && cost_to_strike(mind, enemy) <= actions;
}

static bool can_strike_anyone(const struct mind *mind, int actions)
{
    FOR_EACH_FIGURE (enemy, mind->view)
        if (can_strike(mind, enemy, actions))
            return true;
    return false;
}

static void think_of_striking(const struct mind *mind, figure_id enemy)
{
    int damage = smog_combat(mind->view, mind->self);
    int worth = worth_of_hurting(mind, enemy, damage);
    card_id perfect = card_with(mind, PERFECT_ATTACK);

    if (!can_strike(mind, enemy, mind->actions))
        return;
    if (perfect && smog_would_die(mind->view, enemy, damage, HIGH))
        THINK(mind, STRIKING, worth, attack, .target = enemy, .card = perfect);
    THINK(mind, STRIKING, worth, attack, .target = enemy);
}

static void think_of_escaping(const struct mind *mind, figure_id enemy)
{
    const struct view *view = mind->view;
    if (smog_is_engaged_with(view, mind->self, enemy) && !smog_figure(view, enemy)->acted &&
        smog_would_die(view, mind->self, smog_combat(view, enemy), HIGH))
        think_of_walking(mind, ESCAPING, 0, best_square(mind, mind->actions, safety, NULL));
}

/* Shooting */

/* The range of the longest card in the hand, or of the longest two together. */
static int range_with(const struct mind *mind, int cards)
{
    int longest = 0;
    int next = 0;
    for (int i = 0; i < mind->league->hand_count; i++) {
        int range = smog_top(mind->view, mind->league->hand[i])->range;
        next = MAX(next, MIN(longest, range));
        longest = MAX(longest, range);
    }
    if (longest == 0)
        return 0;
    return longest + (cards > 1 ? next : 0) + smog_knack(mind->view, mind->self, LONG_SHOT);
}

/* Whether an enemy would be fair game once this figure had left any fight of its own. */
static bool would_be_exposed(const struct mind *mind, figure_id enemy)
{
    return smog_figure(mind->view, enemy)->foe_count ==
           smog_is_engaged_with(mind->view, enemy, mind->self);
}

static void think_of_shooting(const struct mind *mind, figure_id enemy)
{
    const struct view *view = mind->view;
    int damage = smog_marksmanship(view, mind->self);
    if (damage == 0 || mind->done.fired || !would_be_exposed(mind, enemy))
        return;

    int worth = worth_of_hurting(mind, enemy, damage);
    int distance = smog_distance(view, mind->self, enemy);
    struct quarry quarry = {smog_square_of(view, enemy), range_with(mind, 1),
                            EDGE_WALL | EDGE_DOOR};
    card_id perfect = card_with(mind, PERFECT_FIRE);

    if (distance <= quarry.range && perfect)
        THINK(mind, SHOOTING, worth, fire, .target = enemy, .card = perfect);
    if (distance <= range_with(mind, 2))
        THINK(mind, distance <= quarry.range ? SHOOTING : LONG_SHOT_TAKEN, worth, fire,
              .target = enemy);
    if (damage >= smog_combat(view, mind->self))
        think_of_walking(mind, TAKING_POST, worth,
                         best_square(mind, mind->actions - 1, vantage, &quarry));
}

static void think_of_repairs(const struct mind *mind)
{
    if (smog_marker(mind->view, mind->self, EMPTY))
        THINK(mind, can_strike_anyone(mind, 1) ? REPAIRING : PREPARING, 0, reload, 0);
    if (smog_marker(mind->view, mind->self, MALFUNCTION))
        THINK(mind, can_strike_anyone(mind, 1) ? REPAIRING : PREPARING, 0, clear, 0);
}

/* The ether */

static bool does_good(const struct mind *mind, enum effect spell, figure_id on)
{
    const struct view *view = mind->view;
    const struct figure *figure = smog_figure(view, on);

    switch (spell) {
    case HARM:
        return is_enemy(mind, on);
    case TORPOR:
        return is_enemy(mind, on) && !figure->acted;
    case DISTORTION:
        return is_enemy(mind, on) && smog_ether(view, on) > 1;
    case HEAL:
        return is_friend(mind, on) && wounds_of(view, on) > 0;
    case VIGOUR:
    case AEGIS:
        return is_friend(mind, on) && figure->foe_count > 0;
    case VIVACITY:
        return is_friend(mind, on) && !figure->acted && figure->foe_count == 0;
    case FORTUNE:
        return on == mind->self;
    default:
        return false;
    }
}

/* A spell goes first if it is the stronger weapon, or leaves time to strike as well. */
static enum urgency urgency_of_spells(const struct mind *mind)
{
    bool stronger = smog_ether(mind->view, mind->self) > smog_combat(mind->view, mind->self);
    return stronger || can_strike_anyone(mind, mind->actions - 1) ? PREPARING : CURSING;
}

static void think_of_casting(const struct mind *mind, card_id card)
{
    const struct view *view = mind->view;
    enum effect effect = smog_top(view, card)->effect;
    card_pick spell = smog_pick_of(smog_card(view, card)->top);
    card_id perfect = effect == HARM ? card_with(mind, PERFECT_SPELL) : NO_CARD;

    FOR_EACH_FIGURE (on, view) {
        if (!does_good(mind, effect, on))
            continue;

        int worth = worth_of_hurting(mind, on, smog_ether(view, mind->self));
        if (perfect)
            THINK(mind, urgency_of_spells(mind), worth, cast, .spell = spell, .whom = on,
                  .card = perfect);
        THINK(mind, urgency_of_spells(mind), effect == HARM ? worth : worth / 2, cast,
              .spell = spell, .whom = on);
    }
}

static void think_of_finding_sight(const struct mind *mind, figure_id enemy)
{
    const struct view *view = mind->view;
    int ether = smog_ether(view, mind->self);
    struct quarry quarry = {smog_square_of(view, enemy), MAX_GRID_SIDE, EDGE_WALL};

    if (ether > smog_combat(view, mind->self) && !mind->done.used_ether && card_with(mind, HARM))
        think_of_walking(mind, TAKING_POST, worth_of_hurting(mind, enemy, ether),
                         best_square(mind, mind->actions - 1, vantage, &quarry));
}

/* An elixir costs a card in every hand, so it is taken up only when it can be drunk at once. */
static void think_of_equipping(const struct mind *mind, card_id card)
{
    const struct view *view = mind->view;
    enum effect effect = smog_bottom(view, card)->effect;
    card_pick artefact = smog_pick_of(smog_card(view, card)->bottom);
    bool has_time = can_strike_anyone(mind, mind->actions - 1);

    if (effect == ELIXIR && wounds_of(view, mind->self) >= ELIXIR_LIFE)
        THINK(mind, has_time ? PREPARING : CURSING, G_MAXINT16, equip, .artefact = artefact);
    if (effect == RING && !smog_marker(view, mind->self, RING))
        THINK(mind, has_time ? PREPARING : PASSING_TIME, 0, equip, .artefact = artefact);
}

static void think_of_the_ether(const struct mind *mind)
{
    if (smog_marker(mind->view, mind->self, ELIXIR) &&
        wounds_of(mind->view, mind->self) >= ELIXIR_LIFE)
        THINK(mind, PREPARING, G_MAXINT16, drink, 0);

    for (int i = 0; i < mind->league->hand_count && !mind->done.used_ether; i++) {
        if (smog_ether(mind->view, mind->self) > 0)
            think_of_casting(mind, mind->league->hand[i]);
        think_of_equipping(mind, mind->league->hand[i]);
    }
}

/* A whole turn */

/* A figure that has just shot has found its place, and one in a fight has too. */
static void think_of_closing_in(const struct mind *mind, figure_id enemy)
{
    enum { WORTH_OF_A_STEP = 20 };
    bool is_gunner =
        smog_marksmanship(mind->view, mind->self) >= smog_combat(mind->view, mind->self);
    if (smog_is_engaged(mind->view, mind->self) || (mind->done.fired && is_gunner))
        return;

    struct routes distances;
    smog_find_distances(mind->view, mind->self, smog_square_of(mind->view, enemy), &distances);

    int worth = worth_of_hurting(mind, enemy, 3) - WORTH_OF_A_STEP * distances.steps[mind->square];
    think_of_walking(mind, CLOSING_IN, worth,
                     best_square(mind, mind->actions, nearness, &distances));
}

static int nearness_to_escape(const struct mind *mind, square_id square, const void *border)
{
    return -grid_depth(smog_grid(mind->view), square, *(const enum direction *)border);
}

static void think_of_running(const struct mind *mind)
{
    enum direction border = smog_escape_border(mind->view, mind->league->seat);
    if (border)
        think_of_walking(mind, PREPARING, 0,
                         best_square(mind, mind->actions, nearness_to_escape, &border));
}

static void open_mind(struct mind *mind, const struct view *view, figure_id self, GArray *ideas)
{
    *mind = (struct mind){
        .view = view,
        .league = smog_league(view, view->viewer),
        .self = self,
        .square = smog_square_of(view, self),
        .actions = smog_actions_left(view, self),
        .done = smog_activation(view, self),
        .ideas = ideas,
    };
    smog_find_routes(view, self, mind->square, smog_is_engaged(view, self), &mind->routes);
}

static void think_of_acting(const struct view *view, figure_id self, GArray *ideas)
{
    struct mind mind;
    open_mind(&mind, view, self, ideas);

    think_of_running(&mind);
    think_of_the_ether(&mind);
    think_of_repairs(&mind);
    FOR_EACH_FIGURE (enemy, view) {
        if (!is_enemy(&mind, enemy))
            continue;
        think_of_shooting(&mind, enemy);
        think_of_finding_sight(&mind, enemy);
        think_of_striking(&mind, enemy);
        think_of_escaping(&mind, enemy);
        think_of_closing_in(&mind, enemy);
    }

    if (mind.done.bound)
        THINK(&mind, RESTING, 0, attack, .target = smog_figure(view, self)->foes[0]);
    else
        THINK(&mind, RESTING, 0, done, 0);
}

/* It is worth the life if it may kill, or if the figure would still have more than its victim. */
static void think_of_acting_again(const struct view *view, figure_id self, GArray *ideas)
{
    struct mind mind;
    open_mind(&mind, view, self, ideas);

    int price = smog_knack(view, self, CLOCKWORK);
    FOR_EACH_FIGURE (enemy, view) {
        bool may_kill = smog_would_die(view, enemy, smog_combat(view, self), HIGH);
        bool is_safe = smog_figure(view, self)->life - price > smog_figure(view, enemy)->life;
        if (can_strike(&mind, enemy, mind.actions) && (may_kill || is_safe) &&
            !smog_qualifies(view, view->viewer))
            THINK(&mind, STRIKING, 0, again, 0);
    }
    THINK(&mind, RESTING, 0, pass, 0);
}

static bool may_answer(const struct view *view, figure_id id)
{
    const struct figure *figure = smog_figure(view, id);
    if (view->asked.figure)
        return id == view->asked.figure;
    return figure->seat == view->viewer && !figure->fallen && !figure->acted;
}

static void think_for(const struct view *view, figure_id figure, GArray *ideas)
{
    switch (view->asked.decision.kind) {
    case DECISION(approach):
    case DECISION(placement):
        think(&(struct mind){.ideas = ideas}, RESTING, 0, DEED(figure, deploy, 0));
        break;
    case DECISION(action):
        think_of_acting(view, figure, ideas);
        break;
    case DECISION(encore):
        think_of_acting_again(view, figure, ideas);
        break;
    }
}

void smog_suggest(const struct view *view, GString *orders)
{
    if (is_asked(view) && view->asked.decision.kind == DECISION(muster)) {
        g_string_append(orders, "recruit");
        return;
    }

    g_autoptr(GArray) ideas = g_array_new(false, false, sizeof(struct idea));
    FOR_EACH_FIGURE (figure, view)
        if (is_asked(view) && may_answer(view, figure))
            think_for(view, figure, ideas);

    g_array_sort(ideas, by_rank);
    for (guint i = 0; i < ideas->len && orders->len == 0; i++) {
        const struct command *command = &g_array_index(ideas, struct idea, i).command;
        struct command settled = *command;

        if (smog_verbs[command->record.kind].settle(&(struct choice){view}, &settled,
                                                    &(struct refusal){0})) {
            g_autofree char *text = labelled_text(view, command);
            g_string_append(orders, text);
        }
    }
}

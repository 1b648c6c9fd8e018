/*
 * The built-in player's orders. It plans a round on a guess: the figure with the best idea goes
 * first and follows its ideas while they last, and then the next. The enemy moves in between, so
 * every order is an aim, with something to fall back on.
 */
#include "rules/alkemy/berths.h"
#include "rules/alkemy/player/player.h"
#include "rules/skirmish/words.h"

enum { FEW = 3 };

static void suggest_set_up(const struct view *view, GString *orders)
{
    int pieces = 0;

    FOR_EACH_SCENERY (piece)
        pieces += !scenery_piece(view, piece);
    for (int i = 0; i < pieces; i += SIDES)
        g_string_append(orders, "place scenery\n");
    for (int i = alkemy_components_placed(view, view->viewer); i < COMPONENTS; i++)
        g_string_append(orders, "place a component\n");
    FOR_EACH_MODEL (who, view) {
        figure_id first = first_of(view, who);
        bool singly = first == active_in(view)->troop || troop_of(view, who)->count == 1;

        if (seat_of(view, who) == view->viewer && !is_on_table(view, who) &&
            (singly || who == first))
            g_string_append_printf(orders, "%s: deploy\n",
                                   singly ? figure_name(view, who) : troop_of(view, who)->squad);
    }
}

static void write_order(const struct view *view, const struct command *order, GString *line)
{
    const struct deed *deed = deed_of(order);

    switch (order->record.kind) {
    case VERB(take):
        g_string_append_printf(line, "take manhole %d", deed->manhole);
        break;
    case VERB(move):
        g_string_append_printf(line, "%s to manhole %d", deed->run ? "run" : "walk",
                               deed->way.landmark);
        break;
    case VERB(attack):
    case VERB(shoot):
        g_string_append(line, order->record.kind == VERB(shoot) ? "shoot" : "attack");
        if (deed->target)
            g_string_append_printf(line, " %s", figure_name(view, deed->target));
        break;
    case VERB(collect):
        g_string_append_printf(line, "collect from %s", scenery_piece(view, deed->piece)->name);
        break;
    case VERB(cast):
        g_string_append_printf(line, "cast %s", formula_of(view, deed->formula)->name);
        if (deed->patient)
            g_string_append_printf(line, " on %s", figure_name(view, deed->patient));
        if (deed->way.landmark)
            g_string_append_printf(line, " toward manhole %d", deed->way.landmark);
        break;
    default:
        g_string_append(line, "concentrate");
    }
}

static bool is_an_attack(const struct command *order)
{
    return order->record.kind == VERB(attack) || order->record.kind == VERB(shoot);
}

/* One of only a few might be the last when the order comes due, and the umpire never picks that. */
static void unname_victim(const struct view *view, struct command *order)
{
    struct deed *deed = (struct deed *)order->record.body;
    int foes = 0;

    FOR_EACH_MODEL (other, view)
        foes += is_foe(view, order->figure, other);
    if (foes > FEW)
        return;
    deed->target = NOBODY;
    if (is_foe(view, order->figure, deed->patient))
        deed->patient = NOBODY;
}

/* Carries the best idea that proves possible out on the guess. */
static bool follow_idea(struct guess *guess, figure_id who, struct command *order)
{
    struct ideas ideas = alkemy_ideas(&guess->view, who);

    for (int i = 0; i < ideas.count; i++) {
        *order = ideas.list[i].order;
        unname_victim(&guess->view, order);
        if (alkemy_suppose(guess, order))
            return true;
    }
    return false;
}

static const char *fallback_for(const struct command *order)
{
    return is_an_attack(order) && !deed_of(order)->target ? " or take a manhole or wait"
                                                          : " or attack or wait";
}

/* Returns whether it is left on watch with enough AP to act again. */
static bool plan_figure(struct guess *guess, figure_id who, GString *orders)
{
    const struct view *view = &guess->view;
    struct command order = {0};
    int count = 0;

    alkemy_guess(guess, view, who);
    g_string_append_printf(orders, "%s: ", figure_name(view, who));
    while (!is_an_attack(&order) && follow_idea(guess, who, &order)) {
        g_string_append(orders, count ? ", then " : "");
        write_order(view, &order, orders);
        g_string_append(orders, count++ ? " if possible" : fallback_for(&order));
    }

    bool has_more =
        count > 0 && !is_an_attack(&order) && figure_of(view, who)->points > AGAIN_POINTS;
    g_string_append(orders, count == 0 ? "wait\n" : has_more ? ", then wait\n" : "\n");
    return has_more;
}

static int urgency_of(const struct view *view, figure_id who)
{
    struct guess guess;

    alkemy_guess(&guess, view, who);

    struct ideas ideas = alkemy_ideas(&guess.view, who);
    return ideas.count > 0 ? ideas.list[0].worth : 0;
}

static figure_id most_urgent(const struct view *view, company waiting)
{
    figure_id next = NOBODY;
    int best = -1;

    FOR_EACH_MODEL (who, view) {
        int urgency = waiting & ONLY_FIGURE(who) ? urgency_of(view, who) : -1;

        if (urgency > best) {
            best = urgency;
            next = who;
        }
    }
    return next;
}

/* Those that must be answered for now: the figure that is acting, or else the rest of its card. */
static company pressing(const struct view *view)
{
    if (active_in(view)->who)
        return ONLY_FIGURE(active_in(view)->who);
    return active_in(view)->troop ? company_where(view, alkemy_may_begin) : 0;
}

static bool has_something_to_do(const struct view *view, figure_id who)
{
    struct guess guess;
    struct command order;

    alkemy_guess(&guess, view, who);
    return follow_idea(&guess, who, &order);
}

/* To wait does not use the turn, so one that has had orders is given more only if it can act. */
static company unordered(const struct view *view)
{
    company figures = 0;

    FOR_EACH_MODEL (who, view) {
        if (seat_of(view, who) == view->viewer && points_to_act(view, who) > 0 &&
            (!figure_of(view, who)->minded || has_something_to_do(view, who)))
            figures |= ONLY_FIGURE(who);
    }
    return figures;
}

/* What is kept back to react with is spent once the rest have acted, if it was not needed. */
static void suggest_round(const struct view *view, GString *orders)
{
    company first = pressing(view), waiting = first | unordered(view), watching = 0;
    struct guess guess;

    if (waiting)
        alkemy_guess(&guess, view, __builtin_ctzll(first ? first : waiting));
    else
        g_string_append(orders, "pass\n");
    while (waiting) {
        figure_id who = most_urgent(&guess.view, waiting & first ? waiting & first : waiting);

        watching |= plan_figure(&guess, who, orders) ? ONLY_FIGURE(who) : 0;
        waiting &= ~ONLY_FIGURE(who);
    }
    FOR_EACH_MODEL (who, view) {
        if (watching & ONLY_FIGURE(who))
            g_string_append_printf(orders, "%s: attack or wait\n", figure_name(view, who));
    }
}

static const char *reaction_for(const struct view *view)
{
    figure_id who = view->asked.figure, foe = prompt_in(view)->foe;

    if (is_at(view, AT(parting)))
        return alkemy_is_last(view, foe) ? "let them go" : "strike";
    if (is_at(view, AT(under_fire)))
        return profile_of(view, who)->range && !alkemy_is_last(view, foe)
                   ? "shoot back or take cover or wait"
                   : "take cover or wait";
    if (is_at(view, AT(defence)) && alkemy_is_last(view, foe))
        return "parry";
    if (is_at(view, AT(defence)))
        return alkemy_could_kill(view, foe, who) ? LAST_DITCH : EVEN_MIX;
    return figure_of(view, foe)->points > 0 ? EVEN_MIX : "brutal";
}

void alkemy_suggest(const struct view *view, GString *orders)
{
    if (view->round == 0)
        suggest_set_up(view, orders);
    else if (is_at(view, AT_A_TURN))
        suggest_round(view, orders);
    else if (is_at(view, AT(initiative)))
        g_string_append(orders, "go first\n");
    else
        g_string_append_printf(orders, "%s: %s\n", figure_name(view, view->asked.figure),
                               reaction_for(view));
}

/* A fighter's line: two actions, of which only the first is written if it has only one. */
#include "rules/necromunda/decisions.h"
#include "rules/necromunda/player/chances.h"
#include "rules/necromunda/player/lines.h"
#include "rules/necromunda/score.h"

enum { SAFE_LEAD = 1 };

struct line {
    const struct view *view;
    figure_id who;
    const struct errand *errand;
    int actions; /* that it has yet to be given */
    GString *text;
};

G_GNUC_PRINTF(2, 3)
static void act(struct line *line, const char *format, ...)
{
    va_list arguments;

    if (line->actions-- <= 0)
        return;
    if (!g_str_has_suffix(line->text->str, " "))
        g_string_append(line->text, ", then ");
    va_start(arguments, format);
    g_string_append_vprintf(line->text, format, arguments);
    va_end(arguments);
}

#define GOAL(line) necro_goal_name((line)->view, (line)->errand).text

static bool holds_its_ground(const struct line *line)
{
    return line->errand->purpose == TO_HOLD &&
           necro_would_hold(line->view, line->errand, point_under(line->view, line->who));
}

/* Aiming is only for a shot that it has now, and is passed over if it has been Pinned meanwhile. */
static void take_aim(struct line *line)
{
    if (line->actions == ACTIONS && necro_best_chance(line->view, line->who) > 0)
        act(line, "aim if possible");
}

static void stand_guard(struct line *line)
{
    take_aim(line);
    act(line, "fight or shoot or reload or wait");
}

/* With nobody in its sights it seeks them out, unless that would only risk a safe lead. */
static void harry(struct line *line)
{
    const struct view *view = line->view;
    int lead = necro_score(view, view->viewer) - necro_score(view, rival_of(view->viewer));

    act(line, lead > necro_points_at_large(view) + SAFE_LEAD ? "attack or take cover or wait"
                                                             : "attack or advance or wait");
}

static void hunt(struct line *line)
{
    const struct view *view = line->view;
    bool has_shot = necro_best_chance(view, line->who) > 0;
    spot_id spot = has_shot ? NOWHERE : necro_spot_to_shell(view, line->who);

    if (line->actions == ACTIONS && necro_has_a_ward_near(view, line->who))
        act(line, "escort or attack or advance or wait");
    else if (spot)
        act(line, "attack or shoot at %s or advance or wait", point_text(point_of(spot)).text);
    else if (!has_shot && necro_has_a_scent(view, line->who) &&
             !necro_has_taken(view, line->who, ACTION_SCAN))
        act(line, "attack or scan or wait");
    else if (!necro_has_a_charge(view, line->who))
        take_aim(line);
    if (!has_shot && line->actions == ACTIONS)
        harry(line);
    harry(line);
}

static void fetch(struct line *line)
{
    hundredths way = line->errand->way;

    if (way == 0) {
        act(line, "grab or attack or wait");
        act(line, "attack or take cover or wait");
    } else if (way <= necro_move(line->view, line->who) && !line->errand->shut) {
        act(line, "move toward %s if possible", GOAL(line));
        act(line, "grab or attack or wait");
    } else {
        act(line, "move toward %s if possible", GOAL(line));
        act(line, "move toward %s or attack or wait", GOAL(line));
    }
}

static void rescue(struct line *line)
{
    act(line, "escort or move toward %s if possible", GOAL(line));
    act(line, "attack or move toward %s or wait", GOAL(line));
}

/* It shoots its way in while there is time, with an action a round to spare for standing up. */
static void storm(struct line *line)
{
    const struct view *view = line->view;
    int moves = (line->errand->way - 1) / MAX(necro_move(view, line->who), 1) + 1;

    if (line->errand->barred && line->actions == ACTIONS && necro_rounds_left(view) <= 2)
        act(line, "charge or move toward %s if possible", GOAL(line));
    else if (moves + 1 < necro_rounds_left(view))
        take_aim(line);
    else
        act(line, "move toward %s if possible", GOAL(line));
    while (line->actions > 0) {
        if (moves <= necro_rounds_left(view))
            act(line, "attack or move toward %s or wait", GOAL(line));
        else
            act(line, "move toward %s or attack or wait", GOAL(line));
    }
}

static void break_in(struct line *line)
{
    while (line->actions > 0)
        act(line, "open or move toward %s or attack or wait",
            landmark_of(line->view, line->errand->lock)->name);
}

static void screen(struct line *line)
{
    const struct view *view = line->view;
    struct shot smoke = necro_smoke_screen(view, line->who);

    if (smoke.slot != NO_SLOT && line->actions == ACTIONS && line->errand->way > 0)
        act(line, "throw %s at %s if possible", weapon_in(view, line->who, smoke.slot)->name,
            point_text(point_of(smoke.place)).text);
}

static void run_errand(struct line *line)
{
    static void (*const ways[])(struct line *) = {
        [TO_HUNT] = hunt, [TO_GRAB] = fetch, [TO_ESCORT] = rescue, [TO_HOLD] = storm};

    if (holds_its_ground(line)) {
        stand_guard(line);
    } else if (line->errand->lock) {
        break_in(line);
    } else {
        screen(line);
        ways[line->errand->purpose](line);
    }
}

/* It is worth going together if a friend has somebody to shoot. A Champion defers to a Leader. */
static bool should_lead(const struct view *view, figure_id who)
{
    enum role role = necro_role(view, who);
    bool worthwhile = false;

    if ((role != ROLE_LEADER && role != ROLE_CHAMPION) || active_in(view)->who ||
        necro_has_group(view))
        return false;
    FOR_EACH_FIGURE (other, view) {
        if (!necro_are_friends(view, who, other) || !is_ready(view, other) ||
            is_down(view, other) || !necro_are_within(view, who, other, FELLOWSHIP))
            continue;
        if (role == ROLE_CHAMPION && necro_role(view, other) == ROLE_LEADER)
            return false;
        worthwhile |= necro_best_chance(view, other) > 0;
    }
    return worthwhile;
}

static bool is_helpless(const struct view *view, figure_id who)
{
    return is_down(view, who) || is_compelled(view, who) || necro_actions_left(view, who) == 0;
}

void necro_plan_fighter(const struct view *view, figure_id who, const struct errand *errand,
                        GString *orders)
{
    struct line line = {view, who, errand, necro_actions_left(view, who) - is_prone(view, who),
                        orders};

    g_string_append_printf(orders, "%s: ", figure_name(view, who));
    if (is_helpless(view, who)) {
        g_string_append(orders, is_compelled(view, who) && necro_actions_left(view, who) == ACTIONS
                                    ? "run for it or wait\n"
                                    : "wait\n");
        return;
    }
    if (should_lead(view, who))
        g_string_append(orders, "lead if possible, ");
    line.actions = MAX(line.actions, 1);
    if (!is_engaged(view, who))
        run_errand(&line);
    else if (necro_hindrance(view, who) && !necro_usual_opponent(view, who))
        act(&line, "disengage or wait");
    else
        act(&line, necro_hindrance(view, who) ? "attack or wait" : "escort or attack or wait");
    g_string_append_c(orders, '\n');
}

void necro_plan_newcomer(const struct view *view, figure_id who, const struct errand *errand,
                         bool pinned, GString *orders)
{
    struct line line = {view, who, errand, ACTIONS - pinned, orders};

    g_string_append_printf(orders, "%s: ", figure_name(view, who));
    if (errand->purpose == TO_GRAB) {
        act(&line, "grab or move toward %s or wait", GOAL(&line));
        act(&line, "grab or attack or move toward %s or wait", GOAL(&line));
    } else if (errand->purpose == TO_ESCORT) {
        rescue(&line);
    } else if (necro_gear(view, who, GEAR_SCANNER) && necro_blips(view, rival_of(view->viewer))) {
        act(&line, "attack or scan or wait");
    }
    while (line.actions > 0) {
        if (errand->purpose == TO_HOLD)
            act(&line, "attack or move toward %s or wait", GOAL(&line));
        else
            act(&line, "attack or advance or wait");
    }
    g_string_append_c(orders, '\n');
}

int necro_fighter_urgency(const struct view *view, figure_id who, const struct errand *errand)
{
    hundredths reach = is_prone(view, who) ? 0 : necro_move(view, who);

    if (is_helpless(view, who))
        return IDLE;
    if (is_engaged(view, who) || necro_has_a_charge(view, who))
        return RACING;
    if ((errand->purpose == TO_GRAB || errand->purpose == TO_ESCORT) && errand->way <= reach)
        return RACING + 1;

    int chance = necro_best_chance(view, who);
    return chance ? SHOOTING + chance : MARCHING;
}

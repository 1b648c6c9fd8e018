#include "rules/smog/player/line.h"

#include "orders/canonical.h"
#include "rules/smog/player/ideas.h"
#include "rules/smog/player/purpose.h"
#include "rules/smog/sight.h"

void smog_begin_line(const struct view *view, figure_id who, GString *orders)
{
    g_string_append_printf(orders, "%s%s: ", orders->len > 0 ? "\n" : "", figure_name(view, who));
}

static void write_command(const struct view *view, const char *joint, const struct command *command,
                          GString *orders)
{
    g_autofree char *text = command_text(view, command);

    g_string_append_printf(orders, "%s%s", g_str_has_suffix(orders->str, ": ") ? "" : joint, text);
}

void smog_write_then(const struct view *view, struct command command, GString *orders)
{
    write_command(view, ", then ", &command, orders);
}

void smog_write_or(const struct view *view, struct command command, GString *orders)
{
    write_command(view, " or ", &command, orders);
}

static void write_if_possible(GString *orders)
{
    g_string_append(orders, " if possible");
}

static int enemies_of(const struct view *view, figure_id who)
{
    int enemies = 0;

    FOR_EACH_FIGURE (figure, view)
        enemies += smog_are_enemies(view, who, figure) && !smog_figure(view, figure)->fallen;
    return enemies;
}

static figure_id whichever_enemy(const struct view *view, figure_id who)
{
    return enemies_of(view, who) == 1 ? smog_prey_of(view, who) : AN_ENEMY;
}

static bool is_gunner(const struct view *view, figure_id who)
{
    return smog_character(view, who)->marksmanship >= MAX(1, smog_combat(view, who));
}

/* What a figure does with the actions that its cards leave it. */
static struct command last_walk(const struct view *view, const struct course *course)
{
    figure_id who = course->who;
    enum purpose purpose = smog_purpose(view, view->viewer);

    if (purpose == TO_RUN)
        return DEED(who, escape, .border = opposite(smog_league(view, view->viewer)->border));
    if (purpose == TO_HIDE || smog_should_retire(view, who))
        return DEED(who, cover, 0);

    const struct command *blow = smog_course_has(course, VERB(attack));
    figure_id prey = blow ? BODY(deed, &blow->record)->target : smog_prey_of(view, who);
    if (purpose == TO_CHASE)
        return DEED(who, head_off, .target = prey);
    if (is_gunner(view, who) && !blow && purpose == TO_KILL)
        return DEED(who, cover, .whom = prey);
    return DEED(who, close_in, .target = prey);
}

/* "Fire at Jack" says it better than "move and fire at Jack", if it is known to need no walk. */
static struct command plainest(const struct view *view, struct command command)
{
    const struct verb *verb = &smog_verbs[command.record.kind];
    struct command settled = command;

    if (verb->sequel && smog_can_settle(view, &settled) &&
        verb->sequel == &smog_verbs[settled.record.kind])
        command.record.kind = settled.record.kind;
    return command;
}

static void write_other_targets(const struct view *view, const struct command *command,
                                GString *orders)
{
    figure_id who = command->figure;

    if (enemies_of(view, who) == 1 && !BODY(deed, &command->record)->card)
        return;
    if (command->record.kind == VERB(attack))
        smog_write_or(view, DEED(who, attack, .target = whichever_enemy(view, who)), orders);
    if (command->record.kind == VERB(snipe))
        smog_write_or(view, DEED(who, fire, .target = whichever_enemy(view, who)), orders);
}

/* Before the Approach is over, a League hopes for the cards that it has yet to draw. */
static card_pick curse_in_prospect(const struct view *view)
{
    for (int half = 0; view->round == 0 && half < smog_pack(view)->half_count; half++) {
        if (smog_pack(view)->halves[half].effect == HARM)
            return smog_pick_of(half);
    }
    return smog_pick_held(view, HARM);
}

/* A spell or a shot that has no target now may have one when the figure's turn comes. */
static void write_hopes(const struct view *view, const struct course *course, GString *orders)
{
    figure_id who = course->who;
    figure_id enemy = whichever_enemy(view, who);
    bool has_bullets = view->round == 0 || smog_league(view, view->viewer)->held.marksmanship > 0;

    if (course->count == 0 && smog_ether(view, who) >= MAX(1, smog_combat(view, who)) &&
        curse_in_prospect(view)) {
        smog_write_then(view, DEED(who, seek, .spell = curse_in_prospect(view), .whom = enemy),
                        orders);
        write_if_possible(orders);
    }
    if (is_gunner(view, who) && has_bullets && !smog_course_has(course, VERB(snipe)) &&
        smog_marksmanship(view, who) > 0) {
        smog_write_then(view, DEED(who, snipe, .target = enemy), orders);
        write_if_possible(orders);
    }
}

/* The blow, or failing that the walk. Whatever came before may have used the last action. */
static void write_blow(const struct view *view, const struct course *course,
                       const struct command *blow, struct command walk, GString *orders)
{
    bool comes_first = g_str_has_suffix(orders->str, ": ");

    smog_write_then(view, *blow, orders);
    if (smog_course_has(course, VERB(attack)))
        write_other_targets(view, blow, orders);
    smog_write_or(view, walk, orders);
    if (!comes_first)
        write_if_possible(orders);
}

void smog_write_course(const struct view *view, const struct course *course, bool at_once,
                       GString *orders)
{
    figure_id who = course->who;
    struct command walk = last_walk(view, course);
    bool is_bold = walk.record.kind != VERB(escape) &&
                   (walk.record.kind != VERB(cover) || BODY(deed, &walk.record)->whom);
    const struct command *blow = smog_course_has(course, VERB(attack));

    for (int i = 0; i < course->count - (blow != NULL); i++) {
        const struct command *command = &course->commands[i];

        smog_write_then(view, at_once && i == 0 ? plainest(view, *command) : *command, orders);
        if (at_once && i == 0)
            continue;
        write_other_targets(view, command, orders);
        write_if_possible(orders);
    }
    if (!at_once && is_bold)
        write_hopes(view, course, orders);

    if (blow && at_once && course->count == 1)
        smog_write_then(view, *blow, orders);
    else if (blow)
        write_blow(view, course, blow, walk, orders);
    else if (!at_once && is_bold && !course->holds_back && walk.record.kind != VERB(cover))
        write_blow(view, course, &DEED(who, attack, .target = whichever_enemy(view, who)), walk,
                   orders);
    if (blow ? !is_bold : at_once || !is_bold || course->holds_back || walk.record.kind == VERB(cover))
        smog_write_then(view, walk, orders);
}

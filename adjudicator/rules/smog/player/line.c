#include "rules/smog/player/line.h"

#include "orders/canonical.h"
#include "rules/smog/player/ideas.h"
#include "rules/smog/player/purpose.h"
#include "rules/smog/victory.h"

/* After that even gunners close in, or two of them could lurk for ever. */
enum { ROUNDS_OF_CAUTION = 8 };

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

/* Whether the figure is to seek the enemy out, or to keep clear. */
static bool is_bold(const struct view *view, figure_id who)
{
    enum purpose purpose = smog_purpose(view, view->viewer);

    return purpose != TO_RUN && purpose != TO_HIDE && enemies_of(view, who) > 0 &&
           !smog_should_retire(view, who);
}

/* What a figure does with the actions that its cards leave it. */
static struct command last_walk(const struct view *view, figure_id who)
{
    enum purpose purpose = smog_purpose(view, view->viewer);

    if (purpose == TO_RUN)
        return DEED(who, escape, .border = smog_escape_border(view, view->viewer));
    if (!is_bold(view, who))
        return DEED(who, cover, 0);
    if (purpose == TO_CHASE)
        return DEED(who, head_off, .target = smog_prey_of(view, who));
    if (purpose == TO_KILL && smog_is_gunner(view, who) && view->round <= ROUNDS_OF_CAUTION)
        return DEED(who, cover, .whom = smog_prey_of(view, who));
    return DEED(who, close_in, .target = smog_prey_of(view, who));
}

/* "Fire at Jack" says it better than "move and fire at Jack", if it is known to need no walk. */
static struct command plainest(const struct view *view, struct command command)
{
    int sequel = smog_verbs[command.record.kind].sequel;
    struct command settled = command;

    if (sequel && smog_can_settle(view, &settled) && sequel == settled.record.kind)
        command.record.kind = settled.record.kind;
    return command;
}

/* An order that may have become impossible by the time that it is due. */
static void write_attempt(const struct view *view, struct command command, GString *orders)
{
    figure_id who = command.figure;
    struct command any_shot = DEED(who, fire, .target = whichever_enemy(view, who));
    const struct deed *aim = BODY(deed, &command.record);

    smog_write_then(view, command, orders);
    if (command.record.kind == VERB(snipe) && aim->target != BODY(deed, &any_shot.record)->target)
        smog_write_or(view, any_shot, orders);
    g_string_append(orders, " if possible");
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
    card_pick curse = curse_in_prospect(view);
    bool has_bullets = view->round == 0 || smog_league(view, view->viewer)->held.marksmanship > 0;

    if (course->count == 0 && curse && smog_ether(view, who) >= MAX(1, smog_combat(view, who)))
        write_attempt(view, DEED(who, seek, .spell = curse, .whom = enemy), orders);
    if (smog_is_gunner(view, who) && has_bullets && smog_marksmanship(view, who) > 0 &&
        !smog_course_has(course, VERB(snipe)))
        write_attempt(view, DEED(who, snipe, .target = enemy), orders);
}

/* "Go for" is a blow if there is one to be struck, and otherwise the walk. */
static struct command ending_of(const struct view *view, const struct course *course, bool at_once)
{
    const struct command *blow = smog_course_has(course, VERB(attack));
    struct command ending = blow ? *blow : last_walk(view, course->who);
    bool is_sure = at_once && course->count == (blow != NULL);

    if (!is_sure && (blow || (ending.record.kind != VERB(cover) && !course->holds_back)))
        ending.record.kind = VERB(pursue);
    else if (!blow && ending.record.kind != VERB(cover) && smog_is_engaged(view, course->who))
        ending = DEED(course->who, done, 0);
    return ending;
}

static bool is_brought_to_bay(const struct view *view, figure_id who)
{
    struct command walk = last_walk(view, who);

    return walk.record.kind == VERB(escape) &&
           !smog_is_escape(view, view->viewer, smog_square_of(view, who)) &&
           smog_can_settle(view, &walk) && walk.record.kind == VERB(done);
}

bool smog_write_course(const struct view *view, const struct course *course, bool at_once,
                       GString *orders)
{
    bool bold = is_bold(view, course->who);
    bool at_bay = at_once && course->count == 0 && is_brought_to_bay(view, course->who);
    struct command ending = bold ? ending_of(view, course, at_once) : last_walk(view, course->who);

    for (int i = 0; i < course->count; i++) {
        struct command command = course->commands[i];

        if (bold && command.record.kind == VERB(attack))
            break;
        if (at_once && i == 0)
            smog_write_then(view, plainest(view, command), orders);
        else
            write_attempt(view, command, orders);
    }
    if (at_bay)
        write_attempt(view, DEED(course->who, attack, .target = AN_ENEMY), orders);
    if (bold && !at_once)
        write_hopes(view, course, orders);
    smog_write_then(view, ending, orders);
    return at_bay || smog_course_has(course, VERB(attack)) || ending.record.kind == VERB(pursue);
}

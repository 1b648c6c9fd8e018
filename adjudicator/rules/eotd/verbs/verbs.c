#include "rules/eotd/verbs/verbs.h"

#include "engine/shorthand.h"
#include "rules/eotd/berths.h"

static const struct shape deed_shape =
    SHAPE(struct deed, BY_NOBODY, WAY_FIELDS, FIELD(struct deed, target, .domain = &figure_domain),
          FIELD(struct deed, up), FIELD(struct deed, down));

static bool settle_deduce(const struct choice *choice, struct command *command,
                          struct refusal *refusal)
{
    return eotd_is_conceivable(choice->view, command, refusal);
}

/* If no shift would turn the roll, it goes away from the one that would turn it for the rival. */
static bool settle_spend(const struct choice *choice, struct command *command,
                         struct refusal *refusal G_GNUC_UNUSED)
{
    const struct view *view = choice->view;
    const struct toss *toss = BODY(toss, &view->asked.decision);
    struct deed *deed = eotd_deed_in(command);
    int shift = deed->up - deed->down;

    if (!shift)
        shift = eotd_turning_shift(view, toss, view->viewer);
    if (!shift)
        shift = -eotd_turning_shift(view, toss, rival_of(view->viewer));
    if (!shift)
        shift = eotd_side(view, toss->in_hand ? toss->whom : toss->who) == view->viewer ? 1 : -1;
    *deed = (struct deed){.up = shift > 0, .down = shift < 0};
    return true;
}

static bool settle_fight(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    const struct view *view = choice->view;
    bits fights = BODY(agenda, &view->asked.decision)->fights;
    struct deed *deed = eotd_deed_in(command);

    /* "Holmes fights first." */
    if (eotd_side(view, command->figure) == DETECTIVES_SEAT && command->figure)
        deed->target = command->figure;
    command->figure = NOBODY;
    if (!deed->target)
        deed->target = eotd_first_fight(view);
    return (model_of(view, deed->target) && (fights & BIT(deed->target))) ||
           REFUSE(refusal, NO_FIGHT_LEFT, .whom = deed->target);
}

#define BERTH \
    "[(at|on|to|) {place}|(near|by|beside)" WAY_GOAL "|(on|at|in) (the|) {direction} [edge]]"

/* clang-format off */
const struct verb eotd_verbs[] = {
    VERB_OF(place, "(place|put) [{target}] " BERTH,
        .answers = AT(placement), .impersonal = true, .settle = eotd_settle_place,
        .help = "place near 20,24\n"
                "Puts down the next of the Public or the Peelers, if the table is set by mail."),
    VERB_OF(deploy, "deploy [{self}] " BERTH,
        .answers = AT(deployment), .settle = eotd_settle_deploy,
        .help = "Ripper: deploy on the west edge\n"
                "The same for a figure of your own. \"At\" is exact, and \"near\" never fails."),

    VERB_OF(move, MOVE_PHRASE,
        .answers = AT(action) | AT(beat), .settle = eotd_settle_move,
        .help = "Holmes: move toward the monument\n"
                "A walk. Also: move 3 north-east, move to 24,40, take cover, retreat from Ripper."),
    VERB_OF(run, "(run|dash|hurry) [{self}] " WAY,
        .answers = AT(action), .settle = eotd_settle_run,
        .help = "Watson: run toward Ripper\n"
                "Twice as far as a walk, with no action after it."),
    VERB_OF(charge, "(charge|attack|engage|strike|kill) [(at|) {target}]",
        .answers = AT(action), .settle = eotd_settle_charge,
        .help = "Ripper: charge Coster\n"
                "A run into a fight with an enemy in sight. With no name, the nearest victim."),
    VERB_OF(stay, "(stay|stand|hold) [still|put]",
        .answers = AT(action) | AT(beat), .settle = eotd_settle_stay,
        .help = "Watson: take cover or stay\n"
                "Gives up the move and keeps the action."),
    VERB_OF(shoot, "(shoot|fire) [(at|on|) {target}]",
        .answers = AT(action), .settle = eotd_settle_shoot,
        .help = "Holmes: shoot Ripper\n"
                "At the nearest enemy in sight, after a walk or none. It is aimed if it can be."),
    VERB_OF(mesmerise, "(mesmerise|mesmerize|hypnotise) {target} [" WAY "]",
        .answers = AT(action), .settle = eotd_settle_mesmerise,
        .help = "Ripper: mesmerise Coster\n"
                "Draws an enemy to him. Or say where it is to go: mesmerise Holmes away."),
    VERB_OF(done, "(done|wait|end)",
        .answers = AT(action) | AT(beat), .declines = true, .settle = settle_as_given,
        .help = "Watson: done\n"
                "Ends a figure's activation, as running out of orders does."),

    VERB_OF(relocate, "(relocate|vanish|spread (rumours|rumors|gossip)|rumours [and gossip])"
                      " [(to|at) {place}|{away} [from {whom}]|(toward|towards|to|near)" WAY_GOAL
                      "|[{distance}] {direction}]",
        .answers = AT(occurrence), .settle = eotd_settle_relocate,
        .help = "Ripper: relocate toward Nurse\n"
                "Rumours and Gossip, for 2 Influence: up to 12 inches, in the next Maintenance."),
    VERB_OF(deduce, "(deduce|elementary [my dear watson])",
        .answers = AT(occurrence), .settle = settle_deduce,
        .help = "Holmes: deduce\n"
                "Elementary, for 2 Influence: an extra activation, in the next Maintenance."),

    VERB_OF(spend, "(spend|use) (influence|an influence|1 influence) [{up}|{down}]",
        .answers = AT(influence), .impersonal = true, .settle = settle_spend,
        .help = "when it would turn the roll: spend influence\n"
                "Shifts a die by 1: in your favour, unless you say up or down."),
    VERB_OF(fight, "(fight|settle) [{target}] first",
        .answers = AT(precedence), .settle = settle_fight,
        .help = "fight Holmes first\n"
                "Picks the next of several fights, if you have the initiative."),
    VERB_OF(pass, "(pass|let it stand)",
        .answers = AT(action) | AT(beat) | AT(occurrence) | AT(influence), .declines = true,
        .settle = settle_as_given,
        .help = "when the roll is for initiative: pass\n"
                "Lets a chance go by."),
    {.phrase = NULL},
};
/* clang-format on */

bool eotd_is_due(const struct view *view, const struct command *command)
{
    const struct model *model = &eotd_figure(view, command->figure)->model;

    if (view->asked.figure)
        return command->figure == view->asked.figure;
    if (is_at(view, AT(action)))
        return eotd_may_begin(view, view->viewer, command->figure);
    if (is_at(view, AT(deployment)))
        return model->seat == view->viewer && !model->spot;
    return true;
}

static bool check_occurrence(const struct view *view, figure_id who, figure_id invoker,
                             struct refusal *refusal)
{
    int have = eotd_influence(view, eotd_side(view, invoker));

    if (who && who != invoker)
        return REFUSE(refusal, NOT_THE_INVOKER, .who = who, .whom = invoker);
    return have >= OCCURRENCE_COST ||
           REFUSE(refusal, NO_INFLUENCE, .need = OCCURRENCE_COST, .have = have);
}

bool eotd_check_means(const struct view *view, figure_id who, int verb, struct refusal *refusal)
{
    const struct profile *profile = eotd_profile(view, who);
    bool may_be_roused = eotd_state(view)->alarm && view->viewer == DETECTIVES_SEAT;

    switch (verb) {
    case VERB(run):
    case VERB(charge):
        return !eotd_is_on_beat(view, who) || may_be_roused ||
               REFUSE(refusal, ON_THE_BEAT, .who = who);
    case VERB(shoot):
        return !who || *profile->gun.name || REFUSE(refusal, NO_GUN, .who = who);
    case VERB(mesmerise):
        return !who || profile->mesmerise || REFUSE(refusal, NO_POWER, .who = who);
    case VERB(relocate):
        return check_occurrence(view, who, eotd_ripper(view), refusal);
    case VERB(deduce):
        return check_occurrence(view, who, eotd_scenario(view)->sleuth, refusal);
    case VERB(spend):
        return eotd_influence(view, view->viewer) > 0 || REFUSE(refusal, NO_INFLUENCE, .need = 1);
    case VERB(place):
        return (view->round == 0 && eotd_part(view, eotd_next_to_place(view))->role >= PEELER) ||
               REFUSE(refusal, ALREADY_PLACED, .whom = NOBODY);
    case VERB(deploy):
        return !is_on_table(view, who) || REFUSE(refusal, ALREADY_PLACED, .whom = who);
    default:
        return true;
    }
}

bool eotd_is_conceivable(const struct view *view, const struct command *command,
                         struct refusal *refusal)
{
    const struct deed *deed = BODY(deed, &command->record);
    figure_id mover = deed->target ? deed->target : command->figure;

    if (!eotd_check_means(view, command->figure, command->record.kind, refusal))
        return false;
    if (check_place(view, mover, deed->way.place, refusal))
        return true;

    /* Where a figure may deploy is not known until its time comes. */
    if (!is_on_table(view, mover))
        refusal->need = NOWHERE;
    return false;
}

/* Orders to fight and to shoot, and the answers to them. */
#include "rules/alkemy/ground.h"
#include "rules/alkemy/verbs/settle.h"

bool alkemy_way_to_fight(const struct view *view, figure_id who, const struct deed *deed,
                         struct route *route)
{
    if (deed->charge)
        return alkemy_way_to_charge(view, who, deed->target, route);
    return deed->engage && alkemy_way_to_engage(view, who, deed->target, route);
}

/* Says how the figure would come into contact from where it stands, if it can. */
static bool closes(const struct view *view, figure_id who, struct deed *deed)
{
    struct route route;

    if (!deed->engage && alkemy_way_to_charge(view, who, deed->target, &route))
        deed->charge = true;
    else if (!deed->charge && alkemy_way_to_engage(view, who, deed->target, &route))
        deed->engage = true;
    else
        return false;
    return true;
}

/* Makes the command a walk or a run, if after that the figure could close and pay for a combat. */
static bool close_in(const struct view *view, struct command *command, bool runs)
{
    struct deed deed = *deed_of(command);
    figure_id who = command->figure;
    const struct profile *profile = profile_of(view, who);
    hundredths stride = runs ? profile->run : profile->walk;
    struct guess guess;

    if (alkemy_budget(view, command) <= (runs ? RUN_POINTS : 1) ||
        gap_of(view, who, deed.target) > stride + MAX(profile->charge, profile->walk))
        return false;

    spot_id place = alkemy_step_toward(view, who, base_of(view, deed.target), INCH, stride);
    alkemy_guess(&guess, view, who);
    guess.state.figures[who - 1].model.spot = place;
    if (!place || !closes(&guess.view, who, &deed))
        return false;
    *command = COMMAND(who, move, .way.place = place, .walk = !runs, .run = runs);
    return true;
}

/* `from_afar` lets it walk or run first. */
static bool settle_fight(const struct choice *choice, struct command *command, bool from_afar,
                         struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure, target = deed_of(command)->target;
    struct deed deed = *deed_of(command);

    if (!alkemy_check_enemy(view, who, target, refusal) ||
        !alkemy_check_points(view, command, 1, refusal))
        return false;
    if (are_touching(view, who, target)) {
        *command = COMMAND(who, fight, .target = target, .card = deed.card);
        return true;
    }
    if (!alkemy_check_free(view, who, refusal) || !alkemy_check_mobile(choice, who, refusal))
        return false;
    if (closes(view, who, &deed)) {
        *command = COMMAND(who, fight, .target = target, .card = deed.card, .charge = deed.charge,
                           .engage = deed.engage);
        return true;
    }
    return (from_afar && (close_in(view, command, false) || close_in(view, command, true))) ||
           REFUSE(refusal, BEYOND_REACH, .who = who, .whom = target,
                  .have = alkemy_budget(view, command));
}

bool alkemy_settle_fight(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    return settle_fight(choice, command, true, refusal);
}

static bool check_shot(const struct view *view, figure_id who, figure_id target,
                       struct refusal *refusal)
{
    hundredths range = profile_of(view, who)->range;

    return (range || REFUSE(refusal, NO_SHOOTER, .who = who)) &&
           alkemy_check_enemy(view, who, target, refusal) &&
           alkemy_check_free(view, who, refusal) &&
           alkemy_check_reach(view, who, target, range, refusal);
}

bool alkemy_settle_shot(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    figure_id who = command->figure, target = deed_of(command)->target;

    if (!alkemy_check_points(choice->view, command, 1, refusal) ||
        !check_shot(choice->view, who, target, refusal))
        return false;
    *command = COMMAND(who, shot, .target = target);
    return true;
}

/* A shooter shoots where it can, unless it has been given a card to fight with. */
static bool settle_either(const struct choice *choice, struct command *command, bool from_afar,
                          struct refusal *refusal)
{
    if (command->record.kind == VERB(shoot))
        return alkemy_settle_shot(choice, command, refusal);
    return (!deed_of(command)->card && alkemy_settle_shot(choice, command, refusal)) ||
           settle_fight(choice, command, from_afar, refusal);
}

/* The share of the target's life that it is likely to take; less if it must first go there. */
static int promise_of(const struct view *view, const struct command *settled, figure_id target)
{
    figure_id who = settled->figure;
    bool shoots = settled->record.kind == VERB(shot);
    struct odds odds =
        shoots ? alkemy_shot_odds(view, who, target)
               : alkemy_odds(view, alkemy_toss(view, who, profile_of(view, who)->combat, 0),
                             alkemy_blow(view, who, target, NORMAL));
    figure_id shield = shoots ? alkemy_cover(view, who, target).figure : NOBODY;

    if (shield && seat_of(view, shield) == seat_of(view, who))
        return 0;
    if (settled->record.kind == VERB(move))
        return 1;
    return 2 + 1000 * odds.damage / odds.ways / figure_of(view, target)->life;
}

/* It never picks the last enemy, whose death would draw the game, nor one behind a friend. */
static bool pick_target(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    const struct command aim = *command;
    figure_id squad = deed_of(command)->squad;
    int best = 0;

    FOR_EACH_MODEL (foe, view) {
        struct command trial = aim;

        deed_in(&trial)->target = foe;
        if (!is_foe(view, aim.figure, foe) || alkemy_is_last(view, foe) ||
            (squad && first_of(view, foe) != squad) ||
            !settle_either(choice, &trial, squad != NOBODY, refusal))
            continue;

        int promise = promise_of(view, &trial, foe);
        if (promise > best) {
            best = promise;
            *command = trial;
        }
    }
    return best > 0 || REFUSE(refusal, NO_TARGET, .who = aim.figure);
}

/* After its first attack, it goes on only with AP that are neither kept nor planned for. */
bool alkemy_settle_attack(const struct choice *choice, struct command *command,
                          struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;

    if (!alkemy_check_points(view, command, 1, refusal))
        return false;
    if (choice->optional && active_in(view)->who == who && active_in(view)->attacked &&
        points_to_act(view, who) <= alkemy_reserve(choice, who) + alkemy_plan_needs(choice, who))
        return REFUSE(refusal, SPOKEN_FOR, .who = who);
    return deed_of(command)->target ? settle_either(choice, command, true, refusal)
                                    : pick_target(choice, command, refusal);
}

bool alkemy_settle_card(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    enum card card = command->record.kind == VERB(parry) ? PARRY : deed_of(command)->card;

    if (!card)
        deed_in(command)->card = NORMAL;
    return card == INACTIVE || !is_at(choice->view, AT(defence)) ||
           alkemy_check_thrift(choice, command->figure, refusal);
}

bool alkemy_settle_shoot_back(const struct choice *choice, struct command *command,
                              struct refusal *refusal)
{
    return check_shot(choice->view, command->figure, prompt_in(choice->view)->foe, refusal) &&
           alkemy_check_thrift(choice, command->figure, refusal);
}

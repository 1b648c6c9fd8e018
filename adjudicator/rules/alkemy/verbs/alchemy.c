/* Orders to concentrate, to collect a component and to cast a formula. */
#include "rules/alkemy/ground.h"
#include "rules/alkemy/verbs/settle.h"

static bool check_alchemy(const struct view *view, const struct command *command,
                          struct refusal *refusal)
{
    figure_id who = command->figure;

    return (is_alchemist(view, who) || REFUSE(refusal, NO_ALCHEMIST, .who = who)) &&
           alkemy_check_points(view, command, 1, refusal) && alkemy_check_free(view, who, refusal);
}

bool alkemy_settle_concentrate(const struct choice *choice, struct command *command,
                               struct refusal *refusal)
{
    figure_id who = command->figure;

    if (!check_alchemy(choice->view, command, refusal))
        return false;
    *command = COMMAND(who, concentrate, .keep = 0);
    return figure_of(choice->view, who)->level < TOP_LEVEL ||
           REFUSE(refusal, AT_THE_TOP, .who = who);
}

static int nearest_store(const struct view *view, figure_id who)
{
    hundredths least = NO_WAY;
    int nearest = 0;

    FOR_EACH_SCENERY (piece) {
        hundredths gap = gap_between(base_of(view, who), scenery_piece(view, piece)->outline);

        if (alkemy_component_on(view, piece, NOBODY) && gap < least) {
            nearest = piece;
            least = gap;
        }
    }
    return nearest;
}

bool alkemy_settle_collect(const struct choice *choice, struct command *command,
                           struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id who = command->figure;
    int piece = deed_of(command)->piece ? deed_of(command)->piece : nearest_store(view, who);

    if (!check_alchemy(view, command, refusal))
        return false;
    if (!piece || !alkemy_component_on(view, piece, NOBODY))
        return REFUSE(refusal, NO_COMPONENT, .who = who, .thing = piece);
    if (!alkemy_approach(choice, command, (struct errand_at){MANHOLES + piece, 1, 1}, refusal))
        return false;
    if (command->record.kind != VERB(move))
        *command = COMMAND(who, collect, .piece = piece);
    return true;
}

bool alkemy_check_recipe(const struct view *view, const struct command *command,
                         struct refusal *refusal)
{
    const struct deed *deed = deed_of(command);
    const struct formula *formula = formula_of(view, deed->formula);
    figure_id who = command->figure, whom = deed->patient;

    if (!is_alchemist(view, who))
        return REFUSE(refusal, NO_ALCHEMIST, .who = who);
    if (!(profile_of(view, who)->known & BIT(deed->formula)))
        return REFUSE(refusal, UNKNOWN_RECIPE, .who = who, .thing = deed->formula);
    if (is_given(&deed->way) ? !formula->hastens : formula->hastens && !formula->heals)
        return REFUSE(refusal, WHITHER, .who = who, .whom = whom, .thing = deed->formula);
    if (!model_of(view, whom))
        return true;
    if (!is_for_friends(formula))
        return alkemy_check_enemy(view, who, whom, refusal);
    if (seat_of(view, whom) != seat_of(view, who))
        return REFUSE(refusal, NOT_A_FRIEND, .who = who, .whom = whom, .thing = deed->formula);
    return !model_of(view, whom)->fallen || REFUSE(refusal, FALLEN, .who = who, .whom = whom);
}

static int wounds_of(const struct view *view, figure_id who)
{
    return profile_of(view, who)->boxes - figure_of(view, who)->life;
}

/* The caster for a walk; else, in reach, the friend most hurt or the enemy with least life. */
static figure_id likeliest_patient(const struct view *view, figure_id who, const struct deed *deed)
{
    const struct formula *formula = formula_of(view, deed->formula);
    figure_id likeliest = NOBODY;
    int best = 0;

    if (is_given(&deed->way))
        return who;
    FOR_EACH_MODEL (other, view) {
        bool is_friend = seat_of(view, other) == seat_of(view, who);
        int need = is_friend ? wounds_of(view, other) : MAX_NUMBER - figure_of(view, other)->life;

        if (is_friend == is_for_friends(formula) && need > best &&
            (is_friend || !alkemy_is_last(view, other)) &&
            alkemy_reaches(view, who, other, formula->range)) {
            likeliest = other;
            best = need;
        }
    }
    return likeliest;
}

static bool check_effect(const struct choice *choice, figure_id who, struct deed *deed,
                         struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id whom = deed->patient;

    if (!is_given(&deed->way))
        return !formula_of(view, deed->formula)->heals || wounds_of(view, whom) > 0 ||
               REFUSE(refusal, UNHURT, .who = who, .whom = whom);
    return alkemy_check_free(view, whom, refusal) &&
           (whom != who || alkemy_check_mobile(choice, who, refusal)) &&
           alkemy_settle_way(view, whom, profile_of(view, whom)->walk, &deed->way, refusal);
}

/* An alchemist that is not yet at the formula's level concentrates first. */
bool alkemy_settle_cast(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    const struct formula *formula = formula_of(view, deed->formula);
    figure_id who = command->figure;
    int lack = formula->level - figure_of(view, who)->level;

    if (!alkemy_check_recipe(view, command, refusal) || !check_alchemy(view, command, refusal))
        return false;
    if (figure_of(view, who)->stones < formula->stones)
        return REFUSE(refusal, NO_STONES, .who = who, .thing = deed->formula);
    if (lack >= alkemy_budget(view, command))
        return REFUSE(refusal, TOO_SHALLOW, .who = who, .thing = deed->formula, .need = lack + 1,
                      .have = alkemy_budget(view, command));

    deed->patient = deed->patient ? deed->patient : likeliest_patient(view, who, deed);
    if (!model_of(view, deed->patient))
        return REFUSE(refusal, NO_PATIENT, .who = who, .thing = deed->formula);
    if (!alkemy_check_reach(view, who, deed->patient, formula->range, refusal) ||
        !check_effect(choice, who, deed, refusal))
        return false;
    deed->keep = 0;
    if (lack > 0)
        *command = COMMAND(who, concentrate, .keep = 0);
    return true;
}

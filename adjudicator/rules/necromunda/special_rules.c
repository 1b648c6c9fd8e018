/* Checks that a scenario's special rules agree with each other and with its sides. */
#include "rules/necromunda/content.h"

enum { USUAL_ROUNDS = 8, LAST_CLOCK = 27, OVERTIME = 3, LEAST_SIGHT = 2 };

static struct measure title_of(const struct special_rule *rule)
{
    return necro_word_for(&necro_rule_names, (int)rule->rule);
}

bool necro_check_party(const struct scenario *scenario, const enum party *party, struct flaw *flaw)
{
    return scenario->keyword || (*party != FOR_ATTACKER && *party != FOR_DEFENDER) ||
           FLAW(flaw, party, "there is no %s without the rule Attacker and Defender",
                necro_parties.words[*party]);
}

static bool check_side(const struct scenario *scenario, const enum party *side, struct flaw *flaw)
{
    if (scenario->keyword && (*side == FOR_SEAT_1 || *side == FOR_SEAT_2))
        return FLAW(flaw, side, "under Attacker and Defender the sides are attacker and defender");
    return necro_check_party(scenario, side, flaw);
}

static bool takes_a_side(const struct special_rule *rule)
{
    return rule->rule == FOG_OF_WAR || rule->rule == REINFORCEMENTS;
}

static bool takes_a_number(const struct special_rule *rule)
{
    return takes_a_side(rule) || rule->rule == PITCH_BLACK || rule->rule == ON_THE_CLOCK;
}

/* One that is given and means nothing to this rule, or NULL. */
static const void *stray_field(const struct special_rule *rule)
{
    if (rule->x && !takes_a_number(rule))
        return &rule->x;
    if (rule->side && !takes_a_side(rule))
        return &rule->side;
    if (rule->by && rule->rule != ATTACKER_AND_DEFENDER)
        return &rule->by;
    if (rule->when && rule->rule != REINFORCEMENTS)
        return &rule->when;
    return rule->owner_places && rule->rule != REINFORCEMENTS ? &rule->owner_places : NULL;
}

static bool check_fields(const struct special_rule *rule, struct flaw *flaw)
{
    const void *stray = stray_field(rule);

    if (stray)
        return FLAW(flaw, stray, "this is no part of %s", title_of(rule).text);
    if (takes_a_number(rule) && !rule->x && !rule->when)
        return FLAW(flaw, &rule->x, "%s needs its number, as \"x\"", title_of(rule).text);
    return rule->rule != ATTACKER_AND_DEFENDER || rule->by ||
           FLAW(flaw, &rule->by,
                "say who attacks \"by\": Gang Rating, Crew Rating, Selector or Random");
}

static bool take_keyword(struct scenario *scenario, struct flaw *flaw)
{
    bits listed = 0;

    for (int i = 0; i < scenario->rule_count; i++) {
        const struct special_rule *rule = &scenario->rules[i];

        if (!check_fields(rule, flaw))
            return false;
        if (listed & BIT(rule->rule) & ~(BIT(FOG_OF_WAR) | BIT(REINFORCEMENTS)))
            return FLAW(flaw, &rule->rule, "%s is listed twice", title_of(rule).text);
        listed |= BIT(rule->rule);
        if (rule->by)
            scenario->keyword = rule->by;
    }
    return true;
}

static bool check_sides(const struct scenario *scenario, struct flaw *flaw)
{
    const struct line_up *sides = scenario->sides;

    if (scenario->side_count != SIDES)
        return FLAW(flaw, sides, "a scenario has two sides");
    for (int i = 0; i < SIDES; i++) {
        if (!check_side(scenario, &sides[i].side, flaw))
            return false;
        if (sides[i].side == FOR_BOTH || (i > 0 && sides[i].side == sides[0].side))
            return FLAW(flaw, &sides[i].side, "each side needs an entry of its own");
    }
    return scenario->keyword != BY_CREW_RATING ||
           (sides[0].crew == sides[1].crew && sides[0].to_come == sides[1].to_come) ||
           FLAW(flaw, &sides[1].crew,
                "by Crew Rating the crews are picked before anyone knows who attacks, so \"crew\" "
                "and \"to_come\" must be the same for both sides");
}

static bool befog(const struct special_rule *rule, struct line_up *side, struct flaw *flaw)
{
    struct measure name = necro_word_for(&necro_parties, (int)side->side);

    if (side->blips)
        return FLAW(flaw, &rule->rule, "Fog of War is listed twice for %s", name.text);
    side->blips = rule->x;
    return rule->x <= side->place_count ||
           FLAW(flaw, &rule->x, "%d blips need as many \"places\", and the side \"%s\" has %d",
                rule->x, name.text, side->place_count);
}

static bool reinforce(const struct special_rule *rule, struct line_up *side, struct flaw *flaw)
{
    struct measure name = necro_word_for(&necro_parties, (int)side->side);

    if (side->reinforcements.rule)
        return FLAW(flaw, &rule->rule, "Reinforcements is listed twice for %s", name.text);
    side->reinforcements = *rule;
    return side->to_come > 0 ||
           FLAW(flaw, &rule->rule, "the side \"%s\" has nobody \"to_come\"", name.text);
}

static bool bind_sides(struct scenario *scenario, const struct special_rule *rule,
                       struct flaw *flaw)
{
    bool fog = rule->rule == FOG_OF_WAR;
    bool both = rule->side == FOR_UNSAID || rule->side == FOR_BOTH;

    if (!check_side(scenario, &rule->side, flaw))
        return false;
    if (fog && scenario->keyword && rule->side == FOR_UNSAID)
        return FLAW(flaw, &rule->rule,
                    "under Attacker and Defender, Fog of War needs a \"side\": attacker, defender "
                    "or both");
    if (fog && !scenario->keyword && !both)
        return FLAW(flaw, &rule->side,
                    "without Attacker and Defender, Fog of War binds every gang");
    if (rule->when == AT_FIRST_LOOT && scenario->loot_count == 0)
        return FLAW(flaw, &rule->when, "the scenario has no \"loot\"");

    for (struct line_up *side = scenario->sides; side < scenario->sides + SIDES; side++) {
        if ((both || rule->side == side->side) && !(fog ? befog : reinforce)(rule, side, flaw))
            return false;
    }
    return scenario->sides[0].blips + scenario->sides[1].blips <= MAX_BLIPS ||
           FLAW(flaw, &rule->x, "the two sides may have %d blips between them", MAX_BLIPS);
}

static bool take_rule(struct scenario *scenario, const struct special_rule *rule, struct flaw *flaw)
{
    switch (rule->rule) {
    case PITCH_BLACK:
        scenario->darkness = rule->x * INCH;
        return rule->x >= LEAST_SIGHT ||
               FLAW(flaw, &rule->x, "fighters must see at least %d inches", LEAST_SIGHT);
    case ON_THE_CLOCK:
        scenario->clock = rule->x;
        if (scenario->rounds)
            return FLAW(flaw, &scenario->rounds, "On The Clock says how long the battle lasts");
        return rule->x <= LAST_CLOCK ||
               FLAW(flaw, &rule->x, "the clock starts by round %d", LAST_CLOCK);
    case HOME_TURF:
        scenario->home_turf = true;
        return scenario->keyword ||
               FLAW(flaw, &rule->rule,
                    "Home Turf Advantage is the defender's, and there is none without the rule "
                    "Attacker and Defender");
    case SOMETHING_TO_PROVE:
        scenario->something_to_prove = true;
        return true;
    case ATTACKER_AND_DEFENDER:
        return true;
    default:
        return bind_sides(scenario, rule, flaw);
    }
}

static bool check_arrivals(const struct scenario *scenario, struct flaw *flaw)
{
    for (int i = 0; i < scenario->rule_count; i++) {
        const struct special_rule *rule = &scenario->rules[i];

        if (rule->rule == REINFORCEMENTS && MAX(rule->x, 1) >= scenario->last_round)
            return FLAW(flaw, &rule->x, "they would come too late: round %d is the last",
                        scenario->last_round);
    }
    for (const struct line_up *side = scenario->sides; side < scenario->sides + SIDES; side++) {
        if (side->to_come && !side->reinforcements.rule)
            return FLAW(flaw, &side->to_come, "they need the rule Reinforcements to bring them on");
        if (!side->blips && side->crew > side->place_count)
            return FLAW(flaw, &side->crew, "%d fighters need as many \"places\", and there are %d",
                        side->crew, side->place_count);
    }
    return true;
}

bool necro_prepare_special_rules(struct scenario *scenario, struct flaw *flaw)
{
    if (!take_keyword(scenario, flaw) || !check_sides(scenario, flaw))
        return false;
    for (int i = 0; i < scenario->rule_count; i++) {
        if (!take_rule(scenario, &scenario->rules[i], flaw))
            return false;
    }
    scenario->last_round = scenario->clock    ? scenario->clock + OVERTIME
                           : scenario->rounds ? scenario->rounds
                                              : USUAL_ROUNDS;
    return check_arrivals(scenario, flaw);
}

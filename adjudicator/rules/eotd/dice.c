#include "rules/eotd/dice.h"

#include "rules/eotd/reach.h"

enum { MESMERISM_NEEDS = 8 };

const struct domain eotd_tests =
    WORDS("roll", NULL, "initiative", "a fight|combat", "a shot|shooting", "mesmerism|mesmerise",
          "a wound|wounding", "an effect|effect|a wound effect", "recovery", "wandering|scatter");

static const struct shape dice_shape =
    SHAPE(struct dice, BY_ALL, LIST(struct dice, faces, count, .most = D10),
          FIELD(struct dice, modifier, .least = -MAX_NUMBER),
          FIELD(struct dice, shift, .least = -1, .most = 1),
          FIELD(struct dice, shifted_by, .domain = &seat_domain));

const struct shape eotd_toss_shape =
    SHAPE(struct toss, BY_ALL, FIELD(struct toss, test, .domain = &eotd_tests),
          FIELD(struct toss, who, .domain = &figure_domain),
          FIELD(struct toss, whom, .domain = &figure_domain),
          ARRAY(struct toss, dice, .shape = &dice_shape), FIELD(struct toss, need),
          FIELD(struct toss, worst, .domain = &eotd_healths),
          FIELD(struct toss, in_hand, .most = 1), FIELD(struct toss, result));

int eotd_face(const struct dice *dice)
{
    int best = 0;
    int next = 0;

    for (int i = 0; i < dice->count; i++) {
        next = MAX(next, MIN(best, dice->faces[i]));
        best = MAX(best, dice->faces[i]);
    }
    return MAX(best + dice->shift, next);
}

int eotd_score(const struct toss *toss, int roll)
{
    int score = eotd_face(&toss->dice[roll]) + toss->dice[roll].modifier;

    return toss->test == TO_FIGHT ? MIN(score, D10) : score;
}

static enum health effect_of(const struct view *view, int score)
{
    const struct charts *charts = eotd_charts(view);

    if (score >= charts->down)
        return score >= charts->removed ? REMOVED : DOWN;
    return score >= charts->discombobulated ? DAZED : FIT;
}

static figure_id victor(const struct view *view, const struct toss *toss)
{
    int lead = eotd_score(toss, 0) - eotd_score(toss, 1);

    if (lead == 0)
        lead = eotd_profile(view, toss->who)->combat - eotd_profile(view, toss->whom)->combat;
    if (lead == 0)
        return NOBODY;
    return lead > 0 ? toss->who : toss->whom;
}

int eotd_result(const struct view *view, const struct toss *toss)
{
    int score = eotd_score(toss, 0);

    switch (toss->test) {
    case FOR_INITIATIVE:
        if (score == eotd_score(toss, 1))
            return rival_of(eotd_state(view)->initiative);
        return eotd_side(view, score > eotd_score(toss, 1) ? toss->who : toss->whom);
    case TO_FIGHT:
        return victor(view, toss);
    case FOR_EFFECT:
    case TO_RECOVER:
        return (int)MAX(effect_of(view, score), toss->worst);
    case TO_WANDER:
        return CLAMP(score, 1, D10);
    default:
        return score >= toss->need;
    }
}

int eotd_result_if(const struct view *view, const struct toss *toss, int shift)
{
    struct toss shifted = *toss;

    shifted.dice[toss->in_hand].shift = shift;
    return eotd_result(view, &shifted);
}

/* How well a result suits the Ripper. */
static int merit(const struct view *view, const struct toss *toss, int result)
{
    switch (toss->test) {
    case FOR_INITIATIVE:
        return result == RIPPERS_SEAT;
    case TO_FIGHT:
        return (result == toss->who) - (result == toss->whom);
    case TO_WANDER:
        return eotd_would_stray_near(view, toss->who, result);
    default:
        return toss->whom == eotd_ripper(view) ? -result : result;
    }
}

static int gain_by(const struct view *view, const struct toss *toss, int shift)
{
    int result = eotd_result(view, toss);
    int shifted = eotd_result_if(view, toss, shift);

    return shifted == result ? 0 : merit(view, toss, shifted) - merit(view, toss, result);
}

bool eotd_hangs_in_balance(const struct view *view, const struct toss *toss)
{
    bool has_next = toss->in_hand == 0 && toss->dice[1].count > 0;

    for (int shift = -1; shift <= 1; shift += 2) {
        struct toss both = *toss;

        both.dice[1].shift = -shift;
        if (gain_by(view, toss, shift) || (has_next && gain_by(view, &both, shift)))
            return true;
    }
    return false;
}

int eotd_turning_shift(const struct view *view, const struct toss *toss, seat_id seat)
{
    for (int shift = -1; shift <= 1; shift += 2) {
        if (gain_by(view, toss, shift) * (seat == RIPPERS_SEAT ? 1 : -1) > 0)
            return shift;
    }
    return 0;
}

static struct dice fighting_dice(const struct view *view, figure_id figure, figure_id charger)
{
    const struct profile *profile = eotd_profile(view, figure);
    struct dice dice = {.count = profile->attacks};

    if (figure == charger || eotd_figure(view, figure)->charged)
        dice.modifier += eotd_charts(view)->charged;
    if (!*profile->weapon && !profile->pugilist)
        dice.modifier += eotd_charts(view)->unarmed;
    return dice;
}

struct toss eotd_fight_toss(const struct view *view, figure_id opponent, figure_id charger)
{
    figure_id ripper = eotd_ripper(view);

    return (struct toss){
        TO_FIGHT, ripper, opponent,
        .dice = {fighting_dice(view, ripper, charger), fighting_dice(view, opponent, charger)}};
}

struct toss eotd_mesmerism_toss(const struct view *view, figure_id target)
{
    figure_id ripper = eotd_ripper(view);
    int sway = eotd_profile(view, ripper)->arcane - eotd_profile(view, target)->arcane;

    return (struct toss){TO_MESMERISE, ripper, target, {{1, .modifier = sway}}, MESMERISM_NEEDS};
}

struct toss eotd_wound_toss(const struct view *view, figure_id by, figure_id whom, int strength)
{
    const struct wound_row *row = &eotd_charts(view)->wounding[strength - 1];

    return (struct toss){
        TO_WOUND, by, whom, {{1}}, row->needs[eotd_profile(view, whom)->fortitude - 1]};
}

int eotd_chance(const struct toss *toss)
{
    int failures = toss->need - toss->dice[0].modifier - 1;

    return (D10 - CLAMP(failures, 0, D10)) * CERTAIN / D10;
}

/* In how many ways so many dice can all show `face` or less. */
static int64_t ways_up_to(int face, int count)
{
    return count == 0 ? 1 : face * ways_up_to(face, count - 1);
}

static int64_t ways_to_top(int face, int count)
{
    return ways_up_to(face, count) - ways_up_to(face - 1, count);
}

int eotd_chance_to_win(const struct view *view, const struct toss *fight, figure_id figure)
{
    int his = fight->dice[0].count;
    int theirs = fight->dice[1].count;
    struct toss toss = *fight;
    int64_t wins = 0;

    for (int one = 1; one <= D10; one++) {
        for (int other = 1; other <= D10; other++) {
            toss.dice[0].faces[0] = one;
            toss.dice[1].faces[0] = other;
            if (victor(view, &toss) == figure)
                wins += ways_to_top(one, his) * ways_to_top(other, theirs);
        }
    }
    return (int)(wins * CERTAIN / ways_up_to(D10, his + theirs));
}

#include "rules/alkemy/dice.h"

#include "rules/alkemy/ground.h"

const struct domain alkemy_cards =
    WORDS("card", NULL, "brutal", "normal", "quick", "parry", "inactive");

bool alkemy_has_edge(enum card card, enum card against)
{
    static const enum card beaten[] = {[BRUTAL] = QUICK, [NORMAL] = BRUTAL, [QUICK] = NORMAL};

    if (is_attack(card))
        return against == beaten[card] || against == INACTIVE;
    return card == PARRY && is_attack(against);
}

struct toss alkemy_toss(const struct view *view, figure_id who, int stat, int bonus_dice)
{
    return (struct toss){who, alkemy_colour(view, who), stat,
                         MIN(KEPT_DICE + bonus_dice, MOST_DICE)};
}

int alkemy_column(const struct view *view, const struct toss *toss, int shift)
{
    static const int columns[MACE + 1][MACE + 1] = {{0, 1, 2}, {1, 3, 4}, {2, 4, 5}};
    int column = columns[face_in(view, toss, 0).symbol][face_in(view, toss, 1).symbol];

    return CLAMP(column + shift, 0, COLUMNS - 1);
}

int alkemy_damage(const struct view *view, const struct toss *toss, struct stroke stroke)
{
    return stroke.row && total_of(view, toss) >= stroke.need
               ? stroke.row[alkemy_column(view, toss, stroke.shift)]
               : 0;
}

static struct toss keeping(struct toss toss, int first, int second)
{
    const int kept[KEPT_DICE] = {first, second};

    for (int i = 0; i < KEPT_DICE; i++) {
        int side = toss.sides[kept[i]];

        toss.sides[kept[i]] = toss.sides[i];
        toss.sides[i] = side;
    }
    return toss;
}

static bool is_better(const struct view *view, const struct toss *one, const struct toss *other,
                      struct stroke stroke)
{
    int lead = alkemy_damage(view, one, stroke) - alkemy_damage(view, other, stroke);

    return lead != 0 ? lead > 0 : total_of(view, one) > total_of(view, other);
}

void alkemy_keep_best(const struct view *view, struct toss *toss, struct stroke stroke)
{
    const struct toss rolled = *toss;

    for (int second = KEPT_DICE; second < rolled.count; second++) {
        for (int first = 0; first < second; first++) {
            struct toss pair = keeping(rolled, first, second);

            if (is_better(view, &pair, toss, stroke))
                *toss = pair;
        }
    }
}

/* Counts like an odometer. False once it has come round. */
static bool turn_over(struct toss *toss)
{
    for (int die = 0; die < toss->count; die++) {
        if (++toss->sides[die] < DIE_SIDES)
            return true;
        toss->sides[die] = 0;
    }
    return false;
}

struct odds alkemy_odds(const struct view *view, struct toss toss, struct stroke stroke)
{
    struct odds odds = {0};

    do {
        struct toss kept = toss;

        alkemy_keep_best(view, &kept, stroke);
        odds.ways++;
        odds.hits += total_of(view, &kept) >= stroke.need;
        odds.damage += alkemy_damage(view, &kept, stroke);
    } while (turn_over(&toss));
    return odds;
}

struct stroke alkemy_blow(const struct view *view, figure_id by, figure_id at, enum card card)
{
    return (struct stroke){profile_of(view, at)->defence, profile_of(view, by)->damage,
                           shift_of(card)};
}

struct stroke alkemy_shot(const struct view *view, figure_id by, figure_id at)
{
    const struct profile *shooter = profile_of(view, by);

    return (struct stroke){profile_of(view, at)->defence, shooter->shot_damage,
                           gap_of(view, by, at) <= shooter->charge};
}

struct odds alkemy_shot_odds(const struct view *view, figure_id by, figure_id at)
{
    struct odds odds = alkemy_odds(view, alkemy_toss(view, by, profile_of(view, by)->shoot, 0),
                                   alkemy_shot(view, by, at));
    int through = 0;

    if (alkemy_cover(view, by, at).exposure != IN_COVER)
        return odds;
    for (int first = 1; first <= DIE_SIDES; first++) {
        for (int second = 1; second <= DIE_SIDES; second++)
            through += first + second < cover_need(view, at);
    }
    return (struct odds){odds.ways * DIE_SIDES * DIE_SIDES, odds.hits * through,
                         odds.damage * through};
}

struct odds alkemy_formula_odds(const struct view *view, figure_id who, int formula, int level)
{
    const struct formula *it = formula_of(view, formula);

    return alkemy_odds(view, alkemy_toss(view, who, profile_of(view, who)->mind, level - it->level),
                       (struct stroke){it->difficulty});
}

static bool could_kill_by(const struct view *view, struct toss toss, struct stroke stroke,
                          figure_id at)
{
    do {
        if (alkemy_damage(view, &toss, stroke) >= figure_of(view, at)->life)
            return true;
    } while (turn_over(&toss));
    return false;
}

bool alkemy_could_kill(const struct view *view, figure_id by, figure_id at)
{
    struct toss toss = alkemy_toss(view, by, profile_of(view, by)->combat, 0);

    for (enum card card = BRUTAL; card <= QUICK; card++) {
        if (could_kill_by(view, toss, alkemy_blow(view, by, at, card), at))
            return true;
    }
    return false;
}

bool alkemy_could_shoot_dead(const struct view *view, figure_id by, figure_id at)
{
    return alkemy_reaches(view, by, at, profile_of(view, by)->range) &&
           could_kill_by(view, alkemy_toss(view, by, profile_of(view, by)->shoot, 0),
                         alkemy_shot(view, by, at), at);
}

/* After a battle: experience, lasting injuries, recruits and the law. Dice go in roster order. */
#include "formats/names.h"
#include "rules/necromunda/campaign/turf_war.h"

#include <string.h>

static const char *const recruit_names[] = {
    "Ash",   "Rivet", "Moth",  "Slag",  "Vetch", "Cinder", "Quill", "Husk",   "Spindle", "Yarrow",
    "Flint", "Tack",  "Ember", "Grit",  "Lug",   "Thrum",  "Jink",  "Soot",   "Umber",   "Weld",
    "Zinc",  "Chalk", "Ingot", "Oakum", "Rasp",  "Burr",   "Dross", "Nettle", "Pitch",   "Latch",
};

static const struct ladder {
    size_t offset;
    int step, worst, best;
} ladders[STATS + 1] = {
    [STAT_M] = {offsetof(struct stats, m), INCH, 3 * INCH, LONGEST_MOVE},
    [STAT_WS] = {offsetof(struct stats, ws), -1, 6, 2},
    [STAT_BS] = {offsetof(struct stats, bs), -1, 6, 2},
    [STAT_S] = {offsetof(struct stats, s), 1, 2, MOST_STAT},
    [STAT_T] = {offsetof(struct stats, t), 1, 2, MOST_STAT},
    [STAT_CL] = {offsetof(struct stats, cl), -1, 12, 3},
};

enum way { WORSE = -1, BETTER = 1 };

static bool take_step(struct stats *stats, enum stat stat, enum way way)
{
    const struct ladder *ladder = &ladders[stat];
    int *value = G_STRUCT_MEMBER_P(stats, ladder->offset);
    int step = way * ladder->step;
    int limit = way == BETTER ? ladder->best : ladder->worst;

    if (step > 0 ? *value + step > limit : *value + step < limit)
        return false;
    *value += step;
    return true;
}

/* A die picks the stat; if that can go no further, the next that can is changed. */
static enum stat change_a_stat(struct member *member, const struct career *career, enum way way,
                               struct cup *cup)
{
    int first = cup_roll(cup, STATS);

    for (int i = 0; i < STATS; i++) {
        enum stat stat = (enum stat)(STAT_M + (first + i) % STATS);

        if ((way == WORSE || career->steps[stat - STAT_M] < MOST_STEPS) &&
            take_step(&member->stats, stat, way))
            return stat;
    }
    return NO_STAT;
}

static void count_deeds(const struct view *view, figure_id who, struct fortune *fortune)
{
    FOR_EACH_FIGURE (enemy, view) {
        const struct fighter *it = fighter_of(view, enemy);

        if (it->model.seat != rival_of(seat_of(view, who)))
            continue;
        if (it->whereabouts == OUT_OF_ACTION && it->harmed_by == who)
            fortune->outs++;
        else if (necro_has_felled(view, who, enemy))
            fortune->downs++;
    }
}

static void injure(struct member *member, struct career *career, struct cup *cup)
{
    int die = career->latest.injury = 1 + cup_roll(cup, 6);

    career->fitness = die >= KILLED_ON ? KILLED : die >= LAID_UP_ON ? LAID_UP : FIT_TO_FIGHT;
    member->absent = career->fitness != FIT_TO_FIGHT;
    if (die == MAIMED_ON)
        career->latest.lost = change_a_stat(member, career, WORSE, cup);
}

static void advance(struct member *member, struct career *career, struct cup *cup)
{
    while (career->experience >= EXPERIENCE_A_STEP) {
        enum stat stat = change_a_stat(member, career, BETTER, cup);

        if (!stat)
            return;
        career->experience -= EXPERIENCE_A_STEP;
        career->steps[stat - STAT_M]++;
        career->latest.gains[career->latest.gain_count++] = stat;
        member->cost = MIN(member->cost + COST_A_STEP, MOST_COST);
    }
}

static void come_home(const struct view *view, figure_id who, struct member *member,
                      struct career *career, struct cup *cup)
{
    count_deeds(view, who, &career->latest);
    career->battles++;
    career->experience += 1 + career->latest.downs + 2 * career->latest.outs;
    if (fighter_of(view, who)->whereabouts == OUT_OF_ACTION)
        injure(member, career, cup);
    if (career->fitness != KILLED)
        advance(member, career, cup);
}

static GHashTable *names_in_use(const struct turf_war *war, const struct pack *pack)
{
    GHashTable *names = names_claimed_new();

    for (const struct outfit *it = war->outfits; it < war->outfits + SIDES; it++) {
        for (int i = 0; i < it->gang.fighter_count; i++)
            g_hash_table_add(names, gist_of(it->gang.fighters[i].name));
    }
    for (int i = 0; i < pack->character_count; i++)
        g_hash_table_add(names, gist_of(pack->characters[i].name));
    return names;
}

/* With every name taken, a recruit inherits the dead fighter's. */
static void name_recruit(struct turf_war *war, const struct pack *pack, struct member *member)
{
    g_autoptr(GHashTable) taken = names_in_use(war, pack);

    for (size_t tried = 0; tried < G_N_ELEMENTS(recruit_names); tried++) {
        const char *name = recruit_names[(size_t)war->recruits++ % G_N_ELEMENTS(recruit_names)];
        g_autofree char *gist = gist_of(name);

        if (!g_hash_table_contains(taken, gist)) {
            g_strlcpy(member->name, name, sizeof member->name);
            return;
        }
    }
}

/* Ends an absence: the injured come back, and the dead are replaced. */
static void fill_place(struct turf_war *war, const struct pack *pack, struct member *member,
                       struct career *career)
{
    if (career->fitness == KILLED) {
        *career = (struct career){career->raw, career->raw_cost, .latest = career->latest};
        memcpy(career->latest.replaced, member->name, sizeof member->name);
        member->stats = career->raw;
        member->cost = career->raw_cost;
        name_recruit(war, pack, member);
    }
    career->fitness = FIT_TO_FIGHT;
    member->absent = false;
}

/* Hangers-on are never picked for a crew, so they do not count. */
static void make_up_numbers(struct turf_war *war, const struct view *view, seat_id seat)
{
    struct outfit *outfit = &war->outfits[seat - 1];
    int fit = 0;

    FOR_EACH_FIGURE (who, view) {
        fit += seat_of(view, who) == seat && necro_member(view, who) &&
               necro_role(view, who) != ROLE_HANGER_ON &&
               !outfit->gang.fighters[fighter_of(view, who)->entry].absent;
    }
    for (int i = 0; fit < FEWEST_FIT && i < outfit->career_count; i++) {
        struct career *career = &outfit->careers[i];

        career->latest.pressed = career->fitness != FIT_TO_FIGHT;
        if (career->latest.pressed)
            fill_place(war, pack_of(view), &outfit->gang.fighters[i], career);
    }
}

static void answer_to_the_law(struct outfit *outfit, int subplot)
{
    outfit->latest_subplot = subplot;
    outfit->subplots += subplot > 0;
    outfit->infamy += subplot;
    outfit->newly_outlawed = !outfit->gang.outlawed && outfit->infamy >= OUTLAWED_AT;
    outfit->gang.outlawed |= outfit->newly_outlawed;
}

void necro_aftermath(void *holdings, const struct view *view, struct cup *cup)
{
    struct turf_war *war = holdings;

    FOR_EACH_FIGURE (who, view) {
        if (!necro_member(view, who))
            continue;

        struct outfit *outfit = &war->outfits[seat_of(view, who) - 1];
        struct member *member = &outfit->gang.fighters[fighter_of(view, who)->entry];
        struct career *career = &outfit->careers[fighter_of(view, who)->entry];

        career->latest = (struct fortune){0};
        if (career->fitness != FIT_TO_FIGHT)
            fill_place(war, pack_of(view), member, career);
        else if (fighter_of(view, who)->took_part)
            come_home(view, who, member, career, cup);
    }
    war->selector = NOBODY;
    for (seat_id seat = 1; seat <= SIDES; seat++) {
        make_up_numbers(war, view, seat);
        answer_to_the_law(&war->outfits[seat - 1], crew_of(view, seat)->subplot);
        if (view->winners == BIT(rival_of(seat)))
            war->selector = seat;
    }
}

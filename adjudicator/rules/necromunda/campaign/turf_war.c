#include "rules/necromunda/campaign/turf_war.h"

const struct domain necro_stat_names = WORDS("stat", NULL, "M", "WS", "BS", "S", "T", "Cl");
static const struct domain fitnesses = WORDS("fitness", "fit", "laid up", "dead");

static const struct shape fortune_shape =
    SHAPE(struct fortune, BY_ALL, FIELD(struct fortune, downs), FIELD(struct fortune, outs),
          FIELD(struct fortune, injury, .most = KILLED_ON),
          FIELD(struct fortune, lost, .domain = &necro_stat_names),
          LIST(struct fortune, gains, gain_count, .domain = &necro_stat_names),
          FIELD(struct fortune, pressed), FIELD(struct fortune, replaced));

static const struct shape career_shape =
    SHAPE(struct career, BY_ALL, FIELD(struct career, raw, .shape = &necro_stats_shape),
          FIELD(struct career, raw_cost), FIELD(struct career, battles),
          FIELD(struct career, experience), ARRAY(struct career, steps, .most = MOST_STEPS),
          FIELD(struct career, fitness, .domain = &fitnesses),
          FIELD(struct career, latest, .shape = &fortune_shape));

static const struct shape outfit_shape =
    SHAPE(struct outfit, BY_ALL, FIELD(struct outfit, gang, .shape = &necro_gang_shape),
          LIST(struct outfit, careers, career_count, .shape = &career_shape),
          FIELD(struct outfit, subplots), FIELD(struct outfit, infamy),
          FIELD(struct outfit, latest_subplot), FIELD(struct outfit, newly_outlawed));

static const struct shape turf_war_shape =
    SHAPE(struct turf_war, BY_ALL, ARRAY(struct turf_war, outfits, .shape = &outfit_shape),
          FIELD(struct turf_war, selector, .most = SIDES), FIELD(struct turf_war, recruits));

static void enrol(void *holdings, const void *content, int scenario)
{
    const struct pack *pack = content;
    struct turf_war *war = holdings;

    for (int side = 0; side < SIDES; side++) {
        struct outfit *outfit = &war->outfits[side];

        outfit->gang = pack->gangs[pack->scenarios[scenario].gangs[side]];
        outfit->career_count = outfit->gang.fighter_count;
        for (int i = 0; i < outfit->career_count; i++) {
            struct member *member = &outfit->gang.fighters[i];

            member->stats = member->profile;
            outfit->careers[i] = (struct career){
                member->profile, member->cost, .fitness = member->absent ? LAID_UP : FIT_TO_FIGHT};
        }
    }
}

/* The gangs' own ratings count, so none is made up for those who are away. */
static void muster(const void *holdings, void *content)
{
    const struct turf_war *war = holdings;
    struct pack *pack = content;
    struct scenario *scenario = &pack->scenarios[0];

    pack->gang_count = SIDES;
    for (int side = 0; side < SIDES; side++)
        pack->gangs[side] = war->outfits[side].gang;
    g_strlcpy(scenario->first, pack->gangs[0].name, sizeof scenario->first);
    g_strlcpy(scenario->second, pack->gangs[1].name, sizeof scenario->second);
    scenario->first_away = scenario->second_away = 0;
    scenario->selector = war->selector;
}

const struct carry_over necro_campaign = {
    .recount = necro_recount,
    .shape = &turf_war_shape,
    .keeps_seats = true,
    .enrol = enrol,
    .muster = muster,
    .aftermath = necro_aftermath,
    .chronicle = necro_chronicle,
    .describe = necro_describe_outfits,
};

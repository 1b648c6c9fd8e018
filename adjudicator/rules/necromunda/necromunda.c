#include "rules/necromunda/necromunda.h"

#include "rules/necromunda/campaign/turf_war.h"
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/paths.h"
#include "rules/necromunda/player/player.h"
#include "rules/necromunda/score.h"
#include "rules/necromunda/words/words.h"

static const char house_pack[] = {
#include "rules/necromunda/house.inc"
    , '\0'};

static struct scenario_facts scenario(const void *content, int index)
{
    const struct pack *pack = content;

    if (index >= pack->scenario_count)
        return (struct scenario_facts){0};

    const struct scenario *it = &pack->scenarios[index];
    return (struct scenario_facts){it->name, *it->title ? it->title : it->name, SIDES, SIDES};
}

static bool facts_of(const struct view *view, figure_id who, struct figure_facts *facts)
{
    const struct model *model = model_of(view, who);

    if (!model)
        return false;

    const struct member *member = necro_member(view, who);
    *facts = (struct figure_facts){
        .name = model->name,
        .full_name = model->name,
        .pronoun = member && *member->pronoun ? member->pronoun : "they",
        .squad = is_blip(view, who) ? "blips" : NULL,
        .seat = model->seat,

        /* "Nearest enemy" means one that is on the map, and that it is no crime to kill. */
        .bystander = !model->spot || necro_is_bystander(view, who),
        .fallen = model->fallen,
        .acted = model->acted,
        .life = plight_of(view, who)->wounds,
    };
    return true;
}

static const struct table *the_table(const struct view *view)
{
    return &scenario_of(view)->ground;
}

static void the_course(const struct view *view, figure_id mover, struct course *course)
{
    necro_course(view, mover, 0, course);
}

static const struct skirmish skirmish = {the_table,
                                         MODEL_LIST(struct necromunda, fighters, fighter_count),
                                         necro_are_enemies, the_course, necro_exposure};

const struct rule_set necromunda_rules = {
    .name = "necromunda",
    .title = "Necromunda",
    .revision = 1,
    .pack = {&necro_pack_shape, necro_prepare},
    .house_pack = house_pack,
    .state = &necro_state_shape,
    .frames = necro_frames,
    .remits = necro_remits,
    .events = necro_events,
    .decisions = necro_decisions,
    .verbs = necro_verbs,
    .terms = necro_terms,
    .topic = &necro_topic_shape,
    .default_orders = necro_default_orders,
    .scenario = scenario,
    .conceal = necro_conceal,
    .broken = necro_broken,
    .figure = facts_of,
    .distance = skirmish_distance,
    .due = necro_is_due,
    .conceivable = necro_is_conceivable,
    .suggest = necro_suggest,
    .any_place = skirmish_any_place,
    .census = necro_census,
    .leader = necro_leader,
    .campaign = &necro_campaign,
    .words = &necro_words,
    .skirmish = &skirmish,
};

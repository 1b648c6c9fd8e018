#include "rules/darkage/darkage.h"

#include "rules/darkage/frames/frames.h"
#include "rules/darkage/words/words.h"

static const char house_pack[] = {
#include "rules/darkage/house.inc"
    , '\0'};

static const char page[] = {
#include "docs/darkage-in-brief.inc"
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
    if (!model_of(view, who))
        return false;
    *facts = model_facts(view, who);
    facts->squad = squad_of(recruit_of(view, who));
    facts->bystander = is_dying(view, who); /* "nearest enemy" means one that can still fight */
    facts->life = MAX(unit_of(view, who)->life, 0);
    return true;
}

static const struct wording words = {
    .tagline = "a skirmish in the wasteland",
    .page = page,
    .lead = "the side that has destroyed more PV",
    .explain = darkage_explain,
    .occasion = darkage_occasion,
    .demand = darkage_demand,
    .request = darkage_request,
    .options = darkage_options,
    .introduce = darkage_introduce,
    .gist = darkage_gist,
    .narrate = darkage_narrate,
    .scene = darkage_scene,
    .describe = darkage_describe,
};

const struct rule_set darkage_rules = {
    .name = "darkage",
    .title = "Dark Age",
    .revision = 1,
    .pack = {&darkage_pack_shape, darkage_prepare},
    .house_pack = house_pack,
    .state = &darkage_state_shape,
    .frames = darkage_frames,
    .remits = darkage_remits,
    .events = darkage_events,
    .decisions = darkage_decisions,
    .verbs = darkage_verbs,
    .terms = darkage_terms,
    .topic = &darkage_topic_shape,
    .default_orders = "when an enemy breaks away: strike\n",
    .scenario = scenario,
    .broken = darkage_broken,
    .figure = facts_of,
    .distance = skirmish_distance,
    .due = darkage_is_due,
    .conceivable = darkage_is_conceivable,
    .suggest = darkage_suggest,
    .any_place = skirmish_any_place,
    .census = darkage_census,
    .leader = darkage_leader,
    .campaign = &darkage_campaign,
    .words = &words,
    .skirmish = &darkage_skirmish,
};

#include "rules/alkemy/alkemy.h"

#include "rules/alkemy/frames/frames.h"
#include "rules/alkemy/player/player.h"
#include "rules/alkemy/words/words.h"

static const char house_pack[] = {
#include "rules/alkemy/house.inc"
    , '\0'};

static const char page[] = {
#include "docs/alkemy-in-brief.inc"
    , '\0'};

static const char default_orders[] =
    "when anyone attacks an enemy and that enemy has no AP: brutal\n"
    "when anyone is attacked by an enemy and that enemy is the last: parry anyway\n"
    "when anyone is attacked and they could die: " LAST_DITCH " anyway\n"
    "when anyone attacks or is attacked: " EVEN_MIX "\n"
    "when anyone is shot at by an enemy and that enemy is not the last: shoot back\n"
    "when anyone is shot at and they could die: take cover\n"
    "when an enemy breaks away and that enemy is not the last: strike\n";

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
    facts->life = figure_of(view, who)->life;
    return true;
}

static const struct wording words = {
    .tagline = "a skirmish of bluff and alchemy",
    .page = page,
    .lead = "the side with more victory points, or else more manholes",
    .explain = alkemy_explain,
    .occasion = alkemy_occasion,
    .demand = alkemy_demand,
    .request = alkemy_request,
    .options = alkemy_options,
    .introduce = alkemy_introduce,
    .appendix = alkemy_appendix,
    .gist = alkemy_gist,
    .narrate = alkemy_narrate,
    .scene = alkemy_scene,
    .describe = alkemy_describe,
};

const struct rule_set alkemy_rules = {
    .name = "alkemy",
    .title = "Alkemy",
    .revision = 1,
    .pack = {&alkemy_pack_shape, alkemy_prepare},
    .house_pack = house_pack,
    .state = &alkemy_state_shape,
    .frames = alkemy_frames,
    .remits = alkemy_remits,
    .events = alkemy_events,
    .decisions = alkemy_decisions,
    .verbs = alkemy_verbs,
    .terms = alkemy_terms,
    .topic = &alkemy_topic_shape,
    .default_orders = default_orders,
    .scenario = scenario,
    .broken = alkemy_broken,
    .figure = facts_of,
    .distance = skirmish_distance,
    .due = alkemy_is_due,
    .conceivable = alkemy_is_conceivable,
    .suggest = alkemy_suggest,
    .any_place = skirmish_any_place,
    .census = alkemy_census,
    .leader = alkemy_leader,
    .campaign = &alkemy_campaign,
    .words = &words,
    .skirmish = &alkemy_skirmish,
};

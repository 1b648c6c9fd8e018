#include "rules/eotd/eotd.h"

#include "rules/eotd/frames/frames.h"
#include "rules/eotd/player/player.h"
#include "rules/eotd/verbs/verbs.h"
#include "rules/eotd/words/words.h"

static const char house_pack[] = {
#include "rules/eotd/house.inc"
    , '\0'};

static const char default_orders[] =
    "when it would decide the game: spend influence\n"
    "when it would save anyone and I can spare it: spend influence\n";

static struct scenario_facts scenario(const void *content, int index)
{
    const struct pack *pack = content;

    if (index >= pack->scenario_count)
        return (struct scenario_facts){0};

    const struct scenario *it = &pack->scenarios[index];
    return (struct scenario_facts){it->name, *it->title ? it->title : it->name, SIDES, SIDES};
}

static bool facts_of(const struct view *view, figure_id figure, struct figure_facts *facts)
{
    const struct part *part = eotd_part(view, figure);

    if (!model_of(view, figure))
        return false;
    *facts = model_facts(view, figure);
    facts->full_name = *part->full_name ? part->full_name : part->name;
    facts->pronoun = *part->pronoun ? part->pronoun : "he";
    facts->life = eotd_figure(view, figure)->wounds;
    return true;
}

const struct rule_set eotd_rules = {
    .name = "eotd",
    .title = "Empire of the Dead",
    .revision = 1,
    .pack = {&eotd_pack_shape, eotd_prepare_pack},
    .house_pack = house_pack,
    .state = &eotd_state_shape,
    .frames = eotd_frames,
    .remits = eotd_remits,
    .events = eotd_events,
    .decisions = eotd_decisions,
    .verbs = eotd_verbs,
    .terms = eotd_terms,
    .topic = &eotd_topic_shape,
    .default_orders = default_orders,
    .scenario = scenario,
    .broken = eotd_broken,
    .figure = facts_of,
    .distance = skirmish_distance,
    .due = eotd_is_due,
    .conceivable = eotd_is_conceivable,
    .suggest = eotd_suggest,
    .any_place = skirmish_any_place,
    .census = eotd_census,
    .leader = eotd_leader,
    .campaign = &eotd_campaign,
    .words = &eotd_words,
    .skirmish = &eotd_skirmish,
};

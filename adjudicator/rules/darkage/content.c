#include "rules/darkage/content.h"

#include "engine/shorthand.h"

enum { MOST_STAT = 30, MOST_POINTS = 8, MOST_MEMBERS = 9, MOST_ROUNDS = 30 };

const struct domain darkage_sizes = WORDS("size", NULL, "small", "medium", "large", "huge");
const struct domain darkage_abilities =
    WORDS("ability", NULL, "Broodmere", "Never Fear", "Never Panic", "Fearsome", "Infiltrate",
          "Spotter", "Scout", "Vault", "Elusive", "Nonliving", "Immunity to Poison");

#define STAT(tag, member) FIELD(struct tag, member, .most = MOST_STAT, .required = true)

static const struct shape weapon_shape = SHAPE(
    struct weapon, BY_ALL, NAME_OF(weapon),
    FIELD(struct weapon, attacks, .least = 1, .most = MAX_DICE, .fallback = 1), STAT(weapon, as),
    STAT(weapon, pw), FIELD(struct weapon, dice, .least = 1, .most = 3, .fallback = 1),
    FIELD(struct weapon, rf, .most = MOST_POINTS),
    FIELD(struct weapon, rn, .domain = &length_domain), FIELD(struct weapon, mal, .most = 20),
    FIELD(struct weapon, knock_prone, .most = 20), FIELD(struct weapon, knock_back, .most = 20),
    FIELD(struct weapon, poison), FIELD(struct weapon, latch_on));

static const struct shape card_shape =
    SHAPE(struct card, BY_ALL, NAME_OF(card),
          FIELD(struct card, size, .domain = &darkage_sizes, .fallback = SIZE_MEDIUM),
          FIELD(struct card, ap, .least = 1, .most = MOST_POINTS, .required = true), STAT(card, df),
          STAT(card, ar), FIELD(struct card, mv, .domain = &length_domain, .required = true),
          STAT(card, ps), FIELD(struct card, hp, .least = 1, .most = MOST_STAT, .required = true),
          FIELD(struct card, pv, .least = 1, .most = 1000, .required = true),
          FIELD(struct card, regeneration, .most = MAX_DICE),
          LIST(struct card, abilities, ability_count, .domain = &darkage_abilities),
          LIST(struct card, weapons, weapon_count, .shape = &weapon_shape));

static const struct shape group_shape =
    SHAPE(struct group, BY_ALL, NAME_OF(group), FIELD(struct group, unit),
          FIELD(struct group, leader), FIELD(struct group, at, .domain = &spot_domain),
          FIELD(struct group, count, .least = 1, .most = MOST_MEMBERS, .fallback = 1));

static const struct shape force_shape =
    SHAPE(struct force, BY_ALL, NAME_OF(force),
          LIST(struct force, groups, group_count, .shape = &group_shape, .required = true));

static const struct shape scenario_shape =
    SHAPE(struct scenario, BY_ALL, NAME_OF(scenario), FIELD(struct scenario, title),
          FIELD(struct scenario, table, .required = true),
          FIELD(struct scenario, south, .required = true),
          FIELD(struct scenario, north, .required = true),
          FIELD(struct scenario, points, .least = 1, .fallback = 500),
          FIELD(struct scenario, rounds, .least = 1, .most = MOST_ROUNDS, .fallback = 8),
          FIELD(struct scenario, zone, .domain = &length_domain, .fallback = 4 * INCH),
          FIELD(struct scenario, placement));

const struct shape darkage_pack_shape =
    SHAPE(struct pack, BY_ALL,
          LIST(struct pack, units, card_count, .shape = &card_shape, .required = true),
          LIST(struct pack, forces, force_count, .shape = &force_shape, .required = true),
          LIST(struct pack, tables, table_count, .shape = &table_shape, .required = true),
          LIST(struct pack, scenarios, scenario_count, .shape = &scenario_shape, .required = true));

#include "rules/alkemy/content.h"

#include "engine/shorthand.h"

enum { MOST_STAT = 30, MOST_AP = 6, MOST_MEMBERS = 9, MOST_ROUNDS = 30 };

#define STAT(tag, member) FIELD(struct tag, member, .most = MOST_STAT, .required = true)
#define LENGTH(tag, member, usual) \
    FIELD(struct tag, member, .domain = &length_domain, .fallback = (usual)*INCH)
#define CORNER(member) FIELD(struct scenery, member, .domain = &spot_domain, .required = true)

static const struct shape dice_shape =
    SHAPE(struct dice, BY_ALL, FIELD(struct dice, white, .required = true),
          FIELD(struct dice, yellow, .required = true), FIELD(struct dice, red, .required = true));

static const struct shape formula_shape =
    SHAPE(struct formula, BY_ALL, NAME_OF(formula),
          FIELD(struct formula, level, .least = 1, .most = TOP_LEVEL, .required = true),
          STAT(formula, stones), STAT(formula, difficulty), LENGTH(formula, range, 8),
          FIELD(struct formula, heals, .most = MOST_STAT),
          FIELD(struct formula, harms, .most = MOST_STAT), FIELD(struct formula, drains),
          FIELD(struct formula, hastens));

static const struct shape profile_shape = SHAPE(
    struct profile, BY_ALL, NAME_OF(profile),
    FIELD(struct profile, points, .least = 1, .most = 1000, .required = true),
    FIELD(struct profile, ap, .least = 1, .most = MOST_AP, .required = true), STAT(profile, combat),
    STAT(profile, defence), STAT(profile, mind), STAT(profile, reflexes),
    FIELD(struct profile, size, .least = 1, .most = LARGEST_SIZE, .fallback = USUAL_SIZE),
    LENGTH(profile, walk, 4), LENGTH(profile, charge, 6), LENGTH(profile, run, 10),
    LIST(struct profile, life, life_count, .most = MOST_STAT, .required = true),
    LIST(struct profile, damage, damage_count, .most = MOST_STAT, .required = true),
    FIELD(struct profile, hero), FIELD(struct profile, shoot, .most = MOST_STAT),
    LENGTH(profile, range, 0), LIST(struct profile, shot_damage, shot_count, .most = MOST_STAT),
    LIST(struct profile, formulas, formula_count),
    FIELD(struct profile, stones, .most = MOST_STAT, .fallback = 2));

static const struct shape troop_shape = SHAPE(
    struct troop, BY_ALL, NAME_OF(troop), FIELD(struct troop, profile), FIELD(struct troop, plural),
    FIELD(struct troop, count, .least = 1, .most = MOST_MEMBERS, .fallback = 1),
    LIST(struct troop, at, place_count, .domain = &spot_domain));

static const struct shape force_shape =
    SHAPE(struct force, BY_ALL, NAME_OF(force),
          LIST(struct force, cards, troop_count, .shape = &troop_shape, .required = true));

static const struct shape scenery_shape =
    SHAPE(struct scenery, BY_ALL, NAME_OF(scenery),
          FIELD(struct scenery, size, .least = 1, .most = LARGEST_SIZE + 1, .required = true),
          CORNER(from), CORNER(to));

static const struct shape quarter_shape = SHAPE(
    struct quarter, BY_ALL, NAME_OF(quarter), LENGTH(quarter, side, 24), LENGTH(quarter, inset, 4),
    LIST(struct quarter, scenery, scenery_count, .shape = &scenery_shape, .required = true),
    LIST(struct quarter, green_components, green_count, .domain = &spot_domain, .required = true),
    LIST(struct quarter, yellow_components, yellow_count, .domain = &spot_domain,
         .required = true));

static const struct shape scenario_shape =
    SHAPE(struct scenario, BY_ALL, NAME_OF(scenario), FIELD(struct scenario, title),
          FIELD(struct scenario, table, .required = true),
          FIELD(struct scenario, green, .required = true),
          FIELD(struct scenario, yellow, .required = true),
          FIELD(struct scenario, points, .least = 1, .fallback = 180),
          FIELD(struct scenario, rounds, .least = 1, .most = MOST_ROUNDS, .fallback = 6),
          FIELD(struct scenario, placement));

const struct shape alkemy_pack_shape =
    SHAPE(struct pack, BY_ALL, FIELD(struct pack, dice, .shape = &dice_shape, .required = true),
          LIST(struct pack, formulas, formula_count, .shape = &formula_shape),
          LIST(struct pack, profiles, profile_count, .shape = &profile_shape, .required = true),
          LIST(struct pack, forces, force_count, .shape = &force_shape, .required = true),
          LIST(struct pack, tables, table_count, .shape = &quarter_shape, .required = true),
          LIST(struct pack, scenarios, scenario_count, .shape = &scenario_shape, .required = true));

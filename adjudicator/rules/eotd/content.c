#include "rules/eotd/content.h"

#include "engine/shorthand.h"

#define LENGTH(tag, ...) FIELD(struct tag, __VA_ARGS__, .domain = &length_domain)
#define RATING(tag, member, most_) \
    FIELD(struct tag, member, .least = 1, .most = (most_), .required = true)
#define MODIFIER(member) FIELD(struct charts, member, .least = -MAX_RATING, .most = MAX_RATING)

enum { USUAL_BASE = 118, PAST_THE_DIE = 11 };

static const struct shape gun_shape =
    SHAPE(struct gun, BY_ALL, FIELD(struct gun, name), LENGTH(gun, range),
          FIELD(struct gun, strength, .most = MAX_RATING));

static const struct shape profile_shape =
    SHAPE(struct profile, BY_ALL, NAME_OF(profile), LENGTH(profile, movement, .required = true),
          RATING(profile, combat, MAX_RATING), RATING(profile, marksmanship, MAX_RATING),
          RATING(profile, strength, MAX_RATING), RATING(profile, fortitude, MAX_RATING),
          RATING(profile, attacks, MAX_ATTACKS), RATING(profile, wounds, MAX_RATING),
          RATING(profile, bravado, MAX_RATING), RATING(profile, arcane, MAX_RATING),
          LENGTH(profile, base, .fallback = USUAL_BASE), FIELD(struct profile, weapon),
          FIELD(struct profile, gun, .shape = &gun_shape), FIELD(struct profile, mesmerise),
          FIELD(struct profile, pugilist), FIELD(struct profile, apothecary));

static const struct shape row_shape =
    SHAPE(struct wound_row, BY_ALL,
          LIST(struct wound_row, needs, count, .least = 1, .most = PAST_THE_DIE, .required = true));

static const struct shape charts_shape = SHAPE(
    struct charts, BY_ALL,
    LIST(struct charts, wounding, row_count, .shape = &row_shape, .required = true),
    RATING(charts, discombobulated, PAST_THE_DIE), RATING(charts, down, PAST_THE_DIE),
    RATING(charts, removed, PAST_THE_DIE), MODIFIER(aimed), MODIFIER(walked), MODIFIER(long_range),
    MODIFIER(cover), LENGTH(charts, short_range), MODIFIER(charged), MODIFIER(unarmed));

static const struct domain roles =
    WORDS("role", "ripper", "sleuth", "companion", "peeler", "public");

static const struct shape part_shape =
    SHAPE(struct part, BY_ALL, NAME_OF(part), FIELD(struct part, full_name),
          FIELD(struct part, pronoun), FIELD(struct part, role, .domain = &roles, .required = true),
          FIELD(struct part, profile, .required = true),
          FIELD(struct part, at, .domain = &spot_domain, .required = true));

static const struct shape scenario_shape =
    SHAPE(struct scenario, BY_ALL, NAME_OF(scenario), FIELD(struct scenario, title),
          FIELD(struct scenario, table, .required = true),
          FIELD(struct scenario, rounds, .least = 1, .most = 50, .fallback = 10),
          FIELD(struct scenario, harvests, .least = 1, .most = MAX_CAST, .fallback = 4),
          FIELD(struct scenario, influence, .most = 20, .fallback = 3),
          LENGTH(scenario, sight, .fallback = 18 * INCH), FIELD(struct scenario, placement),
          LIST(struct scenario, cast, part_count, .shape = &part_shape, .required = true));

const struct shape eotd_pack_shape =
    SHAPE(struct pack, BY_ALL,
          LIST(struct pack, profiles, profile_count, .shape = &profile_shape, .required = true),
          FIELD(struct pack, charts, .shape = &charts_shape, .required = true),
          LIST(struct pack, tables, table_count, .shape = &table_shape, .required = true),
          LIST(struct pack, scenarios, scenario_count, .shape = &scenario_shape, .required = true));

static bool is_in_cast(const struct view *view, figure_id figure)
{
    return figure >= 1 && figure <= eotd_scenario(view)->part_count;
}

const struct part *eotd_part(const struct view *view, figure_id figure)
{
    static const struct part nobody = {.role = PASSER_BY};

    return is_in_cast(view, figure) ? &eotd_scenario(view)->cast[figure - 1] : &nobody;
}

const struct profile *eotd_profile(const struct view *view, figure_id figure)
{
    static const struct profile nobody;

    return is_in_cast(view, figure)
               ? &eotd_pack(view)->profiles[eotd_part(view, figure)->profile_index]
               : &nobody;
}

#include "rules/necromunda/content.h"

#include "engine/shorthand.h"

#include <string.h>

enum { MOST_ON_ONE_DIE = 6, MOST_ON_TWO_DICE = 12 };
enum { MOST_DAMAGE = 5, MOST_X = 48 };
enum { MOST_ROUNDS = 30, MOST_POINTS = 100 };

const struct domain necro_traits =
    WORDS("trait", NULL, "Melee", "Sidearm", "Power", "Rapid Fire", "Scarce", "Template", "Blast",
          "Grenade", "Smoke", "Blaze");
static const struct domain gear_kinds =
    WORDS("kind", NULL, "armour|armor", "refractor", "holochromatic", "lumens", "scanner");
const struct domain necro_parties =
    WORDS("side", NULL, "seat 1|first|1", "seat 2|second|2", "attacker", "defender", "both|all");
const struct domain necro_rule_names = WORDS(
    "special rule", NULL, "Pitch Black", "Fog of War", "Attacker and Defender|Attacker & Defender",
    "On The Clock", "Reinforcements", "Home Turf Advantage|Home Turf", "Something to Prove");
const struct domain necro_keywords =
    WORDS("keyword", NULL, "Gang Rating", "Crew Rating", "Selector", "Random");

static const struct domain roles = WORDS("role", "fighter", "leader", "champion", "hanger-on");
static const struct domain triggers =
    WORDS("condition", NULL, "first casualty", "own casualty", "first loot");
static const struct domain feats =
    WORDS("feat", NULL, "loot", "enemy out", "put out", "escorted", "holding");

/* What dice must reach may be written as it is printed, "3+". */
static bool parse_target(const char *text, int most, int *value)
{
    g_autofree char *digits = g_strndup(text, strlen(text) - (g_str_has_suffix(text, "+") ? 1 : 0));
    guint64 number = 0;
    bool parsed = g_ascii_string_to_unsigned(digits, 10, 0, (guint64)most, &number, NULL);

    *value = (int)number;
    return parsed;
}

static bool parse_for_one_die(const char *text, int *value)
{
    return parse_target(text, MOST_ON_ONE_DIE, value);
}

static bool parse_for_two_dice(const char *text, int *value)
{
    return parse_target(text, MOST_ON_TWO_DICE, value);
}

static const struct domain on_one_die = {"number up to 6", AS_NUMBER, MOST_ON_ONE_DIE,
                                         .parse = parse_for_one_die, .example = "4 or 4+"};
static const struct domain on_two_dice = {"number up to 12", AS_NUMBER, MOST_ON_TWO_DICE,
                                          .parse = parse_for_two_dice, .example = "7 or 7+"};

#define UP_TO(tag, member, most_) FIELD(struct tag, member, .most = (most_))
#define NEEDED(tag, member, domain_) \
    FIELD(struct tag, member, .domain = &(domain_), .required = true)
#define CARRIED(tag) LIST(struct tag, weapons, weapon_count), LIST(struct tag, gear, gear_count)

/* C keeps "int" for itself, so that field is not called as its member is. */
const struct shape necro_stats_shape =
    SHAPE(struct stats, BY_ALL, OF(stats, m, length_domain), OF(stats, ws, on_one_die),
          OF(stats, bs, on_one_die), UP_TO(stats, s, MOST_STAT), UP_TO(stats, t, MOST_STAT),
          UP_TO(stats, w, MOST_STAT), OF(stats, i, on_one_die), UP_TO(stats, a, MOST_STAT),
          OF(stats, cl, on_two_dice),
          {"int", offsetof(struct stats, intelligence), sizeof(int), .domain = &on_two_dice});

static const struct shape rank_shape =
    SHAPE(struct rank, BY_ALL, NAME_OF(rank), OF(rank, role, roles),
          FIELD(struct rank, stats, .shape = &necro_stats_shape, .required = true));

static const struct shape weapon_shape = SHAPE(
    struct weapon, BY_ALL, NAME_OF(weapon), ARRAY(struct weapon, range, .domain = &length_domain),
    ARRAY(struct weapon, accuracy, .least = -3, .most = 3), UP_TO(weapon, s, MOST_STAT),
    FIELD(struct weapon, ap, .least = -6, .most = 1),
    FIELD(struct weapon, d, .least = 1, .most = MOST_DAMAGE, .fallback = 1),
    OF(weapon, ammo, on_one_die),
    LIST(struct weapon, traits, trait_count, .domain = &necro_traits));

static const struct shape gear_shape = SHAPE(
    struct gear, BY_ALL, NAME_OF(gear), NEEDED(gear, kind, gear_kinds), OF(gear, save, on_one_die),
    OF(gear, blast_save, on_one_die), OF(gear, range, length_domain));

static const struct shape card_shape =
    SHAPE(struct card, BY_ALL, NAME_OF(card), FIELD(struct card, gives, .required = true));

static const struct shape member_shape = SHAPE(
    struct member, BY_ALL, NAME_OF(member), FIELD(struct member, rank, .required = true),
    FIELD(struct member, pronoun), FIELD(struct member, cost, .most = MOST_COST, .required = true),
    FIELD(struct member, stats, .shape = &necro_stats_shape), FIELD(struct member, absent),
    CARRIED(member));

const struct shape necro_gang_shape = SHAPE(
    struct gang, BY_ALL, NAME_OF(gang), FIELD(struct gang, card), FIELD(struct gang, outlawed),
    LIST(struct gang, fighters, fighter_count, .shape = &member_shape, .required = true));

static const struct shape loadout_shape =
    SHAPE(struct loadout, BY_ALL, NAME_OF(loadout), FIELD(struct loadout, threat, .required = true),
          CARRIED(loadout));

static const struct shape character_shape = SHAPE(
    struct character, BY_ALL, NAME_OF(character),
    FIELD(struct character, stats, .shape = &necro_stats_shape, .required = true),
    FIELD(struct character, conduct, .shape = &hive_conduct_shape, .required = true),
    UP_TO(character, bystander, MOST_X),
    LIST(struct character, loadouts, loadout_count, .shape = &loadout_shape, .required = true));

static const struct shape special_rule_shape =
    SHAPE(struct special_rule, BY_ALL, NEEDED(special_rule, rule, necro_rule_names),
          UP_TO(special_rule, x, MOST_X), OF(special_rule, side, necro_parties),
          OF(special_rule, by, necro_keywords), OF(special_rule, when, triggers),
          FIELD(struct special_rule, owner_places));

static const struct shape line_up_shape =
    SHAPE(struct line_up, BY_ALL, NEEDED(line_up, side, necro_parties),
          FIELD(struct line_up, crew, .least = 1, .most = MAX_ROSTER, .required = true),
          UP_TO(line_up, to_come, MAX_ROSTER),
          LIST(struct line_up, places, place_count, .domain = &spot_domain, .required = true));

static const struct shape extra_shape =
    SHAPE(struct extra, BY_ALL, FIELD(struct extra, character, .required = true),
          NEEDED(extra, at, spot_domain), OF(extra, deployed_by, necro_parties));

static const struct shape loot_shape =
    SHAPE(struct loot, BY_ALL, NAME_OF(loot), NEEDED(loot, at, spot_domain));

static const struct shape award_shape =
    SHAPE(struct award, BY_ALL, NEEDED(award, each, feats), FIELD(struct award, of),
          FIELD(struct award, points, .least = -MOST_POINTS, .most = MOST_POINTS, .fallback = 1),
          OF(award, side, necro_parties));

static const struct shape scenario_shape =
    SHAPE(struct scenario, BY_ALL, NAME_OF(scenario), FIELD(struct scenario, title),
          FIELD(struct scenario, table, .required = true),
          FIELD(struct scenario, first, .required = true),
          FIELD(struct scenario, second, .required = true), UP_TO(scenario, first_away, MOST_COST),
          UP_TO(scenario, second_away, MOST_COST), UP_TO(scenario, selector, SIDES),
          UP_TO(scenario, rounds, MOST_ROUNDS), OF(scenario, ties, necro_parties),
          FIELD(struct scenario, placement),
          FIELD(struct scenario, leeway, .domain = &length_domain, .fallback = 3 * INCH),
          LIST(struct scenario, rules, rule_count, .shape = &special_rule_shape),
          LIST(struct scenario, sides, side_count, .shape = &line_up_shape, .required = true),
          LIST(struct scenario, npcs, extra_count, .shape = &extra_shape),
          LIST(struct scenario, loot, loot_count, .shape = &loot_shape),
          LIST(struct scenario, locked, lock_count),
          LIST(struct scenario, scoring, award_count, .shape = &award_shape));

const struct shape necro_pack_shape =
    SHAPE(struct pack, BY_ALL,
          LIST(struct pack, ranks, rank_count, .shape = &rank_shape, .required = true),
          LIST(struct pack, weapons, weapon_count, .shape = &weapon_shape),
          LIST(struct pack, gear, gear_count, .shape = &gear_shape),
          LIST(struct pack, cards, card_count, .shape = &card_shape),
          LIST(struct pack, gangs, gang_count, .shape = &necro_gang_shape, .required = true),
          LIST(struct pack, behaviours, behaviour_count, .shape = &hive_behaviour_shape),
          LIST(struct pack, characters, character_count, .shape = &character_shape),
          LIST(struct pack, tables, table_count, .shape = &table_shape, .required = true),
          LIST(struct pack, scenarios, scenario_count, .shape = &scenario_shape, .required = true));

struct measure necro_word_for(const struct domain *domain, int value)
{
    struct measure word;

    g_strlcpy(word.text, domain->words[value], sizeof word.text);
    g_strdelimit(word.text, "|", '\0');
    return word;
}

int necro_rating_of(const struct gang *gang)
{
    int rating = 0;

    for (int i = 0; i < gang->fighter_count; i++)
        rating += gang->fighters[i].absent ? 0 : gang->fighters[i].cost;
    return rating;
}

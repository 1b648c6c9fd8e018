/* Checks a pack as a whole, and works out what its author does not write. */
#include "formats/names.h"
#include "rules/eotd/reach.h"
#include "rules/skirmish/vetting.h"

enum { LEAST_BASE = INCH / 2, MOST_BASE = 3 * INCH, MOST_MOVEMENT = 12 * INCH };

static bool check_profile(const struct profile *profile, struct flaw *flaw)
{
    const struct gun *gun = &profile->gun;

    if (profile->movement < INCH || profile->movement > MOST_MOVEMENT)
        return FLAW(flaw, &profile->movement, "movement is from 1 to %d inches",
                    MOST_MOVEMENT / INCH);
    if (profile->base < LEAST_BASE || profile->base > MOST_BASE)
        return FLAW(flaw, &profile->base, "a base is from 0.5 to %d inches across",
                    MOST_BASE / INCH);
    if ((*gun->name || gun->range || gun->strength) && !(*gun->name && gun->range && gun->strength))
        return FLAW(flaw, gun->name, "a gun needs a name, a range and a strength");
    return true;
}

static bool check_charts(const struct charts *charts, struct flaw *flaw)
{
    if (charts->row_count != MAX_RATING)
        return FLAW(flaw, charts->wounding, "give a row for each Strength from 1 to %d",
                    MAX_RATING);
    for (int i = 0; i < MAX_RATING; i++) {
        if (charts->wounding[i].count != MAX_RATING)
            return FLAW(flaw, charts->wounding[i].needs,
                        "give a number for each Fortitude from 1 to %d", MAX_RATING);
    }
    if (charts->down < charts->discombobulated || charts->removed < charts->down)
        return FLAW(flaw, &charts->down,
                    "\"discombobulated\", \"down\" and \"removed\" must rise in that order");
    return true;
}

static struct outline ready_base(const struct pack *pack, const struct part *part)
{
    return disc(point_of(part->at), pack->profiles[part->profile_index].base / 2);
}

static bool check_ready_place(const struct pack *pack, const struct scenario *scenario,
                              const struct part *part, struct flaw *flaw)
{
    struct course course;

    course_over(&course, &pack->tables[scenario->table_index], ready_base(pack, part), 0);
    if (!may_stand(&course, course.start))
        return FLAW(flaw, &part->at, "%s's base would be on terrain, or off the table", part->name);
    for (const struct part *other = scenario->cast; other < part; other++) {
        if (gap_between(ready_base(pack, part), ready_base(pack, other)) <= TOUCH)
            return FLAW(flaw, &part->at, "%s's base would touch %s's", part->name, other->name);
    }
    return true;
}

static bool prepare_part(const struct pack *pack, const struct scenario *scenario,
                         struct part *part, struct flaw *flaw)
{
    static const char *const pronouns[] = {"", "he", "she", NULL};

    if (!name_can_be_called(part->name, flaw))
        return false;
    if (!g_strv_contains(pronouns, part->pronoun))
        return FLAW(flaw, part->pronoun, "the pronoun is \"he\" or \"she\"");
    if (!names_need(NAMES(pack->profiles, pack->profile_count), "profiles", part->profile,
                    &part->profile_index, flaw))
        return false;
    if (part->role != RIPPER && pack->profiles[part->profile_index].mesmerise)
        return FLAW(flaw, part->profile, "only the ripper may mesmerise");
    return check_ready_place(pack, scenario, part, flaw);
}

static bool check_roles(struct scenario *scenario, struct flaw *flaw)
{
    int players[PASSER_BY + 1] = {0};

    for (figure_id figure = 1; figure <= scenario->part_count; figure++) {
        enum role role = scenario->cast[figure - 1].role;

        players[role]++;
        if (role == RIPPER)
            scenario->ripper = figure;
        if (role == SLEUTH)
            scenario->sleuth = figure;
    }
    if (players[RIPPER] != 1 || players[SLEUTH] != 1)
        return FLAW(flaw, scenario->name, "the cast needs one ripper and one sleuth, not %d and %d",
                    players[RIPPER], players[SLEUTH]);
    if (players[PASSER_BY] < scenario->harvests)
        return FLAW(flaw, &scenario->harvests, "%d harvests cannot be had from %d of the public",
                    scenario->harvests, players[PASSER_BY]);
    return true;
}

static bool check_room(const struct pack *pack, const struct scenario *scenario, struct flaw *flaw)
{
    struct crowd crowd = {scenario->part_count, .margin = KEEP_OFF};

    for (int i = 0; i < crowd.count; i++)
        crowd.radii[i] = ready_base(pack, &scenario->cast[i]).radius;
    return vet_room(&pack->tables[scenario->table_index], &crowd, scenario->table, flaw);
}

static bool prepare_scenario(const struct pack *pack, struct scenario *scenario, struct flaw *flaw)
{
    if (!names_need(NAMES(pack->tables, pack->table_count), "tables", scenario->table,
                    &scenario->table_index, flaw) ||
        !names_are_distinct(NAMES(scenario->cast, scenario->part_count), "figure", flaw))
        return false;
    for (int i = 0; i < scenario->part_count; i++) {
        if (!prepare_part(pack, scenario, &scenario->cast[i], flaw))
            return false;
    }
    return check_roles(scenario, flaw) &&
           (!scenario->placement || check_room(pack, scenario, flaw));
}

bool eotd_prepare_pack(void *content, struct flaw *flaw)
{
    struct pack *pack = content;
    bool sound = names_are_distinct(NAMES(pack->profiles, pack->profile_count), "profile", flaw) &&
                 names_are_distinct(NAMES(pack->tables, pack->table_count), "table", flaw) &&
                 vet_scenario_names(NAMES(pack->scenarios, pack->scenario_count), flaw);

    for (int i = 0; sound && i < pack->profile_count; i++)
        sound = check_profile(&pack->profiles[i], flaw);
    for (int i = 0; sound && i < pack->table_count; i++)
        sound = plain_table_prepare(&pack->tables[i], flaw);
    for (int i = 0; sound && i < pack->scenario_count; i++)
        sound = prepare_scenario(pack, &pack->scenarios[i], flaw);
    return sound && check_charts(&pack->charts, flaw);
}

/* Checks a pack as a whole, and works out what its names refer to. */
#include "formats/names.h"
#include "rules/darkage/content.h"
#include "rules/skirmish/vetting.h"

#include <string.h>

enum { LONGEST_SIDE = 48 * INCH, LONGEST_MOVE = 12 * INCH };

/* They stop no way, so each multiplies the ways that a unit must weigh to every enemy. */
enum { MOST_BARRIERS = 12 };

static int enter_in_armoury(struct pack *pack, const char *name)
{
    int index = names_find(NAMES(pack->armoury, pack->armoury_count), name);

    if (index == NOT_FOUND) {
        index = pack->armoury_count++;
        g_strlcpy(pack->armoury[index].name, name, NAME_SIZE);
    }
    return index + 1;
}

static bool prepare_latch(const struct card *card, struct weapon *weapon, struct flaw *flaw)
{
    int index = 0;

    if (!names_need(NAMES(card->weapons, card->weapon_count), "unit's weapons", weapon->latch_on,
                    &index, flaw))
        return false;
    if (weapon->rn || card->weapons[index].rn || *card->weapons[index].latch_on)
        return FLAW(flaw, weapon->latch_on,
                    "both weapons must be for close assault, and the second may not latch on");
    weapon->latch = index + 1;
    return true;
}

static bool prepare_card(struct pack *pack, struct card *card, struct flaw *flaw)
{
    if (!card->size)
        return FLAW(flaw, &card->size, "a unit is small, medium, large or huge");
    if (card->mv < INCH || card->mv > LONGEST_MOVE)
        return FLAW(flaw, &card->mv, "a move is from 1 to %d inches", LONGEST_MOVE / INCH);

    card->gifts = 0;
    for (int i = 0; i < card->ability_count; i++)
        card->gifts |= BIT(card->abilities[i]);
    if (card->gifts & BIT(BROODMERE))
        card->gifts |= BIT(NEVER_FEAR) | BIT(NEVER_PANIC);

    for (struct weapon *it = card->weapons; it < card->weapons + card->weapon_count; it++) {
        it->word = enter_in_armoury(pack, it->name);
        if (!name_can_be_typed(it->name, flaw) || (*it->latch_on && !prepare_latch(card, it, flaw)))
            return false;
    }
    return names_are_distinct(NAMES(card->weapons, card->weapon_count), "weapon", flaw);
}

static bool prepare_group(const struct pack *pack, struct group *group, struct flaw *flaw)
{
    struct names cards = NAMES(pack->units, pack->card_count);

    if (!name_can_be_called(group->name, flaw) ||
        !names_need(cards, "units", *group->unit ? group->unit : group->name, &group->card, flaw))
        return false;
    group->first_card = group->card;
    if (*group->leader && group->count == 1)
        return FLAW(flaw, group->leader, "only a squad has a leader: give it a \"count\"");
    if (*group->leader && !names_need(cards, "units", group->leader, &group->first_card, flaw))
        return false;
    if ((pack->units[group->card].gifts ^ pack->units[group->first_card].gifts) & BIT(INFILTRATE))
        return FLAW(flaw, group->leader, "a squad and its leader must infiltrate alike");
    return true;
}

static bool prepare_force(const struct pack *pack, struct force *force, struct flaw *flaw)
{
    int units = 0;

    for (int i = 0; i < force->group_count; i++) {
        if (!prepare_group(pack, &force->groups[i], flaw))
            return false;
        units += force->groups[i].count;
    }
    if (units < 1 || units > MAX_FORCE)
        return FLAW(flaw, force->name, "a force has from 1 to %d units, and this has %d", MAX_FORCE,
                    units);
    return names_are_distinct(NAMES(force->groups, force->group_count), "group", flaw);
}

static bool prepare_table(struct table *table, struct flaw *flaw)
{
    int barriers = 0;

    FOR_EACH_PIECE (piece, table)
        barriers += piece->kind == BARRIER;
    if (barriers > MOST_BARRIERS)
        return FLAW(flaw, table->name, "a table has at most %d barriers, and this has %d",
                    MOST_BARRIERS, barriers);
    if (MAX(table->width, table->depth) > LONGEST_SIDE)
        return FLAW(flaw, table->name, "a table is at most %d inches a side", LONGEST_SIDE / INCH);
    return plain_table_prepare(table, flaw);
}

/* How many bases of a size stand in rows on a seat's home ground. */
static int room_at_home(const struct table *table, hundredths depth, seat_id seat,
                        hundredths radius)
{
    struct outline home = home_ground(table, depth, seat);
    struct course course;
    int room = 0;

    course_over(&course, table, disc(middle_of(home), radius), 0);
    for (hundredths y = home.low.y + radius; y + radius <= home.high.y; y += 2 * radius) {
        for (hundredths x = radius; x < home.high.x; x += 2 * radius)
            room += may_stand(&course, (struct point){x, y});
    }
    return room;
}

/* The members of the Hounds are each a Hound. */
static void enlist_group(struct levy *levy, seat_id seat, int index, const struct group *group)
{
    struct recruit first = {seat, .group = index, .profile = group->card};
    bool is_plural = group->count > 1 && g_str_has_suffix(group->name, "s");

    g_strlcpy(first.squad, group->name, NAME_SIZE);
    g_strlcpy(first.name, group->name, NAME_SIZE);
    first.name[strlen(first.name) - is_plural] = '\0';
    levy_enlist(levy, first, group->count);
    levy->recruits[levy->count - group->count].profile = group->first_card;
}

static bool enlist(const struct pack *pack, struct scenario *scenario, seat_id seat,
                   struct flaw *flaw)
{
    const char *name = seat == 1 ? scenario->south : scenario->north;
    int *index = &scenario->forces[seat - 1];
    struct levy *levy = &scenario->levy;
    int first = levy->count;
    int cost = 0;
    hundredths radius = 0;

    if (!names_need(NAMES(pack->forces, pack->force_count), "forces", name, index, flaw))
        return false;
    for (int i = 0; i < pack->forces[*index].group_count; i++)
        enlist_group(levy, seat, i, &pack->forces[*index].groups[i]);
    for (int i = first; i < levy->count; i++) {
        const struct card *card = &pack->units[levy->recruits[i].profile];

        cost += card->pv;
        radius = MAX(radius, radius_for(card->size));
    }

    int units = levy->count - first;
    int room = room_at_home(&pack->tables[scenario->table_index], scenario->zone, seat, radius);
    return vet_cost(name, cost, scenario->points, flaw) &&
           (room >= units || FLAW(flaw, name, "its %d units have no room in a \"zone\" of %s",
                                  units, inches_text(scenario->zone).text));
}

/* Units that are not placed in rows may crowd the last out of their zone, but not off the table. */
static bool check_room(const struct pack *pack, const struct scenario *scenario, struct flaw *flaw)
{
    struct crowd crowd = {scenario->levy.count, .margin = BERTH_MARGIN};

    for (int i = 0; i < crowd.count; i++)
        crowd.radii[i] = radius_for(pack->units[scenario->levy.recruits[i].profile].size);
    return vet_room(&pack->tables[scenario->table_index], &crowd, scenario->table, flaw);
}

static bool prepare_scenario(const struct pack *pack, struct scenario *scenario, struct flaw *flaw)
{
    g_autoptr(GHashTable) claimed = names_claimed_new();

    if (!names_need(NAMES(pack->tables, pack->table_count), "tables", scenario->table,
                    &scenario->table_index, flaw))
        return false;
    if (2 * scenario->zone >= pack->tables[scenario->table_index].depth)
        return FLAW(flaw, &scenario->zone, "the two sides' zones would meet");
    scenario->levy.count = 0;
    return enlist(pack, scenario, 1, flaw) && enlist(pack, scenario, 2, flaw) &&
           levy_claim_names(&scenario->levy, claimed, scenario->north, flaw) &&
           check_room(pack, scenario, flaw);
}

bool darkage_prepare(void *content, struct flaw *flaw)
{
    struct pack *pack = content;
    bool sound = names_are_distinct(NAMES(pack->units, pack->card_count), "unit", flaw) &&
                 names_are_distinct(NAMES(pack->forces, pack->force_count), "force", flaw) &&
                 names_are_distinct(NAMES(pack->tables, pack->table_count), "table", flaw) &&
                 vet_scenario_names(NAMES(pack->scenarios, pack->scenario_count), flaw);

    pack->armoury_count = 0;
    for (int i = 0; sound && i < pack->card_count; i++)
        sound = prepare_card(pack, &pack->units[i], flaw);
    for (int i = 0; sound && i < pack->force_count; i++)
        sound = prepare_force(pack, &pack->forces[i], flaw);
    for (int i = 0; sound && i < pack->table_count; i++)
        sound = prepare_table(&pack->tables[i], flaw);
    for (int i = 0; sound && i < pack->scenario_count; i++)
        sound = prepare_scenario(pack, &pack->scenarios[i], flaw);
    return sound;
}

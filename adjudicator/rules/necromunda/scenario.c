/* Checks a scenario's cast, ground and scoring, and works out what its names mean. */
#include "formats/names.h"
#include "rules/necromunda/content.h"

#include <string.h>

enum { MOST_OF_A_KIND = 9 };

static int count_of_kind(const struct extra *extras, int count, int character)
{
    int found = 0;

    for (int i = 0; i < count; i++)
        found += extras[i].character_index == character;
    return found;
}

static bool check_one_side(const struct scenario *scenario, const enum party *party,
                           struct flaw *flaw)
{
    return *party == FOR_BOTH ? FLAW(flaw, party, "name one side, or leave this out")
                              : necro_check_party(scenario, party, flaw);
}

static bool cast_extras(const struct pack *pack, struct scenario *scenario, struct flaw *flaw)
{
    struct extra *extras = scenario->npcs;

    for (struct extra *it = extras; it < extras + scenario->extra_count; it++) {
        if (!names_need(NAMES(pack->characters, pack->character_count), "characters", it->character,
                        &it->character_index, flaw) ||
            !check_one_side(scenario, &it->deployed_by, flaw))
            return false;
    }
    for (int i = 0; i < scenario->extra_count; i++) {
        int kind = extras[i].character_index;
        int number = 1 + count_of_kind(extras, i, kind);
        bool alone = count_of_kind(extras, scenario->extra_count, kind) == 1;

        if (number > MOST_OF_A_KIND)
            return FLAW(flaw, extras[i].character, "a scenario has at most %d of one kind",
                        MOST_OF_A_KIND);
        g_snprintf(extras[i].title, NAME_SIZE, alone ? "%s" : "%s %d", pack->characters[kind].name,
                   number);
    }
    return true;
}

static bool enlist(const struct pack *pack, struct scenario *scenario, seat_id seat,
                   GHashTable *claimed, struct flaw *flaw)
{
    const char *name = seat == 1 ? scenario->first : scenario->second;
    int eligible = 0;

    if (!names_need(NAMES(pack->gangs, pack->gang_count), "gangs", name, &scenario->gangs[seat - 1],
                    flaw))
        return false;

    const struct gang *gang = &pack->gangs[scenario->gangs[seat - 1]];
    for (int i = 0; i < gang->fighter_count; i++) {
        eligible += pack->ranks[gang->fighters[i].rank_index].role != ROLE_HANGER_ON;
        if (!name_claim(claimed, gang->fighters[i].name, name, flaw))
            return false;
    }
    for (const struct line_up *side = scenario->sides; side < scenario->sides + SIDES; side++) {
        bool may_be_its = scenario->keyword || side->side == (seat == 1 ? FOR_SEAT_1 : FOR_SEAT_2);

        if (may_be_its && side->to_come && eligible <= side->crew)
            return FLAW(flaw, &side->to_come,
                        "once a crew of %d is picked, \"%s\" has nobody to come", side->crew,
                        gang->name);
    }
    return true;
}

static bool cast(const struct pack *pack, struct scenario *scenario, int *figures,
                 struct flaw *flaw)
{
    g_autoptr(GHashTable) claimed = names_claimed_new();

    for (int blip = scenario->sides[0].blips + scenario->sides[1].blips; blip > 0; blip--)
        g_hash_table_add(claimed, g_strdup_printf("blip%d", blip));
    if (!cast_extras(pack, scenario, flaw) || !enlist(pack, scenario, 1, claimed, flaw) ||
        !enlist(pack, scenario, 2, claimed, flaw))
        return false;
    for (int i = 0; i < scenario->extra_count; i++) {
        if (!name_claim(claimed, scenario->npcs[i].title, scenario->npcs[i].character, flaw))
            return false;
    }
    *figures = (int)g_hash_table_size(claimed);
    return *figures <= MAX_FIGURES ||
           FLAW(flaw, scenario->name,
                "its rosters, characters and blips come to %d figures, and the most is %d",
                *figures, MAX_FIGURES);
}

static void course_with_doors_shut(struct course *course, const struct table *table)
{
    course_over(course, table, disc((struct point){-INCH, -INCH}, BASE_RADIUS), 0);
    FOR_EACH_PIECE (piece, table) {
        if (piece->kind == DOOR)
            course_add(course, (struct obstacle){piece->outline, .tag = -1});
    }
}

static bool check_footing(const struct course *course, const spot_id *place, struct flaw *flaw)
{
    const struct obstacle *met = obstacle_at(course, point_of(*place));
    struct measure where = point_text(point_of(*place));

    if (!*place || !is_on_ground(course, point_of(*place)))
        return FLAW(flaw, place, "a base here would be off the table");
    return !met || FLAW(flaw, place, "a base at %s would be %s", where.text,
                        met->tag < 0 ? "on terrain" : "on another, or within an inch of an enemy");
}

/* Those of one side, or of one kind of character, may touch. A margin may shrink, but not grow. */
static bool take_place(struct course *course, const spot_id *place, int party, struct flaw *flaw)
{
    for (int i = 0; i < course->count; i++) {
        struct obstacle *other = &course->obstacles[i];

        other->margin = other->tag < 0 || other->tag == party ? 0 : CLEAR;
    }
    if (!check_footing(course, place, flaw))
        return false;
    course_add(course, (struct obstacle){disc(point_of(*place), BASE_RADIUS), CLEAR, .tag = party});
    return true;
}

/* No base can cover two of these spots, so whoever has to be placed will find one. */
static int room_on(const struct course *course)
{
    enum { SPACING = 4 * BASE_RADIUS };
    int room = 0;

    for (hundredths y = BASE_RADIUS; y < course->ground.high.y; y += SPACING) {
        for (hundredths x = BASE_RADIUS; x < course->ground.high.x; x += SPACING)
            room += may_stand(course, (struct point){x, y});
    }
    return room;
}

static bool check_places(const struct scenario *scenario, int figures, struct flaw *flaw)
{
    struct course course;
    bool sound = true;

    course_with_doors_shut(&course, &scenario->ground);
    if (room_on(&course) < figures)
        return FLAW(flaw, scenario->table, "this has no room for %d figures", figures);
    for (int i = 0; sound && i < scenario->loot_count; i++)
        sound = check_footing(&course, &scenario->loot[i].at, flaw);
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; sound && i < scenario->sides[side].place_count; i++)
            sound = take_place(&course, &scenario->sides[side].places[i], 1 + side, flaw);
    }
    for (int i = 0; sound && i < scenario->extra_count; i++)
        sound = take_place(&course, &scenario->npcs[i].at,
                           1 + SIDES + scenario->npcs[i].character_index, flaw);
    return sound;
}

static bool lay_loot(struct table *ground, const struct loot *loot, struct flaw *flaw)
{
    g_autofree char *gist = gist_of(loot->name);
    struct piece piece = {.from = loot->at, .to = loot->at, .outline = disc(point_of(loot->at), 0)};

    FOR_EACH_PIECE (other, ground) {
        g_autofree char *others = gist_of(other->name);

        if (g_str_equal(gist, others))
            return FLAW(flaw, loot->name, "orders could not tell this from \"%s\"", other->name);
    }
    memcpy(piece.name, loot->name, sizeof piece.name);
    ground->terrain[ground->piece_count++] = piece;
    return name_can_be_typed(loot->name, flaw);
}

static bool lay_ground(const struct pack *pack, struct scenario *scenario, struct flaw *flaw)
{
    struct table *ground = &scenario->ground;
    int table = 0;

    if (!names_need(NAMES(pack->tables, pack->table_count), "tables", scenario->table, &table,
                    flaw))
        return false;
    *ground = pack->tables[table];
    scenario->first_loot = ground->piece_count;
    for (int i = 0; i < scenario->lock_count; i++) {
        const char *name = scenario->locked[i];

        if (!names_need(NAMES(ground->terrain, ground->piece_count), "table's landmarks", name,
                        &scenario->locks[i], flaw))
            return false;
        if (ground->terrain[scenario->locks[i]].kind != DOOR)
            return FLAW(flaw, name, "\"%s\" is not a door", name);
    }
    for (int i = 0; i < scenario->loot_count; i++) {
        if (!lay_loot(ground, &scenario->loot[i], flaw))
            return false;
    }
    return true;
}

static bool find_subject(const struct pack *pack, const struct scenario *scenario,
                         struct award *award, struct flaw *flaw)
{
    bool holding = award->each == EACH_HOLDING;
    struct names among = holding ? NAMES(scenario->ground.terrain, scenario->first_loot)
                                 : NAMES(pack->characters, pack->character_count);
    int index = 0;

    if (!names_need(among, holding ? "table's landmarks" : "characters", award->of, &index, flaw))
        return false;
    award->subject = index + 1;
    if (!holding)
        return count_of_kind(scenario->npcs, scenario->extra_count, index) > 0 ||
               FLAW(flaw, award->of, "there is no %s among the scenario's \"npcs\"", award->of);

    enum terrain kind = scenario->ground.terrain[index].kind;
    return kind == GROUND || kind == HAZARD ||
           FLAW(flaw, award->of, "nobody can stand in %s: hold a piece of ground", award->of);
}

static bool prepare_award(const struct pack *pack, const struct scenario *scenario,
                          struct award *award, struct flaw *flaw)
{
    if (!necro_check_party(scenario, &award->side, flaw))
        return false;
    if (award->each == EACH_LOOT && scenario->loot_count == 0)
        return FLAW(flaw, &award->each, "the scenario has no \"loot\"");
    if (!*award->of)
        return award->each < EACH_ESCORTED ||
               FLAW(flaw, &award->each, "say %s as \"of\"",
                    award->each == EACH_HOLDING ? "what is to be held" : "who is to be escorted");
    return award->each < EACH_PUT_OUT ? FLAW(flaw, award->of, "this feat is not \"of\" anything")
                                      : find_subject(pack, scenario, award, flaw);
}

bool necro_prepare_scenario(const struct pack *pack, struct scenario *scenario, struct flaw *flaw)
{
    int figures = 0;
    bool sound = necro_prepare_special_rules(scenario, flaw) &&
                 check_one_side(scenario, &scenario->ties, flaw) &&
                 cast(pack, scenario, &figures, flaw) && lay_ground(pack, scenario, flaw) &&
                 check_places(scenario, figures, flaw);

    for (int i = 0; sound && i < scenario->award_count; i++)
        sound = prepare_award(pack, scenario, &scenario->scoring[i], flaw);
    return sound;
}

/* Checks a pack as a whole, and works out what its names refer to. */
#include "formats/names.h"
#include "rules/alkemy/layout.h"
#include "rules/skirmish/vetting.h"

#include <string.h>

enum {
    LONGEST_MOVE = 16 * INCH,
    LEAST_SIDE = 24 * INCH,
    MOST_SIDE = 36 * INCH,
    LEAST_INSET = 3 * INCH,
    MOST_INSET = 9 * INCH / 2, /* so that no piece can lie in an area */
    THINNEST_PIECE = INCH / 2,

    /* In one force. These bound the thinking that a round can take. */
    MOST_POINTS = 36,
    MOST_ALCHEMISTS = 3,
};

/* From the first two characters: "4A". */
static bool read_face(const char *text, struct face *face)
{
    for (enum symbol symbol = SWORD; symbol <= MACE && *text >= '1' && *text <= '9'; symbol++) {
        if (text[1] == SYMBOL_LETTERS[symbol]) {
            *face = (struct face){*text - '0', symbol};
            return true;
        }
    }
    return false;
}

static bool prepare_die(const char *text, struct face *faces, struct flaw *flaw)
{
    g_autofree char *upper = g_ascii_strup(text, -1);
    const char *at = upper + strspn(upper, " ,");
    int count = 0;

    while (count < DIE_SIDES && read_face(at, &faces[count])) {
        at += 2 + strspn(at + 2, " ,");
        count++;
    }
    if (count < DIE_SIDES || *at)
        return FLAW(flaw, text,
                    "a die has six faces, each a number from 1 to 9 and then S, A or M, as in "
                    "\"1S 2A 3S 4A 5M 6M\"");
    for (int i = 1; i < DIE_SIDES; i++) {
        if (faces[i].number != faces[0].number)
            return true;
    }
    return FLAW(flaw, text, "its numbers must not all be the same, or a tie could never be broken");
}

static bool prepare_dice(struct dice *dice, struct flaw *flaw)
{
    return prepare_die(dice->white, dice->faces[WHITE_DICE], flaw) &&
           prepare_die(dice->yellow, dice->faces[YELLOW_DICE], flaw) &&
           prepare_die(dice->red, dice->faces[RED_DICE], flaw);
}

static bool prepare_formula(const struct formula *formula, struct flaw *flaw)
{
    if (is_for_friends(formula) == (formula->harms > 0 || formula->drains))
        return FLAW(flaw, formula->name,
                    "a formula either helps a friend, with \"heals\" or \"hastens\", or hurts an "
                    "enemy, with \"harms\" or \"drains\"");
    return name_can_be_typed(formula->name, flaw);
}

static bool check_moves(const struct profile *profile, struct flaw *flaw)
{
    const hundredths *const moves[] = {&profile->walk, &profile->charge, &profile->run};

    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (*moves[i] < INCH || *moves[i] > LONGEST_MOVE)
            return FLAW(flaw, moves[i], "a move is from 1 to %d inches", LONGEST_MOVE / INCH);
    }
    return profile->run >= profile->walk ||
           FLAW(flaw, &profile->run, "a run is no shorter than a walk");
}

static bool check_rows(const struct profile *profile, struct flaw *flaw)
{
    const char *row = "a damage row has six numbers, for SS, SA, SM, AA, AM and MM";

    if (profile->life_count < COLOURS || profile->life[WHITE_DICE] == 0)
        return FLAW(flaw, profile->life,
                    "give the white, yellow and red boxes, with at least one white: [3, 2, 2]");
    if (profile->damage_count < COLUMNS)
        return FLAW(flaw, profile->damage, "%s", row);
    if (profile->range ? profile->shot_count == 0 : profile->shot_count > 0 || profile->shoot > 0)
        return FLAW(flaw, profile->name, "a shooter needs both \"range\" and \"shot_damage\"");
    return !profile->range || profile->shot_count == COLUMNS ||
           FLAW(flaw, profile->shot_damage, "%s", row);
}

static bool prepare_profile(const struct pack *pack, struct profile *profile, struct flaw *flaw)
{
    profile->boxes = 0;
    for (int colour = 0; colour < profile->life_count; colour++)
        profile->boxes += profile->life[colour];

    profile->known = 0;
    for (int i = 0, index = 0; i < profile->formula_count; i++) {
        if (!names_need(NAMES(pack->formulas, pack->formula_count), "formulas",
                        profile->formulas[i], &index, flaw))
            return false;
        profile->known |= BIT(index + 1);
    }
    return check_moves(profile, flaw) && check_rows(profile, flaw);
}

static bool prepare_troop(const struct pack *pack, struct troop *troop, struct flaw *flaw)
{
    if (troop->place_count > troop->count)
        return FLAW(flaw, troop->at, "there are more places here than the card's \"count\"");
    if (*troop->plural && !name_can_be_called(troop->plural, flaw))
        return false;
    g_snprintf(troop->squad, sizeof troop->squad, *troop->plural ? "%s" : "%ss",
               *troop->plural ? troop->plural : troop->name);
    return name_can_be_called(troop->name, flaw) &&
           names_need(NAMES(pack->profiles, pack->profile_count), "profiles",
                      *troop->profile ? troop->profile : troop->name, &troop->profile_index, flaw);
}

static bool check_at_most(const struct force *force, int count, int most, const char *what,
                          struct flaw *flaw)
{
    return count <= most ||
           FLAW(flaw, force->name, "a force has at most %d %s, and this has %d", most, what, count);
}

static bool prepare_force(const struct pack *pack, struct force *force, struct flaw *flaw)
{
    int figures = 0, heroes = 0, alchemists = 0, points = 0;

    for (struct troop *troop = force->cards; troop < force->cards + force->troop_count; troop++) {
        if (!prepare_troop(pack, troop, flaw))
            return false;

        const struct profile *profile = &pack->profiles[troop->profile_index];
        figures += troop->count;
        heroes += profile->hero ? troop->count : 0;
        alchemists += profile->known ? troop->count : 0;
        points += profile->ap * troop->count;
    }
    if (heroes != 1)
        return FLAW(flaw, force->name, "a force has exactly one hero, and this has %d", heroes);
    return check_at_most(force, figures, MAX_FORCE, "figures", flaw) &&
           check_at_most(force, alchemists, MOST_ALCHEMISTS, "alchemists", flaw) &&
           check_at_most(force, points, MOST_POINTS, "AP in all", flaw) &&
           names_are_distinct(NAMES(force->cards, force->troop_count), "card", flaw);
}

static bool check_piece(struct layout *layout, const struct scenery *scenery, struct flaw *flaw)
{
    struct outline piece = ready_made_outline(scenery);
    enum misplacing fault = alkemy_judge_piece(layout, piece);
    g_autofree char *gist = gist_of(scenery->name);

    if (MIN(piece.high.x - piece.low.x, piece.high.y - piece.low.y) < THINNEST_PIECE)
        return FLAW(flaw, &scenery->to, "a piece is at least half an inch each way");
    if (strstr(gist, "manhole") || strstr(gist, "component"))
        return FLAW(flaw, scenery->name, "orders could not tell this from a manhole or component");
    if (fault)
        return FLAW(flaw, &scenery->from, "%s", alkemy_placing_rule(fault));
    layout->pieces[layout->piece_count++] = piece;
    return name_can_be_typed(scenery->name, flaw);
}

static bool check_components(struct layout *layout, seat_id seat, int count, struct flaw *flaw)
{
    const spot_id *spots = ready_made_components(layout->quarter, seat);

    if (count < COMPONENTS)
        return FLAW(flaw, spots, "each side has %d components", COMPONENTS);
    for (const spot_id *spot = spots; spot < spots + COMPONENTS; spot++) {
        enum misplacing fault = alkemy_judge_component(layout, seat, point_of(*spot));

        if (fault)
            return FLAW(flaw, spot, "%s", alkemy_placing_rule(fault));
        alkemy_add_component(layout, seat, point_of(*spot));
    }
    return true;
}

/* The ready-made set-up must keep the rules that players do. */
static bool prepare_table(const struct quarter *quarter, struct flaw *flaw)
{
    struct layout layout = {quarter};

    if (quarter->side < LEAST_SIDE || quarter->side > MOST_SIDE)
        return FLAW(flaw, &quarter->side, "a table is from %d to %d inches a side",
                    LEAST_SIDE / INCH, MOST_SIDE / INCH);
    if (quarter->inset < LEAST_INSET || quarter->inset > MOST_INSET)
        return FLAW(flaw, &quarter->inset, "the outer manholes are from %s to %s in",
                    length_text(LEAST_INSET).text, inches_text(MOST_INSET).text);
    if (quarter->scenery_count < SCENERY)
        return FLAW(flaw, quarter->scenery, "a table has %d pieces of scenery", SCENERY);
    for (int i = 0; i < SCENERY; i++) {
        if (!check_piece(&layout, &quarter->scenery[i], flaw))
            return false;
    }
    return names_are_distinct(NAMES(quarter->scenery, SCENERY), "piece", flaw) &&
           check_components(&layout, 1, quarter->green_count, flaw) &&
           check_components(&layout, 2, quarter->yellow_count, flaw);
}

static bool enlist(const struct pack *pack, struct scenario *scenario, seat_id seat,
                   struct flaw *flaw)
{
    const char *name = seat == 1 ? scenario->green : scenario->yellow;
    int *index = &scenario->forces[seat - 1];
    int cost = 0;

    if (!names_need(NAMES(pack->forces, pack->force_count), "forces", name, index, flaw))
        return false;
    for (int i = 0; i < pack->forces[*index].troop_count; i++) {
        const struct troop *troop = &pack->forces[*index].cards[i];
        struct recruit first = {seat, .group = i, .profile = troop->profile_index};

        g_strlcpy(first.name, troop->name, NAME_SIZE);
        g_strlcpy(first.squad, troop->squad, NAME_SIZE);
        levy_enlist(&scenario->levy, first, troop->count);
        cost += troop->count * pack->profiles[troop->profile_index].points;
    }
    return vet_cost(name, cost, scenario->points, flaw);
}

static bool check_names(const struct pack *pack, const struct scenario *scenario, struct flaw *flaw)
{
    g_autoptr(GHashTable) claimed = names_claimed_new();
    bool distinct = levy_claim_names(&scenario->levy, claimed, scenario->yellow, flaw);

    for (int i = 0; distinct && i < pack->formula_count; i++)
        distinct = name_claim(claimed, pack->formulas[i].name, scenario->yellow, flaw);
    for (int i = 0; distinct && i < SCENERY; i++)
        distinct = name_claim(claimed, pack->tables[scenario->table_index].scenery[i].name,
                              scenario->yellow, flaw);
    return distinct;
}

static bool prepare_scenario(const struct pack *pack, struct scenario *scenario, struct flaw *flaw)
{
    scenario->levy.count = 0;
    return names_need(NAMES(pack->tables, pack->table_count), "tables", scenario->table,
                      &scenario->table_index, flaw) &&
           enlist(pack, scenario, 1, flaw) && enlist(pack, scenario, 2, flaw) &&
           check_names(pack, scenario, flaw);
}

bool alkemy_prepare(void *content, struct flaw *flaw)
{
    struct pack *pack = content;
    bool sound = prepare_dice(&pack->dice, flaw) &&
                 names_are_distinct(NAMES(pack->formulas, pack->formula_count), "formula", flaw) &&
                 names_are_distinct(NAMES(pack->profiles, pack->profile_count), "profile", flaw) &&
                 names_are_distinct(NAMES(pack->forces, pack->force_count), "force", flaw) &&
                 names_are_distinct(NAMES(pack->tables, pack->table_count), "table", flaw) &&
                 vet_scenario_names(NAMES(pack->scenarios, pack->scenario_count), flaw);

    for (int i = 0; sound && i < pack->formula_count; i++)
        sound = prepare_formula(&pack->formulas[i], flaw);
    for (int i = 0; sound && i < pack->profile_count; i++)
        sound = prepare_profile(pack, &pack->profiles[i], flaw);
    for (int i = 0; sound && i < pack->force_count; i++)
        sound = prepare_force(pack, &pack->forces[i], flaw);
    for (int i = 0; sound && i < pack->table_count; i++)
        sound = prepare_table(&pack->tables[i], flaw);
    for (int i = 0; sound && i < pack->scenario_count; i++)
        sound = prepare_scenario(pack, &pack->scenarios[i], flaw);
    return sound;
}

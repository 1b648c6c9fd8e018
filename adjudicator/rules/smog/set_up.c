#include "rules/smog/set_up.h"

#include "engine/story.h"
#include "rules/smog/berths.h"
#include "rules/smog/budget.h"
#include "rules/smog/victory.h"

enum { LEAST_PLAYERS = 2 };

struct set_up {
    const struct pack *pack;
    const struct scenario *scenario;
    const struct grid *grid;
};

static bool check_seats(const struct scenario *scenario, struct flaw *flaw)
{
    if (scenario->league_count < LEAST_PLAYERS)
        return FLAW(flaw, scenario, "a scenario has %d to %d Leagues, and this has %d",
                    LEAST_PLAYERS, MAX_SEATS, scenario->league_count);
    if (scenario->least_players < LEAST_PLAYERS || scenario->least_players > scenario->league_count)
        return FLAW(flaw, &scenario->least_players,
                    "it takes at least %d players, and no more than there are Leagues (%d)",
                    LEAST_PLAYERS, scenario->league_count);
    return true;
}

static bool check_cast(const struct set_up *it, struct flaw *flaw)
{
    const struct scenario *scenario = it->scenario;
    int room = MIN(MAX_CAST, it->grid->columns * it->grid->rows);
    int cast = 0;

    for (int i = 0; i < scenario->league_count; i++) {
        const struct roster *roster = &scenario->leagues[i];

        cast += scenario->secret_leagues ? roster->most_figures : roster->member_count;
    }
    return cast <= room ||
           FLAW(flaw, scenario, "these Leagues may come to %d figures, and there is room for %d",
                cast, room);
}

static bool check_recommended(const struct set_up *it, const struct roster *roster,
                              struct budget budget, struct flaw *flaw)
{
    struct levy levy = smog_levy_of(roster);
    int cost = smog_cost_of(it->pack, &levy);

    if (cost > budget.limit)
        return FLAW(flaw, roster,
                    "this League has %d prestige, and the limit is %d: give it cheaper members, or "
                    "raise %s",
                    cost, budget.limit,
                    roster->prestige_times > 0
                        ? "its \"prestige_times\" or the prestige of the first League"
                        : "the scenario's \"prestige_limit\"");
    if (cost < budget.floor)
        return FLAW(flaw, roster,
                    "this League has %d prestige, and the floor is %d: give it dearer members, or "
                    "lower the scenario's \"prestige_floor\"",
                    cost, budget.floor);
    return smog_is_lawful(it->pack, &levy, budget) ||
           FLAW(flaw, roster, "this League has %d member%s, and must have from %d to %d",
                levy.count, plural(levy.count), budget.least_figures, budget.most_figures);
}

/* Where Leagues are chosen, the recommended one need not fit the budget, so long as some does. */
static bool check_budget(const struct set_up *it, const struct roster *roster, struct flaw *flaw)
{
    const struct roster *first = &it->scenario->leagues[0];
    struct levy first_levy = smog_levy_of(first);
    struct budget budget =
        smog_budget_of(it->scenario, roster, smog_cost_of(it->pack, &first_levy));

    if (roster->prestige_times > 0 && roster == first)
        return FLAW(flaw, &roster->prestige_times,
                    "this multiplies the first League's prestige, so it is for a later League");
    if (roster->prestige_times > 0 && roster->least_figures > first->least_figures)
        return FLAW(flaw, &roster->least_figures,
                    "a League that is priced by the first cannot need more figures than it (%d)",
                    first->least_figures);
    if (!it->scenario->secret_leagues)
        return check_recommended(it, roster, budget, flaw);
    return smog_dearest_levy(it->pack, budget).count > 0 ||
           FLAW(flaw, roster, "no League of %d to %d characters has from %d to %d prestige",
                budget.least_figures, budget.most_figures, budget.floor, budget.limit);
}

/* Whoever deploys first may choose the border, so every League must fit on the shortest. */
static bool check_border(const struct set_up *it, const struct roster *roster, struct flaw *flaw)
{
    int side = roster->member_count + 2 * it->scenario->corners;

    if (MIN(it->grid->columns, it->grid->rows) < side)
        return FLAW(flaw, it->scenario->map,
                    "this map is %d by %d, and a League of %d needs %d squares each way, as "
                    "nobody deploys on the %d at each end of a border",
                    it->grid->columns, it->grid->rows, roster->member_count, side,
                    it->scenario->corners);
    return true;
}

static int room_in_areas(const struct roster *roster, int players)
{
    int room = 0;

    for (int i = 0; i < roster->area_count; i++) {
        const struct area *area = &roster->areas[i];

        if (smog_area_applies(area, players))
            room += (1 + column_of(area->south_east) - column_of(area->north_west)) *
                    (1 + row_of(area->south_east) - row_of(area->north_west));
    }
    return room;
}

static bool check_zone(const struct set_up *it, const struct roster *roster, int players,
                       struct flaw *flaw)
{
    int margin = 2 * roster->inset;
    int inland = MAX(0, it->grid->columns - margin) * MAX(0, it->grid->rows - margin);
    bool has_area = smog_has_area(roster, players);

    if (smog_roster_wins_by(roster, ESCAPE) && (has_area || roster->deploys != ONE_BORDER))
        return FLAW(flaw, roster, "to escape to the opposite border, it must deploy on one border");
    if (has_area)
        return room_in_areas(roster, players) >= roster->member_count ||
               FLAW(flaw, roster, "with %d players its areas are too small for its %d members",
                    players, roster->member_count);
    if (roster->deploys == INLAND)
        return inland >= roster->member_count ||
               FLAW(flaw, roster, "only %d squares are %d from every border, for its %d members",
                    inland, roster->inset, roster->member_count);
    if (roster->deploys == ONE_BORDER && players > LEAST_PLAYERS)
        return FLAW(flaw, roster, "opposite borders are for two: give it an area for %d players",
                    players);
    return check_border(it, roster, flaw);
}

static bool check_victories(const struct scenario *scenario, const struct roster *roster,
                            struct flaw *flaw)
{
    bool has_quarry = false;

    for (int i = 0; i < scenario->league_count; i++)
        has_quarry |= scenario->leagues[i].hunted && &scenario->leagues[i] != roster;
    if (smog_roster_wins_by(roster, CAPTURE) && !has_quarry)
        return FLAW(flaw, roster, "to win by capture, it needs a rival League that is hunted");
    if (smog_roster_wins_by(roster, SURVIVAL) != (roster->survives > 0))
        return FLAW(flaw, roster,
                    "to win by survival, \"wins_by\" must have it and \"survives\" name the round");
    return true;
}

bool smog_check_set_up(const struct pack *pack, const struct scenario *scenario, struct flaw *flaw)
{
    const struct set_up it = {pack, scenario, &pack->maps[scenario->map_index].grid};

    if (!check_seats(scenario, flaw))
        return false;
    for (seat_id seat = 1; seat <= scenario->league_count; seat++) {
        const struct roster *roster = &scenario->leagues[seat - 1];

        if (!check_budget(&it, roster, flaw) || !check_victories(scenario, roster, flaw))
            return false;
        for (int players = MAX(seat, scenario->least_players); players <= scenario->league_count;
             players++) {
            if (!check_zone(&it, roster, players, flaw))
                return false;
        }
    }
    return check_cast(&it, flaw);
}

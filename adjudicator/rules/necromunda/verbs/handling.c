/* Orders about doors, loot and scanners. */
#include "rules/necromunda/verbs/settle.h"

typedef bool piece_test(const struct view *view, int piece);

/* The piece that was named, or else the first that suits; NO_PIECE unless it is within reach. */
static int piece_at_hand(const struct bid *bid, piece_test *suits)
{
    const struct table *table = table_of(bid->view);
    int named = bid->deed.way.landmark;

    for (int piece = 0; piece < table->piece_count; piece++) {
        if ((!named || named == piece + 1) && suits(bid->view, piece) &&
            necro_can_reach(bid->view, bid->who, piece))
            return piece;
    }
    return NO_PIECE;
}

static bool is_open_door(const struct view *view, int piece)
{
    return table_of(view)->terrain[piece].kind == DOOR && !is_shut_door(view, piece);
}

static bool is_locked_door(const struct view *view, int piece)
{
    return is_shut_door(view, piece) && state_of(view)->doors[piece].state == DOOR_LOCKED;
}

static bool find_door(const struct bid *bid, enum action_name action, piece_test *suits, int *door)
{
    if (!necro_check_able(bid, action))
        return false;
    *door = piece_at_hand(bid, suits);
    return *door != NO_PIECE || DENY(bid, NO_DOOR, .thing = bid->deed.way.landmark);
}

bool necro_hack_order(const struct bid *bid)
{
    int door = NO_PIECE;

    return find_door(bid, ACTION_HACK, is_locked_door, &door) &&
           GRANT(bid, hack, .way.landmark = door + 1);
}

bool necro_force_order(const struct bid *bid)
{
    int door = NO_PIECE;

    return find_door(bid, ACTION_FORCE, is_locked_door, &door) &&
           GRANT(bid, force, .way.landmark = door + 1);
}

/* With no key it takes the likelier way, and if that has just failed, the other. */
bool necro_open_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    int door = NO_PIECE;

    if (!find_door(bid, ACTION_DOOR, is_shut_door, &door))
        return false;
    if (necro_can_open(view, bid->who, door))
        return GRANT(bid, open, .way.landmark = door + 1);

    enum action_name best = necro_way_to_unlock(view, bid->who);
    return (best == ACTION_HACK) != necro_has_taken(view, bid->who, best) ? necro_hack_order(bid)
                                                                          : necro_force_order(bid);
}

bool necro_shut_order(const struct bid *bid)
{
    int door = NO_PIECE;

    if (!find_door(bid, ACTION_DOOR, is_open_door, &door))
        return false;

    figure_id blocker = necro_in_doorway(bid->view, door);
    return blocker ? DENY(bid, DOORWAY_BLOCKED, .whom = blocker, .thing = door + 1)
                   : GRANT(bid, shut, .way.landmark = door + 1);
}

static bool is_unclaimed(const struct view *view, int piece)
{
    int loot = piece - scenario_of(view)->first_loot;

    return loot >= 0 && !state_of(view)->loot[loot];
}

bool necro_grab_order(const struct bid *bid)
{
    int loot = piece_at_hand(bid, is_unclaimed);

    return necro_check_able(bid, ACTION_GRAB) &&
           (loot == NO_PIECE ? DENY(bid, NO_LOOT, .thing = bid->deed.way.landmark)
                             : GRANT(bid, grab, .way.landmark = loot + 1));
}

static bool is_enemy_blip(const struct bid *bid, figure_id whom)
{
    return is_blip(bid->view, whom) && necro_are_enemies(bid->view, bid->who, whom);
}

/* Hidden fighters need no naming, so to name one is to name nobody. */
bool necro_scan_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    const struct gear *scanner = necro_gear(view, bid->who, GEAR_SCANNER);
    figure_id named =
        bid->deed.target && is_blip(view, bid->deed.target) ? bid->deed.target : NOBODY;

    if (!necro_check_able(bid, ACTION_SCAN) || (named && !necro_check_enemy(bid, named)))
        return false;
    if (!scanner)
        return DENY(bid, NO_SCANNER, .thing = ACTION_SCAN);

    figure_id blip = named ? named : necro_nearest(bid, is_enemy_blip);
    hundredths gap = blip ? gap_of(view, bid->who, blip) : NO_WAY;
    if (named && gap > scanner->range)
        return DENY(bid, OUT_OF_RANGE, .whom = blip, .need = gap, .have = scanner->range);
    return GRANT(bid, scan, .target = gap <= scanner->range ? blip : NOBODY);
}

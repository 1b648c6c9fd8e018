/* Orders for setting up, and for putting fighters on the table. */
#include "formats/names.h"
#include "rules/necromunda/hive/hive.h"
#include "rules/necromunda/verbs/settle.h"

bool necro_is_eligible(const struct view *view, figure_id who)
{
    const struct member *member = necro_member(view, who);

    return member && !member->absent && necro_role(view, who) != ROLE_HANGER_ON;
}

void necro_fill_crew(const struct view *view, seat_id seat, struct deed *deed)
{
    const struct line_up *side = necro_line_up(view, seat);

    FOR_EACH_FIGURE (who, view) {
        if (seat_of(view, who) != seat || !necro_is_eligible(view, who) ||
            necro_is_named(deed, who))
            continue;
        if (deed->party_count < side->crew)
            deed->party[deed->party_count++] = who;
        else if (deed->other_count < side->to_come)
            deed->others[deed->other_count++] = who;
    }
}

static bool enlist(const struct bid *bid, figure_id who, struct deed *deed, bool to_come)
{
    if (seat_of(bid->view, who) != bid->view->viewer || !necro_is_eligible(bid->view, who) ||
        necro_is_named(deed, who))
        return DENY(bid, NOT_ELIGIBLE, .whom = who);
    if (to_come)
        deed->others[deed->other_count++] = who;
    else
        deed->party[deed->party_count++] = who;
    return true;
}

bool necro_pick_order(const struct bid *bid)
{
    const struct line_up *side = necro_line_up(bid->view, bid->view->viewer);
    const struct deed *given = &bid->deed;
    struct deed deed = {0};
    bool sound = true;

    if (given->party_count > side->crew)
        return DENY(bid, CREW_SIZE, .need = side->crew, .have = given->party_count);
    if (given->other_count > side->to_come)
        return DENY(bid, CREW_SIZE, .thing = 1, .need = side->to_come, .have = given->other_count);
    for (int i = 0; sound && i < given->party_count; i++)
        sound = enlist(bid, given->party[i], &deed, false);
    for (int i = 0; sound && i < given->other_count; i++)
        sound = enlist(bid, given->others[i], &deed, true);
    if (!sound)
        return false;

    necro_fill_crew(bid->view, bid->view->viewer, &deed);
    if (deed.party_count < side->crew && deed.other_count > 0)
        return DENY(bid, CREW_SIZE, .need = side->crew, .have = deed.party_count);
    bid->command->record = record_of(VERB(pick), &deed, sizeof deed);
    return true;
}

struct ambit {
    const struct line_up *side;
    hundredths leeway;
};

static int if_in_bounds(struct point place, const void *aim)
{
    const struct ambit *ambit = aim;

    for (int i = 0; i < ambit->side->place_count; i++) {
        if (distance_between(place, point_of(ambit->side->places[i])) <= ambit->leeway)
            return 0;
    }
    return USELESS;
}

/* A refusal has the nearest place that would do, which with no room in bounds is out of them. */
static bool check_deployment(const struct view *view, figure_id who, spot_id place,
                             struct refusal *refusal)
{
    struct ambit ambit = {necro_line_up(view, seat_of(view, who)), scenario_of(view)->leeway};
    struct course course;

    necro_course_from(view, who, point_of(place), 0, &course);
    if (check_berth(who, &course, place, (appraisal *const[]){if_in_bounds, NULL}, &ambit, refusal))
        return true;
    necro_course_from(view, who, point_of(place), CLOSING_IN, &course);
    return !refusal->need && check_placing(who, &course, place, NULL, NULL, refusal);
}

static spot_id deployment_near(const struct view *view, figure_id who, spot_id wish)
{
    struct refusal refusal;

    return check_deployment(view, who, wish, &refusal) ? wish : refusal.need;
}

/* The crew take the places in the order of their roster, and Hangers-on those that are left. */
spot_id necro_usual_place(const struct view *view, figure_id who)
{
    const struct line_up *side = necro_line_up(view, seat_of(view, who));
    bool hangs_on = necro_role(view, who) == ROLE_HANGER_ON;
    int ahead = 0;

    FOR_EACH_FIGURE (other, view) {
        enum whereabouts whereabouts = fighter_of(view, other)->whereabouts;
        bool hangs_on_too = necro_role(view, other) == ROLE_HANGER_ON;

        ahead += necro_are_friends(view, who, other) &&
                 (whereabouts == TO_PLACE || whereabouts == ON_TABLE) &&
                 (hangs_on == hangs_on_too ? other < who : hangs_on);
    }
    return deployment_near(view, who, side->places[MIN(ahead, side->place_count - 1)]);
}

bool necro_deploy_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    spot_id wish = necro_wish_of(view, &bid->deed.way);

    if (bid->deed.way.place)
        return check_deployment(view, bid->who, wish, bid->refusal);
    return GRANT(bid, deploy,
                 .way.place = wish ? deployment_near(view, bid->who, wish)
                                   : necro_usual_place(view, bid->who));
}

spot_id necro_entry_spot(const struct view *view, const struct prompt *prompt, spot_id wish)
{
    if (prompt->blip)
        return hive_spot_by_blip(view, prompt->whom, prompt->blip, prompt->viewer, wish);
    return hive_edge_spot(view, prompt->whom, seat_of(view, prompt->whom) != view->viewer, wish);
}

bool necro_place_order(const struct bid *bid)
{
    const struct view *view = bid->view;

    return GRANT(bid, place,
                 .way.place =
                     necro_entry_spot(view, prompt_of(view), necro_wish_of(view, &bid->deed.way)));
}

static bool could_use_card(const struct view *view, figure_id who)
{
    figure_id arrival = prompt_of(view)->whom;
    enum whereabouts whereabouts = fighter_of(view, who)->whereabouts;

    return necro_member(view, who) && seat_of(view, who) == view->viewer &&
           (arrival ? who == arrival : whereabouts == ON_TABLE || whereabouts == IN_POOL) &&
           necro_would_gain(view, who, necro_gift(view, view->viewer));
}

static bool is_yet_to_arrive(const struct view *view, figure_id who)
{
    enum whereabouts whereabouts = fighter_of(view, who)->whereabouts;

    return who != prompt_of(view)->whom && (whereabouts == TO_COME || whereabouts == TO_PLACE);
}

/* Meant for one who has yet to arrive, the card is kept. */
bool necro_card_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    figure_id named = bid->deed.party_count ? bid->deed.party[0] : NOBODY;
    figure_id dearest = NOBODY;

    if (bid->deed.card && bid->deed.card != gang_of(view, view->viewer)->card_number)
        return DENY(bid, NOT_ITS_CARD, .whom = named);
    if (named && is_yet_to_arrive(view, named))
        return GRANT(bid, refrain, 0);
    FOR_EACH_FIGURE (who, view) {
        if ((!named || who == named) && could_use_card(view, who) &&
            (!dearest || necro_member(view, who)->cost > necro_member(view, dearest)->cost))
            dearest = who;
    }
    return dearest ? GRANT(bid, play_card, .party_count = 1, .party = {dearest})
                   : DENY(bid, NO_USE_FOR_CARD, .whom = named);
}

const char *necro_loadout_name(const void *view, int loadout)
{
    const struct pack *pack = pack_of(view);
    int character = (loadout - 1) / MAX_LOADOUTS;
    int index = (loadout - 1) % MAX_LOADOUTS;
    bool exists = loadout > 0 && character < pack->character_count &&
                  index < pack->characters[character].loadout_count;

    return exists ? pack->characters[character].loadouts[index].name : NULL;
}

/* Orders know a loadout only by its name. Of those that share one, the last stands for all. */
static int loadout_called(const struct view *view, const char *name)
{
    int loadout = MAX_CHARACTERS * MAX_LOADOUTS;

    while (g_strcmp0(necro_loadout_name(view, loadout), name) != 0)
        loadout--;
    return loadout;
}

int necro_loadout_meant(const struct view *view, figure_id who, int loadout)
{
    const struct character *character = necro_character(view, who);

    return loadout ? names_find(NAMES(character->loadouts, character->loadout_count),
                                necro_loadout_name(view, loadout))
                   : 0;
}

bool necro_arm_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    figure_id whom = prompt_of(view)->whom;
    int index = necro_loadout_meant(view, whom, bid->deed.loadout);

    if (index == NOT_FOUND || (bid->deed.target && bid->deed.target != whom))
        return DENY(bid, NO_SUCH_LOADOUT, .whom = whom);
    return GRANT(bid, arm, .target = whom,
                 .loadout =
                     loadout_called(view, necro_character(view, whom)->loadouts[index].name));
}

/* Orders that bring others into play: out of a blip, in a group, or a character. */
#include "rules/necromunda/verbs/settle.h"

static bool is_among(figure_id who, const figure_id *list, int count)
{
    for (int i = 0; i < count; i++) {
        if (list[i] == who)
            return true;
    }
    return false;
}

bool necro_is_named(const struct deed *deed, figure_id who)
{
    return is_among(who, deed->party, deed->party_count) ||
           is_among(who, deed->others, deed->other_count);
}

static bool grant(const struct bid *bid, const struct deed *deed)
{
    bid->command->record = record_of(bid->command->record.kind, deed, sizeof *deed);
    return true;
}

static bool is_pooled(const struct bid *bid, figure_id whom)
{
    return seat_of(bid->view, whom) == seat_of(bid->view, bid->who) &&
           fighter_of(bid->view, whom)->whereabouts == IN_POOL;
}

/* Adds to one of a deed's lists, until that has `most`, those of the pool that it does not name. */
static void add_from_pool(const struct bid *bid, const struct deed *deed, figure_id *list,
                          int *count, int most)
{
    FOR_EACH_FIGURE (whom, bid->view) {
        if (*count < most && is_pooled(bid, whom) && !necro_is_named(deed, whom))
            list[(*count)++] = whom;
    }
}

bool necro_break_off_order(const struct bid *bid)
{
    struct deed deed = {.way.heading = necro_wish_of(bid->view, &bid->deed.way)};
    figure_id named = bid->deed.party_count ? bid->deed.party[0] : NOBODY;

    if (!necro_check_able(bid, ACTION_BREAK_OFF))
        return false;
    if (named && !is_pooled(bid, named))
        return DENY(bid, NOT_IN_POOL, .whom = named);
    if (named)
        deed.party[deed.party_count++] = named;
    add_from_pool(bid, &deed, deed.party, &deed.party_count, 1);
    return grant(bid, &deed);
}

/* Those who were named and have come out since are passed over, so long as somebody is left. */
bool necro_spring_order(const struct bid *bid)
{
    const struct deed *given = &bid->deed;
    struct deed deed = {.way.heading = necro_wish_of(bid->view, &given->way)};
    int pool = necro_count(bid->view, seat_of(bid->view, bid->who), IN_POOL);
    int blips = necro_blips(bid->view, seat_of(bid->view, bid->who));

    if (!necro_check_able(bid, ACTION_SPRING))
        return false;
    for (int i = 0; i < given->party_count; i++) {
        if (is_pooled(bid, given->party[i]) && !necro_is_named(&deed, given->party[i]))
            deed.party[deed.party_count++] = given->party[i];
    }
    for (int i = 0; i < given->other_count; i++) {
        if (is_pooled(bid, given->others[i]) && !necro_is_named(&deed, given->others[i]))
            deed.others[deed.other_count++] = given->others[i];
    }

    if (given->party_count + given->other_count == 0)
        add_from_pool(bid, &deed, deed.party, &deed.party_count, (pool + blips - 1) / blips);
    if (deed.party_count + deed.other_count == 0)
        return DENY(bid, NOT_IN_POOL,
                    .whom = given->party_count ? given->party[0] : given->others[0]);
    if (blips == 1)
        add_from_pool(bid, &deed, deed.others, &deed.other_count, MAX_ROSTER);
    return grant(bid, &deed);
}

static bool could_follow(const struct bid *bid, figure_id whom)
{
    return necro_are_friends(bid->view, bid->who, whom) && is_ready(bid->view, whom) &&
           necro_are_within(bid->view, bid->who, whom, FELLOWSHIP) &&
           !necro_is_named(&bid->deed, whom);
}

bool necro_lead_order(const struct bid *bid)
{
    const struct view *view = bid->view;
    enum role role = necro_role(view, bid->who);
    int most = role == ROLE_LEADER ? 2 : role == ROLE_CHAMPION;
    struct bid group = *bid;
    struct deed *deed = &group.deed;

    if (most < MAX(bid->deed.party_count, 1) || active_in(view)->who || necro_has_group(view))
        return DENY(bid, NO_LEADING, .have = most);

    *deed = (struct deed){0};
    for (int i = 0; i < bid->deed.party_count; i++) {
        if (!could_follow(&group, bid->deed.party[i]))
            return DENY(bid, NO_FOLLOWER, .whom = bid->deed.party[i]);
        deed->party[deed->party_count++] = bid->deed.party[i];
    }
    while (bid->deed.party_count == 0 && deed->party_count < most &&
           (deed->party[deed->party_count] = necro_nearest(&group, could_follow)))
        deed->party_count++;
    return deed->party_count > 0 ? grant(bid, deed) : DENY(bid, NO_FOLLOWER, .whom = NOBODY);
}

bool necro_activate_order(const struct bid *bid)
{
    figure_id named = bid->deed.target;

    FOR_EACH_FIGURE (who, bid->view) {
        if ((!named || who == named) && is_npc(bid->view, who) && is_ready(bid->view, who))
            return GRANT(bid, activate, .target = who);
    }
    return DENY(bid, NOT_READY, .whom = named);
}

#include "rules/smog/words/goal.h"

enum { MOST_WAYS_LISTED = 3 };

/* What is left of a rival League, and how much more of it must fall. */
struct quarry {
    int count;
    const char *names[MAX_LEAGUE];
    int prestige[MAX_LEAGUE];
    int wanted;
};

static struct quarry quarry_of(const struct view *view, seat_id rival)
{
    struct quarry quarry = {
        .wanted = smog_prestige_left(view, rival) - smog_prestige(view, rival) / 2,
    };
    FOR_EACH_FIGURE (figure, view) {
        if (smog_seat_of(view, figure) != rival || smog_figure(view, figure)->fallen ||
            quarry.count == MAX_LEAGUE)
            continue;
        quarry.names[quarry.count] = figure_name(view, figure);
        quarry.prestige[quarry.count++] = smog_character(view, figure)->prestige;
    }
    return quarry;
}

/* Whether these deaths would be enough, with not one to spare. */
static bool just_suffices(const struct quarry *quarry, bits victims)
{
    int total = 0;
    int cheapest = G_MAXINT;
    for (int i = 0; i < quarry->count; i++) {
        if (victims & BIT(i)) {
            total += quarry->prestige[i];
            cheapest = MIN(cheapest, quarry->prestige[i]);
        }
    }
    return total >= quarry->wanted && total - cheapest < quarry->wanted;
}

static const char *name_victims(const struct voice *voice, const struct quarry *quarry,
                                bits victims)
{
    const char *names[MAX_LEAGUE];
    int count = 0;
    for (int i = 0; i < quarry->count; i++)
        if (victims & BIT(i))
            names[count++] = quarry->names[i];
    return smog_list(voice, names, count, " and ");
}

static const char *price_list(const struct voice *voice, const struct quarry *quarry)
{
    const char *prices[MAX_LEAGUE];
    for (int i = 0; i < quarry->count; i++)
        prices[i] = smog_text(voice, "%s %d", quarry->names[i], quarry->prestige[i]);
    return smog_text(voice, "figures worth %d prestige (%s)", quarry->wanted,
                     smog_list(voice, prices, quarry->count, ", "));
}

static const char *ways_to_beat(const struct voice *voice, seat_id rival)
{
    struct quarry quarry = quarry_of(voice->view, rival);
    const char *ways[MOST_WAYS_LISTED];
    int count = 0;

    for (bits victims = 1; victims < BIT(quarry.count); victims++) {
        if (!just_suffices(&quarry, victims))
            continue;
        if (count == MOST_WAYS_LISTED)
            return price_list(voice, &quarry);
        ways[count++] = name_victims(voice, &quarry, victims);
    }
    return smog_list(voice, ways, count, ", or ");
}

const char *smog_goal(const struct voice *voice, seat_id seat)
{
    const char *side = smog_side(voice, seat);
    if (smog_qualifies(voice->view, seat))
        return smog_text(voice, "%s can claim the game when this round ends.",
                         smog_capital(voice, side));

    const char *ways[MAX_SEATS];
    int count = 0;
    FOR_EACH_SEAT (rival, voice->view)
        if (rival != seat)
            ways[count++] = ways_to_beat(voice, rival);
    return smog_text(voice, "To win, %s must kill %s.", side,
                     smog_list(voice, ways, count, ", or "));
}

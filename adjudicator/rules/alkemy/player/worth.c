/* What the built-in player thinks that things are worth. */
#include "rules/alkemy/ground.h"
#include "rules/alkemy/player/player.h"

enum { MANHOLE_WORTH = 100, BOX_WORTH = 10, KILL_WORTH = 48 };
enum { HORIZON = 4 }; /* the rounds of a figure's work that count */

/* By the steps that a line is from whole: one for each that is neutral, two for an enemy's. */
static int line_worth(const seat_id *holders, seat_id seat, int line, bool on_the_brink)
{
    static const int worths[2 * LINE + 1] = {420, 150, 70, 30, 10};
    int steps = 0;

    for (int step = 0; step < LINE; step++) {
        seat_id holder = holders[manhole_in_line(seat, line, step) - 1];

        steps += (holder != seat) + (holder == rival_of(seat));
    }
    return worths[steps] * (on_the_brink ? 2 : 1);
}

static int standing(const struct view *view, const seat_id *holders, seat_id seat)
{
    int worth = 0;

    for (int line = 0; line < LINE; line++)
        worth += line_worth(holders, seat, line, score_of(view, seat) == WINNING_SCORE - 1);
    FOR_EACH_MANHOLE (manhole)
        worth += holders[manhole - 1] == seat ? MANHOLE_WORTH : 0;
    return worth;
}

int alkemy_gain(const struct view *view, seat_id seat, int manhole, seat_id holder)
{
    const seat_id *now = state_of(view)->holders;
    seat_id then[MANHOLES];

    FOR_EACH_MANHOLE (each)
        then[each - 1] = each == manhole ? holder : now[each - 1];
    return standing(view, then, seat) - standing(view, now, seat) -
           standing(view, then, rival_of(seat)) + standing(view, now, rival_of(seat));
}

/* A figure is worth the work that it could yet do, so less as the game runs out. */
int alkemy_harm_worth(const struct view *view, figure_id victim, int damage)
{
    int life = BOX * figure_of(view, victim)->life;
    int taken = MIN(damage, life);
    int rounds = MIN(scenario_of(view)->rounds - view->round + 1, HORIZON);
    int worth = BOX_WORTH * taken / BOX + KILL_WORTH * taken / life * taken / life;

    return worth * profile_of(view, victim)->ap * rounds / HORIZON;
}

struct lures alkemy_lures(const struct view *view, seat_id seat)
{
    struct lures lures = {0};

    FOR_EACH_MANHOLE (manhole) {
        int gain = alkemy_gain(view, seat, manhole, seat);

        lures.worths[manhole] = holder_of(view, manhole) == rival_of(seat) ? gain * 2 / 3 : gain;
        FOR_EACH_MODEL (who, view) {
            if (seat_of(view, who) == seat && is_on_table(view, who) &&
                in_contact(base_of(view, who), landmark_of(view, manhole)->outline))
                lures.manned[manhole] |= BIT(who);
        }
    }
    return lures;
}

/* The best manhole that it could then work, less for each AP of the way. */
int alkemy_outlook(const struct view *view, const struct lures *lures, figure_id who,
                   struct point place)
{
    const struct profile *profile = profile_of(view, who);
    int best = 0;

    FOR_EACH_MANHOLE (manhole) {
        int gain = lures->worths[manhole] / (lures->manned[manhole] & ~BIT(who) ? 4 : 1);

        if (gain / 2 <= best)
            continue;

        hundredths gap =
            gap_between(disc(place, BASE_RADIUS), landmark_of(view, manhole)->outline) - TOUCH;
        int points = alkemy_fare(profile, gap) + manhole_price(seat_of(view, who), manhole, 0);
        int rounds = (points + profile->ap - 1) / profile->ap;

        if (view->round + rounds <= scenario_of(view)->rounds)
            best = MAX(best, gain / (1 + rounds) - 2 * points);
    }
    return best;
}

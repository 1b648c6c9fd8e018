/* What a condition can test. In a term about a roll, "it" is the spending of 1 Influence. */
#include "rules/skirmish/terms.h"

#include "rules/eotd/verbs/verbs.h"

struct topic {
    struct subject of;
    enum test test;
};

const struct shape eotd_topic_shape = SHAPE(struct topic, BY_NOBODY, SUBJECT_FIELDS,
                                            FIELD(struct topic, test, .domain = &eotd_tests));

static const struct toss *toss_in(const struct view *view)
{
    return BODY(toss, &view->asked.decision);
}

static int best_result(const struct view *view)
{
    return eotd_result_if(view, toss_in(view),
                          eotd_turning_shift(view, toss_in(view), view->viewer));
}

/* What the roll does to a figure as it stands, and what it would do if the viewer turned it. */
struct stakes {
    enum health now, then;
};

static struct stakes stakes_for(const struct view *view, figure_id figure)
{
    const struct toss *toss = toss_in(view);

    if (toss->whom != figure || (toss->test != FOR_EFFECT && toss->test != TO_RECOVER))
        return (struct stakes){FIT, FIT};
    return (struct stakes){(enum health)eotd_result(view, toss), (enum health)best_result(view)};
}

static MEASURE(would_turn, topic)
{
    return eotd_turning_shift(view, toss_in(view), view->viewer) != 0;
}

static MEASURE(would_save, subject)
{
    struct stakes stakes = stakes_for(view, topic->who);

    return stakes.now >= DOWN && stakes.then < stakes.now;
}

static MEASURE(would_fell, subject)
{
    struct stakes stakes = stakes_for(view, topic->who);

    return stakes.then >= DOWN && stakes.then > stakes.now;
}

static MEASURE(would_decide, topic)
{
    const struct eotd *state = eotd_state(view);
    figure_id victim = toss_in(view)->whom;
    struct stakes stakes = stakes_for(view, victim);
    int harvests = state->harvests + state->slain + eotd_is_prey(view, victim);

    if ((stakes.now == REMOVED) == (stakes.then == REMOVED))
        return false;
    return victim == eotd_ripper(view) ||
           (eotd_is_engaged(view, victim) && eotd_count_opponents(view) == 1 &&
            harvests >= eotd_scenario(view)->harvests);
}

static MEASURE(is_roll_for, topic)
{
    return toss_in(view)->test == topic->test;
}

static MEASURE(is_roll_about, subject)
{
    const struct toss *toss = toss_in(view);

    return toss->test != FOR_INITIATIVE && (toss->who == topic->who || toss->whom == topic->who);
}

/* It would not cost the seat its Unusual Occurrence. */
static MEASURE(can_spare, topic)
{
    int influence = eotd_influence(view, view->viewer);

    return influence > 0 &&
           (influence != OCCURRENCE_COST || view->round == eotd_scenario(view)->rounds);
}

static MEASURE(own_influence, topic)
{
    return eotd_influence(view, view->viewer);
}

static MEASURE(rival_influence, topic)
{
    return eotd_influence(view, rival_of(view->viewer));
}

static MEASURE(is_asked_now, topic)
{
    return true;
}

static MEASURE(is_walking_beat, subject)
{
    return view->asked.figure == topic->who;
}

static MEASURE(harvests, topic)
{
    return eotd_state(view)->harvests;
}

static MEASURE(is_alarm_up, topic)
{
    return eotd_state(view)->alarm > 0;
}

static MEASURE(has_initiative, topic)
{
    return eotd_state(view)->initiative == view->viewer;
}

static MEASURE(wounds_left, subject)
{
    return eotd_figure(view, topic->who)->wounds;
}

static MEASURE(is_down, subject)
{
    return eotd_figure(view, topic->who)->health == DOWN;
}

static MEASURE(is_dazed, subject)
{
    return eotd_figure(view, topic->who)->health == DAZED;
}

static MEASURE(is_engaged, subject)
{
    return eotd_is_engaged(view, topic->who);
}

static MEASURE(can_charge, subject)
{
    return eotd_could_charge(view, topic->who, topic->whom);
}

static MEASURE(can_shoot, subject)
{
    return eotd_could_shoot(view, topic->who, topic->whom);
}

static MEASURE(is_in_danger, subject)
{
    FOR_EACH_MODEL (other, view) {
        if (eotd_could_charge(view, other, topic->who))
            return true;
    }
    return false;
}

#define ON_A_ROLL .at = AT(influence), .measure

/* clang-format off */
const struct term eotd_terms[] = {
    {"it would ! turn the (roll|die|dice)", "it would turn the roll", ON_A_ROLL = would_turn},
    {"it would ! save {who}", "it would save Holmes", ON_A_ROLL = would_save},
    {"it would ! fell {who}", "it would fell Ripper", ON_A_ROLL = would_fell},
    {"it would ! decide the game", "it would decide the game", ON_A_ROLL = would_decide},
    {"the roll is ! for {test}", "the roll is for a fight", ON_A_ROLL = is_roll_for},
    {"the roll is ! about {who}", "the roll is about Watson", ON_A_ROLL = is_roll_about},
    {"I can ! spare (it|influence)", "I can spare it", .measure = can_spare},
    {"I have # influence", "I have 3 or more influence", .measure = own_influence},
    {"my (rival|opponent) has # influence", "my rival has no influence",
     .measure = rival_influence},
    {"I (may|can) invoke [an occurrence]", "I may invoke", AT(occurrence), .measure = is_asked_now},
    {"{who} is on (the|his) beat", "Bobby is on the beat", AT(beat), .measure = is_walking_beat},

    {"there (are|is) # harvests", "there are 3 harvests", .measure = harvests},
    {"the alarm is ! (up|raised)", "the alarm is up", .measure = is_alarm_up},
    {"I have ! the initiative", "I have the initiative", .measure = has_initiative},
    {"{who} has # wounds [left]", "Ripper has no wounds left", .measure = wounds_left},
    {"{who} is ! down", "Ripper is down", .measure = is_down},
    {"{who} is ! (discombobulated|dazed)", "Watson is dazed", .measure = is_dazed},
    {"{who} is ! (engaged|fighting|in a fight)", "Ripper is engaged", .measure = is_engaged},
    {"{who} can ! charge {whom}", "Holmes can charge Ripper", .measure = can_charge},
    {"{who} can ! shoot [at] {whom}", "Watson can shoot Ripper", .measure = can_shoot},
    {"{who} is ! in danger", "Ripper is in danger", .measure = is_in_danger},
    SKIRMISH_TERMS("Holmes", "Ripper"),
    {NULL},
};
/* clang-format on */

/* What a condition can test. None can test a card that has yet to be shown. */
#include "rules/skirmish/terms.h"

#include "rules/alkemy/guess.h"

struct topic {
    struct subject subject;
    int manhole;
};

const struct shape alkemy_topic_shape =
    SHAPE(struct topic, BY_NOBODY, SUBJECT_FIELDS,
          FIELD(struct topic, manhole, .domain = &alkemy_manholes));

static MEASURE(concerns, subject)
{
    return (!topic->own || topic->own == view->asked.figure) &&
           (!topic->enemy || topic->enemy == prompt_in(view)->foe);
}

static MEASURE(charged, subject)
{
    return prompt_in(view)->charging && concerns(view, topic, command);
}

static MEASURE(could_die, subject)
{
    figure_id own = view->asked.figure, foe = prompt_in(view)->foe;
    figure_id other = topic->who == own ? foe : own;

    if (topic->who != own && topic->who != foe)
        return false;
    return is_at(view, AT(under_fire)) ? alkemy_could_shoot_dead(view, other, topic->who)
                                       : alkemy_could_kill(view, other, topic->who);
}

static MEASURE(always, subject)
{
    return true;
}

static MEASURE(is_own_turn, subject)
{
    return !active_in(view)->troop;
}

static MEASURE(last, subject)
{
    return alkemy_is_last(view, topic->who);
}

static MEASURE(can_attack, subject)
{
    return alkemy_is_possible(view, COMMAND(topic->who, attack, .target = topic->whom));
}

static MEASURE(can_charge, subject)
{
    return !are_touching(view, topic->who, topic->whom) &&
           alkemy_is_possible(view,
                              COMMAND(topic->who, fight, .target = topic->whom, .charge = true));
}

static MEASURE(can_shoot, subject)
{
    return alkemy_is_possible(view, COMMAND(topic->who, shot, .target = topic->whom));
}

static MEASURE(engaged, subject)
{
    return is_on_table(view, topic->who) && !alkemy_is_free(view, topic->who);
}

static MEASURE(wounded, subject)
{
    return figure_of(view, topic->who)->life < profile_of(view, topic->who)->boxes;
}

static MEASURE(life, subject)
{
    return figure_of(view, topic->who)->life;
}

static MEASURE(points, subject)
{
    return figure_of(view, topic->who)->points;
}

static MEASURE(stones, subject)
{
    return figure_of(view, topic->who)->stones;
}

static MEASURE(level, subject)
{
    return figure_of(view, topic->who)->level;
}

static MEASURE(mine, topic)
{
    return holder_of(view, topic->manhole) == view->viewer;
}

static MEASURE(theirs, topic)
{
    return holder_of(view, topic->manhole) == rival_of(view->viewer);
}

static MEASURE(neutral, topic)
{
    return holder_of(view, topic->manhole) == NOBODY;
}

static MEASURE(own_score, subject)
{
    return score_of(view, view->viewer);
}

static MEASURE(rival_score, subject)
{
    return score_of(view, rival_of(view->viewer));
}

/* clang-format off */
const struct term alkemy_terms[] = {
    {"{own} is attacked [by {enemy}]", "Garlan is attacked by Lee Ping", AT(defence),
     .measure = concerns},
    {"{own} is charged [by {enemy}]", "anyone is charged", AT(defence), .measure = charged},
    {"{own} attacks [{enemy}]", "Garlan attacks an enemy", AT(assault), .measure = concerns},
    {"{who} (could|would|might) ! die", "Garlan could die",
     AT(assault) | AT(defence) | AT(under_fire) | AT(parting), .measure = could_die},
    {"{own} is (shot at|shot|fired at) [by {enemy}]", "anyone is shot at", AT(under_fire),
     .measure = concerns},
    {"{enemy} breaks away [from {own}]", "an enemy breaks away from Garlan", AT(parting),
     .measure = concerns},
    {"I win (the|) initiative", "I win the initiative", AT(initiative), .measure = always},
    {"(it is my turn|I would pass)", "it is my turn", AT(encore), .measure = is_own_turn},
    {"{who} is ! the last (figure|enemy|one|)", "Lee Ping is the last figure", .measure = last},
    {"{who} can ! attack {whom}", "Garlan can attack Lee Ping", .measure = can_attack},
    {"{who} can ! charge {whom}", "an enemy can charge Priest", .measure = can_charge},
    {"{who} can ! (shoot|shoot at|fire at) {whom}", "Archer 1 can shoot Garlan",
     .measure = can_shoot},
    {"{who} is ! (engaged|fighting)", "Priest is engaged", .measure = engaged},
    {"{who} is ! (wounded|hurt)", "Garlan is wounded", .measure = wounded},
    {"({who} has # life|{who} 's life is #)", "Lee Ping has 4 life or less", .measure = life},
    {"{who} has # (AP|action points)", "Lee Ping has no AP", .measure = points},
    {"{who} has # stones", "Priest has 2 stones or more", .measure = stones},
    {"{who} is at level #", "Priest is at level 2", .measure = level},
    {"{manhole} is ! (mine|ours)", "manhole 5 is mine", .measure = mine},
    {"{manhole} is ! theirs", "manhole 5 is theirs", .measure = theirs},
    {"{manhole} is ! neutral", "manhole 5 is neutral", .measure = neutral},
    {"(I|we) have # (VP|victory points)", "I have 1 VP", .measure = own_score},
    {"(the other side|my rival) has # (VP|victory points)", "the other side has 1 VP",
     .measure = rival_score},
    SKIRMISH_TERMS("Garlan", "Lee Ping"),
    {NULL},
};
/* clang-format on */

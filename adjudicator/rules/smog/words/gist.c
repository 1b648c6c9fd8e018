/* The news in brief: the gravest of deaths, treason, wounds, attacks and walks; and the ending. */
#include "rules/smog/events.h"
#include "rules/smog/words/hooks.h"
#include "rules/smog/words/teller.h"

enum { MOST_NAMED = 3 };

/* Figures, each once, in the order that the news came. */
struct roll {
    int count;
    figure_id figures[MOST_NAMED];
    bool has[MAX_FIGURES + 1];
};

struct news {
    struct roll fallen, hurt, moved, deployed;
    const struct wounded *wound;  /* the last that one figure gave another, the viewer's first */
    const struct wounded *mortal; /* the last before a fall */
    figure_id attacker, attacked; /* in the last attack or shot */
    bool by_shot;
    bool unsettled; /* the last blow or shot has neither landed nor been stopped */
    figure_id lamed;
    const struct defected *defected;
    const struct won *won;
};

static void enrol(struct roll *roll, figure_id figure)
{
    if (roll->has[figure])
        return;
    roll->has[figure] = true;
    if (roll->count < MOST_NAMED)
        roll->figures[roll->count] = figure;
    roll->count++;
}

static bool concerns_viewer(const struct view *view, const struct wounded *wound)
{
    return smog_seat_of(view, wound->who) == view->viewer ||
           smog_seat_of(view, wound->by) == view->viewer;
}

static void hear_wound(const struct view *view, struct news *news, const struct wounded *wound)
{
    if (wound->after == 0)
        news->mortal = wound;
    if (!wound->by || wound->by == wound->who || wound->after == wound->before)
        return;
    enrol(&news->hurt, wound->who);
    if (!news->wound || concerns_viewer(view, wound) || !concerns_viewer(view, news->wound))
        news->wound = wound;
}

static void hear(const struct view *view, struct news *news, const struct record *event)
{
    switch (event->kind) {
    case EVENT(fell):
        enrol(&news->fallen, BODY(fell, event)->who);
        break;
    case EVENT(won):
        news->won = BODY(won, event);
        break;
    case EVENT(parried):
    case EVENT(dodged):
    case EVENT(stopped):
        news->unsettled = false;
        break;
    case EVENT(wounded):
        news->unsettled = false;
        hear_wound(view, news, BODY(wounded, event));
        break;
    case EVENT(lamed):
        news->lamed = BODY(lamed, event)->who;
        break;
    case EVENT(defected):
        news->defected = BODY(defected, event);
        break;
    case EVENT(struck):
        news->unsettled = true;
        if (BODY(struck, event)->number > 1)
            break;
        news->attacker = BODY(struck, event)->by;
        news->attacked = BODY(struck, event)->at;
        news->by_shot = false;
        break;
    case EVENT(fired):
        news->unsettled = true;
        news->attacker = BODY(fired, event)->by;
        news->attacked = BODY(fired, event)->at;
        news->by_shot = true;
        break;
    case EVENT(stepped):
        enrol(&news->moved, BODY(stepped, event)->who);
        break;
    case EVENT(deployed):
        enrol(&news->deployed, BODY(deployed, event)->who);
        break;
    }
}

/* "Jack and Piotr have", "Jack has", "5 figures have" */
static const char *they_have(const struct voice *voice, const struct roll *roll)
{
    const char *names[MOST_NAMED];

    if (roll->count > MOST_NAMED)
        return voice_text(voice, "%d figures have", roll->count);
    for (int i = 0; i < roll->count; i++)
        names[i] = name_of(voice, roll->figures[i]);
    return voice_text(voice, "%s %s", voice_list(voice, names, roll->count, " and "),
                      roll->count == 1 ? "has" : "have");
}

static const char *of_deaths(const struct voice *voice, const struct news *news)
{
    const struct wounded *wound = news->mortal;

    if (news->fallen.count == 1 && smog_is_hunted(voice->view, news->fallen.figures[0]))
        return voice_text(voice, "%s been captured.", they_have(voice, &news->fallen));
    if (news->fallen.count == 1 && wound && wound->by && wound->by != wound->who)
        return voice_text(voice, "%s has killed %s.", name_of(voice, wound->by),
                          name_of(voice, wound->who));
    return voice_text(voice, "%s fallen.", they_have(voice, &news->fallen));
}

static const char *of_wounds(const struct voice *voice, const struct news *news)
{
    const struct wounded *wound = news->wound;
    const char *by = name_of(voice, wound->by);
    const char *who = name_of(voice, wound->who);
    int life = smog_figure(voice->view, wound->who)->life;

    if (news->hurt.has[wound->by])
        return voice_text(voice, "%s and %s are both hurt: %s has %d life, and %s has %d.", by, who,
                          by, smog_figure(voice->view, wound->by)->life, who, life);
    return voice_text(voice, "%s %s %s, who has %d life left.", by,
                      wound->injury == BY_SHOT ? "shot" : "wounded", who, life);
}

static const char *of_walks(const struct voice *voice, const struct roll *moved)
{
    square_id square = smog_square_of(voice->view, moved->figures[0]);

    if (moved->count == 1 && square != NOWHERE)
        return voice_text(voice, "%s moved to %s.", they_have(voice, moved),
                          smog_place(voice, square));
    return voice_text(voice, "%s moved.", they_have(voice, moved));
}

static const char *of_the_attack(const struct voice *voice, const struct news *news)
{
    const char *by = name_of(voice, news->attacker);
    const char *at = name_of(voice, news->attacked);

    if (news->unsettled)
        return voice_text(voice, "%s is %s %s.", by, news->by_shot ? "firing at" : "attacking", at);
    return voice_text(voice, "%s %s %s, and has drawn no blood.", by,
                      news->by_shot ? "fired at" : "attacked", at);
}

static const char *of_the_ending(const struct voice *voice, const struct news *news)
{
    const char *why = voice_capital(voice, smog_ending(voice, news->won));

    if (news->fallen.count > 0)
        return voice_text(voice, "%s %s.", of_deaths(voice, news), why);
    return voice_text(voice, "%s.", why);
}

static const char *gist_of(const struct voice *voice, const struct news *news)
{
    if (news->won)
        return of_the_ending(voice, news);
    if (news->fallen.count > 0)
        return of_deaths(voice, news);
    if (news->defected)
        return voice_text(voice, "%s has turned traitor, and now fights for %s.",
                          name_of(voice, news->defected->who),
                          voice_side(voice, news->defected->to));
    if (news->lamed)
        return voice_text(voice, "%s has been lamed.", name_of(voice, news->lamed));
    if (news->wound)
        return of_wounds(voice, news);
    if (news->attacker)
        return of_the_attack(voice, news);
    if (news->moved.count > 0)
        return of_walks(voice, &news->moved);
    if (news->deployed.count > 0)
        return voice_text(voice, "%s come out of the fog.", they_have(voice, &news->deployed));
    return "";
}

void smog_gist(const struct view *view, const struct record *events, size_t count, GString *out)
{
    OWNED(voice) voice = voice_new(view);
    struct news news = {0};

    for (size_t i = 0; i < count; i++)
        hear(view, &news, &events[i]);
    g_string_append(out, gist_of(voice, &news));
}

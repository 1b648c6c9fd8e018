/* The rules, as frames. Each is given its own struct as its body. */
#pragma once

#include "rules/eotd/decisions.h"
#include "rules/eotd/events.h"

enum {
    FRAME(night),
    FRAME(round),
    FRAME(recovery),
    FRAME(occurrences),
    FRAME(wandering),
    FRAME(action),
    FRAME(gunshot),
    FRAME(mesmerism),
    FRAME(combat),
    FRAME(fight),
    FRAME(wounding),
    FRAME(fall),
    FRAME(influence),
};

struct night {
    seat_id placer;
};

struct round {
    seat_id first;
};

/* In these two, `who` is the last figure that was seen to. */
struct recovery {
    figure_id who;
};

struct wandering {
    figure_id who;
};

struct occurrences {
    bits asked;
};

struct action {
    seat_id seat;
    bool heard; /* the seat has been asked for orders */
};

struct gunshot {
    figure_id by, at;
};

struct mesmerism {
    figure_id target;
    spot_id place; /* NOWHERE to draw it to him */
};

struct combat {
    struct agenda agenda;
};

struct fight {
    figure_id opponent;
};

struct wounding {
    figure_id by, whom;
    int strength;
    bool by_gun;
    int rolls, effects; /* of each kind, still to be made */
    int inflicted;
    enum health worst;
};

struct fall {
    figure_id who, finished_by;
};

struct influence {
    struct toss toss;
    int calls; /* each roll is offered to its roller, and then to the other seat */
};

#define DECLARE_FRAME(tag)                         \
    extern const struct domain eotd_##tag##_steps; \
    enum flow eotd_run_##tag(struct play *play, void *body)

DECLARE_FRAME(night);
DECLARE_FRAME(round);
DECLARE_FRAME(recovery);
DECLARE_FRAME(occurrences);
DECLARE_FRAME(wandering);
DECLARE_FRAME(action);
DECLARE_FRAME(gunshot);
DECLARE_FRAME(mesmerism);
DECLARE_FRAME(combat);
DECLARE_FRAME(fight);
DECLARE_FRAME(wounding);
DECLARE_FRAME(fall);
DECLARE_FRAME(influence);

extern const struct frame_kind eotd_frames[];
extern const remit eotd_remits[MAX_FRAME_KINDS];

static inline struct eotd *eotd_in(struct play *play)
{
    return play->state;
}

static inline struct figure *eotd_figure_in(struct play *play, figure_id figure)
{
    return &eotd_in(play)->figures[index_for(figure)];
}

static inline const struct deed *eotd_deed(const struct command *command)
{
    return BODY(deed, &command->record);
}

/* Rolls the dice and offers Influence on them. At `step`, `result_of` is what they came to. */
enum flow eotd_toss(struct play *play, int step, struct toss toss);

enum flow eotd_conclude(struct play *play, enum triumph triumph);

/* Moves a figure along a route, at the end of which it may be in a fight with `engaging`. */
void eotd_travel(struct play *play, figure_id who, enum gait gait, const struct route *route,
                 figure_id engaging);
void eotd_go_to(struct play *play, figure_id who, enum gait gait, spot_id place);
void eotd_crawl(struct play *play, figure_id who);

/* These do nothing once the alarm has been raised. The first, nothing for one who is no Peeler. */
void eotd_raise_alarm(struct play *play, figure_id peeler, enum alarum cause);
void eotd_risk_alarm(struct play *play, struct outline thing, enum alarum cause);

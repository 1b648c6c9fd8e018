/* What can happen. Every event is seen whole by everyone. */
#pragma once

#include "rules/eotd/reach.h"
#include "rules/skirmish/track.h"

enum {
    EVENT(placed),
    EVENT(round_began),
    EVENT(toss), /* the dice as they stand, after any Influence */
    EVENT(deduced),
    EVENT(moved),
    EVENT(shot), /* before its toss */
    EVENT(spared),
    EVENT(wounded),
    EVENT(fell),
    EVENT(harvested),
    EVENT(alarm),
    EVENT(won),
};

struct placed {
    figure_id who;
    spot_id spot;
    seat_id seat;
};

struct round_began {
    int round;
};

struct deduced {
    figure_id who;
    int companions;
};

enum gait { WALKING, RUNNING, CHARGING, STAGGERING, CRAWLING, ENTRANCED, RUMOURED };

struct moved {
    figure_id who;
    enum gait gait;
    struct track track;
    figure_id engaging;
};

/* The winner of a fight struck no blow. */
struct spared {
    figure_id by, whom;
    bool entranced; /* and otherwise dazed */
};

struct wounded {
    figure_id who, by;
    int count, left;
    enum health health;
};

struct fell {
    figure_id who;
    spot_id spot;
    figure_id finished_by; /* if it was Down when their fight began */
};

struct harvested {
    int count, total;
};

enum alarum { ATTACKED, FOUND_A_BODY, SAW_A_FIGHT };

struct alarm {
    figure_id peeler;
    enum alarum cause;
};

enum triumph { BY_HARVEST, BY_CAPTURE, BY_DAWN };

struct won {
    enum triumph triumph;
};

extern const struct kind eotd_events[];

void eotd_census(const struct view *view, const struct record *event, GPtrArray *names);

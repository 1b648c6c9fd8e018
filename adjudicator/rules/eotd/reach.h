/* What a figure can see, reach and hit from where it stands, whosever turn it is. */
#pragma once

#include "rules/eotd/dice.h"
#include "rules/skirmish/way.h"

enum {
    KEEP_OFF = INCH + 1,     /* from an enemy, except in a charge */
    STAGGER = 2 * INCH,      /* and a crawl */
    EARSHOT = 6 * INCH,      /* of a Peeler */
    AT_HIS_ELBOW = 4 * INCH, /* for a companion to share the extra activation */
    MESMERISM_RANGE = 12 * INCH,
    RUMOUR_RANGE = 12 * INCH,
};

extern const struct skirmish eotd_skirmish;

bool eotd_sees(const struct view *view, struct outline viewer, struct outline target);

/* Whether a Peeler on this base would notice a body or a fight there. */
bool eotd_notices(const struct view *view, struct outline peeler, struct outline thing);

hundredths eotd_walk(const struct view *view, figure_id figure);
hundredths eotd_run(const struct view *view, figure_id figure);

/* The shortest way into contact, which need not keep clear of other enemies. */
bool eotd_way_to_grips(const struct view *view, figure_id who, figure_id whom, hundredths limit,
                       struct route *route);

/* Each of these refuses a target that will not do. */
bool eotd_check_charge(const struct view *view, figure_id who, figure_id whom, struct route *route,
                       struct refusal *refusal);
bool eotd_check_shot(const struct view *view, figure_id who, figure_id whom,
                     struct refusal *refusal);
bool eotd_check_mesmerism(const struct view *view, figure_id who, figure_id whom,
                          struct refusal *refusal);

/* The same, for a figure that must also be fit and free to do it. */
bool eotd_could_charge(const struct view *view, figure_id who, figure_id whom);
bool eotd_could_shoot(const struct view *view, figure_id who, figure_id whom);

/* The nearest enemy in sight that is in no fight, passing over the Down if there is another. */
figure_id eotd_mark(const struct view *view, figure_id who);

/* A shot, and what bears on it. */
struct shot {
    figure_id by, at;
    bool aimed, walked, long_range, cover;
};

struct shot eotd_shot(const struct view *view, figure_id by, figure_id at);
struct toss eotd_shot_toss(const struct view *view, const struct shot *shot);

/* Where a die sends one of the Public, and whether the Ripper would have a charge in view there. */
struct point eotd_wander(const struct view *view, figure_id who, int face);
bool eotd_would_stray_near(const struct view *view, figure_id who, int face);

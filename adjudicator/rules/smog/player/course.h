/* A course: the cards that one figure does best to play in its activation, in order. */
#pragma once

#include "rules/smog/supposition.h"

enum { MAX_COURSE = 5 }; /* a repair, a boon, a spell, a shot and a blow */

struct course {
    figure_id who;
    int worth;
    bool holds_back; /* it could strike, and had better not */
    int count;
    struct command commands[MAX_COURSE]; /* as they are to be written */
};

/* Tries every combination of its best ideas. A course of none is worth 0. */
struct course smog_best_course(const struct view *view, figure_id who);

/* The course's command with this verb, or NULL. */
const struct command *smog_course_has(const struct course *course, int verb);

/* Plays the course out, and ends the figure's activation. */
void smog_suppose_course(struct supposition *supposed, const struct course *course);

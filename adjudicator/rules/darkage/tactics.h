/*
 * From "attack him" to the next thing to do: strike, shoot, walk or vault. The frames follow it a
 * step at a time, the verbs ask whether there is any, and reports and the built-in player foretell.
 */
#pragma once

#include "board/table/route.h"
#include "rules/darkage/odds.h"
#include "rules/skirmish/track.h"

enum { VAULT_LENGTH = 4 * INCH };

enum means { BY_ANY_MEANS, HAND_TO_HAND, FROM_HERE };

struct intent {
    figure_id target; /* NOBODY for whoever is best */
    figure_id other;  /* who gets half of the attacks, while it is in contact too */
    int weapon;       /* 0 for whichever is best */
    enum means means;
};

struct tactic {
    int worth;        /* the harm that all its AP should do; 0 if there is no way to attack */
    struct blow blow; /* the next attack */

    /* The move that comes before it, if `points` is not 0. */
    int points;
    struct track track;
    bool vault;
};

/* A unit, and the ground that it has looked over. */
struct survey {
    const struct view *view;
    figure_id who;
    int points;
    struct course course;
    struct scout *scout;
};

struct survey *darkage_survey(const struct view *view, figure_id who);
void darkage_survey_free(struct survey *survey);
DEFINE_OWNED(survey, darkage_survey_free)

struct tactic darkage_tactic(const struct survey *survey, struct intent intent);

/* The AP that it has once it is on its feet. If it has acted, those of the next round. */
int darkage_points(const struct view *view, figure_id who);

/* What a walk of this length costs. */
static inline int points_for(const struct view *view, figure_id who, hundredths length)
{
    return (length + card_of(view, who)->mv - 1) / card_of(view, who)->mv;
}

bool darkage_may_vault(const struct view *view, figure_id who);

/* Whether a vault could go from one point to the other, if there is room to land. */
bool darkage_vault_clears(const struct survey *survey, struct point from, struct point to);

/* The nearest place in contact with the target that a vault reaches, or NOWHERE. */
spot_id darkage_landing(const struct survey *survey, struct point from, figure_id target);

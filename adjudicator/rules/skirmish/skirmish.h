/*
 * What the games of the open table have in common: models on round bases. A game says where its own
 * are kept and how they move and see, and has the rest of this folder for nothing.
 */
#pragma once

#include "board/table/table.h"
#include "engine/rule_set.h"

enum { SIDES = 2, MODEL_NAME_SIZE = 24 };

static inline seat_id rival_of(seat_id seat)
{
    return SIDES + 1 - seat;
}

/* The part of a figure that every such game has. */
struct model {
    char name[MODEL_NAME_SIZE];
    seat_id seat; /* who gives it orders now; NOBODY if no player does */
    spot_id spot; /* NOWHERE if it is not on the table, or the viewer cannot know where */
    hundredths radius;
    bool fallen; /* out of the game for good */
    bool acted;  /* in this round */
    int fights;  /* how many fights enemies have begun with it */
};

extern const struct shape model_shape;

/* 2 for "Hound 2". It is 0 for a name that does not end with one such digit. */
int number_in_squad(const char *name);

/* Whether two names differ only in that number. */
bool are_one_squad(const char *one, const char *other);

enum exposure { OUT_OF_SIGHT, IN_COVER, IN_THE_OPEN };

struct skirmish {
    const struct table *(*table)(const struct view *view);

    /* Figures are numbered from 1 with no gap. NULL for NOBODY, and past the last. */
    const struct model *(*model)(const struct view *view, figure_id figure);

    bool (*are_enemies)(const struct view *view, figure_id one, figure_id other);

    /* What stands in the way of an ordinary move: see `course_among`. */
    void (*course)(const struct view *view, figure_id mover, struct course *course);

    /* How well a base would be seen from another, whoever stood on them. */
    enum exposure (*exposure)(const struct view *view, struct outline viewer,
                              struct outline target);
};

static inline const struct table *table_of(const struct view *view)
{
    return view->rules->skirmish->table(view);
}

static inline const struct model *model_of(const struct view *view, figure_id figure)
{
    return view->rules->skirmish->model(view, figure);
}

#define FOR_EACH_MODEL(figure, view) for (figure_id figure = 1; model_of(view, figure); (figure)++)

bool is_on_table(const struct view *view, figure_id figure);

/* Its base as it would be there. */
struct outline base_put_at(const struct view *view, figure_id figure, struct point place);

/* These are for figures that are on the table. */
struct point point_under(const struct view *view, figure_id figure);
struct outline base_of(const struct view *view, figure_id figure);
hundredths gap_of(const struct view *view, figure_id one, figure_id other);

/* These hold only if both are on it. */
bool is_foe(const struct view *view, figure_id one, figure_id other);
bool are_touching(const struct view *view, figure_id one, figure_id other);
enum exposure exposure_of(const struct view *view, figure_id viewer, figure_id target);

/* The first of the nearest, or NOBODY. */
figure_id nearest_foe(const struct view *view, figure_id figure);

/*
 * The terrain and every other base, for a figure that must keep `margin` from its enemies but may
 * touch `quarry`, if that is anybody. One that is not on the table starts from its middle.
 */
void course_among(const struct view *view, figure_id mover, hundredths margin, figure_id quarry,
                  struct course *course);

/* The table's named pieces, by their numbers from 1. */
extern const struct domain landmark_domain;
const struct piece *landmark_of(const struct view *view, int landmark);

/* For a rule set's table. The first gives all but the full name, the pronoun and the life. */
struct figure_facts model_facts(const struct view *view, figure_id figure);
int skirmish_distance(const struct view *view, figure_id from, figure_id to);
int skirmish_any_place(const struct view *view, GRand *luck);

/* The `settle` of a verb that is always possible, and leaves nothing open. */
bool settle_as_given(const struct choice *choice, struct command *command, struct refusal *refusal);

/* For `broken`: a base that is off the table, on terrain that stops moves, or on another base. */
const char *skirmish_broken(const struct view *view);

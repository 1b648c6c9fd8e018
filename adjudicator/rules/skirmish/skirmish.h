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

/* As index_for. In a forged file a seat may be nobody, whose rival is past the last. */
static inline int side_index(seat_id seat)
{
    return MIN(index_for(seat), SIDES - 1);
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

/* Where a game's state has its figures: MODEL_LIST(struct game, figures, figure_count). */
struct model_list {
    size_t first, stride, count;
};

#define MODEL_LIST(state, list, count)                                                         \
    {                                                                                          \
        offsetof(state, list[0].model), sizeof((state *)NULL)->list[0], offsetof(state, count) \
    }

struct skirmish {
    const struct table *(*table)(const struct view *view);

    struct model_list models;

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

static inline int model_count(const struct view *view)
{
    return *(const int *)((const char *)view->state + view->rules->skirmish->models.count);
}

/* Of a figure that must be somebody. They are numbered from 1 with no gap. */
static inline const struct model *known_model(const struct view *view, figure_id figure)
{
    const struct model_list *models = &view->rules->skirmish->models;

    return (const void *)((const char *)view->state + models->first +
                          (size_t)index_for(figure) * models->stride);
}

/* NULL for NOBODY, and past the last. */
static inline const struct model *model_of(const struct view *view, figure_id figure)
{
    return figure >= 1 && figure <= model_count(view) ? known_model(view, figure) : NULL;
}

#define FOR_EACH_MODEL(figure, view) \
    for (figure_id figure = 1; (figure) <= model_count(view); (figure)++)

static inline bool is_on_table(const struct view *view, figure_id figure)
{
    const struct model *model = model_of(view, figure);

    return model && model->spot != NOWHERE;
}

static inline bool is_fallen(const struct view *view, figure_id figure)
{
    const struct model *model = model_of(view, figure);

    return model && model->fallen;
}

/* The first of a seat's figures of which something is true, or NOBODY. */
typedef bool model_test(const struct view *view, figure_id figure);
figure_id first_model(const struct view *view, seat_id seat, model_test *test);

/* Its base as it would be there. */
static inline struct outline base_put_at(const struct view *view, figure_id figure,
                                         struct point place)
{
    return disc(place, known_model(view, figure)->radius);
}

/* These are for figures that are on the table. */
static inline struct point point_under(const struct view *view, figure_id figure)
{
    return point_of(known_model(view, figure)->spot);
}

static inline struct outline base_of(const struct view *view, figure_id figure)
{
    const struct model *model = known_model(view, figure);

    return disc(point_of(model->spot), model->radius);
}

static inline hundredths gap_of(const struct view *view, figure_id one, figure_id other)
{
    return gap_between(base_of(view, one), base_of(view, other));
}

/* These hold only if both are on it. */
static inline bool are_both_there(const struct view *view, figure_id one, figure_id other)
{
    return one != other && is_on_table(view, one) && is_on_table(view, other);
}

static inline bool are_touching(const struct view *view, figure_id one, figure_id other)
{
    return are_both_there(view, one, other) && gap_of(view, one, other) <= TOUCH;
}

bool is_foe(const struct view *view, figure_id one, figure_id other);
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

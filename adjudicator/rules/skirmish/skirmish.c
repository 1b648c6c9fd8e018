#include "rules/skirmish/skirmish.h"

#include <string.h>

const struct shape model_shape =
    SHAPE(struct model, BY_ALL, FIELD(struct model, name),
          FIELD(struct model, seat, .domain = &seat_domain),
          FIELD(struct model, spot, .domain = &spot_domain),
          FIELD(struct model, radius, .domain = &length_domain), FIELD(struct model, fallen),
          FIELD(struct model, acted), FIELD(struct model, fights));

int number_in_squad(const char *name)
{
    const char *space = strrchr(name, ' ');

    return space && g_ascii_isdigit(space[1]) && !space[2] ? g_ascii_digit_value(space[1]) : 0;
}

bool are_one_squad(const char *one, const char *other)
{
    return number_in_squad(one) && number_in_squad(other) && !g_str_equal(one, other) &&
           strlen(one) == strlen(other) && strncmp(one, other, strlen(one) - 1) == 0;
}

figure_id first_model(const struct view *view, seat_id seat, model_test *test)
{
    FOR_EACH_MODEL (figure, view) {
        if (known_model(view, figure)->seat == seat && test(view, figure))
            return figure;
    }
    return NOBODY;
}

bool is_foe(const struct view *view, figure_id one, figure_id other)
{
    return are_both_there(view, one, other) && view->rules->skirmish->are_enemies(view, one, other);
}

enum exposure exposure_of(const struct view *view, figure_id viewer, figure_id target)
{
    if (!are_both_there(view, viewer, target))
        return OUT_OF_SIGHT;
    return view->rules->skirmish->exposure(view, base_of(view, viewer), base_of(view, target));
}

figure_id nearest_foe(const struct view *view, figure_id figure)
{
    figure_id nearest = NOBODY;

    FOR_EACH_MODEL (other, view) {
        if (is_foe(view, figure, other) &&
            (!nearest || gap_of(view, figure, other) < gap_of(view, figure, nearest)))
            nearest = other;
    }
    return nearest;
}

void course_among(const struct view *view, figure_id mover, hundredths margin, figure_id quarry,
                  struct course *course)
{
    const struct table *table = table_of(view);
    struct point start =
        is_on_table(view, mover) ? point_under(view, mover) : middle_of(table_outline(table));

    course_over(course, table, base_put_at(view, mover, start), 0);
    FOR_EACH_MODEL (other, view) {
        if (other == mover || !is_on_table(view, other))
            continue;

        bool shunned = other != quarry && view->rules->skirmish->are_enemies(view, mover, other);
        course_add(course,
                   (struct obstacle){base_of(view, other), shunned ? margin : 0, .tag = other});
    }
}

const struct piece *landmark_of(const struct view *view, int landmark)
{
    const struct table *table = table_of(view);
    bool exists = landmark >= 1 && landmark <= table->piece_count;

    return exists && *table->terrain[landmark - 1].name ? &table->terrain[landmark - 1] : NULL;
}

static const char *landmark_name(const void *view, int landmark)
{
    const struct piece *piece = landmark_of(view, landmark);

    return piece ? piece->name : NULL;
}

const struct domain landmark_domain = {"landmark", AS_NAME, MAX_PIECES, .name = landmark_name};

static bool is_hostile(const struct view *view, figure_id figure)
{
    FOR_EACH_MODEL (own, view) {
        const struct model *model = known_model(view, own);

        if (model->seat == view->viewer && !model->fallen &&
            view->rules->skirmish->are_enemies(view, own, figure))
            return true;
    }
    return false;
}

struct figure_facts model_facts(const struct view *view, figure_id figure)
{
    const struct model *model = model_of(view, figure);

    return (struct figure_facts){.name = model->name,
                                 .full_name = model->name,
                                 .pronoun = "they",
                                 .seat = model->seat,
                                 .bystander =
                                     model->seat == view->viewer || !is_hostile(view, figure),
                                 .fallen = model->fallen,
                                 .acted = model->acted,
                                 .fights = model->fights};
}

int skirmish_distance(const struct view *view, figure_id from, figure_id to)
{
    return are_both_there(view, from, to) ? gap_of(view, from, to) : 2 * MAX_TABLE_SIDE;
}

int skirmish_any_place(const struct view *view, GRand *luck)
{
    enum { NEAR = 6 * INCH };
    const struct table *table = table_of(view);
    figure_id figure =
        view->asked.figure ? view->asked.figure : g_rand_int_range(luck, 1, MAX_FIGURES / 2);

    if (is_on_table(view, figure)) {
        degrees heading = g_rand_int_range(luck, 0, 360);

        return spot_at(
            point_on_bearing(point_under(view, figure), heading, g_rand_int_range(luck, 1, NEAR)));
    }

    hundredths x = g_rand_int_range(luck, 0, table->width);
    return spot_at((struct point){x, g_rand_int_range(luck, 0, table->depth)});
}

const char *skirmish_broken(const struct view *view)
{
    struct course course;

    FOR_EACH_MODEL (figure, view) {
        if (!is_on_table(view, figure))
            continue;
        if (model_of(view, figure)->fallen)
            return "a fallen figure is on the table";
        course_among(view, figure, 0, NOBODY, &course);
        if (!may_stand(&course, course.start))
            return "a base is off the table, on terrain or on another base";
    }
    return NULL;
}

bool settle_as_given(const struct choice *choice G_GNUC_UNUSED,
                     struct command *command G_GNUC_UNUSED, struct refusal *refusal G_GNUC_UNUSED)
{
    return true;
}

/* Knock Prone and Knock Back. */
#include "rules/darkage/frames/frames.h"

enum { PUSH_STEP = 2 };

static bool knocks(struct play *play, struct blow blow, int need, bool back)
{
    const struct view *view = &play->view;
    int bulk = (int)card_of(view, blow.by)->size - (int)card_of(view, blow.at)->size;
    struct check check = darkage_roll(play, 1, need + 2 * bulk - darkage_handicap(view, blow.by));

    EMIT(play, knocked, blow.at, back, check);
    return passes_in(&check) > 0;
}

void darkage_knock_prone(struct play *play, struct blow blow)
{
    int need = weapon_of(&play->view, blow.by, blow.weapon)->knock_prone;

    if (!unit_in(play, blow.at)->prone && knocks(play, blow, need, false))
        unit_in(play, blow.at)->prone = true;
}

static bool is_smaller(const struct view *view, figure_id one, figure_id than)
{
    return card_of(view, one)->size < card_of(view, than)->size;
}

/* Along the line of the throw to the first free ground; or if that runs out, to the nearest. */
static void push(struct play *play, figure_id who, degrees heading)
{
    struct course course;

    darkage_skirmish.course(&play->view, who, &course);

    struct point end = course.start;
    for (int along = 0; is_on_ground(&course, end) && obstacle_at(&course, end); along += PUSH_STEP)
        end = point_on_bearing(course.start, heading, along);
    if (!may_stand(&course, end))
        nearest_place(&course, course.start, NULL, NULL, &end);
    unit_in(play, who)->model.spot = spot_at(end);
    EMIT(play, moved, who, track_between(course.start, end), PUSHED);
}

/* The smaller units in its path fall Prone, but for those that it comes down on. */
static void scatter(struct play *play, figure_id who, struct point from)
{
    const struct view *view = &play->view;
    struct outline base = base_of(view, who);

    FOR_EACH_MODEL (other, view) {
        if (!is_on_table(view, other) || !is_smaller(view, other, who))
            continue;

        struct outline berth = widened(base_of(view, other), base.radius);
        if (covers_point(berth, base.low)) {
            push(play, other, bearing_of(from, base.low));
        } else if (line_meets(from, base.low, berth)) {
            unit_in(play, other)->prone = true;
            EMIT(play, knocked, other);
        }
    }
}

static void course_of_throw(const struct view *view, figure_id who, struct course *course)
{
    course_over(course, table_of(view), base_of(view, who), 0);
    FOR_EACH_MODEL (other, view) {
        if (other != who && is_on_table(view, other) && !is_smaller(view, other, who))
            course_add(course, (struct obstacle){base_of(view, other)});
    }
}

void darkage_knock_back(struct play *play, struct blow blow)
{
    const struct view *view = &play->view;
    struct unit *target = unit_in(play, blow.at);
    struct course course;

    if (!knocks(play, blow, weapon_of(view, blow.by, blow.weapon)->knock_back, true))
        return;
    course_of_throw(view, blow.at, &course);

    int die = 1 + roll(play, D20);
    hundredths distance = die * INCH / (target->prone ? 4 : 2);
    struct slide slide =
        slide_toward(&course, point_toward(course.start, point_under(view, blow.by), -distance));
    struct track track = track_between(course.start, slide.end);

    target->model.spot = spot_at(slide.end);
    target->prone |= slide.stopped;
    EMIT(play, thrown, blow.at, die, track, slide.stopped);
    scatter(play, blow.at, course.start);
    if (slide.stopped)
        darkage_test_armour(play, blow.at, track.cost / (2 * INCH), 1);
}

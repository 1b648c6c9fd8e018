#include "board/table/course.h"

void course_begin(struct course *course, struct outline ground, struct outline base)
{
    course->ground = ground;
    course->start = base.low;
    course->radius = base.radius;
    course->count = 0;
}

const struct obstacle *obstacle_at(const struct course *course, struct point centre)
{
    struct window window = window_on(disc(centre, 0));

    FOR_EACH_NEAR (i, course, window) {
        if (covers_point(preserve_of(course, i), centre))
            return &course->obstacles[i];
    }
    return NULL;
}

bool may_stand(const struct course *course, struct point centre)
{
    return is_on_ground(course, centre) && !obstacle_at(course, centre);
}

hundredths leg_tolls(const struct course *course, struct point from, struct point to)
{
    hundredths tolls = 0;
    struct window window = window_on(rectangle(from, to));

    FOR_EACH_NEAR (i, course, window) {
        if (!line_meets(from, to, course->berths[i]))
            continue;
        if (course->obstacles[i].toll == 0)
            return NO_WAY;
        tolls += course->obstacles[i].toll;
    }
    return tolls;
}

static struct slide try_slide(const struct course *course, struct point end)
{
    struct window window = window_on(rectangle(course->start, end));

    FOR_EACH_NEAR (i, course, window) {
        if (line_meets(course->start, end, course->berths[i]))
            return (struct slide){end, true, &course->obstacles[i]};
    }
    return (struct slide){end, !is_on_ground(course, end)};
}

/* Finds the last hundredth that is clear by halving. */
struct slide slide_toward(const struct course *course, struct point aim)
{
    struct slide slide = try_slide(course, aim);
    hundredths clear = 0;
    hundredths blocked = distance_between(course->start, aim);

    if (!slide.stopped)
        return slide;
    while (blocked - clear > 1) {
        hundredths middle = (clear + blocked) / 2;
        struct slide trial = try_slide(course, point_toward(course->start, aim, middle));

        if (trial.stopped) {
            blocked = middle;
            slide = trial;
        } else {
            clear = middle;
        }
    }
    slide.end = point_toward(course->start, aim, clear);
    return slide;
}

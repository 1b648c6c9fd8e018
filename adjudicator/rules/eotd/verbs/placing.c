/* Settling where a figure is put down: as the table is set, or by Rumours and Gossip. */
#include "rules/eotd/berths.h"
#include "rules/eotd/verbs/verbs.h"

/* The point that a way names, or failing that `otherwise`. */
static struct point point_meant(const struct view *view, const struct way *way,
                                struct point otherwise)
{
    if (way->whom)
        return point_under(view, way->whom);
    if (landmark_of(view, way->landmark))
        return middle_of(landmark_of(view, way->landmark)->outline);
    return way->heading ? point_of(way->heading) : otherwise;
}

static bool check_whom(const struct view *view, const struct way *way, struct refusal *refusal)
{
    return !way->whom || is_on_table(view, way->whom) ||
           REFUSE(refusal, NOT_ON_THE_TABLE, .whom = way->whom);
}

/* Its ready-made place; but the detectives' edge depends on the Ripper's. */
static struct point usual_place(const struct view *view, figure_id who, enum direction side)
{
    struct point ready = point_of(eotd_part(view, who)->at);
    degrees far = (eotd_state(view)->edge + 180) % 360;
    bool is_misplaced =
        model_of(view, who)->seat == DETECTIVES_SEAT && eotd_nearest_edge(view, ready) != far;

    if (!side && !is_misplaced)
        return ready;
    return point_toward(eotd_middle_of_edge(view, side ? bearing_toward(side) : far),
                        middle_of(table_outline(table_of(view))), VERGE);
}

/* On a table so crowded that the rules leave it no place, a figure may stand anywhere. */
static bool settle_berth(const struct view *view, figure_id who, struct way *way,
                         struct refusal *refusal)
{
    struct newcomer newcomer = {view, who};
    struct course course;
    spot_id place = way->place;

    if (!check_whom(view, way, refusal))
        return false;
    if (!place)
        place = spot_at(point_meant(view, way, usual_place(view, who, way->direction)));
    eotd_skirmish.course(view, who, &course);

    bool fits = check_berth(who, &course, place, (appraisal *const[]){eotd_berth_at, NULL},
                            &newcomer, refusal);
    if (!fits && (way->place || !refusal->need))
        return false;
    *way = (struct way){.place = fits ? place : refusal->need};
    return true;
}

bool eotd_settle_place(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = eotd_deed_in(command);
    figure_id next = eotd_next_to_place(view);

    if (!deed->target)
        deed->target = next;
    if (is_on_table(view, deed->target))
        return REFUSE(refusal, ALREADY_PLACED, .whom = deed->target);
    if (eotd_part(view, deed->target)->role != eotd_part(view, next)->role)
        return REFUSE(refusal, OUT_OF_ORDER, .whom = deed->target);
    return settle_berth(view, deed->target, &deed->way, refusal);
}

bool eotd_settle_deploy(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    return settle_berth(choice->view, command->figure, &eotd_deed_in(command)->way, refusal);
}

enum { HIDING = 4 * INCH, AMPLE_LEEWAY = 6 * INCH };

struct rumour {
    struct newcomer ripper;
    const struct way *way;
    struct point goal;
};

/* How far beyond the longest charge of his hunters he would be; a hiding place counts for more. */
static hundredths leeway_on(const struct view *view, struct outline base)
{
    hundredths least = MAX_TABLE_SIDE;

    FOR_EACH_MODEL (figure, view) {
        if (!eotd_is_hunter(view, figure))
            continue;

        hundredths leeway = gap_between(base_of(view, figure), base) - eotd_run(view, figure);
        if (leeway < least)
            least =
                MIN(least, leeway + (eotd_sees(view, base_of(view, figure), base) ? 0 : HIDING));
    }
    return least;
}

static hundredths gap_to_prey(const struct view *view, struct outline base)
{
    hundredths least = MAX_TABLE_SIDE;

    FOR_EACH_MODEL (figure, view) {
        if (eotd_is_prey(view, figure))
            least = MIN(least, gap_between(base_of(view, figure), base));
    }
    return least;
}

/* With no aim at all, he wants first to be out of reach, and then to be near a victim. */
static int worth_of_rumour(struct point place, const void *aim)
{
    const struct rumour *rumour = aim;
    const struct view *view = rumour->ripper.view;
    const struct way *way = rumour->way;
    struct outline base = base_put_at(view, rumour->ripper.who, place);

    if (eotd_rumour_at(place, &rumour->ripper) == USELESS)
        return USELESS;
    if (way->whom || way->landmark || way->heading || way->direction)
        return (way->away ? 1 : -1) * distance_between(place, rumour->goal);

    hundredths leeway = leeway_on(view, base);
    return way->away ? leeway : 2 * MIN(leeway, AMPLE_LEEWAY) - gap_to_prey(view, base);
}

bool eotd_settle_relocate(const struct choice *choice, struct command *command,
                          struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct way *way = &eotd_deed_in(command)->way;
    struct rumour rumour = {{view, command->figure}, way};
    struct course course;
    struct point place;

    if (!eotd_is_conceivable(view, command, refusal) || !check_whom(view, way, refusal))
        return false;
    eotd_skirmish.course(view, command->figure, &course);
    if (way->place)
        return check_placing(command->figure, &course, way->place, eotd_rumour_at, &rumour.ripper,
                             refusal);

    rumour.goal = point_meant(view, way, course.start);
    if (way->direction)
        rumour.goal = point_on_bearing(course.start, bearing_toward(way->direction),
                                       way->distance ? way->distance : RUMOUR_RANGE);

    struct quest quest = quest_within(&course, RUMOUR_RANGE, worth_of_rumour, &rumour);
    if (!best_place(&course, &quest, &place))
        return REFUSE(refusal, NO_NEARER, .who = command->figure);
    *way = (struct way){.place = spot_at(place)};
    return true;
}

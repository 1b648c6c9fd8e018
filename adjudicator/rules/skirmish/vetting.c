#include "rules/skirmish/vetting.h"

#include "formats/names.h"

/* Between the places that `nearest_place` tries first. */
enum { MESH = INCH / 2 };

bool vet_scenario_names(struct names scenarios, struct flaw *flaw)
{
    if (scenarios.count == 0)
        return FLAW(flaw, scenarios.first, "a pack needs a scenario");
    return names_are_distinct(scenarios, "scenario", flaw);
}

bool vet_cost(const char *force, int cost, int points, struct flaw *flaw)
{
    return cost <= points ||
           FLAW(flaw, force, "this force costs %d, and the scenario's \"points\" allow %d", cost,
                points);
}

/*
 * No circle holds more points of the mesh than this. Each point is the middle of a square, and all
 * those squares lie in a circle that is wider by half a diagonal.
 */
static int most_points_within(hundredths radius)
{
    int wider = radius + MESH * 3 / 4;

    return 22 * wider * wider / (7 * MESH * MESH);
}

/* Counts the points of the mesh where a base could stand, and stops once there are `enough`. */
static int count_places(const struct table *table, hundredths radius, int enough)
{
    struct course course;
    int places = 0;

    course_over(&course, table, disc(middle_of(table_outline(table)), radius), 0);
    for (hundredths y = 0; y < table->depth && places < enough; y += MESH) {
        for (hundredths x = 0; x < table->width; x += MESH)
            places += may_stand(&course, (struct point){x, y});
    }
    return places;
}

/* The largest base has the fewest places, and the others can take the most from it. */
bool vet_room(const struct table *table, const struct crowd *crowd, const char *where,
              struct flaw *flaw)
{
    int largest = 0;
    int need = 1;

    for (int i = 0; i < crowd->count; i++)
        largest = crowd->radii[i] > crowd->radii[largest] ? i : largest;
    for (int i = 0; i < crowd->count; i++) {
        if (i != largest)
            need += most_points_within(crowd->radii[largest] + crowd->margin + crowd->radii[i]);
    }
    return count_places(table, crowd->radii[largest], need) >= need ||
           FLAW(flaw, where,
                "this table has too little open ground to be sure of placing %d figures",
                crowd->count);
}

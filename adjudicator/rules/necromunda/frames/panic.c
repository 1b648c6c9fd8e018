/* Nerve tests, and how the Broken and the burning run. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/hive/hive.h"

enum { NERVE_BEGUN, NERVE_TESTING };
const struct domain necro_nerve_steps = WORDS("step", "begun", "testing");

enum { FLIGHT_BEGUN, FLIGHT_RETREATED, FLIGHT_ENDED };
const struct domain necro_flight_steps = WORDS("step", "begun", "retreated", "ended");

enum { BURNING_BEGUN, BURNING_SCORCHED, BURNING_RAN };
const struct domain necro_burning_steps = WORDS("step", "begun", "scorched", "ran");

static enum flow test_next(struct play *play)
{
    FOR_EACH_FIGURE (who, &play->view) {
        struct fighter *it = fighter_in(play, who);
        bool owes = it->shaken && !it->plight.broken;

        it->shaken = false;
        if (!owes || TAKE_TEST(play, who, TEST_NERVE, .bonus = necro_heartening(&play->view, who)))
            continue;
        it->plight.broken = it->model.acted = true;
        it->grouped = false;
        if (activation_in(play)->who == who)
            activation_in(play)->actions = 0;
        NOTE(play, who, broke);
        return CALL(play, NERVE_TESTING, flight, who);
    }
    state_in(play)->panic = false;
    return finish(play, 0);
}

/* Tests that come of one fighter's run wait until it has ended. */
enum flow necro_run_nerve(struct play *play, void *body G_GNUC_UNUSED)
{
    if (step_of(play) == NERVE_BEGUN && state_in(play)->panic)
        return finish(play, 0);
    state_in(play)->panic = true;
    return test_next(play);
}

static int roll_two_dice(struct play *play, figure_id who)
{
    bits audience = necro_witnesses(&play->view, who);
    int first = necro_roll_for(play, who, audience, D6);

    return first + necro_roll_for(play, who, audience, D6);
}

static enum flow run(struct play *play, figure_id who)
{
    int rolled = is_prone(&play->view, who) ? 0 : roll_two_dice(play, who);
    OWNED(play) known = necro_as_known_to(play, who);
    struct route route;

    hive_refuge(&known->view, who,
                rolled ? rolled * INCH : necro_pace(&play->view, who, ACTION_CRAWL), &route);
    return CALL(play, FLIGHT_ENDED, movement, who, track_of(&route), RAN_BROKEN, .rolled = rolled);
}

enum flow necro_run_flight(struct play *play, void *body)
{
    figure_id who = ((struct flight *)body)->who;

    if (step_of(play) == FLIGHT_BEGUN)
        return is_engaged(&play->view, who)
                   ? CALL(play, FLIGHT_RETREATED, retreat, who, .running = true)
                   : run(play, who);
    return step_of(play) == FLIGHT_RETREATED && result_of(play) ? run(play, who) : finish(play, 0);
}

static enum flow stagger(struct play *play, figure_id who)
{
    int rolled = roll_two_dice(play, who);
    struct course course;

    necro_course(&play->view, who, 0, &course);

    struct point aim = point_on_bearing(course.start, roll(play, 360), rolled * INCH);
    return CALL(play, BURNING_RAN, movement, who,
                track_between(course.start, slide_toward(&course, aim).end), RAN_ABLAZE,
                .rolled = rolled);
}

static void douse(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    int bonus = is_prone(view, who) ? 2 : 0;

    FOR_EACH_FIGURE (other, view) {
        bonus += necro_are_friends(view, who, other) &&
                 necro_are_within(view, who, other, ARMS_LENGTH) && necro_is_active(view, other);
    }
    if (TAKE_TEST(play, who, TEST_DOUSE, .bonus = bonus, .need = D6)) {
        plight_in(play, who)->ablaze = false;
        NOTE(play, who, doused);
    }
}

enum flow necro_run_burning(struct play *play, void *body)
{
    const struct view *view = &play->view;
    figure_id who = ((struct burning *)body)->who;

    if (step_of(play) == BURNING_BEGUN)
        return CALL(play, BURNING_SCORCHED, hit, who, fighter_of(view, who)->lit_by,
                    .harm = HARM_FLAMES);
    if (!is_present(view, who))
        return finish(play, 0);
    if (step_of(play) == BURNING_SCORCHED && !is_engaged(view, who) && !is_down(view, who))
        return stagger(play, who);
    necro_pin(play, who);
    douse(play, who);
    return finish(play, 0);
}

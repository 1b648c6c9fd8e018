/* Putting figures in the street. */
#include "tests/rules/smog/street.h"

#include "rules/smog/berths.h"
#include "rules/smog/frames/figures.h"
#include "rules/smog/frames/frames.h"

static struct figure *figure_in(const char *name)
{
    return smog_figure_in(street_game()->play, figure_named(name));
}

/* By commands and not by mail, so that the first mail of a story makes turn 1. */
static void skip_approach(struct play *play)
{
    while (play->view.round == 0 ||
           play_question(play, waited_for())->decision.kind != DECISION(action)) {
        seat_id seat = waited_for();
        OWNED(play) seen = play_as_seen(play, seat);
        const struct decision_kind *decision = &smog_decisions[seen->view.asked.decision.kind];
        struct command command = DEED(next_to_act(), deploy, 0);
        struct refusal refusal;

        if (decision->idle != NO_VERB)
            command = (struct command){.record.kind = decision->idle};
        assert_true(smog_verbs[command.record.kind].settle(&(struct choice){&seen->view}, &command,
                                                           &refusal));
        play_answer(play, seat, &command);
    }
    g_array_set_size(play->events, 0);
}

void scene_with(const struct variant *variant, const char *places)
{
    new_game(variant);
    FOR_EACH_SEAT (seat, street_view()) {
        if (smog_keeps_to_a_border(street_view(), seat))
            smog_league_in(street_game()->play, seat)->border = seat == 1 ? SOUTH : NORTH;
    }
    skip_approach(street_game()->play);
    FOR_EACH_SEAT (seat, street_view())
        deal(seat, NULL);
    put(places);
}

void scene(const char *places)
{
    scene_with(VARIANT(0), places);
}

static enum direction facing_named(const char *word)
{
    for (enum direction facing = NORTH; facing <= WEST; facing++) {
        if (g_str_equal(direction_name(facing), word))
            return facing;
    }
    fail_msg("\"%s\" is not a facing", word);
    return NO_DIRECTION;
}

void put(const char *places)
{
    g_auto(GStrv) entries = g_strsplit(places, ", ", 0);

    for (char **entry = entries; *entry; entry++) {
        g_auto(GStrv) parts = g_regex_split_simple(" ([a-z][0-9]+) ?", *entry, 0, 0);
        struct figure *figure = figure_in(parts[0]);

        figure->square = square_named(parts[1]);
        figure->facing = figure->seat == 1 ? EAST : WEST;
        if (*parts[2])
            figure->facing = facing_named(parts[2]);
    }
}

void set_life(const char *name, int life)
{
    struct figure *figure = figure_in(name);

    figure->life = life;
    figure->fallen = life == 0;
    if (figure->fallen) {
        figure->square = NOWHERE;
        figure->facing = NO_DIRECTION;
    }
}

void set_acted(const char *name)
{
    figure_in(name)->acted = true;
}

void set_lead(seat_id seat)
{
    struct play *play = street_game()->play;
    struct record *top = &play->frames[play->depth - 1].record;

    assert_int_equal(top->kind, FRAME(activity));
    *top = RECORD(FRAME(activity), activity, .seat = seat);
    smog_in(play)->lead = seat;
    play->open[0].question.seat = seat;
    play->view.waiting = BIT(seat);
}

void set_fighting(const char *one, const char *other)
{
    struct play *play = street_game()->play;

    if (figure_of(one)->foe_count == 0)
        smog_turn_toward(play, figure_named(one), figure_named(other));
    smog_engage(play, figure_named(one), figure_named(other));
    g_array_set_size(play->events, 0);
}

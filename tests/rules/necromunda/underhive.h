/*
 * Stories in the underhive, with the ranks, weapons, gear and characters of underhive.yaml.
 *
 *     BATTLE("Gull 10,2; Bob 10,13 {gear: [flak]}", .rules = "{rule: Pitch Black, x: 8}");
 *     act("Gull: shoot Bob", 3, 2, 4, 5, 1);
 *     assert_state("Bob", "pinned, 1 flesh");
 *
 * A name from the Lamplighters or the Sump Rats brings that fighter, for seat 1 or 2. Any other
 * that begins with A or B is a Ganger of seat 1 or 2, with a lasgun and no armour, who costs 100;
 * fields in braces change that. The rest are characters, such as "Civilian 2".
 *
 * In place of a spot, a fighter may be in the "pool", arrive "later", or be at "home", as a
 * Hanger-on must. A seat's crew is listed before its others. Seat 1 faces north and seat 2 south,
 * and nobody is desperate. Yan and Zed, who cost 1, are shut in closets to keep the round going.
 */
#pragma once

#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/necromunda.h"
#include "tests/rules/skirmish/tabletop.h"

/*
 * All its texts but the first are YAML. Under Attacker and Defender seat 1 is the Selector, and has
 * the attacker's side; but a pack wants each gang to be big enough for either, so add some at home.
 */
struct staging {
    const char *cast;
    const char *rules;
    const char *scenario;     /* its other fields: "locked: [the gate], rounds: 2" */
    const char *gangs[SIDES]; /* theirs: "card: Borrowed Plate" */
    const char *blips[SIDES]; /* their places, under Fog of War: "[4, 2], [12, 2]" */
    bool alone;               /* there is no Yan or Zed; nor is there on a side with blips */
    int dice[12];             /* all that are rolled before the first turn, if not 6 and 1 */
};

#define BATTLE(...) underhive_open((struct staging){__VA_ARGS__})
void underhive_open(struct staging staging);

/* The pack with its own two gangs and these scenarios, for `lay_table`. */
const char *underhive_pack(const char *scenarios);

/*
 * Orders from the seat that is waited for, which roll these dice and no others. Standing orders do
 * not go on to activate its other figures at its later turns.
 */
#define act(orders, ...) underhive_act(orders, FACES(__VA_ARGS__))
#define act_without_dice(orders) underhive_act(orders, FACES(0))
void underhive_act(const char *orders, const int *faces, size_t count);

/* Nobody else acts. These are the dice of the End phase, and then those for Priority. */
#define end_round(...) underhive_end_round(FACES(__VA_ARGS__))
void underhive_end_round(const int *faces, size_t count);

static inline struct fighter *fighter_named(const char *name)
{
    return (struct fighter *)model_named(name);
}

static inline struct plight *plight_named(const char *name)
{
    return &fighter_named(name)->plight;
}

/* Its Wounds are gone, and it lies there. */
void put_down(const char *name);
void put_out(const char *name);

/*
 * "active", "engaged", "pinned" or "down", and then any of ", 2 flesh", ", broken", ", ablaze" and
 * ", hidden". Or where it is instead: "out", "fled", "escorted", "pool", "later", "home", "lifted".
 */
const char *state_named(const char *name);

/* The tests of one kind that a seat has seen since it last wrote, as "Ann passed, Amos failed". */
const char *tests_seen(seat_id seat, enum test test);

#define assert_state(name, words) assert_string_equal(state_named(name), words)
#define assert_tests(seat, test, words) assert_string_equal(tests_seen(seat, test), words)
#define assert_figure(who, name) assert_string_equal(figure_name(the_view(), who), name)
#define assert_spot(spot, place) assert_string_equal(point_text(point_of(spot)).text, place)

/* Exact chances, counted by playing every fall of the dice through the rules. */
#include "tests/harness/twin.h"
#include "tests/rules/alkemy/square.h"

/* Totals over every fall of some dice. Those that are for a seat are for what its figures did. */
struct count {
    int64_t falls;
    int64_t wins[SIDES + 1], hits[SIDES + 1], damage[SIDES + 1], eights;
    int64_t wounds, formulas;
};

static void count_event(const struct view *view, const struct record *event, struct count *count)
{
    const struct struck *strike = BODY(struck, event);

    if (event->kind == EVENT(struck)) {
        count->hits[seat_of(view, strike->toss.who)] += strike->damage > 0;
        count->damage[seat_of(view, strike->toss.who)] += strike->damage;
        count->eights += strike->damage == 8;
    }
    count->wounds += event->kind == EVENT(hurt);
    count->formulas += event->kind == EVENT(cast) && BODY(cast, event)->passed;
}

/* Only the first opposed roll counts, and it may have no winner. */
static void count_play(const struct play *play, struct count *count)
{
    bool contested = false;

    for (guint i = 0; i < play->events->len; i++) {
        const struct record *event = &g_array_index(play->events, struct event, i).record;

        count_event(&play->view, event, count);
        if (event->kind == EVENT(contested) && !contested) {
            figure_id winner = BODY(contested, event)->winner;

            count->wins[winner ? seat_of(&play->view, winner) : NOBODY]++;
            contested = true;
        }
    }
    count->falls++;
}

/* The first dice are fixed, so many more take every value, and any after those are fair. */
static struct count count_falls(struct command command, const int *fixed, size_t first, size_t free)
{
    struct count count = {0};
    int faces[16];
    int falls = 1;

    memcpy(faces, fixed, first * sizeof *faces);
    for (size_t die = 0; die < free; die++)
        falls *= DIE_SIDES;
    for (int fall = 0; fall < falls; fall++) {
        OWNED(play) play = copy_of_play(the_game()->play);

        for (int die = 0, rest = fall; die < (int)free; die++, rest /= DIE_SIDES)
            faces[first + (size_t)die] = 1 + rest % DIE_SIDES;
        load_faces(faces, first + free);
        play_answer(play, waited_for(), &command);
        count_play(play, &count);
    }
    return count;
}

static struct count count_all(struct command command, size_t free)
{
    return count_falls(command, (int[]){0}, 0, free);
}

#define assert_ratio(part, whole, over, under) \
    assert_int_equal((int64_t)(part) * (under), (int64_t)(whole) * (over))
#define assert_share(count, member, over, under) \
    assert_ratio((count).member, (count).falls, over, under)

STORY(two_dice_reach_seven_as_often_as_their_colour_and_bonus_dice_allow)
{
    static const int cases[][4] = {{WHITE_DICE, 2, 7, 12},
                                   {YELLOW_DICE, 2, 17, 36},
                                   {RED_DICE, 2, 2, 9},
                                   {WHITE_DICE, 3, 29, 36},
                                   {WHITE_DICE, 4, 131, 144}};

    square_open("");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct toss toss = {.colour = (enum wound_colour)cases[i][0], .count = cases[i][1]};
        struct odds odds = alkemy_odds(the_view(), toss, (struct stroke){7});

        assert_ratio(odds.hits, odds.ways, cases[i][2], cases[i][3]);
    }
}

STORY(mind_eight_takes_the_initiative_from_mind_seven)
{
    square_open("");
    mail(1, "pass");
    assert_share(count_all(COMMAND(NOBODY, pass, .keep = 0), 4), wins[2], 287, 432);
}

/* Leaves the defender to be asked for its card. */
static void attack_with(const char *places, const char *order)
{
    square_open(places);
    mail(2, "when anyone is attacked: ask me");
    mail(1, order);
}

static void recruit_attacks(const char *card)
{
    g_autofree char *order = g_strconcat("Recruit 1: attack Spearman 1 once with ", card, NULL);

    attack_with("Recruit 1 10,10; Spearman 1 10,11.18", order);
}

static struct command answering(const char *name, enum card card)
{
    return COMMAND(figure_named(name), play, .card = card);
}

STORY(a_recruits_plain_strike_does_less_as_he_is_hurt)
{
    static const int means[][3] = {{7, 73, 36}, {4, 13, 9}, {2, 5, 9}};

    for (size_t i = 0; i < G_N_ELEMENTS(means); i++) {
        recruit_attacks("normal");
        fig("Recruit 1")->life = means[i][0];
        assert_share(count_falls(answering("Spearman 1", NORMAL), FACES(6, 6, 1, 1), 2), damage[1],
                     means[i][1], means[i][2]);
    }
}

STORY(and_is_none_two_three_or_four)
{
    int falls[5] = {0};

    recruit_attacks("normal");
    for (int fall = 0; fall < 36; fall++)
        falls[count_falls(answering("Spearman 1", NORMAL),
                          FACES(6, 6, 1, 1, 1 + fall / 6, 1 + fall % 6), 0)
                  .damage[1]]++;
    assert_memory_equal(falls, ((int[]){15, 0, 2, 7, 12}), sizeof falls);
}

STORY(against_inactive_and_against_parry)
{
    recruit_attacks("normal");

    struct count idle = count_all(answering("Spearman 1", INACTIVE), 3);
    struct count parried = count_all(answering("Spearman 1", PARRY), 5);

    assert_share(idle, hits[1], 29, 36);
    assert_share(idle, damage[1], 635, 216);
    assert_share(parried, hits[1], 493, 1944);
    assert_share(parried, damage[1], 7223, 7776);
}

STORY(brutal_against_quick_is_seldom_first_but_deals_more_than_it_takes)
{
    recruit_attacks("brutal");

    struct command quick = answering("Spearman 1", QUICK);
    struct count speed = count_all(quick, 4);
    struct count first = count_falls(quick, FACES(6, 6, 1, 1), 5);
    struct count second = count_falls(quick, FACES(1, 1, 6, 6), 5);
    int64_t all = (speed.wins[1] + speed.wins[2]) * first.falls;

    assert_ratio(speed.wins[1], speed.wins[1] + speed.wins[2], 63, 608);
    assert_ratio(speed.wins[1] * first.damage[1] + speed.wins[2] * second.damage[1], all, 772585,
                 262656);
    assert_ratio(speed.wins[1] * first.damage[2] + speed.wins[2] * second.damage[2], all, 26819,
                 14592);
}

STORY(garlans_brutal_charge_against_quick_has_four_dice)
{
    attack_with("Garlan 6,10; Lee Ping 10,10", "Garlan: charge Lee Ping with brutal");

    struct count count = count_falls(answering("Lee Ping", QUICK), FACES(6, 6, 1, 1), 4);
    assert_share(count, hits[1], 319, 324);
    assert_share(count, eights, 61, 81);
}

STORY(a_recruit_seldom_slips_away_from_lee_ping)
{
    square_open("Recruit 1 10,10; Lee Ping 10,11.18");
    assert_share(count_all(COMMAND(figure_named("Recruit 1"), move, .walk = true,
                                   .way.place = spot_at((struct point){800, 1000})),
                           4),
                 wins[1], 103, 648);
}

static struct count bolts_at(const char *places)
{
    square_open(places);
    return count_all(
        COMMAND(figure_named("Crossbowman 1"), shot, .target = figure_named("Spearman 1")), 4);
}

STORY(a_crossbow_at_ten_inches_at_six_and_over_a_wall)
{
    struct count far = bolts_at("Crossbowman 1 6,10; Spearman 1 17.18,10.5");

    assert_share(far, hits[1], 7, 12);
    assert_share(far, damage[1], 79, 36);
    assert_share(bolts_at("Crossbowman 1 6,10; Spearman 1 13.18,10"), damage[1], 22, 9);
    assert_share(bolts_at("Crossbowman 1 17.18,4; Spearman 1 6,4"), wounds, 49, 144);
    stand("Spearman 2 1,23; Alchemist 3,23");
    assert_has(position_of(1), "Spearman 1 (34%, in cover)");
}

STORY(mend_at_level_one_and_at_level_two)
{
    square_open("");

    struct command mend =
        COMMAND(figure_named("Priest"), cast, .formula = 1, .patient = figure_named("Priest"));
    fig("Priest")->level = 1;
    assert_share(count_all(mend, 2), formulas, 13, 18);
    fig("Priest")->level = 2;
    assert_share(count_all(mend, 3), formulas, 193, 216);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_dice_reach_seven_as_often_as_their_colour_and_bonus_dice_allow),
        cmocka_unit_test(mind_eight_takes_the_initiative_from_mind_seven),
        cmocka_unit_test(a_recruits_plain_strike_does_less_as_he_is_hurt),
        cmocka_unit_test(and_is_none_two_three_or_four),
        cmocka_unit_test(against_inactive_and_against_parry),
        cmocka_unit_test(brutal_against_quick_is_seldom_first_but_deals_more_than_it_takes),
        cmocka_unit_test(garlans_brutal_charge_against_quick_has_four_dice),
        cmocka_unit_test(a_recruit_seldom_slips_away_from_lee_ping),
        cmocka_unit_test(a_crossbow_at_ten_inches_at_six_and_over_a_wall),
        cmocka_unit_test(mend_at_level_one_and_at_level_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

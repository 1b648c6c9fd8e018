/* The check that every other story relies on does notice a position that cannot be. */
#include "tests/rules/smog/street.h"

#include "rules/smog/frames/figures.h"

#define assert_broken(words) assert_has(complaint(), words)

static const char *complaint(void)
{
    const char *broken = smog_broken(street_view());

    return broken ? broken : "nothing is wrong";
}

static struct smog *a_sound_position(void)
{
    scene("Honk e5, Jack f5");
    set_fighting("Honk", "Jack");
    deal(1, "High Attack");
    lay_on("Piotr", "Distortion", 1);
    assert_broken("nothing is wrong");
    return smog_in(street_game()->play);
}

static struct figure *in_a_sound_position(const char *name)
{
    a_sound_position();
    return smog_figure_in(street_game()->play, figure_named(name));
}

STORY(a_card_that_is_lost_changed_or_miscounted_is_noticed)
{
    a_sound_position()->marker_count--;
    assert_broken("a card is missing");
    a_sound_position()->leagues[0].hand[0]++;
    assert_broken("in two places");
    a_sound_position()->leagues[0].held.ether++;
    assert_broken("a count of cards");
    a_sound_position()->piles[0].left--;
    assert_broken("a count of cards");
}

STORY(a_figure_with_impossible_life_is_noticed)
{
    in_a_sound_position("Honk")->life++;
    assert_broken("more life than it began with");
    in_a_sound_position("Honk")->life = 0;
    assert_broken("stands with none");
    a_sound_position();
    set_life("Piotr", 0);
    assert_broken("a card lies beside");
}

STORY(a_figure_in_an_impossible_place_is_noticed)
{
    in_a_sound_position("Ticklenott")->square = NOWHERE;
    assert_broken("off the board");
    in_a_sound_position("Ticklenott")->square = square_named("m1");
    assert_broken("off the map");
    in_a_sound_position("Piotr")->square = square_named("e5");
    assert_broken("shares its square");
    in_a_sound_position("Jack")->square = square_named("g5");
    assert_broken("one that it is not fighting");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_that_is_lost_changed_or_miscounted_is_noticed),
        cmocka_unit_test(a_figure_with_impossible_life_is_noticed),
        cmocka_unit_test(a_figure_in_an_impossible_place_is_noticed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

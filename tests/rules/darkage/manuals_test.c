/* Plays every order that the manuals and the help give as an example, with the house's units. */
#include "tests/rules/darkage/waste.h"
#include "tests/rules/examples.h"

static void open_with(const char *const *options)
{
    load_dice(1, 2, 1, 2, 1, 2);
    lay_table_on((struct game_terms){.rules = &darkage_rules, .options = options}, NULL);
    weight_dice(17);
}

static void at_close_quarters(void)
{
    open_with(NULL);
    stand("Mandible 12,15; Warchief 12,19; Brick 9.5,15; Ox 15,15; Drifter 1 10,19; "
          "Ratchet 1 15,10; Ratchet 2 16.5,10; Gazelle 23,1");
    unit_named("Lasher")->prone = true;
}

static void deploying(void)
{
    open_with(NAMES("placement"));
}

static void scouting(void)
{
    deploying();
    weight_dice(0);
    mail(1, "Mandible: deploy\nGazelle: deploy\nHounds: deploy\nRatchets: deploy\nLasher: deploy");
    mail(2, "auto");
}

static const struct examples examples = {&darkage_rules, {at_close_quarters, deploying, scouting}};

STORY(the_pages_examples_are_played)
{
    assert_true(play_examples_on_page(&examples, "docs/darkage-in-brief.md") >= 3);
    assert_true(play_examples_on_page(&examples, "docs/darkage.md") >= 20);
}

STORY(each_verbs_example_is_played)
{
    play_examples_of_verbs(&examples);
}

STORY(a_bad_example_fits_no_position)
{
    assert_false(example_is_played(&examples, "Lovely weather"));
    assert_false(example_is_played(&examples, "Mandible: shoot Ox"));
}

STORY(each_terms_example_is_read)
{
    at_close_quarters();
    for (const struct term *term = darkage_rules.terms; term->phrase; term++)
        holds_for(1, term->example);
}

STORY(the_games_own_terms_say_what_is_so)
{
    waste_open("Ann Gunner; Amy Troll", "Bob Man; Cy Man",
               "Ann 10,10; Bob 10,24; Amy 20,20; Cy 20,21.18");
    unit_named("Amy")->prone = true;
    assert_true(
        holds_for(1, "Ann can attack Bob and Ann can shoot Bob and Ann can not charge Bob"));
    assert_true(holds_for(1, "Amy is prone and Amy is engaged and Amy has 3 HP and Ann has 3 AP"));
    assert_false(
        holds_for(1, "Amy is dying or Ann is engaged or Ann is prone or Bob can attack Ann"));
    unit_named("Amy")->life = 0;
    assert_true(holds_for(1, "Amy is dying and Cy is not engaged"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pages_examples_are_played),
        cmocka_unit_test(each_verbs_example_is_played),
        cmocka_unit_test(a_bad_example_fits_no_position),
        cmocka_unit_test(each_terms_example_is_read),
        cmocka_unit_test(the_games_own_terms_say_what_is_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Plays every order that the manuals and the help give as an example. */
#include "tests/rules/alkemy/square.h"
#include "tests/rules/examples.h"

static void at_close_quarters(void)
{
    square_open("Garlan 12,9; Lee Ping 10,11; Priest 13,16; Archer 1 20,10; Recruit 1 6,1");
    hand_over(2, "8");
    fig("Garlan")->life--;
}

static void siting(void)
{
    square_open_to_place(NULL);
}

static void stocking(void)
{
    siting();
    for (int turn = 0; turn < SCENERY; turn++)
        mail(waited_for(), "place scenery");
    mail(2, "place a component");
}

static void deploying(void)
{
    stocking();
    load_dice(1, 1, 6, 6);
    while (state_of(the_view())->component_count < SIDES * COMPONENTS)
        mail(waited_for(), "place a component");
}

static const struct examples examples = {&alkemy_rules,
                                         {at_close_quarters, siting, stocking, deploying}};

STORY(the_pages_examples_are_played)
{
    assert_true(play_examples_on_page(&examples, "docs/alkemy-in-brief.md") >= 3);
    assert_true(play_examples_on_page(&examples, "docs/alkemy.md") >= 25);
}

STORY(each_verbs_example_is_played)
{
    play_examples_of_verbs(&examples);
    assert_false(example_is_played(&examples, "Garlan: shoot Lee Ping"));
}

STORY(each_terms_example_is_read)
{
    at_close_quarters();
    for (const struct term *term = alkemy_rules.terms; term->phrase; term++)
        holds_for(1, term->example);
}

STORY(the_games_own_terms_say_what_is_so)
{
    at_close_quarters();
    hand_over(1, "4");
    state_in(the_game()->play)->scores[1] = 1;
    assert_true(holds_for(1, "manhole 4 is mine and manhole 8 is theirs and manhole 5 is neutral"));
    assert_true(holds_for(1, "I have no VP and the other side has 1 VP"));
    assert_true(holds_for(1, "Garlan is wounded and Garlan has 10 life and Garlan has 4 AP"));
    assert_true(holds_for(1, "Priest has 2 stones and Priest is at level 0"));
    assert_true(holds_for(1, "Lee Ping can charge Garlan and Archer 1 can shoot Crossbowman 1"));
    assert_true(holds_for(1, "Garlan can attack Alchemist and Recruit 1 can not attack Alchemist"));
    assert_false(
        holds_for(1, "Garlan is engaged or Lee Ping is the last or Garlan can shoot Lee Ping"));
}

STORY(and_so_do_those_of_a_combat)
{
    at_close_quarters();
    mail(1, "when anyone is attacked: ask me\npass");
    mail(2, "Lee Ping: charge Garlan");
    assert_true(holds_for(1, "Garlan is charged by Lee Ping and Garlan could not die"));
    assert_false(holds_for(1, "Priest is attacked or Garlan attacks or Garlan is shot at"));
    fig("Garlan")->life = 4;
    assert_true(holds_for(1, "Garlan could die"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pages_examples_are_played),
        cmocka_unit_test(each_verbs_example_is_played),
        cmocka_unit_test(each_terms_example_is_read),
        cmocka_unit_test(the_games_own_terms_say_what_is_so),
        cmocka_unit_test(and_so_do_those_of_a_combat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Every order that the manuals and the help give as an example is read, and every pack starts a
 * game. */
#include "tests/rules/examples.h"
#include "tests/rules/necromunda/underhive.h"

/* It has all that the examples name. Whether they are possible in it is for other tests. */
static void open_tunnels(const char *const *options)
{
    lay_table(&necromunda_rules,
              underhive_pack(
                  "{name: all, table: Tunnels, first: Lamplighters, second: Sump Rats, "
                  "rules: [{rule: Fog of War, x: 1}], sides: ["
                  "{side: seat 1, crew: 6, places: [[4, 2]]}, "
                  "{side: seat 2, crew: 6, places: [[4, 22]]}], "
                  "npcs: [{character: Civilian, at: [22, 2]}, {character: Civilian, at: [22, 4]}], "
                  "loot: [{name: the west crate, at: [3, 12]}, "
                  "{name: the middle crate, at: [12, 12]}]}"),
              options);
}

static void in_battle(void)
{
    open_tunnels(NULL);
}

static void picking(void)
{
    open_tunnels(NAMES("placement"));
}

/* With no fog, so that it is fighters who will be deployed. */
static void picking_in_the_clear(void)
{
    lay_table(
        &necromunda_rules,
        underhive_pack("{name: clear, table: Tunnels, first: Lamplighters, second: Sump Rats, "
                       "sides: [{side: seat 1, crew: 1, places: [[11, 2]]}, "
                       "{side: seat 2, crew: 1, places: [[4, 22]]}]}"),
        NAMES("placement"));
}

static void deploying(void)
{
    picking();
    mail(1, "pick the usual crew");
    mail(2, "pick the usual crew");
}

static const struct examples examples = {
    &necromunda_rules, {in_battle, picking, picking_in_the_clear, deploying}, .only_read = true};

STORY(the_pages_examples_are_read)
{
    assert_true(play_examples_on_page(&examples, "docs/necromunda-in-brief.md") >= 3);
    assert_true(play_examples_on_page(&examples, "docs/necromunda.md") >= 25);
    assert_true(play_examples_on_page(&examples, "docs/necromunda-packs.md") >= 3);
}

STORY(the_page_gives_the_default_standing_orders)
{
    g_autofree char *page = NULL;

    assert_true(g_file_get_contents("docs/necromunda.md", &page, NULL, NULL));
    assert_has(page, necromunda_rules.default_orders);
}

STORY(each_verbs_and_terms_example_is_read)
{
    play_examples_of_verbs(&examples);
    in_battle();
    for (const struct term *term = necromunda_rules.terms; term->phrase; term++) {
        g_autofree char *rule = g_strdup_printf("when %s: ask me", term->example);

        if (term->at)
            assert_true(example_is_played(&examples, rule));
        else
            holds_for(1, term->example);
    }
}

STORY(a_bad_example_is_not_read)
{
    assert_false(example_is_played(&examples, "Lovely weather"));
    assert_false(example_is_played(&examples, "Pike: shoot the moon"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pages_examples_are_read),
        cmocka_unit_test(the_page_gives_the_default_standing_orders),
        cmocka_unit_test(each_verbs_and_terms_example_is_read),
        cmocka_unit_test(a_bad_example_is_not_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

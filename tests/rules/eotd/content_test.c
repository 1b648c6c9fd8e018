/* Packs of a user's own. */
#include "rules/eotd/berths.h"
#include "tests/rules/eotd/alley.h"
#include "umpire/setting.h"

static struct setting *setting_with(const char *changes, GError **error)
{
    g_autofree char *text = g_strconcat("extends: eotd\n", changes, NULL);
    g_autoptr(GBytes) pack = g_bytes_new(text, strlen(text));

    return setting_for(
        &(struct game_terms){
            .rules = &eotd_rules, .pack = pack, .pack_name = "mine", .player_count = 2},
        error);
}

static void assert_flaw(const char *changes, const char *words)
{
    g_autoptr(GError) error = NULL;

    assert_null(setting_with(changes, &error));
    assert_error_has(&error, words);
}

#define CAST(entry) "scenarios: [{name: ripper, cast: [" entry "]}]"

STORY(the_house_pack_keeps_what_the_rulebook_states)
{
    int roles[PASSER_BY + 1] = {0};

    lay_table(&eotd_rules, NULL, NULL);

    const struct scenario *scenario = eotd_scenario(the_view());
    FOR_EACH_MODEL (figure, the_view())
        roles[eotd_part(the_view(), figure)->role]++;
    assert_int_equal(roles[PEELER], 3);
    assert_int_equal(roles[PASSER_BY], 10);
    assert_int_equal(scenario->rounds, 10);
    assert_int_equal(scenario->harvests, 4);
    assert_int_equal(scenario->influence, 3);
    assert_int_equal(scenario->sight, 18 * INCH);
    assert_int_equal(eotd_profile(the_view(), scenario->ripper)->arcane, 6);
    assert_int_equal(table_of(the_view())->width, 48 * INCH);
}

STORY(the_ready_made_set_up_obeys_the_rules_for_placing)
{
    lay_table(&eotd_rules, NULL, NAMES("placement"));
    while (the_view()->round == 0) {
        figure_id next = eotd_next_to_place(the_view());
        const struct part *part = eotd_part(the_view(), next);
        g_autofree char *orders =
            g_strdup_printf("%s %s at %s", part->role >= PEELER ? "place" : "deploy", part->name,
                            point_text(point_of(part->at)).text);

        mail(waited_for(), orders);
    }
    assert_stands("Ripper", point_text(point_of(eotd_part(the_view(), 1)->at)).text);
}

STORY(no_two_house_names_begin_alike)
{
    lay_table(&eotd_rules, NULL, NULL);
    FOR_EACH_MODEL (one, the_view()) {
        for (figure_id other = 1; other < one; other++)
            assert_int_not_equal(*figure_name(the_view(), one), *figure_name(the_view(), other));
    }
}

STORY(a_pack_may_change_a_profile_a_chart_and_the_cast)
{
    lay_table(&eotd_rules,
              "extends: eotd\nprofiles: [{name: Ripper, movement: 9}]\ncharts: {aimed: 5}\n" CAST(
                  "{name: Lestrade, role: companion, profile: Peeler, at: [27, 46]}"),
              NULL);
    assert_int_equal(eotd_charts(the_view())->aimed, 5);
    assert_has(position_of(1), "Walks 9, runs 18.");
    assert_has(position_of(2), "Your Lestrade: at 27,46");
}

STORY(a_table_that_is_set_by_mail_must_have_room_for_the_last_figure)
{
    static const char yard[] = "tables: [{name: Yard, width: 6, depth: 6}]\n"
                               "scenarios: [{name: yard, table: Yard, harvests: 1, %s cast: [\n"
                               " {name: Ripper, role: ripper, profile: Ripper, at: [1, 1]},\n"
                               " {name: Holmes, role: sleuth, profile: Holmes, at: [5, 1]},\n"
                               " {name: Ann, role: public, profile: Public, at: [1, 5]},\n"
                               " {name: Bob, role: public, profile: Public, at: [5, 5]}]}]";
    g_autofree char *by_mail = g_strdup_printf(yard, "placement: true,");
    g_autofree char *ready_made = g_strdup_printf(yard, "");
    OWNED(setting) setting = setting_with(ready_made, NULL);

    assert_non_null(setting);
    assert_flaw(by_mail, "too little open ground to be sure of placing 4 figures");
}

STORY(a_flaw_is_named)
{
    assert_flaw("profiles: [{name: Ripper, attacks: 7}]", "attacks");
    assert_flaw("profiles: [{name: Ripper, movement: 13}]", "from 1 to 12 inches");
    assert_flaw("profiles: [{name: Ripper, base: 0.1}]", "inches across");
    assert_flaw("profiles: [{name: Peeler, gun: {name: rifle}}]", "a name, a range and a strength");
    assert_flaw("profiles: [{name: Holmes, mesmerise: true}]", "only the ripper may mesmerise");
    assert_flaw("charts: {wounding: [{needs: [4]}]}", "a row for each Strength");
    assert_flaw("charts: {down: 1, discombobulated: 2}", "must rise");
    assert_flaw("tables: [{name: Whitechapel, terrain: [{kind: door, from: [1, 1], radius: 1}]}]",
                "ground, solid, low or barrier");
    assert_flaw(CAST("{name: Nurse, profile: Publick}"), "is not among the profiles");
    assert_flaw(CAST("{name: Nurse, at: [0, 0]}"), "on terrain, or off the table");
    assert_flaw(CAST("{name: Nurse, at: [1, 1]}, {name: Tinker, at: [1, 1.5]}"), "would touch");
    assert_flaw(CAST("{name: Win or Lose, role: public, profile: Public, at: [1, 1]}"),
                "could not spell");
    assert_flaw(CAST("{name: Nurse, pronoun: hir}"), "the pronoun is");
    assert_flaw(CAST("{name: Nurse, role: ripper}"), "one ripper and one sleuth, not 2 and 1");
    assert_flaw("scenarios: [{name: ripper, harvests: 11}]", "cannot be had from 10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_house_pack_keeps_what_the_rulebook_states),
        cmocka_unit_test(the_ready_made_set_up_obeys_the_rules_for_placing),
        cmocka_unit_test(no_two_house_names_begin_alike),
        cmocka_unit_test(a_pack_may_change_a_profile_a_chart_and_the_cast),
        cmocka_unit_test(a_table_that_is_set_by_mail_must_have_room_for_the_last_figure),
        cmocka_unit_test(a_flaw_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

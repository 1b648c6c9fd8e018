/* Behaviour tables, special actions and threat ranges as a pack gives them, and their flaws. */
#include "rules/necromunda/hive/behaviour.h"
#include "tests/formats/assertions.h"

#include <string.h>

struct leaflet {
    struct behaviour table;
    struct conduct conduct;
    char threat[SPAN_TEXT_SIZE];
    struct threat range;
};

static bool prepare(void *content, struct flaw *flaw)
{
    struct leaflet *it = content;

    return hive_prepare_behaviours(&it->table, 1, flaw) &&
           hive_prepare_conduct(&it->conduct, &it->table, 1, flaw) &&
           hive_prepare_threat(it->threat, &it->range, flaw);
}

static const struct shape leaflet_shape = SHAPE(
    struct leaflet, BY_ALL, FIELD(struct leaflet, table, .shape = &hive_behaviour_shape),
    FIELD(struct leaflet, conduct, .shape = &hive_conduct_shape), FIELD(struct leaflet, threat));

static const char sound[] = "table:\n"
                            "  name: Skulker\n"
                            "  rows:\n"
                            "    - {roll: 2-6, if: Too Far, do: [Take-Cover, Special]}\n"
                            "    - {roll: 7, if: Any, do: [Wander]}\n"
                            "    - {roll: 8-12, if: Engaged (non-melee), do: [Retreat, Attack]}\n"
                            "conduct:\n"
                            "  behaviour: Skulker\n"
                            "  specials: [{does: Scream, range: 6}]\n"
                            "threat: 4 to 16\n";

static struct leaflet *read_changed(const char *old, const char *new, GError **error)
{
    g_autoptr(GString) text = g_string_new(sound);

    assert_int_equal(g_string_replace(text, old, new, 1), 1);
    return pack_from_yaml(&(struct pack_format){&leaflet_shape, prepare}, "mine.yaml", text->str,
                          text->len, error);
}

static void assert_flaw(const char *old, const char *new, const char *words)
{
    g_autoptr(GError) error = NULL;

    assert_null(read_changed(old, new, &error));
    assert_error_has(&error, words);
}

STORY(a_table_may_be_typed_in_any_order_and_as_people_spell)
{
    g_autofree struct leaflet *it =
        read_changed("2-6, if: Too Far, do: [Take-Cover, Special]}\n    - {roll: 7,",
                     "3 – 7, if: too far, do: [take cover, SPECIAL]}\n    - {roll: 2,", NULL);

    assert_memory_equal(&it->table.row_at[2], ((int[]){1, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2}),
                        11 * sizeof(int));
    assert_int_equal(it->table.rows[0].position, IF_TOO_FAR);
    assert_int_equal(it->table.rows[0].urges[0], DO_TAKE_COVER);
    assert_int_equal(it->table.rows[0].urges[1], DO_SPECIAL);
    assert_string_equal(special_name(it->conduct.specials), "Scream");
    assert_int_equal(special_cost(it->conduct.specials), 1);
}

STORY(a_gap_or_an_overlap_is_refused_at_its_line)
{
    assert_flaw("2-6", "2-5", "line 5, table.rows[1].roll: the table has a gap");
    assert_flaw("2-6", "3-6", "no row is for a roll of 2");
    assert_flaw("8-12", "8-10", "line 6, table.rows[2].roll: the table has a gap");
    assert_flaw("8-12", "8-10", "no row is for a roll of 11 to 12");
    assert_flaw("8-12", "6-12",
                "line 6, table.rows[2].roll: rows overlap: a roll of 6 is also in the row for 2-6");
}

STORY(and_so_is_a_row_that_makes_no_sense)
{
    const char *const rolls[] = {"1-6", "6-2", "2-13", "2-4-6", "low", "2-", "''"};

    for (size_t i = 0; i < G_N_ELEMENTS(rolls); i++)
        assert_flaw("2-6", rolls[i], "line 4, table.rows[0].roll: a roll is from 2 to 12");
    assert_flaw("Too Far", "Too Fat", "Did you mean \"Too Far\"?");
    assert_flaw("Wander", "Dance", "line 5, table.rows[1].do[0]: expected one of Attack, Aim");
    assert_flaw("[Wander]", "[]", "line 5, table.rows[1].do: a row needs an action");
    assert_flaw("[Wander]", "[Wander, null]", "an action has been left blank");
    assert_flaw("if: Any", "if: null", "line 5, table.rows[1].if");
    assert_flaw("if: Any", "if: Open", "line 2, table.name: no row is always true");
}

STORY(special_actions_must_fit_the_table_and_their_effect)
{
    assert_flaw("{does: Scream, range: 6}", "",
                "line 8, conduct.behaviour: Skulker calls for Special on a roll of 2-6");
    assert_flaw(", Special]", "]", "no row of Skulker calls for Special");
    assert_flaw("behaviour: Skulker", "behaviour: Sulker", "Did you mean \"Skulker\"?");
    assert_flaw(", range: 6", "", "line 9, conduct.specials[0]: a scream needs a \"range\"");
    assert_flaw("range: 6", "range: 25", "at most 24 inches");
    assert_flaw("range: 6", "range: 6, heals: 1", "only Patch Up heals");
    assert_flaw("Scream", "Patch Up", "patches up only itself");
    assert_flaw("Scream", "Explode", "expected one of Flee, Scream, Patch Up");
}

static void assert_threat(const char *text, hundredths near, hundredths far)
{
    g_autofree struct leaflet *it = read_changed("4 to 16", text, NULL);

    assert_int_equal(it->range.near, near);
    assert_int_equal(it->range.far, far);
}

STORY(in_a_threat_range_e_is_nothing_at_the_near_end_and_an_inch_at_the_far)
{
    assert_threat("4 to 16", 400, 1600);
    assert_threat("2.5\"-9\"", 250, 900);
    assert_threat("e to 9", 0, 900);
    assert_threat("E to E", 0, 100);
    assert_threat("E", 0, 100);
    assert_flaw("4 to 16", "9", "line 10, threat: a threat range is written as");
    assert_flaw("4 to 16", "4 to E", "near end first");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_may_be_typed_in_any_order_and_as_people_spell),
        cmocka_unit_test(a_gap_or_an_overlap_is_refused_at_its_line),
        cmocka_unit_test(and_so_is_a_row_that_makes_no_sense),
        cmocka_unit_test(special_actions_must_fit_the_table_and_their_effect),
        cmocka_unit_test(in_a_threat_range_e_is_nothing_at_the_near_end_and_an_inch_at_the_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

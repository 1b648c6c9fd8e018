/* The sample pack, which adds a character and a scenario, through the real program. */
#include "tests/cli/desk.h"

#define SAMPLE "\"$SOURCE\"/samples/packs/ghoul-pit.yaml"

static void it_is_sound_and_is_played_to_its_end(void **state G_GNUC_UNUSED)
{
    const char *verdict = done("pennypost pack check " SAMPLE);

    assert_has(verdict, "is a sound pack for Necromunda");
    assert_has(verdict, "Adds behaviours: Predator\nAdds characters: Ghoul\n");

    const char *totals = done("pennypost simulate necromunda --games 6 --seed pit --json "
                              "--pack " SAMPLE);
    assert_has(totals, "\"finished\": 6");
    assert_has(totals, "\"Howl\": ");
    assert_lacks(totals, "\"NPC behaviour\": 0");

    done("pennypost new necromunda --player auto --player auto --out pit.game --pack " SAMPLE);
    assert_has(done("pennypost show pit.game --json"), "\"over\": true");
    done("pennypost audit pit.game");
}

static void with_a_gap_in_its_table_it_is_refused_at_that_line(void **state G_GNUC_UNUSED)
{
    done("sed 's/roll: 6-8/roll: 7-8/' " SAMPLE " > gap.yaml");
    assert_refused("pennypost pack check gap.yaml",
                   "line 14, behaviours[Predator].rows[3].roll: the table has a gap: no row is for "
                   "a roll of 6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(it_is_sound_and_is_played_to_its_end),
        DESK_TEST(with_a_gap_in_its_table_it_is_refused_at_that_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

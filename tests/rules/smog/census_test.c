/* What `simulate` is told has been used. */
#include "tests/rules/smog/street.h"

#include "rules/smog/smog.h"

#define HONK_WITH(effect)                                                                  \
    VARIANT(.characters =                                                                  \
                "{name: Honk, actions: 5, combat: 3, marksmanship: 1, ether: 1, life: 8, " \
                "inspiration: 3, prestige: 70, talent: {name: Knack, effect: " effect "}}")

static const char *listing(GPtrArray *names)
{
    g_ptr_array_add(names, NULL);

    g_autofree char *text = g_strjoinv("; ", (char **)names->pdata);
    return g_intern_string(text);
}

/* In the last turn. */
static const char *used(void)
{
    const GArray *events = street_game()->news->events;
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < events->len; i++)
        smog_rules.census(street_view(), &g_array_index(events, struct record, i), names);
    return listing(names);
}

static const char *on_offer(void)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    smog_rules.census(street_view(), NULL, names);
    return listing(names);
}

STORY(the_census_lists_every_card_and_half_and_the_talents_that_can_be_fielded)
{
    new_game(VARIANT(.cards = "{action: High Attack}, {action: Low Attack, reaction: High Parry}",
                     .leagues = {"Honk"}));
    assert_string_equal(
        on_offer(),
        "High Attack; Low Attack / High Parry; Low Attack; High Parry; Clockwork Mekanism");
    new_game(VARIANT(.leagues = {"Honk"}, .scenario = "secret_leagues: true"));
    assert_has(on_offer(), "Vitriol");
}

STORY(a_card_counts_once_with_the_half_that_was_played)
{
    scene("Honk e5, Jack f5");
    deal(1, "High Attack");
    deal(2, "High Riposte");
    mail(1, "Honk: attack Jack");
    assert_string_equal(used(), "High Attack; Straight Attack / High Riposte; High Riposte");
}

STORY(a_long_shot_counts_only_if_its_range_was_needed)
{
    scene_with(HONK_WITH("long shot"), "Honk a5, Jack d5");
    deal(1, "Fire, range 3");
    mail(1, "Honk: fire at Jack");
    assert_lacks(used(), "Knack");

    scene_with(HONK_WITH("long shot"), "Honk a5, Jack e5");
    deal(1, "Fire, range 3");
    mail(1, "Honk: fire at Jack");
    assert_has(used(), "Knack");
}

static const char *used_by_a_blow(int own_life, int jacks_life)
{
    scene_with(HONK_WITH("frenzy"), "Honk e5, Jack f5");
    set_life("Honk", own_life);
    set_life("Jack", jacks_life);
    deal(1, "High Attack");
    mail(1, "Honk: attack Jack");
    return used();
}

STORY(frenzy_counts_only_if_it_took_more_life)
{
    assert_lacks(used_by_a_blow(5, 9), "Knack");
    assert_lacks(used_by_a_blow(4, 3), "Knack");
    assert_has(used_by_a_blow(4, 4), "Knack");
}

STORY(a_leap_counts_when_it_saves_a_card_and_not_for_a_plain_step)
{
    scene_with(HONK_WITH("leap"), "Honk e5, Jack h5");
    mail(1, "Honk: move to f5, then ask me");
    assert_lacks(used(), "Knack");
    mail(1, "Honk: sneak to g5");
    assert_has(used(), "Knack");
}

static const char *used_by_a_counterspell(const char *distorted)
{
    scene_with(HONK_WITH("resolve"), "Honk e5, Piotr h5");
    lay_on(distorted, "Distortion", 1);
    set_lead(2);
    deal(1, "Objection");
    deal(2, "Deadly Curls of Smog");
    mail(2, "Piotr: cast Deadly Curls on Honk");
    assert_has(used(), "Objection");
    return used();
}

STORY(resolve_counts_only_against_a_stronger_caster)
{
    assert_has(used_by_a_counterspell("Jack"), "Knack");
    assert_lacks(used_by_a_counterspell("Piotr"), "Knack");
}

static const char *used_by_a_curse(int own_life)
{
    scene_with(HONK_WITH("leech"), "Honk e5, Jack h5");
    set_life("Honk", own_life);
    deal(1, "Deadly Curls of Smog");
    mail(1, "Honk: cast Deadly Curls on Jack");
    return used();
}

STORY(a_leech_counts_only_if_it_regained_life)
{
    assert_lacks(used_by_a_curse(8), "Knack");
    assert_has(used_by_a_curse(7), "Knack");
}

STORY(corrosion_counts_when_it_bites)
{
    scene("Ticklenott e5, Jack h5");
    deal(1, "Fire, range 3");
    mail(1, "Ticklenott: fire at Jack");
    assert_lacks(used(), "Vitriol");
    finish_round();
    assert_has(used(), "Vitriol");
}

STORY(clockwork_counts_when_it_is_paid_for)
{
    scene("");
    mail(2, "Jack: done, then act again, then done\nPiotr: done");
    mail(1, "Honk: done\nTicklenott: done");
    assert_string_equal(used(), "Clockwork Mekanism");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_census_lists_every_card_and_half_and_the_talents_that_can_be_fielded),
        cmocka_unit_test(a_card_counts_once_with_the_half_that_was_played),
        cmocka_unit_test(a_long_shot_counts_only_if_its_range_was_needed),
        cmocka_unit_test(frenzy_counts_only_if_it_took_more_life),
        cmocka_unit_test(a_leap_counts_when_it_saves_a_card_and_not_for_a_plain_step),
        cmocka_unit_test(resolve_counts_only_against_a_stronger_caster),
        cmocka_unit_test(a_leech_counts_only_if_it_regained_life),
        cmocka_unit_test(corrosion_counts_when_it_bites),
        cmocka_unit_test(clockwork_counts_when_it_is_paid_for),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* For `simulate`: which special rules a scenario holds, and which an event shows at work. */
#include "rules/necromunda/events.h"

static void count_if(GPtrArray *names, bool holds, const char *name)
{
    if (holds)
        g_ptr_array_add(names, (char *)name);
}

static void count_scenario(const struct view *view, GPtrArray *names)
{
    const struct scenario *scenario = scenario_of(view);
    bool fog = scenario->sides[0].blips || scenario->sides[1].blips;

    count_if(names, scenario->darkness, "Pitch Black");
    count_if(names, fog, "Fog of War: Break Off");
    count_if(names, fog, "Fog of War: Spring the Trap");
    count_if(names, fog, "Fog of War: exposed by sight");
    count_if(names, scenario->keyword, "Attacker and Defender");
    count_if(names, scenario->clock, "On The Clock");
    count_if(names, scenario->sides[0].to_come || scenario->sides[1].to_come, "Reinforcements");
    count_if(names, scenario->home_turf, "Home Turf Advantage");
    count_if(names, scenario->something_to_prove, "Something to Prove");
    FOR_EACH_FIGURE (who, view) {
        const struct character *character = necro_character(view, who);

        count_if(names, character, "NPC behaviour");
        for (int i = 0; character && i < character->conduct.special_count; i++)
            count_if(names, true, special_name(&character->conduct.specials[i]));
    }
}

static void count_test(const struct view *view, const struct tested *test, GPtrArray *names)
{
    count_if(names, test->test == TEST_TEMPLATE, "Pitch Black");
    count_if(names,
             test->test == TEST_HANGER_ON ||
                 (test->test == TEST_RALLY && is_on_home_turf(view, seat_of(view, test->who))),
             "Home Turf Advantage");
    count_if(names, test->test == TEST_BLAZE && test->passed, "Blaze");
    count_if(names, test->test == TEST_HAZARD, "Hazard");
}

static void count_fog(const struct record *event, GPtrArray *names)
{
    static const char *const exposures[] = {[BY_SIGHT] = "Fog of War: exposed by sight",
                                            [BY_HIT] = "Fog of War: exposed by a hit",
                                            [BY_SCAN] = "Fog of War: exposed by a scan"};

    if (event->kind == EVENT(exposed))
        count_if(names, true, exposures[BODY(exposed, event)->how]);
    if (event->kind == EVENT(placed)) {
        count_if(names, BODY(placed, event)->entrance == BROKE_OFF, "Fog of War: Break Off");
        count_if(names, BODY(placed, event)->entrance == SPRANG, "Fog of War: Spring the Trap");
    }
    count_if(names, event->kind == EVENT(pooled), "Fog of War: joined the pool");
}

void necro_census(const struct view *view, const struct record *event, GPtrArray *names)
{
    static const char *const plain[EVENT(ended) + 1] = {
        [EVENT(sided)] = "Attacker and Defender",
        [EVENT(goaded)] = "Something to Prove",
        [EVENT(carded)] = "Tactics card",
        [EVENT(led)] = "Group activation",
        [EVENT(hid)] = "Pitch Black",
        [EVENT(outlawed)] = "Bystander",
        [EVENT(despaired)] = "NPC desperation",
        [EVENT(behaved)] = "NPC behaviour",
        [EVENT(bottled)] = "Bottling",
        [EVENT(broke)] = "Broken",
        [EVENT(ticked)] = "On The Clock",
        [EVENT(summoned)] = "Reinforcements",
    };

    if (!event) {
        count_scenario(view, names);
        return;
    }
    count_if(names,
             plain[event->kind] && (event->kind != EVENT(ticked) || scenario_of(view)->clock),
             plain[event->kind]);
    count_fog(event, names);
    if (event->kind == EVENT(tested))
        count_test(view, BODY(tested, event), names);
    if (event->kind == EVENT(wavered))
        count_if(names, BODY(wavered, event)->dice[1], "Home Turf Advantage");
    if (event->kind == EVENT(injured))
        count_if(names, BODY(injured, event)->discarded, "Something to Prove");
    if (event->kind == EVENT(performed)) {
        const struct performed *it = BODY(performed, event);

        count_if(names, true,
                 special_name(&necro_character(view, it->who)->conduct.specials[it->special]));
    }
}

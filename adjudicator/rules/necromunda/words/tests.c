/* Tests of a fighter's stats and luck. */
#include "rules/necromunda/words/teller.h"

/* A deed is NULL where another event tells what came of the test. Its dice then go with that. */
static const struct {
    const char *name, *passed, *failed;
} tests[] = {
    [TEST_TARGET] = {"Cool", "looked past", "could not ignore"},
    [TEST_NERVE] = {"Cool", "held steady", NULL},
    [TEST_RALLY] = {"Cool", NULL, "stayed Broken"},
    [TEST_FLEE] = {"Cool", "stuck it out", NULL},
    [TEST_SCREAM] = {"a scream; Cool", "did not flinch", NULL},
    [TEST_HACK] = {"Int", NULL, "could not crack the lock"},
    [TEST_FORCE] = {"Force", NULL, "could not shift the door"},
    [TEST_RETREAT] = {"Initiative", "saw a way out", "could not get clear"},
    [TEST_CATCH] = {"Initiative", "lunged after", "missed the chance at"},
    [TEST_HAZARD] = {"Initiative", "found a footing in the filth", "slipped in the filth"},
    [TEST_AMMO] = {"Ammo", "had shots to spare for the", "emptied the"},
    [TEST_RELOAD] = {"Ammo", "reloaded the", "fumbled with the"},
    [TEST_TEMPLATE] = {"Hit in the dark", "got caught in the spray", "escaped the spray"},
    [TEST_BLAZE] = {"Blaze", "caught fire", "only smouldered"},
    [TEST_DOUSE] = {"out on", NULL, "burned on"},
    [TEST_REFRACTOR] = {"Field holds", "kept the field up", "lost the field"},
    [TEST_HOLOCHROMATIC] = {"Field holds", "kept the field up", "lost the field"},
    [TEST_HANGER_ON] = {"away on", "got away before the shooting", "got caught at home"},
    [TEST_PLACING] = {"own choice on", NULL, NULL},
};

const char *necro_test_words(struct teller *teller, const struct tested *test)
{
    const char *sum = WORDS_OF("%d", test->dice[0]);

    if (test->dice[1])
        sum = WORDS_OF("%s+%d", sum, test->dice[1]);
    if (test->bonus)
        sum = WORDS_OF("%s with %+d", sum, test->bonus);
    teller->showed_dice = true;
    return WORDS_OF("%s %d+: %s", tests[test->test].name, test->need, sum);
}

/* What the deed is done to, after a space; or nothing. */
static const char *object_of(struct teller *teller, const struct tested *test)
{
    if (test->test == TEST_AMMO || test->test == TEST_RELOAD)
        return WORDS_OF(" %s", necro_weapon(teller->voice->view, test->thing)->name);
    if (test->test == TEST_TARGET || test->test == TEST_CATCH)
        return WORDS_OF(" %s", test->other ? NAME(test->other) : "somebody");
    return "";
}

void necro_tell_test(struct teller *teller, const struct tested *test)
{
    const char *deed = test->passed ? tests[test->test].passed : tests[test->test].failed;
    const char *dice = necro_test_words(teller, test), *earlier = teller->asides[test->who];

    teller->asides[test->who] = earlier ? WORDS_OF("%s; %s", earlier, dice) : dice;
    if (deed)
        necro_deed(teller, test->who, WORDS_OF("%s%s", deed, object_of(teller, test)));
}

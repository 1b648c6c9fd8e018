#include "keys/luck.h"
#include "tests/formats/assertions.h"

/* Worked out from docs/game-file.md, with Python's hashlib and OpenSSL's ChaCha20. */
STORY(a_practice_seed_gives_the_luck_that_the_manual_says)
{
    const struct seed seed = seed_from_text("abc");

    assert_int_equal(luck_draw(&seed, 0, 0), 0xa9fb792525702e63);
    assert_int_equal(luck_draw(&seed, 1, 2), 0xc07b6579785d3f21);
    assert_int_equal(luck_draw(&seed, 7, 1ULL << 32), 0x9dc5a3e4a00a8fab);
}

STORY(no_two_secret_seeds_are_alike)
{
    const struct seed first = seed_at_random();
    const struct seed second = seed_at_random();

    assert_int_not_equal(luck_draw(&first, 0, 0), luck_draw(&second, 0, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_practice_seed_gives_the_luck_that_the_manual_says),
        cmocka_unit_test(no_two_secret_seeds_are_alike),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

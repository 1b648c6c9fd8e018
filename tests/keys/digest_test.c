/* The known answers were worked out with Python's hashlib. */
#include "keys/digest.h"
#include "keys/hex.h"
#include "tests/formats/assertions.h"

static void assert_digest_is(struct digest digest, const char *expected)
{
    g_autofree char *hex = hex_of(&digest, sizeof digest);

    assert_string_equal(hex, expected);
}

STORY(a_digest_is_blake2b_256)
{
    assert_digest_is(digest_of("abc", 3),
                     "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
}

STORY(a_commitment_is_the_same_keyed_with_its_salt)
{
    struct salt salt;

    for (size_t i = 0; i < sizeof salt.bytes; i++)
        salt.bytes[i] = (uint8_t)i;
    assert_digest_is(commitment_to("abc", 3, &salt),
                     "d63a32d3e44738d7907f964316c241adaba0abfeabc32349677578a15a203f7f");
}

STORY(the_same_orders_freshly_salted_cannot_be_recognised)
{
    const struct salt salts[] = {salt_at_random(), salt_at_random()};
    const struct digest first = commitment_to("parry", 5, &salts[0]);
    const struct digest again = commitment_to("parry", 5, &salts[0]);
    const struct digest second = commitment_to("parry", 5, &salts[1]);

    assert_true(digest_equal(&first, &again));
    assert_false(digest_equal(&first, &second));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_digest_is_blake2b_256),
        cmocka_unit_test(a_commitment_is_the_same_keyed_with_its_salt),
        cmocka_unit_test(the_same_orders_freshly_salted_cannot_be_recognised),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

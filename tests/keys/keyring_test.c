/* The known answers were worked out from docs/game-file.md, with Python's hashlib and PyNaCl. */
#include "keys/fingerprint.h"
#include "tests/formats/assertions.h"
#include "tests/keys/known_keyring.h"

#include <glib/gstdio.h>
#include <string.h>

static const struct game_id game = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
static const char fingerprint[] = "a382e62d056470ddd63b13bd62b13d50";
static const char first_seats_key[] =
    "9cf32dcb61c8d8919863e8e1733a0b03395c24b00fd63cd61a848b3be43b1c5c";

static bool same_signer(const struct keyring *a, const struct keyring *b)
{
    return memcmp(keyring_signer(a).bytes, keyring_signer(b).bytes, sizeof(struct public_key)) == 0;
}

STORY(a_master_secret_gives_the_keys_that_the_manual_says)
{
    OWNED(keyring) keyring = known_keyring();
    const struct public_key signer = keyring_signer(keyring);
    const struct box_key key = keyring_box_key(keyring, &game, 1);
    g_autofree char *signer_text = fingerprint_of(&signer);
    g_autofree char *key_text = box_key_to_text(&key);

    assert_string_equal(signer_text, fingerprint);
    assert_string_equal(key_text, first_seats_key);
}

STORY(every_office_game_and_box_has_a_key_of_its_own)
{
    OWNED(keyring) ours = keyring_generate();
    OWNED(keyring) theirs = keyring_generate();
    const struct game_id first = game_id_at_random();
    const struct game_id second = game_id_at_random();
    const struct box_key keys[] = {
        keyring_box_key(ours, &first, 1),
        keyring_box_key(ours, &first, UMPIRES_BOX),
        keyring_box_key(ours, &second, 1),
        keyring_box_key(theirs, &first, 1),
    };

    for (size_t i = 1; i < G_N_ELEMENTS(keys); i++)
        assert_memory_not_equal(&keys[0], &keys[i], sizeof *keys);
}

STORY(a_signature_holds_for_its_own_words_and_signer_alone)
{
    OWNED(keyring) ours = keyring_generate();
    OWNED(keyring) theirs = keyring_generate();
    const struct public_key our_key = keyring_signer(ours);
    const struct public_key their_key = keyring_signer(theirs);
    const struct signature signature = keyring_sign(ours, "parry", 5);

    assert_true(signature_holds(&signature, "parry", 5, &our_key));
    assert_false(signature_holds(&signature, "party", 5, &our_key));
    assert_false(signature_holds(&signature, "parry", 5, &their_key));
}

STORY(a_saved_key_is_private_and_is_never_overwritten)
{
    g_autofree char *folder = g_dir_make_tmp("pennypost-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "master.key", NULL);
    OWNED(keyring) first = keyring_generate();
    OWNED(keyring) second = keyring_generate();
    GError *error = NULL;
    GStatBuf status;

    umask(0);
    assert_true(keyring_save(first, path, NULL));
    assert_int_equal(g_stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_false(keyring_save(second, path, &error));
    assert_error_has(&error, "cannot create the key file");

    OWNED(keyring) loaded = keyring_load(path, NULL);
    assert_true(same_signer(loaded, first));

    g_unlink(path);
    assert_null(keyring_load(path, &error));
    assert_error_has(&error, path);
    assert_null(keyring_load(folder, &error));
    assert_error_has(&error, "cannot read the key file");
    g_rmdir(folder);
}

STORY(a_key_file_that_is_open_to_others_is_refused_with_the_remedy)
{
    const int modes[] = {0640, 0604, 0620};
    GError *error = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        assert_null(keyring_from_text(KNOWN_SECRET, modes[i], &error));
        assert_error_has(&error, "mend that with: chmod 600 ");
    }
}

STORY(a_backup_typed_in_again_is_the_same_key)
{
    g_autofree char *typed = g_ascii_strup(KNOWN_SECRET " \r\n", -1);
    OWNED(keyring) original = known_keyring();
    OWNED(keyring) restored = keyring_from_text(typed, 0400, NULL);

    assert_true(same_signer(original, restored));
}

STORY(a_damaged_key_file_is_refused_without_being_quoted)
{
    const char *const texts[] = {"", &KNOWN_SECRET[2], KNOWN_SECRET "00",
                                 &("x" KNOWN_SECRET "x")[2]};
    GError *error = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_null(keyring_from_text(texts[i], 0600, &error));
        assert_null(strstr(error->message, "0a0b0c"));
        assert_error_has(&error, "is damaged");
    }
}

STORY(a_fingerprint_matches_in_either_case_but_not_in_part)
{
    OWNED(keyring) keyring = known_keyring();
    const struct public_key signer = keyring_signer(keyring);
    g_autofree char *capitals = g_ascii_strup(fingerprint, -1);

    assert_true(fingerprint_matches(capitals, &signer));
    assert_false(fingerprint_matches("a382e62d", &signer));
    assert_false(fingerprint_matches("", &signer));
}

STORY(a_seats_key_is_read_in_either_case_and_a_bad_one_is_not_quoted)
{
    OWNED(keyring) keyring = known_keyring();
    const struct box_key expected = keyring_box_key(keyring, &game, 1);
    g_autofree char *typed = g_ascii_strup(first_seats_key, -1);
    struct box_key key;
    GError *error = NULL;

    assert_true(box_key_from_text(typed, &key, NULL));
    assert_memory_equal(&key, &expected, sizeof key);
    assert_false(box_key_from_text(typed + 2, &key, NULL));
    typed[62] = 'O';
    assert_false(box_key_from_text(typed, &key, &error));
    assert_error_is(&error, "a seat's key is one word of 64 hex digits; "
                            "copy it from the seat's first report");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_master_secret_gives_the_keys_that_the_manual_says),
        cmocka_unit_test(every_office_game_and_box_has_a_key_of_its_own),
        cmocka_unit_test(a_signature_holds_for_its_own_words_and_signer_alone),
        cmocka_unit_test(a_saved_key_is_private_and_is_never_overwritten),
        cmocka_unit_test(a_key_file_that_is_open_to_others_is_refused_with_the_remedy),
        cmocka_unit_test(a_backup_typed_in_again_is_the_same_key),
        cmocka_unit_test(a_damaged_key_file_is_refused_without_being_quoted),
        cmocka_unit_test(a_fingerprint_matches_in_either_case_but_not_in_part),
        cmocka_unit_test(a_seats_key_is_read_in_either_case_and_a_bad_one_is_not_quoted),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

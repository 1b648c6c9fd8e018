#include "formats/game_file.h"
#include "formats/signed_file.h"
#include "keys/fingerprint.h"
#include "tests/formats/assertions.h"
#include "tests/keys/known_keyring.h"

#include <string.h>

enum { FORMAT_AT = 25 };

static const struct game_id game = {{1, 2, 3}};

/* A file for two seats, of which the first holds `hand`. It follows `parent`, if there is one. */
static GBytes *seal(const struct keyring *keyring, const struct game_file *parent, const char *hand,
                    GError **error)
{
    g_autoptr(GArray) earlier = parent ? g_array_copy(parent->header.earlier)
                                       : g_array_new(false, false, sizeof(struct digest));
    const struct header header = {"smog", 3, game, earlier};
    OWNED(value) public = value_map();
    OWNED(value) boxes = value_list();

    if (parent)
        g_array_append_val(earlier, parent->digest);
    value_put(public, "round", value_int(4));
    value_append(boxes, value_text("the seed"));
    value_append(boxes, value_text(hand));
    value_append(boxes, value_text("dodge"));
    return game_file_seal(&header, public, boxes, keyring, error);
}

static struct game_file *next_turn(const struct keyring *keyring, const struct game_file *parent)
{
    g_autoptr(GBytes) raw = seal(keyring, parent, "riposte", NULL);

    return game_file_open(raw, NULL, NULL);
}

static GByteArray *first_file(const struct keyring *keyring)
{
    return g_bytes_unref_to_array(seal(keyring, NULL, "riposte", NULL));
}

static struct game_file *open_bytes(const void *bytes, size_t size, GError **error)
{
    g_autoptr(GBytes) raw = g_bytes_new(bytes, size);

    return game_file_open(raw, NULL, error);
}

static void assert_refused(const void *bytes, size_t size, const char *words)
{
    GError *error = NULL;

    assert_null(open_bytes(bytes, size, &error));
    assert_error_has(&error, words);
}

static void sign_again(GByteArray *file, const struct keyring *keyring)
{
    g_byte_array_set_size(file, file->len - CLOSING_SIZE);
    signed_file_end(file, keyring);
}

/* Replaces some bytes with as many others, as the signer could. */
static GByteArray *forged(const struct keyring *keyring, const char *old, const char *new)
{
    GByteArray *file = first_file(keyring);
    uint8_t *found = memmem(file->data, file->len, old, strlen(old));

    assert_non_null(found);
    for (size_t i = 0; old[i]; i++)
        found[i] = (uint8_t) new[i];
    sign_again(file, keyring);
    return file;
}

static struct value *unbox(const struct game_file *file, int box, const struct keyring *keyring,
                           int key_of, GError **error)
{
    const struct box_key key = keyring_box_key(keyring, &game, key_of);

    return game_file_unbox(file, box, &key, error);
}

STORY(a_sealed_file_opens_to_what_went_in)
{
    OWNED(keyring) keyring = keyring_generate();
    const struct public_key signer = keyring_signer(keyring);
    g_autoptr(GBytes) raw = seal(keyring, NULL, "riposte", NULL);
    const struct digest digest = digest_of(g_bytes_get_data(raw, NULL), g_bytes_get_size(raw));
    OWNED(game_file) file = game_file_open(raw, &signer, NULL);
    OWNED(value) umpires = unbox(file, UMPIRES_BOX, keyring, UMPIRES_BOX, NULL);
    OWNED(value) second = unbox(file, 2, keyring, 2, NULL);

    assert_string_equal(file->header.rules, "smog");
    assert_int_equal(file->header.revision, 3);
    assert_memory_equal(&file->header.game, &game, sizeof game);
    assert_int_equal(file->header.earlier->len, 0);
    assert_int_equal(file->seat_count, 2);
    assert_true(digest_equal(&file->digest, &digest));
    assert_value_is(file->public, "{'round':4}");
    assert_string_equal(umpires->text, "the seed");
    assert_string_equal(second->text, "dodge");
    assert_null(memmem(g_bytes_get_data(raw, NULL), g_bytes_get_size(raw), "riposte", 7));
}

/* The file was written from docs/game-file.md, in Python. It must open for ever. */
STORY(a_file_of_the_first_format_made_by_another_program_opens)
{
    g_autoptr(GMappedFile) mapped = g_mapped_file_new("tests/formats/format-1.game", false, NULL);
    g_autoptr(GBytes) raw = g_mapped_file_get_bytes(mapped);
    OWNED(keyring) keyring = known_keyring();
    const struct public_key signer = keyring_signer(keyring);
    OWNED(game_file) file = game_file_open(raw, &signer, NULL);
    OWNED(value) umpires = unbox(file, UMPIRES_BOX, keyring, UMPIRES_BOX, NULL);
    OWNED(value) first = unbox(file, 1, keyring, 1, NULL);

    assert_int_equal(file->header.earlier->len, 1);
    assert_value_is(file->public, "{'round':4}");
    assert_value_is(umpires, "{'deck':[3,88]}");
    assert_value_is(first, "{'hand':['parry']}");
}

STORY(a_seats_key_opens_no_other_box)
{
    OWNED(keyring) keyring = keyring_generate();
    OWNED(game_file) file = next_turn(keyring, NULL);
    GError *error = NULL;

    assert_null(unbox(file, 2, keyring, 1, &error));
    assert_error_has(&error, "that is not the key of seat 2");
    assert_null(unbox(file, UMPIRES_BOX, keyring, 1, &error));
    assert_error_has(&error, "does not open the umpire's box");
    assert_null(unbox(file, 3, keyring, 3, &error));
    assert_error_has(&error, "no seat 3");
    assert_null(unbox(file, -1, keyring, 1, &error));
    assert_error_has(&error, "no seat -1");
}

STORY(a_box_does_not_open_beside_another_public_part)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autoptr(GByteArray) bytes = forged(keyring, "round\004", "round\005");
    OWNED(game_file) file = open_bytes(bytes->data, bytes->len, NULL);

    assert_value_is(file->public, "{'round':5}");
    assert_null(unbox(file, 1, keyring, 1, NULL));
}

STORY(a_files_length_does_not_tell_how_much_a_seat_holds)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autofree char *long_plan = g_strnfill(8000, 'x');
    g_autoptr(GBytes) little = seal(keyring, NULL, "", NULL);
    g_autoptr(GBytes) much = seal(keyring, NULL, long_plan, NULL);

    assert_int_equal(g_bytes_get_size(little), g_bytes_get_size(much));
}

STORY(changing_any_one_byte_is_refused_as_damage)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autoptr(GByteArray) file = first_file(keyring);

    for (unsigned at = 0; at < file->len; at++) {
        file->data[at] ^= (uint8_t)(1U << at % 8);
        assert_refused(file->data, file->len, "damaged");
        file->data[at] ^= (uint8_t)(1U << at % 8);
    }
}

STORY(a_file_cut_short_anywhere_is_refused_as_damage)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autoptr(GByteArray) file = first_file(keyring);

    for (unsigned size = 1; size < file->len; size++)
        assert_refused(file->data, size, "cut short");
}

STORY(a_file_that_was_added_to_is_refused_as_damage)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autoptr(GByteArray) file = first_file(keyring);
    g_autoptr(GByteArray) doubled = first_file(keyring);

    g_byte_array_append(doubled, file->data, file->len);
    assert_refused(doubled->data, doubled->len, "damaged");
    g_byte_array_append(file, (const uint8_t *)"\n", 1);
    assert_refused(file->data, file->len, "added to");
}

STORY(what_is_no_game_file_is_called_what_it_is)
{
    g_autoptr(GBytes) huge =
        g_bytes_new_take(g_malloc0(MAX_GAME_FILE_SIZE + 1), MAX_GAME_FILE_SIZE + 1);
    GError *error = NULL;

    assert_refused("", 0, "is empty");
    assert_refused("Honk: attack Jack\n", 18, "not a pennypost game file");
    assert_null(game_file_open(huge, NULL, &error));
    assert_error_has(&error, "over the limit of 64 MiB");
}

STORY(a_foreign_file_is_refused_with_both_fingerprints)
{
    OWNED(keyring) theirs = keyring_generate();
    OWNED(keyring) ours = keyring_generate();
    const struct public_key their_key = keyring_signer(theirs);
    const struct public_key our_key = keyring_signer(ours);
    g_autofree char *their_print = fingerprint_of(&their_key);
    g_autofree char *our_print = fingerprint_of(&our_key);
    g_autofree char *words =
        g_strdup_printf("another office: its signer is %s, not %s", their_print, our_print);
    g_autoptr(GBytes) raw = seal(theirs, NULL, "", NULL);
    GError *error = NULL;

    assert_null(game_file_open(raw, &our_key, &error));
    assert_error_has(&error, words);
}

STORY(a_newer_format_is_met_with_advice_to_upgrade_however_it_is_signed)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autoptr(GByteArray) file = first_file(keyring);

    file->data[FORMAT_AT + 1] = GAME_FILE_FORMAT + 1;
    assert_refused(file->data, file->len, "or else it is damaged; upgrade pennypost");
    sign_again(file, keyring);
    assert_refused(file->data, file->len,
                   "format 2, which is newer than this pennypost's (1); upgrade pennypost");
}

STORY(a_good_signature_does_not_excuse_bad_contents)
{
    const char *const cases[][3] = {
        {"pennypost", "pennypest", "not a pennypost game file"},
        {"header", "footer", "\"header\" is not in its place"},
        {"smog", "sm\033g", "not the name of a rule set"},
        {"smog", "sm\377g", "not UTF-8"},
        {"revision\003", "revision\377", "\"revision\" should be from 0"},
        {"\244turn", "\244game", "the same key twice"},
        {"\244turn", "\244torn", "\"turn\" is missing"},
        {"\201\245rou", "\335\377\377\377\377", "ends in the middle"},
        {"seats\222", "seats\221", "\"umpire\" is not in its place"},
    };
    OWNED(keyring) keyring = keyring_generate();

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GByteArray) file = forged(keyring, cases[i][0], cases[i][1]);

        assert_refused(file->data, file->len, cases[i][2]);
    }
}

STORY(whatever_a_signer_does_to_the_header_is_refused_or_locks_the_boxes)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autoptr(GByteArray) file = first_file(keyring);
    const uint8_t *boxes = memmem(file->data, file->len, "seats", 5);

    for (ptrdiff_t at = 0; at < boxes - file->data; at++) {
        for (int bit = 0; bit < 8; bit++) {
            g_autoptr(GError) error = NULL;

            file->data[at] ^= (uint8_t)(1U << bit);
            sign_again(file, keyring);
            OWNED(game_file) opened = open_bytes(file->data, file->len, &error);
            if (opened)
                assert_null(unbox(opened, 1, keyring, 1, &error));
            assert_non_null(error);
            file->data[at] ^= (uint8_t)(1U << bit);
        }
    }
}

STORY(a_file_that_could_not_be_opened_is_never_made)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autofree char *huge = g_strnfill(MAX_GAME_FILE_SIZE / 2, 'x');
    GError *error = NULL;

    assert_null(seal(keyring, NULL, "caf\xe9", &error));
    assert_error_is(&error, "the game cannot be saved: it holds text that is not UTF-8");
    assert_null(seal(keyring, NULL, huge, &error));
    assert_error_is(&error, "the game file would be over the limit of 64 MiB");
}

STORY(a_file_descends_from_every_earlier_turn_and_from_no_rewritten_one)
{
    OWNED(keyring) keyring = keyring_generate();
    OWNED(game_file) start = next_turn(keyring, NULL);
    OWNED(game_file) first = next_turn(keyring, start);
    OWNED(game_file) second = next_turn(keyring, first);
    OWNED(game_file) rewritten = next_turn(keyring, start);
    GError *error = NULL;

    assert_true(game_file_descends(second, start, NULL));
    assert_true(game_file_descends(second, first, NULL));
    assert_true(game_file_descends(second, second, NULL));
    assert_false(game_file_descends(first, second, &error));
    assert_error_is(&error, "turn 1 comes before turn 2, not after it");
    assert_false(game_file_descends(second, rewritten, &error));
    assert_error_is(&error, "they tell different histories, which part at turn 1");
    assert_false(game_file_descends(first, rewritten, &error));
    assert_error_is(&error, "they tell different histories, which part at turn 1");
}

STORY(another_office_or_another_game_does_not_carry_a_history_on)
{
    OWNED(keyring) keyring = keyring_generate();
    OWNED(keyring) stranger = keyring_generate();
    OWNED(game_file) start = next_turn(keyring, NULL);
    OWNED(game_file) usurped = next_turn(stranger, start);
    g_autoptr(GByteArray) bytes = forged(keyring, "\020\001\002\003", "\020\003\002\001");
    OWNED(game_file) other = open_bytes(bytes->data, bytes->len, NULL);
    GError *error = NULL;

    assert_false(game_file_descends(usurped, start, &error));
    assert_error_is(&error, "they were signed by different offices");
    assert_false(game_file_descends(other, start, &error));
    assert_error_is(&error, "they are files of different games");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sealed_file_opens_to_what_went_in),
        cmocka_unit_test(a_file_of_the_first_format_made_by_another_program_opens),
        cmocka_unit_test(a_seats_key_opens_no_other_box),
        cmocka_unit_test(a_box_does_not_open_beside_another_public_part),
        cmocka_unit_test(a_files_length_does_not_tell_how_much_a_seat_holds),
        cmocka_unit_test(changing_any_one_byte_is_refused_as_damage),
        cmocka_unit_test(a_file_cut_short_anywhere_is_refused_as_damage),
        cmocka_unit_test(a_file_that_was_added_to_is_refused_as_damage),
        cmocka_unit_test(what_is_no_game_file_is_called_what_it_is),
        cmocka_unit_test(a_foreign_file_is_refused_with_both_fingerprints),
        cmocka_unit_test(a_newer_format_is_met_with_advice_to_upgrade_however_it_is_signed),
        cmocka_unit_test(a_good_signature_does_not_excuse_bad_contents),
        cmocka_unit_test(whatever_a_signer_does_to_the_header_is_refused_or_locks_the_boxes),
        cmocka_unit_test(a_file_that_could_not_be_opened_is_never_made),
        cmocka_unit_test(a_file_descends_from_every_earlier_turn_and_from_no_rewritten_one),
        cmocka_unit_test(another_office_or_another_game_does_not_carry_a_history_on),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

/*
 * An input is the name of a position, and beneath it a forgery's edits: see forgery.h. Or its first
 * line is "signed", and the rest is all that a game's or a campaign's file has under its signature.
 */
#include "cli/games.h"
#include "formats/msgpack.h"
#include "formats/signed_file.h"
#include "tests/fuzz/edits.h"
#include "tests/fuzz/forgery.h"
#include "tests/fuzz/rewording.h"
#include "tests/fuzz/seeds.h"
#include "umpire/adjudicate.h"
#include "umpire/audit/account.h"
#include "umpire/campaign/ledger_file.h"

#include <string.h>

#define SIGNED "signed\n"

static bool show(const struct game_file *file, const struct rule_set *rules, int viewer)
{
    struct box_key key = key_to_box(&file->header, fuzzing_keyring(), viewer);
    g_autoptr(GError) error = NULL;
    OWNED(outlook) outlook = outlook_open(file, rules, viewer, &key, &error);

    if (!promise_verdict(outlook, error))
        return false;
    promise_letters(outlook, NULL);
    if (viewer == THE_PUBLIC)
        return true;

    g_autoptr(GString) mail = g_string_new("auto\n");
    if (is_asked(&outlook->play->view))
        rules->suggest(&outlook->play->view, g_string_truncate(mail, 0));

    OWNED(papers) papers = check_orders(outlook, mail->str, mail->len, &error);
    promise_verdict(papers, error);
    return true;
}

static void audit(const struct game_file *file, const struct rule_set *rules)
{
    const struct exhibit exhibit = {"forged.game", file};
    const struct inquiry inquiry = {rules, &exhibit, 1, 1,
                                    key_to_box(&file->header, fuzzing_keyring(), 1)};
    g_autoptr(GError) error = NULL;
    OWNED(audit) audit = audit_game(&inquiry, &error);

    if (promise_verdict(audit, error)) {
        g_autofree char *text = audit_to_text(audit);

        promise_printable(text);
        value_free(audit_to_value(audit));
    }
}

static bool play_on(const struct game_file *file, const struct position *position)
{
    g_autoptr(GError) error = NULL;
    OWNED(game) game = game_open(file, position->rules, fuzzing_keyring(), &error);

    if (!promise_verdict(game, error))
        return false;

    seat_id seat = MIN(position->seat, game->play->view.seat_count);
    bool accepted = adjudicate(game, seat, "auto", strlen("auto"), &(struct receipt){0}, &error);
    if (promise_verdict(accepted, error)) {
        OWNED(outlook) outlook = outlook_of(game, seat);

        promise_letters(outlook, NULL);
    }
    return true;
}

static bool edits_orders(const char *edits)
{
    return strstr(edits, "/plan") || strstr(edits, "/standing") || strstr(edits, "/acting");
}

/* Each part is read only if an edit bears on it, which makes the target three times as fast. */
static bool attempt_forgery(const struct position *position, const char *edits)
{
    g_autoptr(GBytes) raw = forge(position, edits);
    g_autoptr(GError) error = NULL;
    OWNED(game_file) file = raw ? game_file_open(raw, NULL, &error) : NULL;
    bool is_shared = !*edits || strstr(edits, "pack/") || strstr(edits, "public/defaults");
    bool accepted = true;

    if (!raw || !promise_verdict(file, error))
        return false;
    if (is_shared || strstr(edits, "public/"))
        accepted &= show(file, position->rules, THE_PUBLIC);
    for (seat_id seat = 1; seat <= file->seat_count; seat++) {
        g_autofree char *box = g_strdup_printf("seat%d/", seat);

        if (strstr(edits, box) || (is_shared && seat == position->seat))
            accepted &= show(file, position->rules, seat);
    }
    if (accepted && (is_shared || strstr(edits, "umpire/") || edits_orders(edits)))
        accepted &= play_on(file, position);
    if (value_get(file->public, "revealed"))
        audit(file, position->rules);
    return accepted;
}

static bool attempt_ledger(GBytes *raw)
{
    g_autoptr(GError) error = NULL;
    OWNED(ledger) ledger = ledger_open(raw, games_find, &(struct public_key){0}, &error);

    if (!promise_verdict(ledger, error))
        return false;

    g_autoptr(GBytes) again = ledger_seal(ledger, fuzzing_keyring());
    ledger_free(ledger_open(again, games_find, &(struct public_key){0}, &error));
    g_assert_no_error(error);
    if (ledger->holdings) {
        OWNED(story) story = story_new();

        ledger->rules->campaign->chronicle(ledger->holdings, story);
        ledger->rules->campaign->describe(ledger->holdings, THE_PUBLIC, story);
    }
    return true;
}

static bool attempt_signed(const char *content, size_t size)
{
    GByteArray *bytes = signed_file_begin(fuzzing_keyring());
    g_autoptr(GError) error = NULL;

    g_byte_array_append(bytes, (const uint8_t *)content, (guint)size);
    signed_file_end(bytes, fuzzing_keyring());

    bool is_ledger = is_campaign_file(bytes->data, bytes->len);
    g_autoptr(GBytes) raw = g_byte_array_free_to_bytes(bytes);
    if (is_ledger)
        return attempt_ledger(raw);

    OWNED(game_file) file = game_file_open(raw, NULL, &error);
    if (!promise_verdict(file, error))
        return false;
    g_assert_true(value_is_sound(file->public, NULL));
    g_assert_true(game_file_descends(file, file, NULL));

    const struct rule_set *rules = games_find(file->header.rules, NULL);
    return rules && show(file, rules, THE_PUBLIC);
}

static bool attempt(const char *input, size_t size)
{
    const char *body = NULL;
    g_autofree char *heading = heading_of(input, &body);
    const struct position *position = position_called(heading);

    if (g_str_has_prefix(input, SIGNED))
        return attempt_signed(body, size - strlen(SIGNED));
    return position && attempt_forgery(position, body);
}

/* Adds an edit, and most often takes the older ones away, since one bad edit masks all others. */
static bool mutate(GString *input, GRand *luck)
{
    const char *edits = NULL;
    g_autofree char *heading = heading_of(input->str, &edits);
    const struct position *position = position_called(heading);

    if (!position || pick_below(luck, 10) == 0)
        return false;
    if (pick_below(luck, 3) > 0)
        g_string_truncate(input, (size_t)(edits - input->str));
    add_any_edit(input, position, luck);
    return true;
}

static void sow_signed(GPtrArray *seeds, const char *path)
{
    g_autoptr(GBytes) file = bytes_of_file(path);
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    GString *seed = g_string_new(SIGNED);

    g_string_append_len(seed, bytes + OPENING_SIZE, (gssize)(size - OPENING_SIZE - CLOSING_SIZE));
    g_ptr_array_add(seeds, g_string_free_to_bytes(seed));
}

static void sow(GPtrArray *seeds)
{
    g_autoptr(GPtrArray) paths =
        paths_matching("tests/{formats/*.game,umpire/campaign/*.campaign}");

    for (guint i = 0; i < paths->len; i++)
        sow_signed(seeds, paths->pdata[i]);
    for (int game = 0; games_at(game); game++) {
        const GPtrArray *positions = positions_of(games_at(game));

        for (guint i = 0; i < positions->len; i++)
            sow_text(seeds, "%s\n", ((const struct position *)positions->pdata[i])->name);
    }
}

const struct target game_file_target = {
    "game_file", attempt, sow, "adjudicator/{engine/save,umpire/{sealing,papers,entry}}.c",
    true,        mutate};

#include "cli/viewpoint.h"

#include "cli/games.h"
#include "cli/terminal.h"
#include "keys/fingerprint.h"
#include "office/games/kept_game.h"
#include "office/games/stored_game.h"

bool is_stored_game(const char *game)
{
    return is_game_name(game) && !g_file_test(game, G_FILE_TEST_IS_REGULAR);
}

bool require_seat(const char *text, GError **error)
{
    if (!text)
        return MISUSE(error, "say which seat, with --seat N");
    if (!g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, NULL, NULL))
        return MISUSE(error, "--seat takes a number, not \"%s\"", text);
    return true;
}

seat_id seat_in(int seat_count, const char *text, GError **error)
{
    gint64 seat = NOBODY;
    if (!g_ascii_string_to_signed(text, 10, 1, seat_count, &seat, NULL))
        FAIL(error, "there is no seat %s: this game has seats 1 to %d", text, seat_count);
    return (seat_id)seat;
}

static bool find_key(const struct viewpoint *viewpoint, const struct office *office,
                     const struct game_file *file, seat_id seat, struct box_key *key,
                     GError **error)
{
    if (!office)
        return box_key_from_text(viewpoint->key, key, error);

    *key = key_to_box(&file->header, office->keyring, seat);
    return true;
}

static struct outlook *look(const struct viewpoint *viewpoint, const struct office *office,
                            const struct game_file *file, GError **error)
{
    const struct rule_set *rules = games_find(file->header.rules, error);
    if (!rules)
        return NULL;
    if (!viewpoint->seat)
        return outlook_open(file, rules, THE_PUBLIC, NULL, error);

    struct box_key key;
    seat_id seat = seat_in(file->seat_count, viewpoint->seat, error);
    if (seat == NOBODY || !find_key(viewpoint, office, file, seat, &key, error))
        return NULL;
    return outlook_open(file, rules, seat, &key, error);
}

static struct outlook *look_in_store(const struct viewpoint *viewpoint,
                                     const struct invocation *invocation, GError **error)
{
    OWNED(shift) shift = begin_shift(invocation, error);
    gint64 id = shift ? game_named(shift, invocation->operands[0], error) : NO_GAME;
    g_autoptr(GBytes) raw = id ? stored_file(shift, id) : NULL;
    OWNED(game_file) file = raw ? game_file_open(raw, &shift->office->signer, error) : NULL;

    return file ? look(viewpoint, viewpoint->key ? NULL : shift->office, file, error) : NULL;
}

struct outlook *viewpoint_open(const struct viewpoint *viewpoint,
                               const struct invocation *invocation, GError **error)
{
    const char *path = invocation->operands[0];
    if ((viewpoint->seat || viewpoint->key) && !require_seat(viewpoint->seat, error))
        return NULL;
    if (is_stored_game(path))
        return look_in_store(viewpoint, invocation, error);

    /* A player who has their key may well be looking at some other office's game. */
    bool uses_office = !viewpoint->key && office_exists(invocation->office);
    if (viewpoint->seat && !viewpoint->key && !uses_office) {
        FAIL(error,
             "there is no office in \"%s\"; a player gives --seat-key KEY, from their first "
             "letter, and a host names the office with --office",
             invocation->office);
        return NULL;
    }

    OWNED(office) office = uses_office ? office_open(invocation->office, error) : NULL;
    if (uses_office && !office)
        return NULL;

    OWNED(kept_game) kept = kept_game_read(path, office ? &office->signer : NULL, error);
    return kept ? look(viewpoint, office, kept->file, error) : NULL;
}

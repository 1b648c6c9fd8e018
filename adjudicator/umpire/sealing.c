/* What goes in a game file's public part and its boxes, and how it comes out again. */
#include "engine/save.h"
#include "idioms/failure.h"
#include "umpire/checkpoint.h"
#include "umpire/content.h"
#include "umpire/entry.h"
#include "umpire/journal.h"
#include "umpire/outlook.h"

#include <limits.h>

static struct value *outlook_write(const struct game *game, int viewer)
{
    OWNED(play) seen = play_as_seen(game->play, viewer);
    struct value *value = value_map();

    value_put(value, "play", play_write(seen));
    value_put(
        value, "papers",
        papers_write(viewer == THE_PUBLIC ? game->news : game->seats[viewer].papers, &seen->view));
    return value;
}

static struct value *public_part(const struct game *game)
{
    const struct play *play = game->play;
    struct value *value = outlook_write(game, THE_PUBLIC);

    value_put(value, "pack", value_copy(game->pack));
    value_put(value, "defaults", value_text(game->defaults_text));
    value_put(value, "practice", value_bool(game->practice));
    value_put(value, "departure", shape_write(&departure_shape, &game->departure, THE_PUBLIC));
    value_put(value, "left", shape_write(&departures_shape, &game->left, THE_PUBLIC));
    if (is_in_series(&game->instalment))
        value_put(value, "instalment", instalment_write(&game->instalment));
    if (game->minutes->len > 0)
        value_put(value, "decrees", minutes_write(game->minutes));
    value_put(value, "commitments", journal_commitments(game->journal, &play->seed));
    if (game_is_revealed(game)) {
        struct value *revealed = value_put(value, "revealed", journal_write(game->journal));

        value_put(revealed, "seed", value_bytes(play->seed.bytes, sizeof play->seed.bytes));
    }
    return value;
}

static struct value *umpires_box(const struct game *game)
{
    struct value *value = value_map();

    value_put(value, "play", play_write(game->play));
    value_put(value, "deadline", value_int(game->deadline));
    value_put(value, "journal", journal_write(game->journal));

    struct value *addresses = value_put(value, "addresses", value_list());
    struct value *former = value_put(value, "former", value_list());
    FOR_EACH_SEAT (seat, &game->play->view) {
        const char *address = game->seats[seat].address;

        value_append(addresses, address ? value_text(address) : value_null());
        value_put(value_append(former, value_map()), "addresses",
                  value_texts(game->seats[seat].former));
    }
    return value;
}

GBytes *game_seal(struct game *game, const struct keyring *keyring, GError **error)
{
    if (game->play->blind) {
        FAIL(error, "the game cannot be saved: its rules have run on without coming to a question");
        return NULL;
    }

    OWNED(value) public = public_part(game);
    OWNED(value) boxes = value_list();

    value_append(boxes, umpires_box(game));
    FOR_EACH_SEAT (seat, &game->play->view)
        value_append(boxes, outlook_write(game, seat));

    GBytes *file = game_file_seal(&game->header, public, boxes, keyring, error);
    if (file) {
        game->sealed = true;
        game->digest = digest_of(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    }
    return file;
}

bool revision_is_known(const struct game_file *file, const struct rule_set *rules, GError **error)
{
    return file->header.revision <= rules->revision ||
           FAIL(error,
                "the game is played under revision %d of the rules of %s, which is newer than this "
                "pennypost knows (%d). Upgrade pennypost.",
                file->header.revision, rules->title, rules->revision);
}

/* The oldest files do not give their own. */
static const char *defaults_in(const struct game_file *file, const struct rule_set *rules)
{
    const struct value *defaults = value_get(file->public, "defaults");

    return defaults && defaults->type == VALUE_TEXT ? defaults->text : rules->default_orders;
}

/* What every reader of a file needs first: its content, and the facts that all seats share. */
static void *read_public(const struct game_file *file, const struct rule_set *rules, bool *practice,
                         struct departure *departure, struct departures *left, GError **error)
{
    if (!revision_is_known(file, rules, error))
        return NULL;

    const struct value *pack = value_need(file->public, "pack", VALUE_PACKED, error);
    const struct value *ending =
        pack ? value_need(file->public, "departure", VALUE_MAP, error) : NULL;
    const struct value *outlived = value_get(file->public, "left");

    if (!ending || !value_need_bool(file->public, "practice", practice, error) ||
        !shape_read(&departure_shape, ending, departure, error) ||
        (outlived && !shape_read(&departures_shape, outlived, left, error)))
        return NULL;
    return content_read(rules, pack, error);
}

static bool read_record(const struct game_file *file, struct instalment *instalment,
                        GArray *minutes, GError **error)
{
    return instalment_read(value_get(file->public, "instalment"), instalment, error) &&
           minutes_read(value_get(file->public, "decrees"), minutes, error);
}

/* The record is read before the play, which says how many seats there are. */
static bool record_names_only_seats(const struct view *view, struct departure departure,
                                    const struct departures *left, const GArray *minutes,
                                    GError **error)
{
    bits named = BIT(departure.seat) | seats_in(left);

    for (guint i = 0; i < minutes->len; i++)
        named |= BIT(minute_at(minutes, i)->seat) | minute_at(minutes, i)->winners;
    return named < BIT(view->seat_count + 1) ||
           FAIL(error, "a departure or a decree names a seat that the game does not have");
}

static bool read_outlook(struct outlook *outlook, const struct value *value,
                         const struct rule_set *rules, int viewer, GError **error)
{
    outlook->play = play_read(rules, outlook->content, viewer, value_get(value, "play"), error);
    if (outlook->play)
        outlook->papers = papers_read(value_get(value, "papers"), &outlook->play->view, error);
    return outlook->papers && record_names_only_seats(&outlook->play->view, outlook->departure,
                                                      &outlook->left, outlook->minutes, error);
}

struct outlook *outlook_open(const struct game_file *file, const struct rule_set *rules, int viewer,
                             const struct box_key *key, GError **error)
{
    OWNED(outlook) outlook = g_new0(struct outlook, 1);
    OWNED(value) box = NULL;

    outlook->turn = (int)file->header.earlier->len;
    outlook->minutes = minutes_new();
    outlook->revealed = value_get(file->public, "revealed") != NULL;
    outlook->default_orders = g_strdup(defaults_in(file, rules));
    outlook->content =
        read_public(file, rules, &outlook->practice, &outlook->departure, &outlook->left, error);
    if (!outlook->content || !read_record(file, &outlook->instalment, outlook->minutes, error))
        return NULL;
    if (viewer != THE_PUBLIC && !(box = game_file_unbox(file, viewer, key, error)))
        return NULL;
    if (!read_outlook(outlook, box ? box : file->public, rules, viewer, error))
        return NULL;
    return g_steal_pointer(&outlook);
}

static struct value *unbox(const struct game_file *file, const struct keyring *keyring, int box,
                           GError **error)
{
    struct box_key key = key_to_box(&file->header, keyring, box);

    return game_file_unbox(file, box, &key, error);
}

static struct papers *read_papers(const struct game *game, const struct value *part, int viewer,
                                  GError **error)
{
    OWNED(play) seen = play_as_seen(game->play, viewer);

    return papers_read(value_get(part, "papers"), &seen->view, error);
}

static bool read_seat(struct game *game, const struct game_file *file,
                      const struct keyring *keyring, const struct value *address, seat_id seat,
                      GError **error)
{
    OWNED(value) box = unbox(file, keyring, seat, error);

    if (address && address->type == VALUE_TEXT)
        game->seats[seat].address = g_strdup(address->text);
    if (game->checkpoint)
        checkpoint_add_papers(game->checkpoint, value_get(box, "papers"));
    game->seats[seat].papers = box ? read_papers(game, box, seat, error) : NULL;
    return game->seats[seat].papers != NULL;
}

/* A replay cannot be sure to follow an older version's turns, so it is given a place to resume. */
static bool note_any_upgrade(struct game *game, const struct value *play, GError **error)
{
    if (game_turn(game) < 0)
        return FAIL(error, "its journal is empty");

    OWNED(entry) last = entry_read(journal_entry(game->journal, game_turn(game)), error);
    if (!last)
        return false;
    game->needs_charter = last->is_sparse;
    if (last->is_sparse || last->revision < game->header.revision)
        game->checkpoint = checkpoint_new(play, game);
    return true;
}

static bool read_boxes(struct game *game, const struct game_file *file,
                       const struct rule_set *rules, const struct keyring *keyring, GError **error)
{
    OWNED(value) box = unbox(file, keyring, UMPIRES_BOX, error);
    const struct value *addresses = box ? value_need(box, "addresses", VALUE_LIST, error) : NULL;

    if (!addresses || !value_need_int(box, "deadline", 0, INT_MAX, &game->deadline, error))
        return false;
    game->journal = journal_read(value_get(box, "journal"), error);
    if (!game->journal || !note_any_upgrade(game, value_get(box, "play"), error))
        return false;
    game->play = play_read(rules, game->content, THE_UMPIRE, value_get(box, "play"), error);
    if (!game->play || !record_names_only_seats(&game->play->view, game->departure, &game->left,
                                                game->minutes, error))
        return false;
    if (value_count(addresses) != (size_t)game->play->view.seat_count)
        return FAIL(error, "it does not have one address for each seat");

    FOR_EACH_SEAT (seat, &game->play->view) {
        const struct value *former = value_at(value_get(box, "former"), (size_t)seat - 1);

        if (!read_seat(game, file, keyring, value_at(addresses, (size_t)seat - 1), seat, error))
            return false;
        if (former && !value_need_texts(former, "addresses", game->seats[seat].former, error))
            return false;
    }
    game->news = read_papers(game, file->public, THE_PUBLIC, error);
    return game->news != NULL;
}

struct game *game_open(const struct game_file *file, const struct rule_set *rules,
                       const struct keyring *keyring, GError **error)
{
    OWNED(game) game = game_new(rules);
    const GArray *earlier = file->header.earlier;

    game->header.game = file->header.game;
    g_array_append_vals(game->header.earlier, earlier->data, earlier->len);
    game->header.held_from = file->header.held_from ? g_array_copy(file->header.held_from) : NULL;
    game->sealed = true;
    game->digest = file->digest;

    game->content = read_public(file, rules, &game->practice, &game->departure, &game->left, error);
    if (!game->content || !read_record(file, &game->instalment, game->minutes, error) ||
        !read_boxes(game, file, rules, keyring, error))
        return NULL;
    game->pack = value_copy(value_get(file->public, "pack"));
    g_free(game->defaults_text);
    game->defaults_text = g_strdup(defaults_in(file, rules));
    return g_steal_pointer(&game);
}

#include "tests/harness/replay.h"

#include "formats/msgpack.h"
#include "tests/harness/portrait.h"
#include "umpire/adjudicate.h"
#include "umpire/journal.h"

static struct value *entries_of(const struct game *game)
{
    OWNED(value) journal = journal_write(game->journal);
    const struct value *turns = value_get(journal, "turns");
    struct value *entries = value_list();

    for (size_t i = 0; i < value_count(turns); i++) {
        const struct value *bytes = value_get(value_at(turns, i), "entry");

        value_append(entries, value_from_msgpack(bytes->text, bytes->size, NULL));
    }
    return entries;
}

/* A turn of nothing but talk has no orders in the journal, so each is replayed with some talk. */
static bool replay_entry(struct game *game, const struct value *entry, GError **error)
{
    const struct value *orders = value_get(entry, "orders");
    g_autoptr(GString) text = g_string_new("say Once more.\n");
    seat_id seat = (seat_id)value_get(entry, "seat")->number;
    struct receipt receipt;

    for (size_t i = 0; i < value_count(orders); i++)
        g_string_append_printf(text, "%s\n", value_at(orders, i)->text);

    if (adjudicate(game, seat, text->str, text->len, &receipt, error))
        return true;
    g_prefix_error(error, "the journal's orders are refused:\n%s", text->str);
    return false;
}

bool check_replay(const struct game *played, struct game *fresh, GError **error)
{
    OWNED(value) entries = entries_of(played);

    for (size_t turn = 1; turn < value_count(entries); turn++) {
        if (!replay_entry(fresh, value_at(entries, turn), error))
            return false;
    }
    return check_alike(g_steal_pointer(&entries), entries_of(fresh),
                       "the journal replays to another game", error);
}

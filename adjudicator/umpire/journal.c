#include "umpire/journal.h"

#include "engine/rule_set.h"
#include "formats/msgpack.h"
#include "keys/digest.h"

/* An entry is kept as the very bytes that were committed to. */
struct entry {
    struct salt salt;
    GBytes *bytes;
};

struct journal {
    struct salt seed_salt;
    GArray *entries;
};

static void entry_clear(void *entry)
{
    g_bytes_unref(((struct entry *)entry)->bytes);
}

struct journal *journal_new(void)
{
    struct journal *journal = g_new(struct journal, 1);

    journal->seed_salt = salt_at_random();
    journal->entries = g_array_new(false, false, sizeof(struct entry));
    g_array_set_clear_func(journal->entries, entry_clear);
    return journal;
}

void journal_free(struct journal *journal)
{
    if (!journal)
        return;
    g_array_unref(journal->entries);
    g_free(journal);
}

int journal_length(const struct journal *journal)
{
    return (int)journal->entries->len;
}

static struct value *digest_value(struct digest digest)
{
    return value_bytes(digest.bytes, sizeof digest.bytes);
}

static struct digest digest_of_state(const struct view *view)
{
    OWNED(value) state = shape_write(view->rules->state, view->state, THE_UMPIRE);
    g_autoptr(GBytes) bytes = value_to_msgpack(state);

    return digest_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void journal_record(struct journal *journal, const struct play *play, seat_id seat,
                    const GPtrArray *orders, const GPtrArray *chosen)
{
    OWNED(value) value = value_map();

    value_put(value, "turn", value_int(journal->entries->len));
    value_put(value, "revision", value_int(play->view.rules->revision));
    value_put(value, "seat", value_int(seat));
    value_put(value, "orders", value_texts(orders));
    value_put(value, "chosen", value_texts(chosen));
    value_put(value, "state", digest_value(digest_of_state(&play->view)));

    struct entry entry = {salt_at_random(), value_to_msgpack(value)};
    g_array_append_val(journal->entries, entry);
}

struct value *journal_commitments(const struct journal *journal, const struct seed *seed)
{
    struct value *value = value_map();

    value_put(value, "seed",
              digest_value(commitment_to(seed->bytes, sizeof seed->bytes, &journal->seed_salt)));

    struct value *turns = value_put(value, "turns", value_list());
    for (guint i = 0; i < journal->entries->len; i++) {
        const struct entry *entry = &g_array_index(journal->entries, struct entry, i);

        value_append(turns,
                     digest_value(commitment_to(g_bytes_get_data(entry->bytes, NULL),
                                                g_bytes_get_size(entry->bytes), &entry->salt)));
    }
    return value;
}

struct value *journal_write(const struct journal *journal)
{
    struct value *value = value_map();

    value_put(value, "seed_salt", value_bytes(&journal->seed_salt, sizeof journal->seed_salt));

    struct value *turns = value_put(value, "turns", value_list());
    for (guint i = 0; i < journal->entries->len; i++) {
        const struct entry *entry = &g_array_index(journal->entries, struct entry, i);
        struct value *turn = value_append(turns, value_map());

        value_put(turn, "salt", value_bytes(&entry->salt, sizeof entry->salt));
        value_put(
            turn, "entry",
            value_bytes(g_bytes_get_data(entry->bytes, NULL), g_bytes_get_size(entry->bytes)));
    }
    return value;
}

struct journal *journal_read(const struct value *value, GError **error)
{
    OWNED(journal) journal = journal_new();
    const struct value *turns = value_need(value, "turns", VALUE_LIST, error);

    if (!turns || !value_need_bytes(value, "seed_salt", &journal->seed_salt,
                                    sizeof journal->seed_salt, error))
        return NULL;
    for (size_t i = 0; i < value_count(turns); i++) {
        const struct value *bytes = value_need(value_at(turns, i), "entry", VALUE_BYTES, error);
        struct entry entry;

        if (!bytes ||
            !value_need_bytes(value_at(turns, i), "salt", &entry.salt, sizeof entry.salt, error))
            return NULL;
        entry.bytes = g_bytes_new(bytes->text, bytes->size);
        g_array_append_val(journal->entries, entry);
    }
    return g_steal_pointer(&journal);
}

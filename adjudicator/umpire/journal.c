#include "umpire/journal.h"

#include "formats/msgpack.h"

/* An entry is kept as the very bytes that were committed to. */
struct page {
    struct salt salt;
    GBytes *bytes;
};

struct journal {
    struct salt seed_salt;
    GArray *pages;
};

static void page_clear(void *page)
{
    g_bytes_unref(((struct page *)page)->bytes);
}

struct journal *journal_new(void)
{
    struct journal *journal = g_new(struct journal, 1);

    journal->seed_salt = salt_at_random();
    journal->pages = g_array_new(false, false, sizeof(struct page));
    g_array_set_clear_func(journal->pages, page_clear);
    return journal;
}

void journal_free(struct journal *journal)
{
    if (!journal)
        return;
    g_array_unref(journal->pages);
    g_free(journal);
}

int journal_length(const struct journal *journal)
{
    return (int)journal->pages->len;
}

struct value *digest_value(struct digest digest)
{
    return value_bytes(digest.bytes, sizeof digest.bytes);
}

void journal_record(struct journal *journal, const struct value *entry)
{
    struct page page = {salt_at_random(), value_to_msgpack(entry)};

    g_array_append_val(journal->pages, page);
}

static const struct page *page_at(const struct journal *journal, int turn)
{
    return &g_array_index(journal->pages, struct page, (guint)turn);
}

GBytes *journal_entry(const struct journal *journal, int turn)
{
    return page_at(journal, turn)->bytes;
}

struct value *journal_commitments(const struct journal *journal, const struct seed *seed)
{
    struct value *value = value_map();

    value_put(value, "seed",
              digest_value(commitment_to(seed->bytes, sizeof seed->bytes, &journal->seed_salt)));

    struct value *turns = value_put(value, "turns", value_list());
    for (int turn = 0; turn < journal_length(journal); turn++) {
        const struct page *page = page_at(journal, turn);

        value_append(turns,
                     digest_value(commitment_to(g_bytes_get_data(page->bytes, NULL),
                                                g_bytes_get_size(page->bytes), &page->salt)));
    }
    return value;
}

struct value *journal_write(const struct journal *journal)
{
    struct value *value = value_map();

    value_put(value, "seed_salt", value_bytes(&journal->seed_salt, sizeof journal->seed_salt));

    struct value *turns = value_put(value, "turns", value_list());
    for (int i = 0; i < journal_length(journal); i++) {
        const struct page *page = page_at(journal, i);
        struct value *turn = value_append(turns, value_map());

        value_put(turn, "salt", value_bytes(&page->salt, sizeof page->salt));
        value_put(turn, "entry",
                  value_bytes(g_bytes_get_data(page->bytes, NULL), g_bytes_get_size(page->bytes)));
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
        struct page page;

        if (!bytes ||
            !value_need_bytes(value_at(turns, i), "salt", &page.salt, sizeof page.salt, error))
            return NULL;
        page.bytes = g_bytes_new(bytes->text, bytes->size);
        g_array_append_val(journal->pages, page);
    }
    return g_steal_pointer(&journal);
}

#include "umpire/content.h"

#include "formats/msgpack.h"
#include "umpire/clerk.h"

#include <string.h>

enum { PACKS_REMEMBERED = 8 };

struct memory {
    const struct rule_set *rules;
    struct value *pack;
    void *content;

    /* The default standing orders that were last read for it, if any. */
    int scenario;
    char *defaults_text;
    GPtrArray *defaults;
};

static struct memory memories[PACKS_REMEMBERED];
static int oldest;
G_LOCK_DEFINE_STATIC(memories);

static struct memory *recall(const struct rule_set *rules, const struct value *pack)
{
    for (int i = 0; i < PACKS_REMEMBERED; i++) {
        struct memory *memory = &memories[i];

        if (memory->rules == rules && memory->pack->size == pack->size &&
            memcmp(memory->pack->text, pack->text, pack->size) == 0)
            return memory;
    }
    return NULL;
}

static void forget_defaults(struct memory *memory)
{
    g_clear_pointer(&memory->defaults_text, g_free);
    g_clear_pointer(&memory->defaults, g_ptr_array_unref);
}

static const void *learn(const struct rule_set *rules, const struct value *pack, GError **error)
{
    OWNED(value) document = value_from_msgpack(pack->text, pack->size, error);
    void *content = document ? pack_from_value(&rules->pack, document, error) : NULL;

    if (!document)
        g_prefix_error(error, "its pack is malformed: ");
    if (!content)
        return NULL;
    forget_defaults(&memories[oldest]);
    value_free(memories[oldest].pack);
    g_free(memories[oldest].content);
    memories[oldest] = (struct memory){rules, value_copy(pack), content};
    oldest = (oldest + 1) % PACKS_REMEMBERED;
    return content;
}

void *content_read(const struct rule_set *rules, const struct value *pack, GError **error)
{
    G_LOCK(memories);

    const struct memory *known = recall(rules, pack);
    void *content =
        g_memdup2(known ? known->content : learn(rules, pack, error), rules->pack.shape->size);

    G_UNLOCK(memories);
    return content;
}

static GPtrArray *defaults_in(struct memory *memory, const struct view *view, const char *text)
{
    if (memory->scenario != view->scenario || g_strcmp0(memory->defaults_text, text) != 0) {
        forget_defaults(memory);
        memory->scenario = view->scenario;
        memory->defaults_text = g_strdup(text);
        memory->defaults = default_orders_of(view, text);
    }
    return g_ptr_array_ref(memory->defaults);
}

GPtrArray *content_default_orders(const struct value *pack, const struct view *view,
                                  const char *text)
{
    G_LOCK(memories);

    struct memory *known = pack ? recall(view->rules, pack) : NULL;
    GPtrArray *defaults = known ? defaults_in(known, view, text) : NULL;

    G_UNLOCK(memories);
    return defaults ? defaults : default_orders_of(view, text);
}

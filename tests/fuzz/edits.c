#include "tests/fuzz/edits.h"

#include "tests/fuzz/forgery.h"
#include "tests/fuzz/rewording.h"

#include <string.h>

struct site {
    char *path;
    const struct value *value;
};

/*
 * Sites are sorted into fields by their paths, less the part and any indexes: "/play/state/round".
 * A field is picked first, so that a long list gets no more of the edits than a flag does.
 */
static void survey(GHashTable *fields, const struct value *holder, const char *path,
                   const char *field)
{
    for (size_t i = 0; i < value_count(holder); i++) {
        const struct value *item = value_at(holder, i);
        struct site site = {item->key ? g_strdup_printf("%s/%s", path, item->key)
                                      : g_strdup_printf("%s/%zu", path, i),
                            item};
        g_autofree char *name = g_strconcat(field, "/", item->key, NULL);

        if (!g_hash_table_contains(fields, name))
            g_hash_table_insert(fields, g_strdup(name), g_array_new(false, false, sizeof site));
        g_array_append_vals(g_hash_table_lookup(fields, name), &site, 1);
        survey(fields, item, site.path, name);
    }
}

/* An array of sites. */
static const GArray *any_field(const struct position *position, GRand *luck)
{
    static GData *surveyed;
    const struct value *parts = parts_of(position);
    GHashTable *fields = g_datalist_get_data(&surveyed, position->name);

    if (!fields) {
        fields = g_hash_table_new(g_str_hash, g_str_equal);
        for (size_t i = 0; i < value_count(parts); i++)
            survey(fields, value_at(parts, i), value_at(parts, i)->key, "");
        g_datalist_set_data(&surveyed, position->name, fields);
    }

    g_autoptr(GList) all = g_hash_table_get_values(fields);
    return g_list_nth_data(all, (guint)pick_below(luck, g_hash_table_size(fields)));
}

/* This knows only what the file holds. */
static void edit_blindly(GString *edits, const struct position *position, GRand *luck)
{
    static const char *const oddities[] = {"gone",   "gone",   "twice",
                                           "twice",  "= null", "= []",
                                           "= \"\"", "= 0",    "= \"\\033[2J\\n<script>%s\""};
    const GArray *sites = any_field(position, luck);
    struct site site = g_array_index(sites, struct site, pick_below(luck, sites->len));
    struct site other = g_array_index(sites, struct site, pick_below(luck, sites->len));

    g_string_append(edits, site.path);
    if (pick_below(luck, site.value->items || site.value == other.value ? 2 : 8) == 0)
        g_string_append_printf(edits, " %s\n", oddities[pick_below(luck, G_N_ELEMENTS(oddities))]);
    else if (site.value->type == VALUE_BOOL)
        g_string_append_printf(edits, " = %s\n", site.value->number ? "false" : "true");
    else if (site.value->type == VALUE_INT && pick_below(luck, 4) > 0)
        g_string_append_printf(edits, " = %" G_GINT64_FORMAT "\n", awkward_number(luck));
    else
        g_string_append_printf(edits, " like %s\n", other.path);
}

/* The rest know the field tables, and so give values that are in range, to any field at all. */

static void give_word(GString *edits, const struct domain *domain, GRand *luck)
{
    const char *word = domain->words[pick_below(luck, (size_t)domain->most + 1)];

    if (word)
        g_string_append_printf(edits, " = \"%.*s\"\n", (int)strcspn(word, "|"), word);
    else
        g_string_append(edits, " = null\n");
}

static void give_value(GString *edits, const struct field *field, GRand *luck)
{
    int most = field->domain ? field->domain->most : field->most ? field->most : MAX_NUMBER;
    gint64 number = pick_below(luck, 4) > 0 ? awkward_number(luck)
                                            : g_rand_int_range(luck, field->least, most + 1);

    if (field->storage == STORED_TEXT)
        g_string_append(edits, " = \"\"\n");
    else if (field->storage == STORED_BOOL)
        g_string_append(edits, g_rand_boolean(luck) ? " = true\n" : " = false\n");
    else if (field->domain && field->domain->notation == AS_WORD)
        give_word(edits, field->domain, luck);
    else
        g_string_append_printf(edits, " = %d\n", (int)CLAMP(number, field->least, most));
}

/* Ends an edit, whose path so far leads to `map`. That is NULL if the file leaves it out. */
static void set_any_field(GString *edits, const struct shape *shape, const struct value *map,
                          GRand *luck)
{
    size_t count = 0;

    while (shape->fields[count].name)
        count++;

    const struct field *field = &shape->fields[pick_below(luck, count)];
    const struct value *item = value_get(map, field->name);
    g_string_append_printf(edits, "/%s", field->name);
    if (field->plurality != ONE_VALUE) {
        size_t index = pick_below(luck, MIN(value_count(item) + 1, (size_t)field->capacity));

        g_string_append_printf(edits, "/%zu", index);
        item = value_at(item, index);
    }
    if (field->storage == STORED_STRUCT)
        set_any_field(edits, field->shape, item, luck);
    else
        give_value(edits, field, luck);
}

/* Half the time it is made a blank one of any kind first. Returns the kind that it then has. */
static int edit_record(GString *edits, const char *path, const struct value *record,
                       struct kinds kinds, GRand *luck)
{
    const struct value *body = value_get(record, "body");
    struct record old = {0};
    size_t count = 0;

    while (kind_at(kinds, (int)count)->name)
        count++;

    bool is_kept = g_rand_boolean(luck) && record_read(kinds, record, &old, NULL);
    int kind = is_kept ? old.kind : (int)pick_below(luck, count);
    if (!is_kept)
        g_string_append_printf(edits, "%s/kind = \"%s\"\n%s/body = {}\n", path,
                               kind_at(kinds, kind)->name, path);
    for (size_t more = is_kept + pick_below(luck, 3); more > 0; more--) {
        g_string_append_printf(edits, "%s/body", path);
        set_any_field(edits, kind_at(kinds, kind)->shape, is_kept ? body : NULL, luck);
    }
    return kind;
}

static void edit_by_table(GString *edits, const struct position *position, GRand *luck)
{
    enum { FRAMES, QUESTIONS, EVENTS, STATE };
    const struct rule_set *rules = position->rules;
    const struct {
        const char *holder, *key;
        struct kinds kinds;
    } lists[] = {[FRAMES] = {"play", "frames", KINDS(rules->frames)},
                 [QUESTIONS] = {"play", "questions", KINDS(rules->decisions)},
                 [EVENTS] = {"papers", "events", KINDS(rules->events)}};
    g_autofree char *seat = g_strdup_printf("seat%d", position->seat);
    size_t what = pick_below(luck, STATE + 2);
    const char *name = what == EVENTS || g_rand_boolean(luck) ? seat : "umpire";
    const struct value *part = value_get(parts_of(position), name);

    if (what >= STATE) {
        g_string_append_printf(edits, "%s/play/state", name);
        set_any_field(edits, rules->state, value_get(value_get(part, "play"), "state"), luck);
        return;
    }

    const struct value *list = value_get(value_get(part, lists[what].holder), lists[what].key);
    size_t index = pick_below(luck, value_count(list) + (what != QUESTIONS));
    g_autofree char *path =
        g_strdup_printf("%s/%s/%s/%zu", name, lists[what].holder, lists[what].key, index);
    int kind = edit_record(edits, path, value_at(list, index), lists[what].kinds, luck);

    if (what == FRAMES) {
        g_string_append_printf(edits, "%s/step", path);
        give_word(edits, rules->frames[kind].steps, luck);
    }
}

void add_any_edit(GString *edits, const struct position *position, GRand *luck)
{
    if (g_rand_boolean(luck))
        edit_blindly(edits, position, luck);
    else
        edit_by_table(edits, position, luck);
}

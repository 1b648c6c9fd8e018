#include "tests/fuzz/forgery.h"

#include "formats/msgpack.h"
#include "umpire/journal.h"

#include <string.h>

static struct value *packed(const struct value *value)
{
    g_autoptr(GBytes) bytes = value_to_msgpack(value);

    return value_packed(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static struct value *unpacked(const struct value *bytes)
{
    return value_from_msgpack(bytes->text, bytes->size, NULL);
}

static char *name_of_box(int box)
{
    return box == UMPIRES_BOX ? g_strdup("umpire") : g_strdup_printf("seat%d", box);
}

const struct value *parts_of(const struct position *position)
{
    static GData *opened;
    const struct game_file *file = position->file;
    const struct value *turns = value_get(value_get(file->public, "revealed"), "turns");
    struct value *parts = g_datalist_get_data(&opened, position->name);

    if (parts)
        return parts;
    parts = value_map();
    value_put(parts, "public", value_copy(file->public));
    value_put(parts, "pack", unpacked(value_get(file->public, "pack")));
    for (int box = UMPIRES_BOX; box <= file->seat_count; box++) {
        struct box_key key = key_to_box(&file->header, fuzzing_keyring(), box);
        g_autofree char *name = name_of_box(box);

        value_put(parts, name, game_file_unbox(file, box, &key, NULL));
    }

    struct value *entries = value_put(parts, "journal", value_list());
    for (size_t i = 0; i < value_count(turns); i++)
        value_append(entries, unpacked(value_get(value_at(turns, i), "entry")));
    g_datalist_set_data(&opened, position->name, parts);
    return parts;
}

static const struct value *step_into(const struct value *holder, const char *step)
{
    return g_ascii_isdigit(*step) ? value_at(holder, g_ascii_strtoull(step, NULL, 10))
                                  : value_get(holder, step);
}

static const struct value *find(const struct value *parts, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);

    for (char **step = steps; *step; step++)
        parts = step_into(parts, *step);
    return parts;
}

/* A file leaves out whatever has its default, so an edit may have to make its own way. */
static struct value *make_step(struct value *holder, const char *step, const char *next)
{
    struct value *found = (struct value *)step_into(holder, step);

    if (found || !holder->items)
        return found;

    struct value *made = next && g_ascii_isdigit(*next) ? value_list() : value_map();
    return holder->type == VALUE_MAP ? value_put(holder, step, made) : value_append(holder, made);
}

static struct value *value_written(const char *text)
{
    if (*text == '"') {
        g_autofree char *escaped = g_strndup(text + 1, strcspn(text + 1, "\""));
        g_autofree char *plain = g_str_has_suffix(escaped, "\\") ? NULL : g_strcompress(escaped);

        return value_text(plain ? plain : "");
    }
    if (g_str_equal(text, "true") || g_str_equal(text, "false"))
        return value_bool(*text == 't');
    if (g_str_equal(text, "[]") || g_str_equal(text, "{}"))
        return *text == '[' ? value_list() : value_map();
    return g_str_equal(text, "null") ? value_null() : value_int(g_ascii_strtoll(text, NULL, 10));
}

static void change(struct value *holder, struct value *old, const char *how,
                   const struct value *model)
{
    guint index = 0;

    g_ptr_array_find(holder->items, old, &index);
    if (g_str_equal(how, "twice") && holder->type == VALUE_LIST)
        g_ptr_array_insert(holder->items, (int)index, value_copy(old));
    if (model) {
        struct value *new = value_copy(model);

        g_free(new->key);
        new->key = g_strdup(old->key);
        g_ptr_array_insert(holder->items, (int)index, new);
    }
    if (model || g_str_equal(how, "gone"))
        value_remove(holder, old);
}

/* `edited` gains a copy of a part when the first edit is made to it. */
static void make_edit(const struct value *parts, struct value *edited, const char *edit)
{
    g_auto(GStrv) words = g_strsplit(edit, " ", 3);
    g_auto(GStrv) steps = words[0] && words[1] ? g_strsplit(words[0], "/", -1) : NULL;

    if (!steps || !steps[0] || !steps[1] || !value_get(parts, steps[0]))
        return;
    if (!value_get(edited, steps[0]))
        value_append(edited, value_copy(value_get(parts, steps[0])));

    struct value *holder = NULL;
    struct value *found = edited;
    for (char **step = steps; found && *step; step++) {
        holder = found;
        found = make_step(holder, step[0], step[1]);
    }

    bool is_like = words[2] && g_str_equal(words[1], "like");
    OWNED(value) written = words[2] && !is_like ? value_written(words[2]) : NULL;
    if (found)
        change(holder, found, words[1], is_like ? find(parts, words[2]) : written);
}

/* A forger commits to the entries afresh, or an audit would stop short of them. */
static void rewrite_history(struct value *public, const struct value *entries,
                            const struct seed *seed)
{
    OWNED(journal) journal = journal_new();

    for (size_t i = 0; i < value_count(entries); i++)
        journal_record(journal, value_at(entries, i));
    value_replace(public, "commitments", journal_commitments(journal, seed));
    value_put(value_replace(public, "revealed", journal_write(journal)), "seed",
              value_bytes(seed, sizeof *seed));
}

GBytes *forge(const struct position *position, const char *edits)
{
    enum { MOST_EDITS = 12 };
    const struct value *parts = parts_of(position);
    g_auto(GStrv) lines = g_strsplit(edits, "\n", -1);
    OWNED(value) edited = value_map();

    for (int i = 0; i < MOST_EDITS && lines[i]; i++)
        make_edit(parts, edited, lines[i]);

    OWNED(value) public =
        value_copy(value_get(value_get(edited, "public") ? edited : parts, "public"));
    if (value_get(edited, "pack"))
        value_replace(public, "pack", packed(value_get(edited, "pack")));
    if (value_get(edited, "journal"))
        rewrite_history(public, value_get(edited, "journal"), &position->game->play->seed);

    OWNED(value) boxes = value_list();
    for (int box = UMPIRES_BOX; box <= position->file->seat_count; box++) {
        g_autofree char *name = name_of_box(box);

        value_append(boxes, packed(value_get(value_get(edited, name) ? edited : parts, name)));
    }
    return game_file_seal(&position->file->header, public, boxes, fuzzing_keyring(), NULL);
}

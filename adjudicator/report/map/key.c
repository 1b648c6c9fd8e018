#include "report/map/key.h"

enum { TYPE_SIZE = 20, ROW = 36, SIGN_GAP = 8, ENTRY_GAP = 22, LONGEST_WORDS = 560, FOOT = 10 };

static struct type type_of(const struct key *key)
{
    return (struct type){key->fonts, SANS, TYPE_SIZE};
}

static int indent_of(const struct key_entry *entry)
{
    return entry->paint ? entry->sign_width + SIGN_GAP : 0;
}

void key_add(struct key *key, struct key_entry entry, const char *words)
{
    g_return_if_fail(key->count < MAX_KEY_ENTRIES);
    text_fit(type_of(key), words, LONGEST_WORDS, entry.words, sizeof entry.words);

    int width = indent_of(&entry) + text_width(type_of(key), entry.words);
    entry.box = (struct box){SHEET_MARGIN, key->top, width, ROW};
    if (key->count > 0) {
        struct box last = key->entries[key->count - 1].box;
        bool fits = right_of(last) + ENTRY_GAP + width <= SHEET_WIDTH - SHEET_MARGIN;
        entry.box.x = fits ? right_of(last) + ENTRY_GAP : SHEET_MARGIN;
        entry.box.y = fits ? last.y : bottom_of(last);
    }
    key->entries[key->count++] = entry;
}

int key_bottom(const struct key *key)
{
    return key->count > 0 ? bottom_of(key->entries[key->count - 1].box) + FOOT : key->top;
}

void draw_key(cairo_t *pen, const struct key *key)
{
    for (int i = 0; i < key->count; i++) {
        const struct key_entry *entry = &key->entries[i];
        struct box sign = {entry->box.x, entry->box.y, entry->sign_width, ROW};
        if (entry->paint)
            entry->paint(pen, key->fonts, entry, sign);

        dip(pen, PARCHMENT);
        letter_from(pen, type_of(key),
                    (struct point){sign.x + indent_of(entry), box_centre(sign).y}, entry->words);
    }
}

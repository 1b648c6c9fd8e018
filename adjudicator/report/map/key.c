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

void key_begin(struct key *key, const struct sheet *sheet)
{
    key->fonts = sheet->fonts;
    key->next = (struct point){SHEET_MARGIN, bottom_of(sheet->field)};
    key->count = 0;
}

static bool row_has_room(const struct key *key, int width)
{
    return key->next.x + width <= SHEET_WIDTH - SHEET_MARGIN;
}

void key_add(struct key *key, struct key_entry entry, const char *words)
{
    g_assert(key->count < MAX_KEY_ENTRIES);
    text_fit(type_of(key), words, LONGEST_WORDS, entry.words, sizeof entry.words);

    int width = indent_of(&entry) + text_width(type_of(key), entry.words);
    if (!row_has_room(key, width))
        key_end_row(key);
    entry.box = (struct box){key->next.x, key->next.y, width, ROW};
    key->entries[key->count++] = entry;
    key->next.x += width + ENTRY_GAP;
}

void key_add_once(struct key *key, struct key_entry entry, const char *words)
{
    text_fit(type_of(key), words, LONGEST_WORDS, entry.words, sizeof entry.words);
    for (const struct key_entry *other = key->entries; other < key->entries + key->count; other++)
        if (other->paint == entry.paint && other->variety == entry.variety &&
            g_str_equal(other->monogram.text, entry.monogram.text) &&
            g_str_equal(other->words, entry.words))
            return;
    key_add(key, entry, words);
}

void key_end_row(struct key *key)
{
    if (key->next.x > SHEET_MARGIN)
        key->next = (struct point){SHEET_MARGIN, key->next.y + ROW};
}

void key_add_aside(struct key *key, const char *words)
{
    int width = text_width(type_of(key), words);
    if (!row_has_room(key, width))
        return;
    key->next.x = SHEET_WIDTH - SHEET_MARGIN - width;
    key_add(key, (struct key_entry){0}, words);
}

int key_bottom(const struct key *key)
{
    return key->next.y + ROW + FOOT;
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

/* The key beneath the board. Each part of the picture enters the signs that it is going to draw. */
#pragma once

#include "report/map/sheet.h"

struct key_entry;

/* Draws an entry's sign in the middle of a box. */
typedef void sign_painter(cairo_t *pen, const struct fonts *fonts, const struct key_entry *entry,
                          struct box box);

struct key_entry {
    sign_painter *paint; /* NULL for words alone */
    int sign_width;
    int variety;              /* for the painter: which shape, which kind of edge */
    struct monogram monogram; /* likewise */

    char words[128];
    struct box box; /* of the sign and the words */
};

/* One for each figure, which may be unlabelled or have fallen, one for each mark, and the signs. */
enum { MAX_KEY_ENTRIES = MAX_FIGURES + MAX_PATCHES + MAX_PINS + MAX_OBJECTIVES + MAX_LINKS + 48 };

struct key {
    const struct fonts *fonts;
    struct point next; /* where the row in hand goes on */
    int count;
    struct key_entry entries[MAX_KEY_ENTRIES];
};

/* Empties it, and puts it beneath the field. */
void key_begin(struct key *key, const struct sheet *sheet);

/* Entries run like the words of a paragraph. The caller need not fill in `words` or `box`. */
void key_add(struct key *key, struct key_entry entry, const char *words);

/* The same, unless it has that sign with those words already. */
void key_add_once(struct key *key, struct key_entry entry, const char *words);

void key_end_row(struct key *key);

/* Words that are not worth a row of their own: they end the last one, if it has room. */
void key_add_aside(struct key *key, const char *words);

/* Where the key, and so the picture, ends. */
int key_bottom(const struct key *key);

void draw_key(cairo_t *pen, const struct key *key);

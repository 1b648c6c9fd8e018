/*
 * A page of the manual, read from its Markdown to be told in letters. It may have "## " headings,
 * paragraphs, "- " lists, `orders`, **stress** and fenced blocks. Under a heading, a comment
 *
 *     <!-- help: plans, anyway -->     or     <!-- help in RULES: fights -->
 *
 * gives the names by which a player asks for that section. A game's name, there or after a fence
 * ("```orders RULES"), keeps the section or the block out of every other game.
 */
#pragma once

#include "engine/story.h"

enum piece_type { PIECE_PROSE, PIECE_ITEM, PIECE_ORDERS, PIECE_PICTURE };

struct piece {
    enum piece_type type;
    GString *text; /* as Markdown; prose and items are on one line */
};

struct section {
    char *title;
    GStrv names;    /* NULL if it has none */
    GArray *pieces; /* struct piece */
};

/* The sections that serve this game: struct section. What precedes the first heading is no part. */
GPtrArray *manual_read(const char *markdown, const char *game);

/* These add to a story. A heading is the caller's to write. */
void manual_tell(const struct section *section, struct story *story);
void manual_tell_piece(const struct piece *piece, struct story *story);

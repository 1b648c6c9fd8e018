/* The names by which one part of a pack refers to another, for a game to check as it prepares. */
#pragma once

#include "formats/pack.h"

enum { NOT_FOUND = -1 };

/* The names in one list of a pack. */
struct names {
    const char *first;
    size_t stride;
    int count;
};

#define NAMES(list, count) ((struct names){(list)[0].name, sizeof(list)[0], count})

/* The index of a name, in any letter case, or NOT_FOUND. */
int names_find(struct names names, const char *name);

/* The same, but it is a flaw in `name`, a member of the content, not to be among the `plural`. */
bool names_need(struct names names, const char *plural, const char *name, int *index,
                struct flaw *flaw);

/* Each must begin with a letter or a digit, and differ from the rest in its gist. */
bool names_are_distinct(struct names names, const char *noun, struct flaw *flaw);

/* The same for names from several lists, claimed one by one. A clash is a flaw in `where`. */
GHashTable *names_claimed_new(void);
bool name_claim(GHashTable *claimed, const char *name, const void *where, struct flaw *flaw);

/* It must have no mark or word at which an order would break, and not be a number. */
bool name_can_be_typed(const char *name, struct flaw *flaw);

/* The same for a figure, whose name must also not be a word such as "enemy". */
bool name_can_be_called(const char *name, struct flaw *flaw);

/* A name as orders see it: they heed neither case, accents nor punctuation. Free it with g_free. */
char *gist_of(const char *name);

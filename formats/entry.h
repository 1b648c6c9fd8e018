/* Entries: the structs in a pack's lists that are known by a name, and not by their place. */
#pragma once

#include "formats/shape.h"

/* Whether a field is one of those that its struct is known by. */
bool field_is_key(const struct shape *shape, const struct field *field);

bool field_holds_entries(const struct field *field);

/* "Honk", or "High Attack / Low Parry"; NULL if it gives no name. Free it with g_free. */
char *entry_name(const struct shape *shape, const struct value *entry);

/* The entries of a list, which may be NULL, by the gist of their names. They are borrowed. */
GHashTable *entries_by_name(const struct shape *shape, const struct value *list);
struct value *entry_called(GHashTable *entries, const char *name);

/* Has errors call each entry in a document by its name, which holds good wherever it is moved. */
void label_entries(const struct shape *shape, struct value *map);

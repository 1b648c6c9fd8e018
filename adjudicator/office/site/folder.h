/*
 * The folder that holds a site. A file is replaced whole or not at all, and one that is right
 * already is not touched. After a failure nothing more is written, so callers check once.
 */
#pragma once

#include "idioms/failure.h"
#include "idioms/owned.h"

struct folder;

/*
 * Makes it if need be, and waits until nobody else is publishing there. Refuses a folder in which
 * the site would replace files that are not this league's.
 */
struct folder *folder_claim(const char *path, const char *league, GError **error);
void folder_free(struct folder *folder);
DEFINE_OWNED(folder, folder_free)

const char *folder_path(const struct folder *folder);

/* A `place` is a path within the folder. This is NULL if there is no such file. */
GBytes *folder_get(const struct folder *folder, const char *place);

void folder_put(struct folder *folder, const char *place, GBytes *content);
void folder_put_text(struct folder *folder, const char *place, const char *text);

/* Whether there was such a file. */
bool folder_remove(const struct folder *folder, const char *place);

/* Makes all that has been put there outlast a power cut. */
void folder_sync(struct folder *folder);

bool folder_is_well(const struct folder *folder, GError **error);

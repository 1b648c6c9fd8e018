/* Reading within a limit, and writing that survives a power cut. */
#pragma once

#include "idioms/failure.h"

#include <errno.h>
#include <sys/types.h>

/* Fails with errno's reason: "cannot write a.game: No space left on device" */
#define CANNOT(error, verb, what) FAIL(error, "cannot %s %s: %s", verb, what, g_strerror(errno))

/* An open file, or -1. A g_auto(descriptor) is closed, and so unlocked, at the end of its scope. */
typedef int descriptor;
void disk_close(descriptor file);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(descriptor, disk_close, -1)

/* Some editors begin a file with a mark that is no part of its text. */
const char *past_byte_order_mark(const char *text);

/* The rest set errno when they fail, since the caller knows best what to call the file. */

/* Reads to the end of the file, or until it has `most` bytes. A NUL follows them. */
GBytes *disk_read(descriptor file, size_t most);

/* Makes a file that must not yet exist, and syncs it. Failure may leave part of it behind. */
bool disk_create(const char *path, GBytes *content, mode_t mode);

/* The same, but the file is returned for the caller to sync and close. Fails with -1. */
descriptor disk_create_unsynced(const char *path, GBytes *content, mode_t mode);

/* Makes the names in a folder as lasting as its files. */
bool disk_sync_folder(const char *path);

/* Waits for the only lock on a folder, and holds it until the result is closed. Fails with -1. */
descriptor disk_lock_folder(const char *path);

/*
 * A Maildir that only its owner can read. Mail is staged in tmp/, where no reader looks, and
 * published by a rename into new/.
 */
#pragma once

#include "mailer/disk/disk.h"

bool maildir_create(const char *maildir, GError **error);

/* Undoes as much of maildir_create as was done. It never removes mail. */
void maildir_remove(const char *maildir);

/*
 * Waits until no other process is staging mail, and keeps them out until the result is closed.
 * Fails, with -1, if mail that was staged could not be published.
 */
descriptor maildir_lock(const char *maildir, GError **error);

/* A name that no other mail has, and that sorts after those made before it. */
char *maildir_fresh_name(void);

bool maildir_stage(const char *maildir, const char *name, GBytes *content, GError **error);

/* The names of all that is staged, and where one of them is. */
GPtrArray *maildir_staged(const char *maildir);
char *maildir_staged_path(const char *maildir, const char *name);

bool maildir_publish(const char *maildir, const char *name, GError **error);
void maildir_discard(const char *maildir, const char *name);

/* Stages and publishes at once, and leaves nothing behind if it fails. */
bool maildir_deliver(const char *maildir, const char *name, GBytes *content, GError **error);

/*
 * The same for a few dozen at most, in order, in place of any that are staged under those names.
 * The contents are GBytes. If it fails, the first few may have been published.
 */
bool maildir_deliver_all(const char *maildir, const GPtrArray *names, const GPtrArray *contents,
                         GError **error);

/* Each makes all that has been staged, or published, survive a power cut. */
bool maildir_sync_staged(const char *maildir, GError **error);
bool maildir_sync_published(const char *maildir, GError **error);

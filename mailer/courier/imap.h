/*
 * A session with an IMAP server. libcurl connects, secures and logs in, and then only carries
 * bytes: its own commands mark mail as seen, cut the middle out of a long reply, and fail on one of
 * many lines. Nothing here marks or expunges a mail.
 */
#pragma once

#include "mailer/courier/settings.h"

typedef guint32 imap_uid;

struct imap *imap_open(const struct settings *settings, GError **error);
void imap_close(struct imap *imap);
DEFINE_OWNED(imap, imap_close)

/* Opens a folder, named in UTF-8. Its UIDs mean the same for as long as `validity` does. */
bool imap_select(struct imap *imap, const char *folder, guint32 *validity, GError **error);

/* Fails as imap_select would, but changes nothing. */
bool imap_examine(struct imap *imap, const char *folder, GError **error);

/* The open folder's UIDs that are above `last`, in rising order: an array of imap_uid. */
GArray *imap_uids_after(struct imap *imap, imap_uid last, GError **error);

struct excerpt {
    imap_uid uid;
    guint64 size; /* of the whole mail */
    GString *text;
};

/*
 * Up to `most` bytes of a section, such as "HEADER" or "" for all, of each mail from `first` to
 * `last` that is still there: an array of struct excerpt, by rising UID.
 */
GArray *imap_peek(struct imap *imap, imap_uid first, imap_uid last, const char *section,
                  size_t most, GError **error);

/* Moves an array of imap_uid to a folder, which is made if need be. */
bool imap_move(struct imap *imap, const GArray *uids, const char *folder, GError **error);

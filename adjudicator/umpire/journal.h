/*
 * The journal: each turn's orders in canonical form. It stays sealed until the game ends, but every
 * file shows a commitment to the seed and to each entry, so that none can be changed afterwards.
 */
#pragma once

#include "formats/value.h"
#include "keys/digest.h"
#include "keys/luck.h"

struct journal;

struct journal *journal_new(void);
void journal_free(struct journal *journal);
DEFINE_OWNED(journal, journal_free)

/* Adds the entry of a turn that has been played, and gives back any turn's: see entry.h. */
void journal_record(struct journal *journal, const struct value *entry);
GBytes *journal_entry(const struct journal *journal, int turn);

int journal_length(const struct journal *journal);

/* A hash as commitments and entries hold it. */
struct value *digest_value(struct digest digest);

struct value *journal_commitments(const struct journal *journal, const struct seed *seed);

/* The entries and their salts: for the umpire's box, and at the end for everyone. */
struct value *journal_write(const struct journal *journal);
struct journal *journal_read(const struct value *value, GError **error);

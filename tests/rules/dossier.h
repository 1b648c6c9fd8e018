/*
 * A dossier: all that one viewer can get out of the parlour's game as it stands. A secret is kept
 * if two games that differ in it give the viewer the same dossier, byte for byte.
 *
 *     play_with("Ann: move to 3,3");
 *     OWNED(dossier) one = dossier_of(2, NAMES("Bob: shoot Ann"));
 *     play_with("Ann: move to 5,3");
 *     OWNED(dossier) other = dossier_of(2, NAMES("Bob: shoot Ann"));
 *     assert_same_dossier(one, other);
 */
#pragma once

#include "tests/rules/parlour.h"

enum dossier_part {
    DOSSIER_TEXT,       /* of the report, with the answer to "rules" */
    DOSSIER_PAGE,       /* its HTML */
    DOSSIER_MAP,        /* the PNG */
    DOSSIER_BOX,        /* what a seat's box holds */
    DOSSIER_PUBLIC,     /* the file's public part, but for its commitments, which are hashes */
    DOSSIER_SUGGESTION, /* if the viewer is asked */
    DOSSIER_SUMMARY,    /* as `show --json` prints it */
    DOSSIER_ANSWERS,    /* to the probes: each refusal, or how the orders were read */
    DOSSIER_PARTS,
};

struct dossier {
    GBytes *parts[DOSSIER_PARTS];
};

/*
 * Seals the game, and reads the file with no key but the viewer's, who may be THE_PUBLIC. `probes`
 * are orders for a seat to check and not play, or NULL.
 */
struct dossier *dossier_of(int viewer, const char *const *probes);
void dossier_free(struct dossier *dossier);
DEFINE_OWNED(dossier, dossier_free)

/* The set of parts that differ. */
bits dossier_difference(const struct dossier *one, const struct dossier *other);

/* A failure prints the first lines that differ. */
void assert_same_dossier(const struct dossier *one, const struct dossier *other);

/* For a control, such as the secret's owner: the text, the page and the box all differ. */
void assert_dossiers_differ(const struct dossier *one, const struct dossier *other);

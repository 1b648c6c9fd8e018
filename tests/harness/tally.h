/* A tally of what random games have reached, so that a run which tests little cannot pass. */
#pragma once

#include "engine/rule_set.h"

enum { MAX_KINDS = 128 };

struct tally {
    /* The rule set to play by. It is the original, but its frames and verbs report here. */
    struct rule_set rules;
    const struct rule_set *original;
    struct frame_kind reporting_frames[MAX_KINDS];
    struct verb reporting_verbs[MAX_KINDS];
    int settled; /* the verb last settled, as it was before settling made another of it */

    int frames[MAX_KINDS], events[MAX_KINDS], decisions[MAX_KINDS], verbs[MAX_KINDS];
    int verbs_in_game[MAX_KINDS]; /* what steers a game, which no earlier game may affect */
    int games, questions, mails, refusals;
    int replies;      /* mails from a seat that was waited for in the middle of a chain */
    int twins;        /* answers whose outcome was compared under two different deals */
    bool has_secrets; /* so that there should be some */

    /* What else a game wants reached, if anything: their names, and which an event shows, or 0. */
    const struct domain *feat_names;
    int (*feat_of)(const struct view *view, const struct record *event);
    int feats[MAX_KINDS];
};

struct tally *tally_new(const struct rule_set *rules);
DEFINE_OWNED(tally, g_free)

/* What was never reached, a line for each: "the verb sneak". Empty if everything was. */
char *tally_gaps(const struct tally *tally);

/* The totals, in one line. */
char *tally_summary(const struct tally *tally);

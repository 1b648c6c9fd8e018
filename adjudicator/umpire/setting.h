/* The terms on which a game is to be played, and the content and scenario that they come to. */
#pragma once

#include "engine/rule_set.h"
#include "umpire/instalment.h"

struct game_terms {
    const struct rule_set *rules;
    const char *scenario;       /* NULL for the first that the pack lists */
    const char *const *options; /* its fields, as "name=value" or "name"; ends with or is NULL */
    const char *pack_name;      /* a user's pack: what errors call it, or NULL for the house pack */
    GBytes *pack;
    const char *seed; /* NULL for a secret one */
    int deadline;
    int player_count;
    const char *const *players; /* addresses, or "auto" */
    struct instalment instalment;
};

struct setting {
    void *content;
    int scenario;
};

/* Refuses a faulty pack, a scenario or option that it lacks, and the wrong number of players. */
struct setting *setting_for(const struct game_terms *terms, GError **error);

/* A pack by itself, and the scenario that it starts by default. NULL `document` is the house's. */
struct setting *setting_of_pack(const struct rule_set *rules, const struct value *document,
                                GError **error);

/* The same for the terms' pack. Their scenario, options and players are not looked at. */
struct setting *whole_pack(const struct game_terms *terms, GError **error);

void setting_free(struct setting *setting);
DEFINE_OWNED(setting, setting_free)

/*
 * A fuzz target gives any bytes to one of the parsers, and aborts if a promise is broken. The same
 * target runs under libFuzzer, and in `make test`. See docs/fuzzing.md.
 */
#pragma once

#include "idioms/failure.h"

struct target {
    const char *name;

    /* Returns whether the input was accepted. A NUL follows it, and it may hold others. */
    bool (*attempt)(const char *input, size_t size);

    /* Adds the seeds that can be made from the samples and the docs. May be NULL. */
    void (*sow)(GPtrArray *seeds);

    const char *vocabulary; /* a glob: the source files whose strings make the dictionary */
    bool is_headed; /* an input's first line begins with a game's name, and is not mutated */

    /*
     * Makes a small change in its own way, or returns false to leave that to others. May be NULL.
     */
    bool (*mutate)(GString *input, GRand *luck);
};

extern const struct target config_target, dates_target, game_file_target, orders_target,
    pack_target, replies_target, requests_target, roster_target;

extern const struct target *const all_targets[8];

/* The paths of the inputs that are kept for it. */
GPtrArray *kept_inputs(const struct target *target);

/* Its first line, without the newline. `body` is set to the rest. */
char *heading_of(const char *input, const char **body);

/* False if it has had this gist before. Many mutations come to the same, and playing is slow. */
bool is_novel(const char *gist);

/* These are promises that several targets hold their parsers to. */

/* An error is set just when the input is refused, and it names a cause. Returns `accepted`. */
static inline bool promise_verdict(bool accepted, const GError *error)
{
    g_assert_true(accepted == (error == NULL));
    g_assert_true(!error || (*error->message && g_utf8_validate(error->message, -1, NULL)));
    return accepted;
}

/* It is UTF-8, with nothing in it that a terminal would act on. */
void promise_printable(const char *text);

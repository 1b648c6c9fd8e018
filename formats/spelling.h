/* How far apart two words are, for guessing what a misspelt one was meant to be. */
#pragma once

enum { MAX_SPELLING = 64 };

/*
 * The fewest letters added, dropped, changed, or swapped with a neighbour, that turn one word into
 * the other. A letter is a byte, and ASCII case makes no difference. Past MAX_SPELLING bytes, two
 * words that differ at all count as differing in every letter.
 */
int spelling_distance(const char *a, const char *b);

/* A search for what was meant. Begin with {.typed = word}, and show it each word that there is. */
struct hint {
    const char *typed;
    const char *meant; /* the nearest so far, or NULL while none is near enough */
    int distance;
};

void hint_consider(struct hint *hint, const char *word);

/* To end a message with: `. Did you mean "life"?`, or nothing. Free it with g_free. */
char *hint_text(const struct hint *hint);

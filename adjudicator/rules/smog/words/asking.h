/* What the wordings of requests share. */
#pragma once

#include "rules/smog/decisions.h"
#include "rules/smog/player/suggest.h"
#include "rules/smog/words/voice.h"

/* The viewer's question, with its parts ready to be put in a sentence. */
struct asking {
    const struct voice *voice;
    const struct view *view;
    struct story *story;
    figure_id figure;
    const char *who;
    const struct threat *threat; /* the body as a reaction has it */
    const struct chore *chore;   /* and as the others have */
};

#define SAY(...) voice_text(it->voice, __VA_ARGS__)

static inline void show(const struct asking *it, const char *orders)
{
    g_string_assign(story_begin(it->story, BLOCK_ORDERS), orders);
}

static inline void show_suggestion(const struct asking *it)
{
    smog_suggest(it->view, story_begin(it->story, BLOCK_ORDERS));
}

static inline void add_line(GString *orders, const char *line)
{
    g_string_append_printf(orders, "%s%s", orders->len > 0 ? "\n" : "", line);
}

/* preliminaries.c */
void smog_request_muster(const struct asking *it);
void smog_request_deployment(const struct asking *it);
void smog_request_betrayal(const struct asking *it);
void smog_request_traitor(const struct asking *it);
void smog_request_tie(const struct asking *it);
void smog_request_precedence(const struct asking *it);

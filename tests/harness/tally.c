#include "tests/harness/tally.h"

/* The rules are the first member of their tally. */
static struct tally *tally_of(const struct view *view)
{
    return (struct tally *)view->rules;
}

static enum flow run_and_report(struct play *play, void *body)
{
    struct tally *tally = tally_of(&play->view);
    int kind = play->frames[play->depth - 1].record.kind;
    guint told = play->events->len;
    enum flow flow = tally->original->frames[kind].run(play, body);

    if (play->view.viewer != THE_UMPIRE)
        return flow;

    tally->frames[kind]++;
    for (; told < play->events->len; told++) {
        const struct record *event = &g_array_index(play->events, struct event, told).record;

        tally->events[event->kind]++;
        if (tally->feat_of)
            tally->feats[tally->feat_of(&play->view, event)]++;
    }
    return flow;
}

static bool settle_and_report(const struct choice *choice, struct command *command,
                              struct refusal *refusal)
{
    struct tally *tally = tally_of(choice->view);
    int verb = command->record.kind;
    bool possible = tally->original->verbs[verb].settle(choice, command, refusal);

    if (possible)
        tally->settled = verb;
    return possible;
}

struct tally *tally_new(const struct rule_set *rules)
{
    struct tally *tally = g_new0(struct tally, 1);

    tally->original = rules;
    tally->rules = *rules;
    tally->rules.frames = tally->reporting_frames;
    tally->rules.verbs = tally->reporting_verbs;
    for (int kind = 0; rules->frames[kind].kind.name; kind++) {
        tally->reporting_frames[kind] = rules->frames[kind];
        tally->reporting_frames[kind].run = run_and_report;
    }
    for (int kind = 0; rules->verbs[kind].kind.name; kind++) {
        tally->reporting_verbs[kind] = rules->verbs[kind];
        if (rules->verbs[kind].settle)
            tally->reporting_verbs[kind].settle = settle_and_report;
    }
    return tally;
}

static void list_gaps(const char *noun, struct kinds kinds, const int *counts, GString *gaps)
{
    for (int kind = 0; kind_at(kinds, kind)->name; kind++) {
        if (counts[kind] == 0)
            g_string_append_printf(gaps, "the %s %s\n", noun, kind_at(kinds, kind)->name);
    }
}

char *tally_gaps(const struct tally *tally)
{
    const struct rule_set *rules = tally->original;
    GString *gaps = g_string_new(NULL);

    list_gaps("frame", KINDS(rules->frames), tally->frames, gaps);
    list_gaps("event", KINDS(rules->events), tally->events, gaps);
    list_gaps("decision", KINDS(rules->decisions), tally->decisions, gaps);

    /* A reserve answers nothing, and so is never given. */
    for (int kind = 0; rules->verbs[kind].kind.name; kind++) {
        if (rules->verbs[kind].answers && tally->verbs[kind] == 0)
            g_string_append_printf(gaps, "the verb %s\n", rules->verbs[kind].kind.name);
    }
    for (int feat = 1; tally->feat_names && feat <= tally->feat_names->most; feat++) {
        if (tally->feat_names->words[feat] && tally->feats[feat] == 0)
            g_string_append_printf(gaps, "%s\n", tally->feat_names->words[feat]);
    }
    if (tally->refusals == 0)
        g_string_append(gaps, "a refused mail\n");
    if (tally->replies == 0)
        g_string_append(gaps, "a reply in the middle of a chain\n");
    if (tally->has_secrets && tally->twins == 0)
        g_string_append(gaps, "a deal that differs\n");
    return g_string_free(gaps, false);
}

char *tally_summary(const struct tally *tally)
{
    return g_strdup_printf("%d games, %d questions, %d answers under two deals, %d mails "
                           "(%d refused, %d in mid-chain)",
                           tally->games, tally->questions, tally->twins, tally->mails,
                           tally->refusals, tally->replies);
}

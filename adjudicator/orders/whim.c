#include "orders/whim.h"

#include "engine/rule_set.h"

enum { MAX_VERBS = 64, MAX_DECISIONS = 32 };
enum { FILLINGS = 24 }; /* tried on one verb, at most */

struct answers {
    int count;
    uint8_t verbs[MAX_VERBS];
};

struct whims {
    struct blank *blanks[MAX_VERBS];
    struct answers answers[MAX_DECISIONS];
};

struct whims *whims_new(const struct view *opening)
{
    const struct rule_set *rules = opening->rules;
    struct whims *whims = g_new0(struct whims, 1);

    for (uint8_t i = 0; rules->verbs[i].phrase; i++) {
        const struct verb *verb = &rules->verbs[i];

        g_assert(i < MAX_VERBS);
        whims->blanks[i] = blanks_of(opening, verb->phrase, verb->kind.shape);
        for (int decision = 0; decision < MAX_DECISIONS; decision++) {
            struct answers *answers = &whims->answers[decision];

            if (verb->answers & BIT(decision))
                answers->verbs[answers->count++] = i;
        }
    }
    return whims;
}

void whims_free(struct whims *whims)
{
    for (int i = 0; whims && i < MAX_VERBS; i++)
        blanks_free(whims->blanks[i]);
    g_free(whims);
}

static bool are_alike(const struct refusal *one, const struct refusal *other)
{
    return one->reason == other->reason && one->who == other->who && one->whom == other->whom &&
           one->thing == other->thing && one->place == other->place;
}

/* A verb that is refused in the same words twice running is seldom refused for its details. */
static bool try_verb(const struct whims *whims, struct author *author, int verb, bool dogged,
                     struct command *command)
{
    const struct view *view = author->view;
    const struct verb *kind = &view->rules->verbs[verb];
    const struct choice choice = {view, .curt = true};
    struct refusal last = {.reason = -1};

    for (int i = 0; i < FILLINGS; i++) {
        struct refusal refusal = {0};

        if (!fill_answer(author, whims->blanks[verb], verb, command))
            continue;
        if (kind->settle(&choice, command, &refusal))
            return true;
        if (!dogged && are_alike(&refusal, &last))
            break;
        last = refusal;
    }
    return false;
}

static bool try_verbs(const struct whims *whims, struct author *author, bool dogged,
                      struct command *command)
{
    struct answers untried = whims->answers[author->view->asked.decision.kind];

    while (untried.count > 0) {
        int index = any_below(author, untried.count);

        if (try_verb(whims, author, untried.verbs[index], dogged, command))
            return true;
        untried.verbs[index] = untried.verbs[--untried.count];
    }
    return false;
}

bool whim(const struct whims *whims, struct author *author, struct command *command)
{
    return try_verbs(whims, author, false, command) || try_verbs(whims, author, true, command);
}

/* A campaign carries only the score, and these words for its chronicle. */
#include "engine/carry_over.h"
#include "rules/darkage/words/words.h"

static void recount(const struct view *view, const char *const *names, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    FOR_EACH_SEAT (seat, view) {
        company left = company_of(view, seat) & company_where(view, is_fit);

        story_sentence(story, "%s's %s destroyed %d PV, and %s walked away.", names[seat],
                       force_of(view, seat)->name, darkage_score(view, seat),
                       left ? company_words(voice, left, " and ") : "not one");
    }
}

const struct carry_over darkage_campaign = {.recount = recount};

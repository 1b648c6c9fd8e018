/* A campaign carries only the score, and these words for its chronicle. */
#include "engine/carry_over.h"
#include "rules/alkemy/words/words.h"

static void recount(const struct view *view, const char *const *names, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    FOR_EACH_SEAT (seat, view) {
        company fallen = company_of(view, seat) & company_where(view, is_fallen);

        story_sentence(story, "%s, as %s, ended with %d VP and %s, having lost %s.", names[seat],
                       seat == 1 ? "Green" : "Yellow", score_of(view, seat),
                       voice_count(voice, alkemy_manholes_held(view, seat), "manhole"),
                       fallen ? company_words(voice, fallen, " and ") : "nobody");
    }
}

const struct carry_over alkemy_campaign = {.recount = recount};

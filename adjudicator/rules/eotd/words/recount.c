/* A campaign carries only the score, and these words for its chronicle. */
#include "engine/carry_over.h"
#include "rules/eotd/words/words.h"

static void recount(const struct view *view, const char *const *names, struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    figure_id ripper = eotd_ripper(view);
    company fallen = company_where(view, is_fallen) & ~ONLY_FIGURE(ripper);

    story_sentence(
        story, "%s was the Ripper, and took %d of the %d harvests that he needed%s.",
        names[RIPPERS_SEAT], eotd_state(view)->harvests, eotd_scenario(view)->harvests,
        is_fallen(view, ripper)
            ? voice_text(voice, " before %s's detectives brought him down", names[DETECTIVES_SEAT])
            : "");
    if (fallen)
        story_sentence(story, "%s did not see the dawn.",
                       voice_capital(voice, company_words(voice, fallen, " and ")));
}

const struct carry_over eotd_campaign = {.recount = recount};

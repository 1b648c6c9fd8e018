/* Putting a fighter on the table once the battle has begun. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/paths.h"

enum { PLACING_BEGUN, PLACING_ANSWERED };
const struct domain necro_placing_steps = WORDS("step", "begun", "answered");

/* Somebody whom the placer could not see may be there already. */
static enum flow put_down(struct play *play, const struct placing *it, spot_id wanted)
{
    necro_enter(play, it, necro_free_spot(&play->view, it->who, point_of(wanted)));
    necro_keep_watch(play);
    return finish(play, 0);
}

enum flow necro_run_placing(struct play *play, void *body)
{
    const struct placing *it = body;
    struct prompt prompt = {it->who, it->entrance, it->blip, it->viewer};

    if (step_of(play) == PLACING_ANSWERED)
        return put_down(play, it, deed_given(play)->way.place);
    fighter_in(play, it->who)->announced =
        it->entrance == FLUSHED_OUT || it->entrance == REINFORCED;
    if (!it->wish)
        return ask(play, PLACING_ANSWERED,
                   (struct question){it->by, NOBODY,
                                     record_of(DECISION(placing), &prompt, sizeof prompt)});

    OWNED(play) known = play_as_seen(play, it->by);
    return put_down(play, it, necro_entry_spot(&known->view, &prompt, it->wish));
}

/* Tactics cards. */
#include "rules/necromunda/frames/frames.h"

bool necro_holds_card(const struct view *view, seat_id seat)
{
    return necro_gift(view, seat) && !crew_of(view, seat)->card_played;
}

void necro_heed_card(struct play *play, seat_id seat)
{
    figure_id who = deed_given(play)->party[0];

    if (verb_given(play) != VERB(play_card))
        return;
    fighter_in(play, who)->carded = true;
    crew_in(play, seat)->card_played = true;
    necro_tell_apart(play, necro_witnesses(&play->view, who),
                     RECORD(EVENT(carded), carded, seat, who), RECORD(EVENT(carded), carded, seat));
}

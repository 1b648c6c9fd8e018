/* How the sides are drawn up, and how fighters come onto the table: by blips, or at its edge. */
#include "rules/necromunda/words/teller.h"

static const char *siding_words(struct teller *teller, const struct sided *sided)
{
    const char *gang = gang_words(teller->voice, sided->attacker);

    if (sided->by == BY_SELECTOR)
        return WORDS_OF("%s picked this fight, and attacks.", gang);
    if (sided->by == BY_RANDOM)
        return WORDS_OF("%s attacks, by a roll of the die.", gang);
    if (sided->by == BY_CREW_RATING)
        return WORDS_OF("%s brought the cheaper crew, and attacks.", gang);
    return WORDS_OF("%s is rated lower, %d to %d, and attacks.", gang,
                    sided->ratings[sided->attacker - 1],
                    sided->ratings[rival_of(sided->attacker) - 1]);
}

static const char *card_words(struct teller *teller, const struct carded *carded)
{
    const struct view *view = teller->voice->view;
    const struct card *card = &pack_of(view)->cards[gang_of(view, carded->seat)->card_number - 1];

    return WORDS_OF("%s played %s: %s for %s.", gang_words(teller->voice, carded->seat), card->name,
                    card->gives, carded->who ? NAME(carded->who) : "somebody unseen");
}

static void tell_arming(struct teller *teller, const struct armed *armed)
{
    const struct character *character = necro_character(teller->voice->view, armed->who);

    if (character->loadout_count > 1)
        necro_deed(
            teller, armed->who,
            WORDS_OF("turned up with %s",
                     necro_kit_list(teller->voice, &character->loadouts[armed->loadout].kit)));
}

static void tell_placing(struct teller *teller, const struct placed *placed)
{
    const struct view *view = teller->voice->view;
    const char *place = place_words(teller->voice, placed->place);
    const char *flat = placed->pinned ? ", Pinned" : "";
    figure_id who = placed->who;

    if (placed->entrance == DEPLOYED && scenario_of(view)->placement && !is_npc(view, who))
        necro_deed(teller, who, WORDS_OF("started at %s", place));
    else if (placed->entrance == BROKE_OFF)
        necro_deed(teller, who, WORDS_OF("crawled out of %s to %s", NAME(placed->blip), place));
    else if (placed->entrance == SPRANG)
        necro_deed(teller, who,
                   WORDS_OF("burst out of %s at %s%s", NAME(placed->blip), place, flat));
    else if (placed->entrance == FLUSHED_OUT)
        necro_deed(teller, who, WORDS_OF("was caught flat at %s", place));
    else if (placed->entrance == REINFORCED)
        necro_deed(teller, who,
                   WORDS_OF("came in at %s%s", place,
                            placed->by == seat_of(view, who) ? "" : ", where the enemy chose"));
    if (teller->idler == placed->blip)
        teller->idler = NOBODY;
}

static const char *exposure_words(struct teller *teller, const struct exposed *exposed)
{
    static const char *const verbs[] = {
        [BY_SIGHT] = "got a look at", [BY_HIT] = "hit", [BY_SCAN] = "got a reading on"};
    const char *haul = exposed->die ? WORDS_OF("D3 fighters: %d", exposed->die)
                                    : "the last blip, so all who were left";

    return WORDS_OF("%s %s %s at %s (%s).", exposed->by ? NAME(exposed->by) : "Somebody unseen",
                    verbs[exposed->how], NAME(exposed->blip),
                    place_words(teller->voice, exposed->place), haul);
}

static const char *summons_words(struct teller *teller, const struct summoned *summoned)
{
    return WORDS_OF("boots rang on the ladders: %s for %s (D3: %d).",
                    voice_count(teller->voice, summoned->count, "more fighter"),
                    gang_words(teller->voice, summoned->seat), summoned->die);
}

bool necro_tell_entrance(struct teller *teller, const struct record *event)
{
    const struct goaded *goaded = BODY(goaded, event);
    const struct pooled *pooled = BODY(pooled, event);

    switch (event->kind) {
    case EVENT(sided):
        necro_sentence(teller, siding_words(teller, BODY(sided, event)));
        return true;
    case EVENT(goaded):
        necro_sentence(teller, WORDS_OF("%s is outrated by %d, and has something to prove.",
                                        gang_words(teller->voice, goaded->seat), goaded->gap));
        return true;
    case EVENT(carded):
        necro_sentence(teller, card_words(teller, BODY(carded, event)));
        return true;
    case EVENT(armed):
        tell_arming(teller, BODY(armed, event));
        return true;
    case EVENT(placed):
        tell_placing(teller, BODY(placed, event));
        return true;
    case EVENT(exposed):
        necro_sentence(teller, exposure_words(teller, BODY(exposed, event)));
        return true;
    case EVENT(lifted):
        if (BODY(lifted, event)->empty)
            necro_deed(teller, BODY(lifted, event)->blip, "was only rats");
        return true;
    case EVENT(summoned):
        necro_sentence(teller, summons_words(teller, BODY(summoned, event)));
        return true;
    case EVENT(pooled):
        necro_sentence(teller,
                       WORDS_OF("%s joined %s pool.", pooled->who ? NAME(pooled->who) : "One",
                                voice_owner(teller->voice, pooled->seat)));
        return true;
    default:
        return false;
    }
}

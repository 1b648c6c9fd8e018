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
                    sided->ratings[index_for(sided->attacker)],
                    sided->ratings[1 - index_for(sided->attacker)]);
}

static const char *card_words(struct teller *teller, const struct carded *carded)
{
    const struct view *view = teller->voice->view;
    int number = carded->seat ? gang_of(view, carded->seat)->card_number : 0;

    if (!number)
        return "";

    const struct card *card = &pack_of(view)->cards[number - 1];
    return WORDS_OF("%s played %s: %s for %s.", gang_words(teller->voice, carded->seat), card->name,
                    card->gives, carded->who ? NAME(carded->who) : "somebody unseen");
}

static void tell_arming(struct teller *teller, const struct armed *armed)
{
    const struct character *character = necro_character(teller->voice->view, armed->who);

    if (character && character->loadout_count > 1)
        necro_deed(
            teller, armed->who,
            WORDS_OF("turned up with %s",
                     necro_kit_list(teller->voice, &character->loadouts[armed->loadout].kit)));
}

/* Those who come on together make one sentence, with their places in brackets. */
static void tell_placing(struct teller *teller, const struct placed *placed)
{
    const struct view *view = teller->voice->view;
    figure_id who = placed->who;
    const char *place = WORDS_OF("at %s", point_text(rounded_point(point_of(placed->place))).text);
    const char *deeds[] = {
        [DEPLOYED] = "took up position",
        [BROKE_OFF] = WORDS_OF("broke off from %s", NAME(placed->blip)),
        [SPRANG] =
            WORDS_OF("%s out of %s", placed->pinned ? "crawled" : "burst", NAME(placed->blip)),
        [FLUSHED_OUT] = "got caught flat",
        [REINFORCED] =
            placed->by == seat_of(view, who) ? "came in" : "came in where the enemy chose",
    };

    if (placed->entrance == DEPLOYED && (!scenario_of(view)->placement || is_npc(view, who)))
        return;
    teller->asides[who] =
        teller->asides[who] ? WORDS_OF("%s; %s", place, teller->asides[who]) : place;
    necro_deed(teller, who, deeds[placed->entrance]);
    teller->idle &= teller->active != placed->blip;
}

/* One who fires is no longer hidden, so a hit that comes from nobody is a hazard's. */
static void tell_exposure(struct teller *teller, const struct exposed *exposed)
{
    static const char *const verbs[] = {
        [BY_SIGHT] = "got a look at", [BY_HIT] = "hit", [BY_SCAN] = "got a reading on"};
    const char *die = exposed->die ? WORDS_OF("D3: %d", exposed->die) : "the last blip";
    const char *deed = WORDS_OF("%s %s (%s)", verbs[exposed->how], NAME(exposed->blip), die);

    if (exposed->by)
        necro_deed(teller, exposed->by, deed);
    else if (exposed->how == BY_HIT)
        necro_deed(teller, exposed->blip, WORDS_OF("floundered into view (%s)", die));
    else
        necro_sentence(teller, WORDS_OF("Somebody unseen %s.", deed));
}

static const char *summons_words(struct teller *teller, const struct summoned *summoned)
{
    return WORDS_OF("%s drew %s (D3: %d).", gang_words(teller->voice, summoned->seat),
                    voice_count(teller->voice, summoned->count, "reinforcement"), summoned->die);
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
        tell_exposure(teller, BODY(exposed, event));
        return true;
    case EVENT(lifted):
        if (BODY(lifted, event)->empty)
            necro_deed(teller, BODY(lifted, event)->blip, "turned out to be rats");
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

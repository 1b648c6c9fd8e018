/* What figures do in their activations, but for attacks and tests. */
#include "rules/necromunda/words/teller.h"

static const char *gait_words(struct teller *teller, const struct moved *move)
{
    static const char *const gaits[] = {
        [WALKED] = "moved",           [CRAWLED] = "crawled",      [CHARGED] = "charged",
        [FELL_SHORT] = "charged",     [RETREATED] = "backed off", [RAN_BROKEN] = "ran",
        [RAN_ABLAZE] = "ran burning", [ADVANCED] = "closed in",   [WITHDREW] = "shrank back",
        [TOOK_COVER] = "scurried",    [WANDERED] = "wandered",    [REGROUPED] = "edged",
        [RAN_OFF] = "bolted",
    };
    const struct view *view = teller->voice->view;

    if (move->gait == WALKED && is_blip(view, move->who))
        return "drifted";
    return move->gait == WALKED && scenario_of(view)->darkness ? "crept" : gaits[move->gait];
}

/* Two plain moves in a row are told as one. */
static struct moved joined_move(struct teller *teller, struct moved move)
{
    while (comes_next(teller, EVENT(moved))) {
        const struct moved *more = BODY(moved, teller->next);

        if (more->who != move.who || more->gait != move.gait || move.rolled || move.stopped)
            break;
        move.track = (struct track){
            2, {move.track.spots[0], track_end(&more->track)}, move.track.cost + more->track.cost};
        move.stopped = more->stopped;
        teller->next++;
    }
    return move;
}

static const char *charge_words(struct teller *teller, const struct moved *move)
{
    const char *die = move->rolled ? WORDS_OF(" (D3: %d)", move->rolled) : "";

    if (move->gait == CHARGED && necro_soon(teller, EVENT(struck), move->who))
        return WORDS_OF("charged %s%s", length_words(teller->voice, move->track.cost), die);
    if (move->gait == CHARGED)
        return WORDS_OF("charged %s into %s%s", length_words(teller->voice, move->track.cost),
                        NAME(move->toward), die);
    return WORDS_OF("rushed at %s and fell short%s, at %s", NAME(move->toward), die,
                    place_words(teller->voice, track_end(&move->track)));
}

static void tell_move(struct teller *teller, struct moved move)
{
    const char *die = move.rolled ? WORDS_OF(" (rolled %d)", move.rolled) : "";

    if (move.toward && (move.gait == CHARGED || move.gait == FELL_SHORT))
        necro_deed(teller, move.who, charge_words(teller, &move));
    else if (move.track.count < 2 || move.track.cost == 0 ||
             (move.track.cost < INCH / 4 && move.rolled))
        necro_deed(teller, move.who, WORDS_OF("got nowhere%s", die));
    else
        necro_deed(teller, move.who,
                   WORDS_OF("%s %s%s", gait_words(teller, &move),
                            move_words(teller->voice, &move.track), die));
    if (move.stopped)
        necro_deed(teller, move.who, "pulled up short of somebody in the dark");
}

static void tell_turn(struct teller *teller, const struct turned *turned)
{
    necro_deed(teller, turned->who, WORDS_OF("faced %s", facing_words(turned->facing)));
    teller->only_turned = !teller->deeds[teller->deed_count - 1].aside;
}

/* It is not worth telling of one who then attacks. */
static void tell_hiding(struct teller *teller, figure_id who)
{
    teller->in_view |= ONLY_FIGURE(who);
    if (!comes_next(teller, EVENT(vanished)) && !is_down(teller->voice->view, who) &&
        !necro_soon(teller, EVENT(fired), who) && !necro_soon(teller, EVENT(struck), who))
        necro_deed(teller, who, "took to the shadows");
}

/* One that soon shows again in the same place has as good as stayed in view. */
static void tell_vanishing(struct teller *teller, const struct glimpsed *glimpse)
{
    const struct record *revealed = necro_soon(teller, EVENT(revealed), glimpse->who);
    const struct record *sighted = necro_soon(teller, EVENT(sighted), glimpse->who);
    spot_id again = sighted ? BODY(glimpsed, sighted)->place : NOWHERE;

    if (revealed && !sighted)
        again = BODY(revealed, revealed)->place;
    teller->in_view |= ONLY_FIGURE(glimpse->who);
    if (again != glimpse->place)
        necro_unseen_deed(teller, glimpse->who, "melted into the dark");
}

static void tell_showing(struct teller *teller, figure_id who, const char *deed, spot_id place)
{
    if (!is_readers(teller->voice->view, who) && !(teller->in_view & ONLY_FIGURE(who)))
        necro_deed(teller, who, WORDS_OF("%s at %s", deed, place_words(teller->voice, place)));
}

static void tell_revealing(struct teller *teller, const struct revealed *revealed)
{
    if (revealed->how == BY_SCANNER)
        necro_deed(
            teller, revealed->who,
            WORDS_OF("showed on a scanner at %s", place_words(teller->voice, revealed->place)));
    else
        tell_showing(teller, revealed->who, "broke cover", revealed->place);
}

static const char *handling_words(struct teller *teller, const struct handled *handled)
{
    static const char *const verbs[] = {
        [OPENED] = "hauled open",        [SHUT] = "slammed",
        [HACKED] = "hacked the lock of", [FORCED] = "forced",
        [GRABBED] = "made off with",     [JAMMED] = "found something in the way of",
    };
    return WORDS_OF("%s %s", verbs[handled->how], piece_words(teller->voice, handled->piece));
}

/* Everyone knows whose activation it is, even if they cannot see it. */
static void tell_handling(struct teller *teller, const struct handled *handled)
{
    const char *deed = handling_words(teller, handled);

    if (handled->who)
        necro_deed(teller, handled->who, deed);
    else if (teller->active)
        necro_unseen_deed(teller, teller->active, deed);
    else
        necro_sentence(teller, WORDS_OF("somebody unseen %s.", deed));
}

static void tell_behaviour(struct teller *teller, const struct behaved *behaved)
{
    const struct view *view = teller->voice->view;

    if (!is_npc(view, behaved->who))
        return;

    int table = necro_character(view, behaved->who)->conduct.table;
    const struct behaviour_row *row = &pack_of(view)->behaviours[table].rows[behaved->row];
    const char *earlier = teller->asides[behaved->who];
    const char *lead = earlier ? WORDS_OF("%s; then", earlier) : "then";

    if (behaved->dice[0])
        lead = WORDS_OF("rolled %d%s:", behaved->dice[0] + behaved->dice[1],
                        behaved->desperate ? ", desperate" : "");
    teller->asides[behaved->who] = WORDS_OF("%s row %s", lead, row->roll);
}

static const char *special_words(struct teller *teller, const struct performed *performed)
{
    static const char *const deeds[] = {[SPECIAL_FLEE] = "panicked",
                                        [SPECIAL_SCREAM] = "screamed",
                                        [SPECIAL_PATCH_UP] = "bound up a wound"};

    if (!is_npc(teller->voice->view, performed->who))
        return "acted";

    const struct special_action *special =
        &necro_character(teller->voice->view, performed->who)->conduct.specials[performed->special];
    struct special_action plain = {.does = special->does};

    if (g_ascii_strcasecmp(special_name(special), special_name(&plain)) == 0)
        return deeds[special->does];
    return WORDS_OF("used %s", special->name);
}

static const char *following_words(struct teller *teller, const struct led *led)
{
    company followers = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(led->followers); i++)
        followers |= led->followers[i] ? ONLY_FIGURE(led->followers[i]) : 0;
    if (!followers)
        return "whistled for company";
    return WORDS_OF("called on %s", company_words(teller->voice, followers, " and "));
}

/* Those that the attack's own step does not tell. */
static void tell_fall(struct teller *teller, const struct fell *fall)
{
    static const char *const fates[] = {[WENT_DOWN] = "went Down",
                                        [WENT_OUT] = "went Out of Action",
                                        [LEFT_THE_BATTLE] = "slunk off home",
                                        [LED_TO_SAFETY] = "got away to safety"};

    if (fall->fate == LED_TO_SAFETY && fall->by)
        necro_deed(teller, fall->by, WORDS_OF("hustled %s to safety", NAME(fall->who)));
    else
        (fall->place ? necro_deed : necro_unseen_deed)(teller, fall->who, fates[fall->fate]);
}

/* Of an event that says only who, or NULL. */
static const char *plain_deed(int kind)
{
    static const char *const deeds[] = {
        [EVENT(aimed)] = "took aim",           [EVENT(scanned)] = "swept the area with a scanner",
        [EVENT(pinned)] = "hit the deck",      [EVENT(broke)] = "broke",
        [EVENT(rallied)] = "rallied",          [EVENT(doused)] = "beat out the flames",
        [EVENT(despaired)] = "grew desperate",
    };
    return (size_t)kind < G_N_ELEMENTS(deeds) ? deeds[kind] : NULL;
}

bool necro_tell_deed(struct teller *teller, const struct record *event)
{
    figure_id who = BODY(noted, event)->who;

    switch (event->kind) {
    case EVENT(activated):
        necro_end_activation(teller);
        teller->active = who;
        teller->idle = true;
        break;
    case EVENT(led):
        necro_deed(teller, who, following_words(teller, BODY(led, event)));
        break;
    case EVENT(hid):
        tell_hiding(teller, who);
        break;
    case EVENT(vanished):
        tell_vanishing(teller, BODY(glimpsed, event));
        break;
    case EVENT(sighted):
        tell_showing(teller, who, "loomed out of the dark", BODY(glimpsed, event)->place);
        break;
    case EVENT(revealed):
        tell_revealing(teller, BODY(revealed, event));
        break;
    case EVENT(stood): /* others get up only by being Engaged, which is told as a fight */
        if (!teller->active || who == teller->active)
            necro_deed(teller, who, "got up");
        break;
    case EVENT(moved):
        tell_move(teller, joined_move(teller, *BODY(moved, event)));
        break;
    case EVENT(turned):
        tell_turn(teller, BODY(turned, event));
        break;
    case EVENT(handled):
        tell_handling(teller, BODY(handled, event));
        break;
    case EVENT(behaved):
        tell_behaviour(teller, BODY(behaved, event));
        break;
    case EVENT(performed):
        necro_deed(teller, who, special_words(teller, BODY(performed, event)));
        break;
    case EVENT(revived):
        necro_unseen_deed(teller, who, "came round");
        break;
    case EVENT(fell):
        tell_fall(teller, BODY(fell, event));
        break;
    default:
        if (!plain_deed(event->kind))
            return false;
        necro_deed(teller, who, plain_deed(event->kind));
    }
    return true;
}

/* Attacks, and all else that hurts. */
#include "rules/necromunda/words/teller.h"

static void add_dice(struct teller *teller, const char *dice)
{
    teller->showed_dice = true;
    teller->exchange.dice =
        WORDS_OF("%s %s.", teller->exchange.dice, voice_capital(teller->voice, dice));
}

static void add_upshot(struct teller *teller, const char *sentence)
{
    teller->exchange.upshot = WORDS_OF("%s %s", teller->exchange.upshot, sentence);
}

/* A blast's victims each have their own dice. */
static void add_dice_for(struct teller *teller, figure_id who, const char *dice)
{
    add_dice(teller, who == teller->exchange.target ? dice : WORDS_OF("%s: %s", NAME(who), dice));
    teller->exchange.target = who;
}

static void take_toll(struct teller *teller, figure_id who, enum toll toll)
{
    teller->exchange.tolls[who] = MAX(teller->exchange.tolls[who], toll);
}

static const char *fate_words(struct teller *teller, figure_id who)
{
    static const char *const tolls[TOLLS] = {[LOST_A_WOUND] = "lost a Wound",
                                             [FLESH_WOUNDED] = "took a Flesh Wound",
                                             [PUT_DOWN] = "went Down",
                                             [PUT_OUT] = "went Out of Action"};
    const struct exchange *exchange = &teller->exchange;
    enum toll toll = exchange->tolls[who];
    struct litany fates = {0};

    recite(&fates, tolls[toll]);
    if (toll < PUT_DOWN && exchange->pinned & ONLY_FIGURE(who))
        recite(&fates, toll > SHRUGGED ? "hit the deck" : "hit the deck unhurt");
    if (toll < PUT_OUT && exchange->ablaze & ONLY_FIGURE(who))
        recite(&fates, "caught fire");
    if (toll == SHRUGGED && fates.count == 0)
        recite(&fates, "shrugged it off");
    return fates.count
               ? WORDS_OF(" %s %s.", NAME(who), litany_words(teller->voice, &fates, " and "))
               : "";
}

void necro_end_exchange(struct teller *teller)
{
    static const char *const outcomes[TOLLS] = {NULL,      "no harm", "wounded",
                                                "wounded", "Down",    "Out"};
    const struct exchange *exchange = &teller->exchange;
    const struct view *view = teller->voice->view;
    const char *fates = "";
    enum toll worst = UNTOUCHED;

    if (!exchange->opening)
        return;
    FOR_EACH_FIGURE (who, view) {
        fates = WORDS_OF("%s%s", fates, fate_words(teller, who));
        worst = MAX(worst, exchange->tolls[who]);
    }

    struct row row = {.side = exchange->who ? seat_of(view, exchange->who) : NOBODY,
                      .note = worst ? outcomes[worst] : exchange->outcome,
                      .telling = worst > SHRUGGED};
    if (worst <= SHRUGGED && (exchange->pinned || exchange->ablaze))
        row.note = exchange->ablaze ? "ablaze" : "Pinned";
    story_step(teller->story, row, "%s%s%s", exchange->opening, fates, exchange->upshot);
    if (*exchange->dice)
        story_detail(teller->story, "[%s]", exchange->dice + 1);
    teller->exchange = (struct exchange){0};
}

static void open_exchange(struct teller *teller, figure_id who, figure_id target, const char *words)
{
    necro_end_exchange(teller);
    necro_end_sentence(teller);
    teller->idle = false;
    teller->exchange = (struct exchange){words, who, target, "", ""};
}

/* Its step begins with what the attacker did just before. */
static void open_attack(struct teller *teller, figure_id who, figure_id target, const char *deed)
{
    const char *aside = teller->asides[who];

    necro_end_exchange(teller);
    teller->asides[who] = NULL;
    open_exchange(teller, who, target, necro_crowning_deed(teller, who, deed));
    if (aside)
        add_dice(teller, aside);
}

/* In the dark, it may have caught somebody unseen. */
static const char *fruitless(const struct teller *teller)
{
    return scenario_of(teller->voice->view)->darkness ? "no hit seen" : "nobody hit";
}

/* "Hit 5+ (BS 4, +1 range, -2 cover)" */
static const char *need_words(struct teller *teller, const char *stat, int skill,
                              const struct modifiers *by)
{
    const struct {
        int amount;
        const char *cause;
    } causes[] = {
        {by->accuracy, "range"},           {by->aim, "aim"},         {by->cover, "cover"},
        {by->engaged, "Engaged"},          {by->prone, "prone"},     {by->field, "field"},
        {by->ground, "no target"},         {by->turning, "turning"}, {by->assists, "help"},
        {by->interference, "outnumbered"}, {by->broken, "Broken"},
    };
    const char *sum = "";

    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].amount)
            sum = WORDS_OF("%s, %+d %s", sum, causes[i].amount, causes[i].cause);
    return WORDS_OF("hit %d+%s", MAX(skill - necro_sum(by), 2),
                    *sum ? WORDS_OF(" (%s %d+%s)", stat, skill, sum) : "");
}

static const char *firing_words(struct teller *teller, const struct fired *fired)
{
    const struct weapon *weapon = necro_weapon(teller->voice->view, fired->weapon);
    const char *mark = fired->target ? NAME(fired->target) : place_words(teller->voice, fired->aim);
    const char *gun = WORDS_OF("%s %s", his(teller->voice, fired->who), weapon->name);

    if (has_trait(weapon, TRAIT_GRENADE))
        return WORDS_OF("lobbed %s at %s", gun, mark);
    if (has_trait(weapon, TRAIT_TEMPLATE))
        return WORDS_OF("turned %s on %s", gun, mark);
    if (has_trait(weapon, TRAIT_RAPID_FIRE))
        return WORDS_OF("raked %s with %s", mark, gun);
    if (has_trait(weapon, TRAIT_SIDEARM) && !fired->modifiers.aim)
        return WORDS_OF("snapped off a shot at %s with %s", mark, gun);
    return WORDS_OF("fired %s at %s", gun, mark);
}

static void tell_firing(struct teller *teller, const struct fired *fired)
{
    const struct weapon *weapon = necro_weapon(teller->voice->view, fired->weapon);

    open_attack(teller, fired->who, fired->target, firing_words(teller, fired));
    teller->exchange.outcome = fired->hit ? "hit" : "missed";
    if (fired->skill)
        add_dice(teller,
                 WORDS_OF("%s: %d%s", need_words(teller, "BS", fired->skill, &fired->modifiers),
                          fired->dice[0],
                          fired->dice[1] ? WORDS_OF(", then %d+: %d", fired->skill, fired->dice[1])
                                         : ""));
    else
        teller->exchange.outcome = fruitless(teller);
    if (fired->hit && has_trait(weapon, TRAIT_RAPID_FIRE))
        add_dice(teller, WORDS_OF("Firepower %d, so %s", fired->firepower,
                                  voice_count(teller->voice, fired->hits, "hit")));
    else if (fired->firepower)
        add_dice(teller, WORDS_OF("Firepower %d", fired->firepower));
}

static void tell_landing(struct teller *teller, const struct landed *landed)
{
    const char *verb = landed->smoke ? "Smoke billowed" : "It burst";

    if (!teller->exchange.opening)
        open_exchange(teller, landed->who, NOBODY, "Something came in out of the dark.");
    if (landed->scatter)
        add_dice(teller, WORDS_OF("scatter %d", landed->scatter));
    teller->exchange.outcome = landed->smoke ? "smoke" : fruitless(teller);
    if (!landed->place)
        teller->exchange.opening =
            WORDS_OF("%s It sailed off the table.", teller->exchange.opening);
    else if (landed->scatter)
        teller->exchange.opening = WORDS_OF("%s %s wide, at %s.", teller->exchange.opening, verb,
                                            place_words(teller->voice, landed->place));
}

/* A fighter's weapons at one enemy make one step. */
static void tell_blows(struct teller *teller, const struct struck *struck)
{
    const struct exchange *exchange = &teller->exchange;
    const char *weapon =
        struck->weapon ? necro_weapon(teller->voice->view, struck->weapon)->name : "bare hands";

    if (!exchange->opening || exchange->who != struck->who || !exchange->is_brawl) {
        open_attack(teller, struck->who, struck->target,
                    WORDS_OF("%s %s", struck->reacting ? "hit back at" : "laid into",
                             NAME(struck->target)));
        teller->exchange.outcome = "missed";
        teller->exchange.is_brawl = true;
    } else if (exchange->target != struck->target) {
        teller->exchange.opening =
            WORDS_OF("%s %s got a share.", exchange->opening, NAME(struck->target));
    }
    add_dice_for(teller, struck->target,
                 WORDS_OF("%s, %s: %s", weapon,
                          need_words(teller, "WS", struck->skill, &struck->modifiers),
                          necro_faces_words(teller, struck->dice, struck->count)));
    if (struck->firepower)
        add_dice(teller, WORDS_OF("Firepower %d", struck->firepower));
}

static void tell_wounding(struct teller *teller, const struct wounded *hit)
{
    if (hit->harm == HARM_FLAMES)
        open_exchange(teller, NOBODY, hit->who, WORDS_OF("The flames ate at %s.", NAME(hit->who)));
    else if (hit->harm == HARM_HAZARD)
        open_exchange(teller, NOBODY, hit->who, WORDS_OF("The filth got into %s.", NAME(hit->who)));
    else if (!teller->exchange.opening)
        open_exchange(teller, hit->by, hit->who, WORDS_OF("%s was hit.", NAME(hit->who)));

    add_dice_for(
        teller, hit->who,
        WORDS_OF("wound %d+ (S%d, T%d): %d", hit->need, hit->strength, hit->toughness, hit->die));
    if (hit->save_die)
        add_dice(teller, WORDS_OF("%s %d+: %d", hit->field ? "field" : "save", hit->save_need,
                                  hit->save_die));
    if (hit->damage > 1 || (hit->damage && hit->critical))
        add_dice(teller, WORDS_OF("damage %d%s", hit->damage,
                                  hit->critical ? ", past armour on a 6 to hit" : ""));
    take_toll(teller, hit->who, hit->damage ? LOST_A_WOUND : SHRUGGED);
}

static void tell_injury(struct teller *teller, const struct injured *injured)
{
    const char *faces = necro_faces_words(teller, injured->dice, injured->count);

    add_dice_for(
        teller, injured->who,
        WORDS_OF("injury %s%s", faces,
                 injured->discarded ? WORDS_OF(" (a %d rerolled)", injured->discarded) : ""));
    if (injured->flesh_wounds >= necro_stats(teller->voice->view, injured->who).t &&
        necro_soon(teller, EVENT(fell), injured->who))
        add_dice(teller, voice_count(teller->voice, injured->flesh_wounds, "Flesh Wound"));
    take_toll(teller, injured->who, FLESH_WOUNDED);
}

static bool tell_test(struct teller *teller, const struct tested *test)
{
    switch (test->test) {
    case TEST_AMMO:
        add_dice(teller, necro_test_words(teller, test));
        if (!test->passed)
            add_upshot(teller, WORDS_OF("%s's %s was spent.", NAME(test->who),
                                        necro_weapon(teller->voice->view, test->thing)->name));
        return true;
    case TEST_REFRACTOR:
    case TEST_HOLOCHROMATIC:
        if (!test->passed)
            add_upshot(teller, WORDS_OF("%s's field fizzled out.", NAME(test->who)));
        break;
    case TEST_BLAZE:
        teller->exchange.ablaze |= test->passed ? ONLY_FIGURE(test->who) : 0;
        break;
    case TEST_TEMPLATE:
        break;
    default:
        return false;
    }
    add_dice_for(teller, test->who, necro_test_words(teller, test));
    return true;
}

static bool tell_fall(struct teller *teller, const struct fell *fall)
{
    if (fall->fate == FINISHED_OFF)
        open_attack(teller, fall->by, fall->who, WORDS_OF("made sure of %s", NAME(fall->who)));
    if (!teller->exchange.opening || fall->fate > FINISHED_OFF)
        return false;
    take_toll(teller, fall->who, fall->fate == WENT_DOWN ? PUT_DOWN : PUT_OUT);
    return true;
}

/* These belong to an attack only if one is in hand. */
static bool tell_sequel(struct teller *teller, const struct record *event)
{
    switch (event->kind) {
    case EVENT(injured):
        tell_injury(teller, BODY(injured, event));
        return true;
    case EVENT(pinned):
        teller->exchange.pinned |= ONLY_FIGURE(BODY(noted, event)->who);
        return true;
    case EVENT(tested):
        return tell_test(teller, BODY(tested, event));
    case EVENT(revealed):
        return BODY(revealed, event)->how == BY_FLAMES ||
               BODY(revealed, event)->who == teller->exchange.who;
    case EVENT(exposed):
        if (BODY(exposed, event)->how == BY_HIT)
            teller->exchange.outcome = "a blip";
        return false;
    default:
        return false;
    }
}

bool necro_tell_exchange(struct teller *teller, const struct record *event)
{
    switch (event->kind) {
    case EVENT(fired):
        tell_firing(teller, BODY(fired, event));
        return true;
    case EVENT(landed):
        tell_landing(teller, BODY(landed, event));
        return true;
    case EVENT(struck):
        tell_blows(teller, BODY(struck, event));
        return true;
    case EVENT(wounded):
        tell_wounding(teller, BODY(wounded, event));
        return true;
    case EVENT(fell):
        return tell_fall(teller, BODY(fell, event));
    default:
        return teller->exchange.opening && tell_sequel(teller, event);
    }
}

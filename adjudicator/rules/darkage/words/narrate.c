/* The story: a row for each unit's activation, with every die shown beside what it needed. */
#include "rules/darkage/events.h"
#include "rules/darkage/words/words.h"

struct teller {
    const struct voice *voice;
    struct story *story;
    const struct record *event, *end;
    bool told_fearless;

    /* The row in hand. */
    GString *text;
    figure_id actor;
    figure_id victim; /* who was last charged or attacked, and need not be named again */
    int wounds, kills;
};

#define NAME(figure) name_of(teller->voice, figure)

G_GNUC_PRINTF(2, 3) static void say(struct teller *teller, const char *format, ...)
{
    va_list arguments;

    if (teller->text->len > 0)
        g_string_append_c(teller->text, ' ');
    va_start(arguments, format);
    g_string_append_vprintf(teller->text, format, arguments);
    va_end(arguments);
}

static void begin_row(struct teller *teller, figure_id actor)
{
    struct row row = {.telling = teller->kills > 0};

    if (teller->kills > 0)
        row.note = voice_text(teller->voice, "%d down", teller->kills);
    else if (teller->wounds > 0)
        row.note = voice_count(teller->voice, teller->wounds, "wound");
    if (teller->text->len > 0) {
        row.side = seat_of(teller->voice->view, teller->actor);
        story_step(teller->story, row, "%s", teller->text->str);
    }
    g_string_truncate(teller->text, 0);
    teller->actor = actor;
    teller->victim = teller->wounds = teller->kills = 0;
}

/* The actor is "It" until the row has spoken of somebody else. */
static const char *subject(struct teller *teller, figure_id who)
{
    if (!teller->actor)
        teller->actor = who;
    return who == teller->actor && teller->text->len > 0 && !teller->victim ? "It" : NAME(who);
}

static const struct record *next_if(const struct teller *teller, int kind)
{
    return teller->event + 1 < teller->end && teller->event[1].kind == kind ? teller->event + 1
                                                                            : NULL;
}

static const char *faces_of(const struct teller *teller, const struct check *check)
{
    const char *faces[MAX_DICE];

    for (int i = 0; i < check->count; i++)
        faces[i] = voice_text(teller->voice, "%d", check->dice[i]);
    return voice_list(teller->voice, faces, check->count, ", ");
}

/* "(need 9): 4, 15" */
static const char *dice_of(const struct teller *teller, const struct check *check)
{
    return voice_text(teller->voice, "(need %d): %s", faces_for(check->need),
                      faces_of(teller, check));
}

static void tell_roll_off(struct teller *teller, const struct rolled_off *roll)
{
    static const char *const stakes[] = {
        [FOR_DEPLOYMENT] = "the roll to deploy",
        [FOR_INFILTRATION] = "the right to infiltrate last",
        [FOR_INITIATIVE] = "the initiative",
    };
    const struct voice *voice = teller->voice;

    begin_row(teller, NOBODY);
    if (roll->stake == FOR_INITIATIVE)
        story_heading(teller->story, "Round %d", roll->round);
    else if (!scenario_of(voice->view)->placement)
        return;
    story_paragraph(teller->story, "%s won %s, with %d against %d.",
                    voice_capital(voice, voice_side(voice, roll->winner)), stakes[roll->stake],
                    roll->dice[roll->winner - 1], roll->dice[rival_of(roll->winner) - 1]);
}

/* A squad is told of once, and a ready-made set-up only where an ability shaped it. */
static void tell_placing(struct teller *teller, const struct placed *placed)
{
    const struct view *view = teller->voice->view;
    bool infiltrates = has_ability(view, placed->who, INFILTRATE);
    const char *deed = infiltrates ? "crept unseen to" : "formed up at";

    if (placed->who != first_of(view, placed->who) ||
        !(infiltrates || placed->again || scenario_of(view)->placement))
        return;
    begin_row(teller, placed->who);
    say(teller, "%s %s %s%s.",
        voice_capital(teller->voice, group_words(teller->voice, placed->who)),
        placed->again ? "used a Scout's warning to shift to" : deed,
        place_words(teller->voice, placed->place),
        placed->spotter
            ? voice_text(teller->voice, ", kept off by the Spotter %s", NAME(placed->spotter))
            : "");
}

static void tell_regeneration(struct teller *teller, const struct regenerated *it)
{
    const char *outcome = "did not knit";

    if (it->life > it->before)
        outcome = voice_text(teller->voice, "knit to %d HP%s", it->life,
                             it->before <= 0 && it->life > 0 ? ", and it stirred again" : "");
    begin_row(teller, it->who);
    say(teller, "%s's flesh %s. Regeneration %s.", NAME(it->who), outcome,
        dice_of(teller, &it->check));
}

static void tell_fear(struct teller *teller, const struct daunted *it)
{
    if (!it->immune)
        say(teller, "%s shrank from %s (Fear, -2).", NAME(it->who), NAME(it->by));
    else if (!teller->told_fearless)
        say(teller, "%s knew no fear of %s.", NAME(it->who), NAME(it->by));
    teller->told_fearless |= it->immune;
}

static void tell_move(struct teller *teller, const struct moved *move)
{
    static const char *const gaits[] = {
        [WALKED] = "moved", [VAULTED] = "vaulted", [FLED] = "fled", [PUSHED] = "was shoved"};
    const char *who = subject(teller, move->who);

    if (!move->charged) {
        say(teller, "%s %s %s.", who, gaits[move->gait], move_words(teller->voice, &move->track));
        return;
    }
    say(teller, "%s %s %s %s %s.", who, move->gait == VAULTED ? "vaulted" : "charged",
        length_words(teller->voice, move->track.cost), move->gait == VAULTED ? "onto" : "into",
        NAME(move->charged));
    teller->victim = move->charged;
}

static bool is_repeated(const struct attacked *attack, const struct record *next)
{
    const struct attacked *again = next ? BODY(attacked, next) : NULL;

    return again && !attack->hits && !attack->malfunctions && again->by == attack->by &&
           again->at == attack->at && again->weapon == attack->weapon &&
           again->check.need == attack->check.need;
}

static void introduce_attack(struct teller *teller, const struct attacked *attack)
{
    const char *who = subject(teller, attack->by);

    if (attack->manner == PARTING)
        say(teller, "%s struck as it turned away.", NAME(attack->by));
    else if (attack->manner == LATCHING)
        say(teller, "%s latched on.", who);
    else if (attack->at != teller->victim)
        say(teller, "%s %s %s.", who, attack->ranged ? "shot at" : "set upon", NAME(attack->at));
    teller->victim = attack->at;
}

/* Misses run together with the try that follows them. */
static void tell_attack(struct teller *teller, const struct attacked *attack)
{
    const struct voice *voice = teller->voice;
    const struct weapon *weapon = weapon_of(voice->view, attack->by, attack->weapon);
    const char *dice = attack->check.count ? dice_of(teller, &attack->check) : "(no roll)";

    introduce_attack(teller, attack);
    while (is_repeated(attack, next_if(teller, EVENT(attacked)))) {
        attack = BODY(attacked, ++teller->event);
        dice = voice_text(voice, "%s, %s", dice, faces_of(teller, &attack->check));
    }
    if (attack->hits > 0)
        say(teller, "%s %s, %s.", weapon->name, dice,
            attack->hits == 1 ? "a hit" : voice_count(voice, attack->hits, "hit"));
    else
        say(teller, "%s %s, %s.", weapon->name, dice,
            attack->malfunctions ? "a malfunction" : "missed");
    if (attack->hits > 0 && attack->malfunctions > 0)
        say(teller, "It also malfunctioned.");
}

static void tell_knock(struct teller *teller, const struct knocked *knock)
{
    const char *outcome = knock->back ? "" : ", and down it went";

    if (knock->check.count == 0)
        say(teller, "%s was bowled over.", NAME(knock->who));
    else
        say(teller, "Knock %s %s%s.", knock->back ? "Back" : "Prone",
            dice_of(teller, &knock->check), passes_in(&knock->check) ? outcome : ", failed");
}

static void tell_throw(struct teller *teller, const struct thrown *it)
{
    say(teller, "%s was hurled %s (rolled %d)%s.", NAME(it->who),
        it->track.cost > 0 ? move_words(teller->voice, &it->track) : "back", it->die,
        it->crashed ? ", and crashed down Prone" : "");
}

/* One unit's checks against one number are told as one. */
static void tell_armour(struct teller *teller, const struct tested *test)
{
    const struct voice *voice = teller->voice;
    const char *dice = dice_of(teller, &test->check);
    int before = test->life + test->lost;

    for (const struct record *next; (next = next_if(teller, EVENT(tested))); teller->event++) {
        if (BODY(tested, next)->who != test->who ||
            BODY(tested, next)->check.need != test->check.need)
            break;
        test = BODY(tested, next);
        dice = voice_text(voice, "%s, %s", dice, faces_of(teller, &test->check));
    }
    say(teller, "%s %s, %s.",
        test->who == teller->victim ? "Armour" : voice_text(voice, "%s's armour", NAME(test->who)),
        dice, test->life < before ? voice_text(voice, "%d HP lost", before - test->life) : "held");
    if (before > 0) {
        teller->wounds += before - test->life;
        teller->kills += test->life <= 0;
    }
}

static void tell_fall(struct teller *teller, const struct fell *fall)
{
    if (fall->expired && teller->actor != fall->who)
        begin_row(teller, fall->who);
    say(teller, "%s %s.", NAME(fall->who),
        fall->expired ? "bled out in the dust"
        : fall->dying ? "went down, Dying"
                      : "was slain");
}

static void tell_panic(struct teller *teller, const struct shaken *it)
{
    const char *squad = group_words(teller->voice, it->who);

    if (it->check.count == 0)
        say(teller, "What was left of %s knew no panic.", squad);
    else
        say(teller, "What was left of %s tested for Panic %s, and %s.", squad,
            dice_of(teller, &it->check), passes_in(&it->check) ? "stood firm" : "broke");
}

static void tell(struct teller *teller, const struct record *event)
{
    const struct broke *broke = BODY(broke, event);

    switch (event->kind) {
    case EVENT(rolled_off):
        tell_roll_off(teller, BODY(rolled_off, event));
        break;
    case EVENT(nominated):
        story_sentence(teller->story, "The enemy named to go first was %s.",
                       group_words(teller->voice, BODY(nominated, event)->who));
        break;
    case EVENT(placed):
        tell_placing(teller, BODY(placed, event));
        break;
    case EVENT(regenerated):
        tell_regeneration(teller, BODY(regenerated, event));
        break;
    case EVENT(activated):
        begin_row(teller, BODY(activated, event)->who);
        break;
    case EVENT(daunted):
        tell_fear(teller, BODY(daunted, event));
        break;
    case EVENT(stood):
        say(teller, "%s got up.", subject(teller, BODY(stood, event)->who));
        break;
    case EVENT(broke):
        say(teller, "%s %s. Break %s.", subject(teller, broke->who),
            passes_in(&broke->check) ? "slipped out of the fight" : "was caught leaving the fight",
            dice_of(teller, &broke->check));
        break;
    case EVENT(moved):
        tell_move(teller, BODY(moved, event));
        break;
    case EVENT(attacked):
        tell_attack(teller, BODY(attacked, event));
        break;
    case EVENT(poisoned):
        say(teller, "Poison took 1 AP.");
        break;
    case EVENT(knocked):
        tell_knock(teller, BODY(knocked, event));
        break;
    case EVENT(thrown):
        tell_throw(teller, BODY(thrown, event));
        break;
    case EVENT(tested):
        tell_armour(teller, BODY(tested, event));
        break;
    case EVENT(fell):
        tell_fall(teller, BODY(fell, event));
        break;
    case EVENT(strayed):
        begin_row(teller, BODY(strayed, event)->who);
        say(teller, "%s was left out of coherency.", NAME(BODY(strayed, event)->who));
        break;
    default:
        tell_panic(teller, BODY(shaken, event));
    }
}

/* The round that was in progress when the events began. */
static int first_round(const struct view *view, const struct record *events, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == EVENT(rolled_off) && BODY(rolled_off, &events[i])->round > 0)
            return BODY(rolled_off, &events[i])->round - 1;
    }
    return view->round;
}

void darkage_narrate(const struct view *view, const struct record *events, size_t count,
                     struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    g_autoptr(GString) text = g_string_new(NULL);
    int round = first_round(view, events, count);

    if (count == 0)
        return;
    if (round == 0)
        story_heading(story, "Deployment");
    else
        story_heading(story, "Round %d, continued", round);

    struct teller teller = {voice, story, events, events + count, .text = text};
    for (; teller.event < teller.end; teller.event++)
        tell(&teller, teller.event);
    begin_row(&teller, NOBODY);
}

void darkage_gist(const struct view *view, const struct record *events, size_t count, GString *out)
{
    OWNED(voice) voice = voice_new(view);
    company down = 0;

    for (size_t i = 0; i < count; i++) {
        const struct fell *fall = BODY(fell, &events[i]);

        if (events[i].kind == EVENT(fell) && !is_fit(view, fall->who))
            down |= ONLY_FIGURE(fall->who);
    }
    if (down)
        g_string_append_printf(out, "%s went down. ", company_words(voice, down, " and "));
    if (down || view->over)
        g_string_append(out, darkage_standing(voice));
}

/* Attacks, with every die beside what it needed. */
#include "rules/darkage/words/teller.h"

#define NAME(figure) name_of(teller->voice, figure)

static const char *faces_after(const struct voice *voice, const char *faces,
                               const struct check *check)
{
    for (int i = 0; i < check->count; i++)
        faces = voice_text(voice, "%s%s%d", faces, *faces ? ", " : "", check->dice[i]);
    return faces;
}

static const char *tally_words(struct teller *teller, struct dice_tally tally)
{
    teller->showed_dice = true;
    if (!*tally.faces)
        return "needed no roll";
    return voice_text(teller->voice, "needed %d and rolled %s", faces_for(tally.need), tally.faces);
}

const char *darkage_dice_words(struct teller *teller, const struct check *check)
{
    return tally_words(
        teller, (struct dice_tally){NULL, check->need, faces_after(teller->voice, "", check)});
}

static void conclude(struct teller *teller, const char *sentence)
{
    const char *before = teller->bout.upshot;

    teller->bout.upshot = voice_text(teller->voice, "%s %s", before ? before : "", sentence);
}

static void add_dice(struct teller *teller, const char *purpose, const struct check *check)
{
    struct bout *bout = &teller->bout;
    struct dice_tally *tally = bout->tallies;

    while (tally < bout->tallies + bout->tally_count &&
           !(g_str_equal(tally->purpose, purpose) && tally->need == check->need))
        tally++;
    if (tally == bout->tallies + MAX_TALLIES) {
        conclude(teller,
                 voice_text(teller->voice, "%s %s.", purpose, darkage_dice_words(teller, check)));
        return;
    }
    if (tally == bout->tallies + bout->tally_count)
        bout->tallies[bout->tally_count++] = (struct dice_tally){purpose, check->need, ""};
    tally->faces = faces_after(teller->voice, tally->faces, check);
}

static const char *outcome_of(const struct teller *teller)
{
    const struct bout *bout = &teller->bout;

    if (bout->fate)
        return bout->fate;
    if (bout->wounds > 0)
        return voice_count(teller->voice, bout->wounds, "wound");
    return bout->hits > 0 ? "no wound" : bout->malfunctions > 0 ? "malfunction" : "missed";
}

void darkage_end_bout(struct teller *teller)
{
    const struct bout *bout = &teller->bout;

    if (!bout->opening.by)
        return;

    struct row row = {.side = seat_of(teller->voice->view, bout->opening.by),
                      .note = outcome_of(teller),
                      .telling = bout->fate || bout->wounds > 0};
    GString *text = story_begin_row(teller->story, BLOCK_STEP, row);

    for (int i = 0; i < bout->tally_count; i++) {
        g_string_append_printf(text, "%s%s %s", i > 0 ? " " : "", bout->tallies[i].purpose,
                               tally_words(teller, bout->tallies[i]));
        if (i == 0 && bout->hits > 0)
            g_string_append_printf(text, " (%s)", voice_count(teller->voice, bout->hits, "hit"));
        g_string_append_c(text, '.');
    }
    if (bout->poisonings > 0)
        g_string_append_printf(text, " Poison took %d AP.", bout->poisonings);
    g_string_append(text, bout->upshot ? bout->upshot : "");
    teller->bout = (struct bout){0};
    teller->subject = NOBODY;
}

static bool goes_on(const struct bout *bout, const struct attacked *attack)
{
    const struct attacked *first = &bout->opening;

    return !bout->upshot && attack->by == first->by && attack->at == first->at &&
           attack->weapon == first->weapon && attack->check.need == first->check.need &&
           attack->check.count == first->check.count;
}

static void tell_attack(struct teller *teller, const struct attacked *attack)
{
    struct bout *bout = &teller->bout;
    const char *weapon = weapon_of(teller->voice->view, attack->by, attack->weapon)->name;
    const char *manner = attack->manner == LATCHING  ? " latched on. Its"
                         : attack->manner == PARTING ? "'s parting"
                                                     : "'s";

    if (!goes_on(bout, attack)) {
        darkage_end_bout(teller);
        bout->opening = *attack;
    }
    add_dice(teller,
             bout->tally_count > 0
                 ? bout->tallies[0].purpose
                 : voice_text(teller->voice, "%s%s %s %s %s", NAME(attack->by), manner, weapon,
                              attack->ranged ? "at" : "on", NAME(attack->at)),
             &attack->check);
    bout->hits += attack->hits;
    bout->malfunctions += attack->malfunctions;
}

static void tell_armour(struct teller *teller, const struct tested *test)
{
    const struct voice *voice = teller->voice;
    struct bout *bout = &teller->bout;
    const char *armour = test->who == bout->opening.at
                             ? "Armour"
                             : voice_text(voice, "%s's armour", NAME(test->who));

    if (test->who == bout->opening.by) {
        conclude(teller,
                 voice_text(voice, "It backfired! %s %s%s.", armour,
                            darkage_dice_words(teller, &test->check),
                            test->lost ? voice_text(voice, ": %d HP lost", test->lost) : ""));
        return;
    }
    add_dice(teller, bout->crashing ? voice_text(voice, "%s for the crash", armour) : armour,
             &test->check);
    bout->wounds += test->lost;
    bout->crashing = false;
}

static void tell_knock(struct teller *teller, const struct knocked *knock)
{
    if (knock->check.count > 0)
        add_dice(teller, knock->back ? "Knock Back" : "Knock Prone", &knock->check);
    if (!knock->back && passes_in(&knock->check) == knock->check.count)
        conclude(teller, voice_text(teller->voice, "%s was knocked flat.", NAME(knock->who)));
}

static void tell_throw(struct teller *teller, const struct thrown *it)
{
    teller->bout.crashing = it->crashed;
    conclude(teller,
             voice_text(teller->voice, "On a %d, %s was hurled %s%s.", it->die, NAME(it->who),
                        it->track.cost > 0 ? move_words(teller->voice, &it->track) : "back",
                        it->crashed ? ", and crashed down Prone" : ""));
}

static void tell_fall(struct teller *teller, const struct fell *fall)
{
    conclude(teller, voice_text(teller->voice, "%s %s.", NAME(fall->who),
                                fall->dying ? "went down" : "fell dead"));
    if (fall->who != teller->bout.opening.by)
        teller->bout.fate = fall->dying ? "Dying" : "slain";
}

bool darkage_tell_bout(struct teller *teller, const struct record *event)
{
    const struct moved *move = BODY(moved, event);

    if (event->kind == EVENT(attacked))
        tell_attack(teller, BODY(attacked, event));
    else if (event->kind == EVENT(tested))
        tell_armour(teller, BODY(tested, event));
    else if (event->kind == EVENT(poisoned))
        teller->bout.poisonings++;
    else if (event->kind == EVENT(knocked))
        tell_knock(teller, BODY(knocked, event));
    else if (event->kind == EVENT(thrown))
        tell_throw(teller, BODY(thrown, event));
    else if (event->kind == EVENT(moved) && move->gait == PUSHED)
        conclude(teller, voice_text(teller->voice, "%s was shoved aside.", NAME(move->who)));
    else if (event->kind == EVENT(fell) && !BODY(fell, event)->expired)
        tell_fall(teller, BODY(fell, event));
    else
        return false;
    return true;
}

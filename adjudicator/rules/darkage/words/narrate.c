/* The story, but for its attacks. */
#include "rules/darkage/words/teller.h"

#define NAME(figure) name_of(teller->voice, figure)

#define TELL_DEED(teller, who, ...)                                                   \
    tell_joined((teller)->voice, (teller)->story, &(teller)->subject, ", then ", who, \
                voice_text((teller)->voice, __VA_ARGS__))

static void tell_roll_off(struct teller *teller, const struct rolled_off *roll)
{
    static const char *const stakes[] = {
        [FOR_DEPLOYMENT] = "the roll to deploy",
        [FOR_INFILTRATION] = "the right to infiltrate last",
        [FOR_INITIATIVE] = "the initiative",
    };
    const struct voice *voice = teller->voice;

    if (roll->stake != FOR_INITIATIVE && !scenario_of(voice->view)->placement)
        return;
    story_paragraph(teller->story, "%s won %s, with %d against %d.",
                    voice_capital(voice, voice_side(voice, roll->winner)), stakes[roll->stake],
                    roll->dice[index_for(roll->winner)], roll->dice[1 - index_for(roll->winner)]);
}

/* A squad is told of once. */
static void tell_placing(struct teller *teller, const struct placed *placed)
{
    const struct voice *voice = teller->voice;
    bool infiltrates = has_ability(voice->view, placed->who, INFILTRATE);
    const char *deed = infiltrates ? "crept unseen to" : "formed up at";

    if (placed->who != first_of(voice->view, placed->who))
        return;
    if (!infiltrates && !placed->again && !scenario_of(voice->view)->placement)
        return;
    story_sentence(
        teller->story, "%s %s %s%s.", voice_capital(voice, group_words(voice, placed->who)),
        placed->again ? "used a Scout's warning to shift to" : deed,
        place_words(voice, placed->place),
        placed->spotter ? voice_text(voice, ", kept off by the Spotter %s", NAME(placed->spotter))
                        : "");
}

static void tell_regeneration(struct teller *teller, const struct regenerated *it)
{
    struct row row = {.side = seat_of(teller->voice->view, it->who), .note = "failed"};

    if (it->life > it->before)
        row.note = voice_text(teller->voice, "now %d HP", it->life);
    story_step(teller->story, row, "%s's Regeneration %s.%s", NAME(it->who),
               darkage_dice_words(teller, &it->check),
               it->before <= 0 && it->life > 0 ? " Torn flesh knit, and the carcass stirred." : "");
}

static void tell_fear(struct teller *teller, const struct daunted *it)
{
    if (!it->immune)
        TELL_DEED(teller, it->who, "quailed before %s (-2)", NAME(it->by));
    else if (!teller->told_fearless)
        TELL_DEED(teller, it->who, "faced %s without fear", NAME(it->by));
    teller->told_fearless |= it->immune;
}

static void tell_break(struct teller *teller, const struct broke *it)
{
    TELL_DEED(teller, it->who, "%s the fight (the Break test %s)",
              passes_in(&it->check) ? "slipped out of" : "was caught leaving",
              darkage_dice_words(teller, &it->check));
}

static void tell_move(struct teller *teller, const struct moved *move)
{
    const char *gait =
        move->track.cost > 2 * card_of(teller->voice->view, move->who)->mv ? "ran" : "moved";
    const char *length = length_words(teller->voice, move->track.cost);

    if (move->gait != WALKED)
        gait = move->gait == VAULTED ? "vaulted" : "fled";
    if (!move->charged)
        TELL_DEED(teller, move->who, "%s %s", gait, move_words(teller->voice, &move->track));
    else if (move->gait == VAULTED)
        TELL_DEED(teller, move->who, "sprang %s onto %s", length, NAME(move->charged));
    else
        TELL_DEED(teller, move->who, "charged %s and fell upon %s", length, NAME(move->charged));
}

static void tell_panic(struct teller *teller, const struct shaken *it)
{
    const char *squad = group_words(teller->voice, it->who);

    if (it->check.count == 0)
        story_sentence(teller->story, "What was left of %s knew no panic.", squad);
    else
        story_sentence(teller->story, "What was left of %s %s (the Panic test %s).", squad,
                       passes_in(&it->check) ? "stood firm" : "broke",
                       darkage_dice_words(teller, &it->check));
}

/* Each side's turn has a paragraph. */
static void tell_activation(struct teller *teller, figure_id who)
{
    seat_id seat = seat_of(teller->voice->view, who);

    if (seat != teller->side)
        story_begin(teller->story, BLOCK_PARAGRAPH);
    teller->side = seat;
}

static void tell(struct teller *teller, const struct record *event)
{
    switch (event->kind) {
    case EVENT(daunted):
        tell_fear(teller, BODY(daunted, event));
        return;
    case EVENT(stood):
        TELL_DEED(teller, BODY(stood, event)->who, "got up");
        return;
    case EVENT(broke):
        tell_break(teller, BODY(broke, event));
        return;
    case EVENT(moved):
        tell_move(teller, BODY(moved, event));
        return;
    case EVENT(activated):
        tell_activation(teller, BODY(activated, event)->who);
        break;
    case EVENT(began):
        withdraw_bare_heading(teller->story);
        story_heading(teller->story, "Round %d", BODY(began, event)->round);
        break;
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
    case EVENT(fell):
        story_sentence(teller->story, "%s bled out in the dust.", NAME(BODY(fell, event)->who));
        break;
    case EVENT(strayed):
        story_sentence(teller->story, "%s was left too far from the squad (-2).",
                       NAME(BODY(strayed, event)->who));
        break;
    default:
        tell_panic(teller, BODY(shaken, event));
    }
    teller->subject = NOBODY;
}

void darkage_narrate(const struct view *view, const struct record *events, size_t count,
                     struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    struct teller teller = {voice, story};

    head_story(view, events, count, EVENT(began), "Deployment", story);
    for (const struct record *event = events; event < events + count; event++) {
        if (!darkage_tell_bout(&teller, event)) {
            darkage_end_bout(&teller);
            tell(&teller, event);
        }
    }
    darkage_end_bout(&teller);
    withdraw_bare_heading(story);
    if (teller.showed_dice)
        story_note(story, "Low dice are good: a roll passes if it is no more than it needs.");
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

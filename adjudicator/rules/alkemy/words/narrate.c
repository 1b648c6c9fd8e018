/* The story, but for its dice. */
#include "rules/alkemy/words/teller.h"

#define TELL_DEED(teller, who, ...)                                                  \
    tell_joined((teller)->voice, (teller)->story, &(teller)->subject, ", and ", who, \
                voice_text((teller)->voice, __VA_ARGS__))

static const char *side_words(const struct teller *teller, seat_id seat)
{
    return voice_capital(teller->voice, voice_side(teller->voice, seat));
}

static void tell_move(struct teller *teller, const struct moved *move)
{
    static const char *const gaits[] = {
        [WALKED] = "walked", [RAN] = "ran", [DODGED] = "ducked away", [HASTENED] = "was swept"};
    const char *length = length_words(teller->voice, move->track.cost);

    teller->foe = move->foe;
    teller->manhole = 0;
    teller->has_fought = false;
    if (move->gait == CHARGED)
        TELL_DEED(teller, move->who, "charged %s at %s", length, NAME(move->foe));
    else if (move->gait == ENGAGED)
        TELL_DEED(teller, move->who, "stole %s to close with %s", length, NAME(move->foe));
    else
        TELL_DEED(teller, move->who, "%s %s", gaits[move->gait],
                  move_words(teller->voice, &move->track));
}

static void tell_work(struct teller *teller, const struct worked *work)
{
    if (!work->taken)
        TELL_DEED(teller, work->who, "made manhole %d neutral (%d AP)", work->manhole, work->price);
    else if (teller->subject == work->who && teller->manhole == work->manhole)
        TELL_DEED(teller, work->who, "took it (%d AP)", work->price);
    else
        TELL_DEED(teller, work->who, "took manhole %d (%d AP)", work->manhole, work->price);
    teller->manhole = work->taken ? 0 : work->manhole;
}

/* Each side's turn has a paragraph. */
static void tell_activation(struct teller *teller, const struct activated *it)
{
    seat_id seat = seat_of(teller->voice->view, it->who);

    if (seat != teller->side)
        story_begin(teller->story, BLOCK_PARAGRAPH);
    teller->side = seat;
    teller->subject = teller->foe = NOBODY;
    if (it->again)
        TELL_DEED(teller, it->who, "came off watch (%d AP)", AGAIN_POINTS);
}

static bool tell_action(struct teller *teller, const struct record *event)
{
    const struct collected *haul = BODY(collected, event);

    switch (event->kind) {
    case EVENT(activated):
        tell_activation(teller, BODY(activated, event));
        return true;
    case EVENT(moved):
        tell_move(teller, BODY(moved, event));
        return true;
    case EVENT(worked):
        tell_work(teller, BODY(worked, event));
        return true;
    case EVENT(concentrated):
        TELL_DEED(teller, BODY(concentrated, event)->who, "concentrated to level %d",
                  BODY(concentrated, event)->level);
        return true;
    case EVENT(collected):
        TELL_DEED(teller, haul->who, "gathered %d stones from %s, to have %d", haul->gain,
                  scenery_name(teller->voice->view, haul->piece), haul->stones);
        return true;
    default:
        return false;
    }
}

static void tell_set_up(struct teller *teller, const struct record *event)
{
    const struct sited *site = BODY(sited, event);
    const struct stocked *stock = BODY(stocked, event);
    const struct deployed *post = BODY(deployed, event);

    switch (event->kind) {
    case EVENT(chosen_to_site):
        story_sentence(teller->story, "By lot, %s began.",
                       voice_side(teller->voice, BODY(chosen_to_site, event)->seat));
        break;
    case EVENT(sited):
        story_line(teller->story, "%s put %s at %s.", side_words(teller, site->seat),
                   scenery_name(teller->voice->view, site->piece),
                   point_text(point_of(site->place)).text);
        break;
    case EVENT(stocked):
        story_line(teller->story, "%s put a component at %s.", side_words(teller, stock->seat),
                   point_text(point_of(stock->place)).text);
        break;
    case EVENT(deployed):
        story_line(teller->story, "%s took post at %s.", NAME(post->who),
                   place_words(teller->voice, post->place));
        break;
    default:
        story_paragraph(teller->story,
                        "That left no legal spot for %s, so the whole ready-made set-up was laid "
                        "out instead, figures and all.",
                        BODY(relaid, event)->for_a_component ? "a component" : "the scenery");
    }
}

/* A side that has done all it meant to passes turn after turn, which is news only if nothing is. */
static void tell_pass(struct teller *teller, const struct passed *pass)
{
    const struct story *story = teller->story;

    if (!pass->early && story_block(story, story->blocks->len - 1)->type != BLOCK_HEADING)
        return;
    story_paragraph(teller->story, "%s passed.", side_words(teller, pass->seat));
    teller->side = NOBODY;
}

static void tell_round(struct teller *teller, const struct record *event)
{
    const struct led *lead = BODY(led, event);
    const struct scored *score = BODY(scored, event);

    switch (event->kind) {
    case EVENT(began):
        withdraw_bare_heading(teller->story);
        story_heading(teller->story, "Round %d", BODY(began, event)->round);
        teller->side = NOBODY;
        break;
    case EVENT(led):
        story_sentence(teller->story, "%s chose to go %s.", side_words(teller, lead->seat),
                       lead->first == lead->seat ? "first" : "second");
        break;
    case EVENT(passed):
        tell_pass(teller, BODY(passed, event));
        break;
    case EVENT(scored):
        story_paragraph(teller->story,
                        "As the round ended, %s held the line %s, and went to %d VP.",
                        voice_side(teller->voice, score->seat),
                        alkemy_line_words(teller->voice, score->seat, score->line), score->score);
        break;
    default:
        tell_set_up(teller, event);
    }
}

static void tell(struct teller *teller, const struct record *event)
{
    if (tell_action(teller, event)) {
        teller->in_step = false;
        return;
    }
    teller->subject = NOBODY;
    if (!alkemy_tell_dice(teller, event))
        tell_round(teller, event);
}

void alkemy_narrate(const struct view *view, const struct record *events, size_t count,
                    struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    struct teller teller = {voice, story};

    head_story(view, events, count, EVENT(began), "Setting up", story);
    for (const struct record *event = events; event < events + count; event++)
        tell(&teller, event);
    withdraw_bare_heading(story);
    if (teller.showed_dice)
        story_note(story,
                   "S, A and M are a die's sword, axe and mace. The two that are kept pick the "
                   "damage from the striker's row.");
}

void alkemy_gist(const struct view *view, const struct record *events, size_t count, GString *out)
{
    OWNED(voice) voice = voice_new(view);
    company fallen = 0;

    for (size_t i = 0; i < count; i++)
        fallen |= events[i].kind == EVENT(fell) ? ONLY_FIGURE(BODY(fell, &events[i])->who) : 0;
    if (fallen)
        g_string_append_printf(out, "%s fell. ", company_words(voice, fallen, " and "));
    if (alkemy_is_wiped_out(view))
        g_string_append(out, "With one side wiped out, the game is a draw.");
    else if (fallen || view->over || alkemy_manholes_held(view, NOBODY) < MANHOLES)
        g_string_append(out, alkemy_standing(voice));
}

/* The story from end to end, and its gist. */
#include "rules/necromunda/words/teller.h"

static void tell_beginning(struct teller *teller, const struct began *began)
{
    int won = began->dice[index_for(began->priority)];
    int lost = began->dice[1 - index_for(began->priority)];

    necro_end_activation(teller);
    necro_end_sentence(teller);
    teller->closing = false;
    withdraw_bare_heading(teller->story);
    story_heading(teller->story, "Round %d", began->round);
    necro_sentence(teller, WORDS_OF("%s had Priority, %d to %d%s.",
                                    gang_words(teller->voice, began->priority), won, lost,
                                    won == lost ? ", for lacking it last round" : ""));
}

static void tell(struct teller *teller, const struct record *event)
{
    if (necro_tell_exchange(teller, event))
        return;
    necro_end_exchange(teller);
    if (necro_tell_closing(teller, event) || necro_tell_entrance(teller, event) ||
        necro_tell_deed(teller, event))
        return;
    if (event->kind == EVENT(began))
        tell_beginning(teller, BODY(began, event));
    else if (event->kind == EVENT(tested))
        necro_tell_test(teller, BODY(tested, event));
}

void necro_narrate(const struct view *view, const struct record *events, size_t count,
                   struct story *story)
{
    if (count == 0)
        return;

    OWNED(voice) voice = voice_new(view);
    struct teller teller = {voice, story, events, events + count};

    head_story(view, events, count, EVENT(began), "Before the battle", story);
    while (teller.next < teller.end)
        tell(&teller, teller.next++);
    necro_end_exchange(&teller);
    teller.idle &= teller.active != active_in(view)->who;
    necro_end_activation(&teller);
    necro_end_sentence(&teller);
    withdraw_bare_heading(story);
    if (teller.showed_dice)
        story_note(story, "\"4+: 5\" means that 4 or more was needed, and 5 was rolled.");
}

static void headline(const struct voice *voice, company figures, const char *one, const char *many,
                     GString *out)
{
    if (figures)
        g_string_append_printf(out, "%s %s. ", company_words(voice, figures, " and "),
                               figures & (figures - 1) ? many : one);
}

void necro_gist(const struct view *view, const struct record *events, size_t count, GString *out)
{
    OWNED(voice) voice = voice_new(view);
    company out_of_action = 0, down = 0, flushed = 0;
    bits bottlers = 0;
    bool scored = false;

    for (const struct record *event = events; event < events + count; event++) {
        const struct fell *fall = BODY(fell, event);
        const struct placed *placed = BODY(placed, event);

        if (event->kind == EVENT(fell) && fighter_of(view, fall->who)->whereabouts == OUT_OF_ACTION)
            out_of_action |= ONLY_FIGURE(fall->who);
        else if (event->kind == EVENT(fell) && is_down(view, fall->who))
            down |= ONLY_FIGURE(fall->who);
        else if (event->kind == EVENT(placed) && placed->entrance == FLUSHED_OUT)
            flushed |= ONLY_FIGURE(placed->who);
        else if (event->kind == EVENT(bottled))
            bottlers |= BIT(BODY(bottled, event)->seat);
        scored |= event->kind == EVENT(fell) ||
                  (event->kind == EVENT(handled) && BODY(handled, event)->how == GRABBED);
    }
    headline(voice, out_of_action, "is Out of Action", "are Out of Action", out);
    headline(voice, down, "is Down", "are Down", out);
    headline(voice, flushed & ~(down | out_of_action), "was flushed out", "were flushed out", out);
    FOR_EACH_SEAT (seat, view)
        if (bottlers & BIT(seat))
            g_string_append_printf(out, "%s has bottled. ",
                                   voice_capital(voice, gang_words(voice, seat)));
    if (scored || view->over)
        g_string_append(out, necro_score_words(voice));
    if (g_str_has_suffix(out->str, " "))
        g_string_truncate(out, out->len - 1);
}

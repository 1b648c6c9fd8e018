#include "rules/smog/words/teller.h"

#include <string.h>

const void *smog_peek_event(const struct teller *teller, int kind)
{
    if (teller->next == teller->count || teller->events[teller->next].kind != kind)
        return NULL;
    return teller->events[teller->next].body;
}

const void *smog_take_event(struct teller *teller, int kind)
{
    const void *body = smog_peek_event(teller, kind);
    if (body)
        teller->next++;
    return body;
}

int smog_take_payment(struct teller *teller, enum card_cause cause)
{
    const struct discarded *payment = PEEK(teller, discarded);
    if (!payment || payment->cause != cause)
        return 0;

    teller->next++;
    for (int i = 0; i < payment->card_count; i++)
        smog_note_card(teller, payment->seat, payment->cards[i]);
    return payment->card_count;
}

#define FORMAT_INTO(text, format)                     \
    do {                                              \
        va_list arguments;                            \
        va_start(arguments, format);                  \
        (text) = g_strdup_vprintf(format, arguments); \
        va_end(arguments);                            \
    } while (0)

static void put(struct teller *teller, enum gap before, const char *text, enum gap after)
{
    const char *sentence = voice_capital(teller->voice, text);
    if (before == GAP_PARAGRAPH)
        story_paragraph(teller->story, "%s", sentence);
    else if (before == GAP_LINE)
        story_line(teller->story, "%s", sentence);
    else
        story_sentence(teller->story, "%s", sentence);

    teller->gap = after;
    teller->subject = NOBODY;
}

void smog_say(struct teller *teller, const char *format, ...)
{
    g_autofree char *text = NULL;
    FORMAT_INTO(text, format);
    put(teller, teller->gap, text, GAP_SPACE);
}

void smog_say_line(struct teller *teller, const char *format, ...)
{
    g_autofree char *text = NULL;
    FORMAT_INTO(text, format);
    put(teller, MAX(teller->gap, GAP_LINE), text, GAP_LINE);
}

void smog_say_also(struct teller *teller, const char *format, ...)
{
    g_autofree char *text = NULL;
    FORMAT_INTO(text, format);
    if (teller->gap == GAP_LINE)
        put(teller, GAP_SPACE, text, GAP_LINE);
    else
        put(teller, teller->gap, text, GAP_SPACE);
}

static bool names_another_with_pronoun_of(const struct voice *voice, figure_id who,
                                          const char *text)
{
    FOR_EACH_FIGURE (other, voice->view)
        if (other != who && voice_pronouns(voice, other) == voice_pronouns(voice, who) &&
            strstr(text, name_of(voice, other)))
            return true;
    return false;
}

void smog_say_of(struct teller *teller, figure_id who, const char *format, ...)
{
    g_autofree char *text = NULL;
    FORMAT_INTO(text, format);

    const struct voice *voice = teller->voice;
    bool just_named = teller->subject == who && teller->gap == GAP_SPACE;
    smog_say(teller, "%s %s", just_named ? voice_pronouns(voice, who)->he : name_of(voice, who),
             text);
    if (!names_another_with_pronoun_of(voice, who, text))
        teller->subject = who;
}

void smog_note_card(struct teller *teller, seat_id seat, card_id card)
{
    const char *name = smog_card(teller->voice->view, card)->name;
    const char **spent = &teller->spent[seat];
    if (*name)
        *spent = *spent ? voice_text(teller->voice, "%s; %s", *spent, name) : name;
}

void smog_note_played(struct teller *teller, figure_id by, card_id card)
{
    smog_note_card(teller, smog_seat_of(teller->voice->view, by), card);
}

void smog_end_passage(struct teller *teller)
{
    FOR_EACH_SEAT (seat, teller->voice->view) {
        if (teller->spent[seat])
            smog_say_line(teller, "(%s spent: %s)",
                          voice_capital(teller->voice, voice_side(teller->voice, seat)),
                          teller->spent[seat]);
        teller->spent[seat] = NULL;
    }
    teller->gap = GAP_PARAGRAPH;
}

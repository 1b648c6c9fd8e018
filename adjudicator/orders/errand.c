#include "orders/errand.h"

#include "orders/phrasings.h"

#include <string.h>

#define OFF "off|no"
#define ON "on|yes"
#define ASIDES "sorry|oops|oh|btw|fyi|ps|p . s|by the way|just to say|just to let you know"

#define CALENDAR                                                                                 \
    "today|tomorrow|yesterday|monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|" \
    "wed|thu|thur|fri|sat|sun|january|february|march|april|may|june|july|august|september|"      \
    "october|november|december|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec|week|weekend|"   \
    "round"

/* Whether a date or a round begins here, be it well or badly written. */
static bool sees_a_time(struct reader *reader)
{
    struct mark start = mark_of(reader);

    while (skip_words(reader, "the|this|next|last|all|on|from|between|starting|to"))
        continue;

    bool seen = g_ascii_isdigit(*word_at(reader, reader->at)) || sees_words(reader, CALENDAR);
    back_to(reader, start);
    return seen;
}

static const char *read_offer(struct reader *reader)
{
    static const char *const offers[][2] = {
        {"draw", "draw"}, {"pause", "pause"}, {"take back", TAKE_BACK}, {"rematch", "rematch"}};
    const char *offer = "";

    skip_words(reader, "the|a|your|his|her|their|that");
    skip_words(reader, "offer of|offer of a|offer to|offered");
    for (size_t i = 0; i < G_N_ELEMENTS(offers) && !*offer; i++) {
        if (skip_words(reader, offers[i][1]))
            offer = offers[i][0];
    }
    skip_words(reader, "offer|request");
    return offer;
}

/* A dash is no word, so it is looked for between two. */
static bool follows_a_dash(const struct reader *reader)
{
    const char *gap = reader->text + lexeme_at(reader, reader->at - 1)->end;

    return !at_end(reader) && (g_str_has_prefix(gap, " -") || g_str_has_prefix(gap, " –") ||
                               g_str_has_prefix(gap, " —"));
}

static bool read_rest(struct reader *reader)
{
    reader->at = word_count(reader);
    return true;
}

/* It is set off, so that "take back what you said" gives none. */
static void read_reason(struct reader *reader, struct errand_reading *reading)
{
    skip_words(reader, "my move|my turn|my last move|my last turn|that|that move|the last move|"
                       "the last turn|last move|last turn|a turn|a move");
    skip_words(reader, "please|, please");

    bool has_reason = skip_words(reader, ":|,|.|?|;|because|, because") || follows_a_dash(reader);
    reading->about = has_reason && !at_end(reader) ? lexeme_at(reader, reader->at)->start
                                                   : lexeme_at(reader, reader->at - 1)->end;
    if (has_reason)
        read_rest(reader);
}

/* Reads what follows the errand's own words. False if they were not meant as the errand. */
static bool read_tail(struct reader *reader, const struct phrasing *phrasing,
                      struct errand_reading *reading)
{
    int start = reader->at;

    switch (phrasing->tail) {
    case NO_TAIL:
        return true;
    case SOME_WORDS:
        reader->at = MIN(reader->at + phrasing->most, word_count(reader));
        return true;
    case A_SWITCH:
        read_words(reader, ON "|" OFF);
        return true;
    case AN_OFFER:
    case A_NAMED_OFFER:
        reading->subject = read_offer(reader);
        return phrasing->tail == AN_OFFER || *reading->subject ||
               (reader->at > start && g_str_equal(word_at(reader, reader->at - 1), "offer"));
    case AN_END:
        return (at_end(reader) || sees_words(reader, UNTIL "|for") || sees_a_time(reader)) &&
               read_rest(reader);
    case A_TIME:
        skip_words(reader, "for|of|from");
        reading->about = lexeme_at(reader, reader->at - 1)->end;
        return !sees_a_time(reader) || read_rest(reader);
    case AN_ADDRESS:
        return strchr(reader->text + reading->about, '@') && read_rest(reader);
    case A_LEAGUE: /* "join" can begin a game's own order too */
        return !sees_words(reader, "pool|the pool|me|us|you|in|the club|the fight|the fun") &&
               read_rest(reader);
    case A_REASON:
        read_reason(reader, reading);
        return true;
    case ANY_TEXT:
        return read_rest(reader);
    }
    return false;
}

/* Ordinary words are not hoped for, or all talk that began with them would be a mistake. */
static bool read_opening(struct reader *reader, const struct phrasing *phrasing)
{
    if (phrasing->needs_no_game && reader->view)
        return false;
    if (phrasing->errand < FIRST_EVERYDAY_ERRAND || phrasing->errand == ERRAND_CONFIRM)
        return read_words(reader, phrasing->words);

    struct mark start = mark_of(reader);
    if (phrasing->lead && skip_words(reader, phrasing->lead) && skip_words(reader, phrasing->words))
        return true;
    back_to(reader, start);
    return skip_words(reader, phrasing->words);
}

bool read_phrasing(struct reader *reader, const struct phrasing *phrasing,
                   struct errand_reading *reading)
{
    if (!read_opening(reader, phrasing))
        return false;
    if (phrasing->tail != A_REASON)
        skip_words(reader, ":");
    *reading = (struct errand_reading){phrasing->errand, phrasing,
                                       lexeme_at(reader, reader->at - 1)->end, phrasing->subject};
    return read_tail(reader, phrasing, reading);
}

static bool read_any_phrasing(struct reader *reader, struct errand_reading *reading)
{
    struct mark start = mark_of(reader);

    for (const struct phrasing *phrasing = phrasings; phrasing->words; phrasing++) {
        if (read_phrasing(reader, phrasing, reading)) {
            skip_words(reader, "please|, please|thanks|, thanks");
            if (phrasing->asks)
                skip_words(reader, "?");
            if (at_end(reader))
                return true;
        }
        back_to(reader, start);
    }
    return false;
}

/* Getting past "By the way" is no headway, or whatever followed would seem a faulty order. */
static bool read_after_asides(struct reader *reader, struct errand_reading *reading)
{
    struct mark start = mark_of(reader);
    struct impasse impasse = reader->impasse;

    while (skip_words(reader, ASIDES))
        skip_words(reader, ",|.|:|but|that");
    if (read_any_phrasing(reader, reading))
        return true;
    reader->impasse = impasse;
    return back_to(reader, start);
}

bool read_errand(struct reader *reader, struct errand_reading *reading)
{
    return sees_words(reader, ASIDES) ? read_after_asides(reader, reading)
                                      : read_any_phrasing(reader, reading);
}

bool speaks_of_a_holiday(const char *line)
{
    OWNED(reader) reader = reader_new(NULL);

    reader_load(reader, line);
    for (int at = 0; at < word_count(reader); at++) {
        reader->at = at;
        if (skip_words(reader, "away|holiday|vacation|back") &&
            (skip_words(reader, UNTIL "|for a week|for a fortnight|for two weeks") ||
             (skip_words(reader, "for|on|from|next") && sees_a_time(reader))))
            return true;
    }
    return false;
}

static bool is_courtesy(const struct lexeme *lexeme)
{
    static const char *const words[] = {"please", "thanks", ",", ".", "?", NULL};

    return g_strv_contains(words, lexeme->word);
}

/* A mail client may have made it "Ann <ann@example.org>", or added "<mailto:...>" to it. */
static char *address_in(const char *text)
{
    static const char bounds[] = " <>()[],;:\"";
    const char *start = strchr(text, '@');
    const char *end = start + strcspn(start, bounds);

    while (start > text && !strchr(bounds, start[-1]))
        start--;
    while (strchr(".!?", end[-1]))
        end--;
    return g_strndup(start, (size_t)(end - start));
}

char *errand_subject(const struct errand_reading *reading, const char *line)
{
    const char *text = line + reading->about;
    enum tail tail = reading->phrasing->tail;
    g_autoptr(GArray) lexemes = split_into_words(text);
    const struct lexeme *words = &g_array_index(lexemes, struct lexeme, 0);
    guint count = lexemes->len;

    while (count > 0 && is_courtesy(&words[count - 1]))
        count--;

    const char *first = count > 0 ? words[0].word : "";
    if (reading->subject)
        return g_strdup(reading->subject);
    if (tail == A_SWITCH)
        return g_strdup(g_str_equal(first, "off") || g_str_equal(first, "no") ? "off" : "on");
    if (tail == AN_ADDRESS)
        return address_in(text);
    if (count == 0 || (tail == SOME_WORDS && reading->errand != ERRAND_TIMEZONE))
        return g_strdup(first);
    if (tail == ANY_TEXT || tail == A_REASON)
        return g_strstrip(g_strdup(text));

    /* A zone or a date keeps its signs, which are nothing to the rest of the language. */
    return g_strstrip(g_strndup(text, (size_t)words[count - 1].end));
}

char *errand_name(enum errand errand)
{
    const struct phrasing *phrasing = phrasings;

    while (phrasing->errand != errand)
        phrasing++;
    return g_strndup(phrasing->words, strcspn(phrasing->words, "|"));
}

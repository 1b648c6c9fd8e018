#include "orders/near_errand.h"

#include "formats/spelling.h"
#include "orders/grammar.h"
#include "orders/phrasings.h"

#include <string.h>

enum { MAX_WORDS_MENDED = 5, SHORT_WORD = 4 };

#define HOW_TO_MOVE "Give the new address in full, as in \"address ann@example.org\"."
#define HOW_TO_PAUSE                                                                              \
    "A pause lasts until somebody resumes: write \"offer a pause\". To stop your own clocks for " \
    "a time, write \"away until\" and a date."

enum sequel { NOTHING, A_COUNT, ANYTHING };

static const struct {
    const char *words;
    enum sequel sequel;
    const char *advice;
} halves[] = {
    {"draw|a draw|draw offer|call it a draw|let 's call it a draw", NOTHING,
     "To offer one, write \"offer a draw\"."},
    {"offer|accepted|refused", NOTHING,
     "Say what you mean, as in \"offer a draw\" or \"accept the draw\"."},
    {"withdraw|i withdraw|withdraw me", NOTHING, HOW_TO_WITHDRAW},
    {"address|change address|change my address|change of address", NOTHING, HOW_TO_MOVE},
    {"new address|my new address|new email|change address to|change my address to", ANYTHING,
     HOW_TO_MOVE},
    {"pause until|pause till", ANYTHING, HOW_TO_PAUSE},
    {"pause for", A_COUNT, HOW_TO_PAUSE},
    {"save orders|save my orders", NOTHING, "Did you mean \"save my standing orders\"?"},
};

static void load(struct reader *reader, const char *line)
{
    reader_load(reader, line);
    skip_preamble(reader);
}

static bool is_errand(struct reader *reader, const char *line)
{
    struct errand_reading errand;

    load(reader, line);
    return read_errand(reader, &errand) && errand.errand >= FIRST_EVERYDAY_ERRAND &&
           errand.errand != ERRAND_CONFIRM;
}

static bool sees_sequel(struct reader *reader, enum sequel sequel)
{
    if (sequel == A_COUNT)
        return g_ascii_isdigit(*word_at(reader, reader->at)) ||
               sees_words(reader, "a|one|two|three");
    return sequel == ANYTHING || at_end(reader);
}

static const char *advice_on(struct reader *reader, const char *line)
{
    for (size_t i = 0; i < G_N_ELEMENTS(halves); i++) {
        load(reader, line);
        if (skip_words(reader, halves[i].words) && sees_sequel(reader, halves[i].sequel))
            return halves[i].advice;
    }
    return NULL;
}

/* "Beck" and "disputed" are words in their own right, and "awya" is not. */
static bool is_slip_for(const char *typed, const char *word)
{
    if (*typed != *word || spelling_distance(typed, word) != 1)
        return false;
    if (g_str_has_prefix(typed, word) && g_str_has_suffix(typed, "d"))
        return false;
    return strlen(word) > SHORT_WORD || (!typed[strspn(typed, word)] && !word[strspn(word, typed)]);
}

static char *with_a_word_mended(struct reader *reader, const char *line)
{
    static const char *const words[] = {
        "away",   "until",     "holiday",  "back",     "address", "offer",    "draw",
        "pause",  "takeback",  "undo",     "rematch",  "accept",  "refuse",   "decline",
        "resume", "report",    "save",     "standing", "orders",  "forget",   "standings",
        "table",  "chronicle", "withdraw", "league",   "dispute", "campaign", "confirm"};
    g_autoptr(GArray) lexemes = split_into_words(line);

    for (guint at = 0; at < MIN(lexemes->len, MAX_WORDS_MENDED); at++) {
        const struct lexeme *typed = &g_array_index(lexemes, struct lexeme, at);

        for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
            if (!is_slip_for(typed->word, words[i]))
                continue;

            g_autofree char *mended =
                g_strdup_printf("%.*s%s%s", typed->start, line, words[i], line + typed->end);
            if (is_errand(reader, mended))
                return g_steal_pointer(&mended);
        }
    }
    return NULL;
}

/* Whether nobody would say so much of an errand by way of talk. */
static bool is_unmistakable(const struct errand_reading *errand, const char *said)
{
    switch (errand->errand) {
    case ERRAND_ACCEPT:
    case ERRAND_REFUSE:
        return *errand->subject;
    case ERRAND_OFFER_PAUSE:
    case ERRAND_OFFER_TAKE_BACK:
    case ERRAND_REMATCH:
        return strstr(said, "ffer") || strstr(said, " we ") || strstr(said, " my ");
    case ERRAND_WITHDRAW:
        return !errand->phrasing->needs_no_game;
    case ERRAND_OFFER_DRAW:
    case ERRAND_SAVE_ORDERS:
    case ERRAND_CONFIRM_ADDRESS:
    case ERRAND_CONFIRM_WITHDRAW:
        return true;
    default:
        return false;
    }
}

/* The errand with which the line begins, before it goes on to something else. */
static char *without_the_rest(struct reader *reader, const char *line)
{
    load(reader, line);

    struct mark start = mark_of(reader);
    for (const struct phrasing *phrasing = phrasings; phrasing->words; phrasing++) {
        struct errand_reading errand;

        back_to(reader, start);
        if (!read_phrasing(reader, phrasing, &errand))
            continue;

        g_autofree char *said = g_strndup(line, (size_t)lexeme_at(reader, reader->at - 1)->end);
        if (is_unmistakable(&errand, said))
            return g_steal_pointer(&said);
    }
    return NULL;
}

bool diagnose_errand(struct reader *reader, struct line_reading *reading)
{
    reading->mended = with_a_word_mended(reader, reading->typed);
    if (!reading->mended)
        reading->mended = without_the_rest(reader, reading->typed);
    if (reading->mended)
        reading->fault =
            g_strdup_printf("Did you mean \"%s\"? It needs a line of its own.", reading->mended);
    else
        reading->fault = g_strdup(advice_on(reader, reading->typed));
    return reading->fault != NULL;
}

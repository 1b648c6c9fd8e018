#include "orders/faults.h"

#include "formats/spelling.h"
#include "orders/chat.h"
#include "orders/measures.h"
#include "orders/paraphrase.h"
#include "orders/sense.h"

#include <string.h>

enum { MAX_MENDS = 3, MAX_LISTED = 8, MAX_GUESSES = 6 };

/* Each guess means reading the line again, so none is made for a line of more bytes than this. */
enum { LONGEST_MENDED = 1000 };

/* Something that might have been meant where a line fails. */
struct guess {
    char text[96];
    const struct domain *domain; /* NULL for a word of the language */
    int distance;
    bool plain; /* what was typed is a slip for this, whatever the rest of the line says */
};

static int slips_allowed(const char *typed)
{
    size_t length = strlen(typed);

    if (length < 3)
        return length == 2;
    return length <= 4 ? 1 : 2;
}

/* A short word is one letter from many others, unless its letters are only swapped or doubled. */
static bool is_plain_slip(const char *typed, const char *word, int distance)
{
    if (!typed[strspn(typed, word)] && !word[strspn(word, typed)])
        return true;
    return strlen(typed) > 4 && distance <= 1;
}

static void consider(GArray *guesses, const char *typed, const char *word, struct span text,
                     const struct domain *domain)
{
    bool cut_short = strlen(typed) >= 3 && g_str_has_prefix(word, typed);

    if (!cut_short && ABS((int)strlen(typed) - (int)strlen(word)) > slips_allowed(typed))
        return;

    struct guess guess = {.domain = domain, .distance = spelling_distance(typed, word)};
    if (cut_short)
        guess.distance = MIN(guess.distance, 1);
    if (guess.distance > slips_allowed(typed) || !g_ascii_isalpha(*word) || strlen(word) < 2)
        return;
    guess.plain = is_plain_slip(typed, word, guess.distance);
    g_snprintf(guess.text, sizeof guess.text, "%.*s", (int)text.length, text.text);
    for (guint i = 0; i < guesses->len; i++) {
        if (strcmp(g_array_index(guesses, struct guess, i).text, guess.text) == 0)
            return;
    }
    g_array_append_val(guesses, guess);
}

static void consider_domain(struct reader *reader, GArray *guesses, const char *typed,
                            const struct domain *domain)
{
    if (domain->notation == AS_NUMBER || domain->example)
        return;
    for (int value = 1; value <= domain->most; value++) {
        const char *name = value_name(reader->view, domain, value);

        if (!name || strchr(name, '/'))
            continue;

        struct span first = {name, strcspn(name, "|")};
        for (const struct lexeme *part = words_of_name(reader, name); *part->word; part++) {
            struct span word = {name + part->start, (size_t)(part->end - part->start)};

            consider(guesses, typed, part->word, domain->notation == AS_NAME ? word : first,
                     domain);
        }
    }
}

static int by_distance(const void *one, const void *other)
{
    return ((const struct guess *)one)->distance - ((const struct guess *)other)->distance;
}

/* What the word at the reader's impasse might have been, the nearest in spelling first. */
static GArray *guesses_at_impasse(struct reader *reader)
{
    const struct impasse *impasse = &reader->impasse;
    const char *typed = word_at(reader, impasse->at);
    GArray *guesses = g_array_new(false, false, sizeof(struct guess));

    for (int i = 0; i < impasse->domain_count; i++)
        consider_domain(reader, guesses, typed, impasse->domains[i]);
    for (int i = 0; i < impasse->word_count; i++) {
        char word[WORD_SIZE] = "";

        memcpy(word, impasse->words[i].text, MIN(impasse->words[i].length, sizeof word - 1));
        consider(guesses, typed, word, impasse->words[i], NULL);
    }
    g_array_sort(guesses, by_distance);
    return guesses;
}

static bool is_stuck_at_pronoun(struct reader *reader)
{
    reader->at = reader->impasse.at;
    return reader->impasse.domain_count > 0 &&
           sees_words(reader, "he|him|his|she|her|they|them|their");
}

/* In "Hound 4", where there are three, it is not the word that is wrong. */
static bool is_stuck_at_a_name(struct reader *reader)
{
    struct figure_facts facts;

    for (figure_id figure = 1; figure <= MAX_FIGURES; figure++) {
        if (figure_facts(reader->view, figure, &facts) && facts.squad &&
            g_str_equal(words_of_name(reader, facts.name)->word,
                        word_at(reader, reader->impasse.at)))
            return g_ascii_isdigit(*word_at(reader, reader->impasse.at + 1));
    }
    return false;
}

/* As reach_of, leaving in the impasse all that would have done. */
static int find_impasse(struct reader *reader, struct context context, const char *line)
{
    reader->thorough = true;

    int reach = reach_of(reader, context, line);
    reader->thorough = false;
    return reach;
}

/* Of the nearest guesses, the one that lets the line be read farthest. */
static char *best_mend(struct reader *reader, struct context context, const char *line,
                       bool cautious, struct guess *best)
{
    if (strlen(line) > LONGEST_MENDED)
        return NULL;

    int farthest = (cautious ? reach_of : find_impasse)(reader, context, line);
    if (farthest >= word_count(reader) || is_stuck_at_pronoun(reader) || is_stuck_at_a_name(reader))
        return NULL;

    const struct lexeme wrong = *lexeme_at(reader, farthest);
    g_autoptr(GArray) guesses = guesses_at_impasse(reader);
    char *mended = NULL;

    for (guint i = 0; i < MIN(guesses->len, MAX_GUESSES) && farthest < ALL_THE_WAY; i++) {
        const struct guess *guess = &g_array_index(guesses, struct guess, i);

        if (cautious && g_ascii_tolower(*guess->text) != *wrong.word)
            continue;

        char *attempt =
            g_strdup_printf("%.*s%s%s", wrong.start, line, guess->text, line + wrong.end);
        int reach = reach_of(reader, context, attempt);
        if (reach > farthest) {
            farthest = reach;
            *best = *guess;
            g_free(mended);
            mended = g_steal_pointer(&attempt);
        }
        g_free(attempt);
    }
    return mended;
}

char *mend_one_word(struct reader *reader, struct context context, const char *line, bool cautious)
{
    struct guess guess;

    return best_mend(reader, context, line, cautious, &guess);
}

static char *mend_whole_line(struct reader *reader, struct context context, const char *line)
{
    g_autofree char *mended = g_strdup(line);

    for (int mends = 0; mends < MAX_MENDS && mended; mends++) {
        char *next = mend_one_word(reader, context, mended, false);

        g_free(mended);
        mended = next;
        if (mended && reach_of(reader, context, mended) == ALL_THE_WAY)
            return g_steal_pointer(&mended);
    }
    return NULL;
}

static void append_noun(GString *out, const struct domain *domain)
{
    g_string_append_printf(out, "%s %s", strchr("aeiou", *domain->noun) ? "an" : "a", domain->noun);
}

/* " (high, straight or low)", if there are few enough values to list. */
static void append_values(GString *out, const struct view *view, const struct domain *domain)
{
    const char *names[MAX_LISTED];
    int count = 0;

    if (domain->example)
        g_string_append_printf(out, " (such as %s)", domain->example);
    if (domain->example || domain->notation == AS_NUMBER)
        return;
    for (int value = 1; value <= domain->most; value++) {
        const char *name = value_name(view, domain, value);

        if (!name || (domain->notation == AS_FIGURE && !suits(view, domain, value)))
            continue;
        if (count == MAX_LISTED)
            return;
        names[count++] = name;
    }
    for (int i = 0; i < count; i++) {
        g_string_append_printf(out, "%s%.*s%s", i == 0 ? " (" : list_joint(i, count, " or "),
                               (int)strcspn(names[i], "|"), names[i], i == count - 1 ? ")" : "");
    }
}

static bool hopes_for(const struct impasse *impasse, const char *word)
{
    for (int i = 0; i < impasse->word_count; i++) {
        if (impasse->words[i].length == strlen(word) &&
            g_str_has_prefix(impasse->words[i].text, word))
            return true;
    }
    return false;
}

/* With no word to suggest, says what sort of thing would do, and shows a line like this one. */
static void append_hopes(GString *out, const struct view *view, const struct impasse *impasse)
{
    if (hopes_for(impasse, "ask")) {
        g_string_append(out, " An order must come here. \"help orders\" lists them.");
        return;
    }
    if (hopes_for(impasse, "not") && hopes_for(impasse, "I")) {
        g_string_append(out, " A condition must come here. \"help conditions\" lists them.");
        return;
    }
    for (int i = 0; i < impasse->domain_count; i++) {
        g_string_append(out,
                        i == 0 ? " There could be " : list_joint(i, impasse->domain_count, " or "));
        append_noun(out, impasse->domains[i]);
        append_values(out, view, impasse->domains[i]);
    }
    if (impasse->domain_count > 0)
        g_string_append(out, " here.");
    if (hopes_for(impasse, ":"))
        g_string_append(out, " A condition ends with a colon, and then says what to do.");
    else if (impasse->example)
        g_string_append_printf(out, " For example: %.*s", (int)strcspn(impasse->example, "\n"),
                               impasse->example);
}

static void append_guess(GString *out, const struct view *view, const struct impasse *impasse,
                         const struct guess *guess)
{
    if (guess->domain) {
        g_string_append(out, "is not ");
        append_noun(out, guess->domain);
        append_values(out, view, guess->domain);
    } else {
        g_string_append(out, hopes_for(impasse, "ask") ? "is not an order" : "does not fit here");
    }
    g_string_append_printf(out, ". Did you mean \"%s\"?", guess->text);
}

/* A word that begins several names is right as far as it goes. Returns how many it does begin. */
static int append_namesakes(GString *out, struct reader *reader)
{
    const struct impasse *impasse = &reader->impasse;
    const char *typed = word_at(reader, impasse->at);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (int i = 0; i < impasse->domain_count && names->len == 0; i++) {
        const struct domain *domain = impasse->domains[i];

        for (int value = 1; domain->name && !domain->example && value <= domain->most; value++) {
            const char *name = domain->name(reader->view, value);

            if (name && !strchr(name, '/') &&
                g_str_has_prefix(words_of_name(reader, name)->word, typed) &&
                !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
                g_ptr_array_add(names, (void *)name);
        }
    }
    for (guint i = 0; names->len > 1 && i < names->len; i++)
        g_string_append_printf(
            out, "%s\"%s\"%s", i == 0 ? "could be " : list_joint((int)i, (int)names->len, " or "),
            (const char *)names->pdata[i], i + 1 == names->len ? ". Say which." : "");
    return (int)names->len;
}

static bool begins_with_two_figures(struct reader *reader)
{
    figure_id figure;

    reader->at = 0;
    skip_preamble(reader);
    return read_figure_name(reader, &own_figure_domain, &figure) && skip_words(reader, "and|,") &&
           read_figure_name(reader, &own_figure_domain, &figure) && is_own(reader->view, figure) &&
           sees_words(reader, ":|and|,");
}

static void append_misfit(GString *out, struct reader *reader)
{
    if (begins_with_two_figures(reader)) {
        g_string_append(out, "does not fit here. Give each figure's orders a line of their own.");
        return;
    }
    reader->at = reader->impasse.at;
    if (sees_words(reader, "auto|status|help|resign|cancel plan|standing orders")) {
        g_string_append(out, "needs a line of its own.");
    } else if (is_stuck_at_pronoun(reader)) {
        g_string_append(out, "leaves me unsure whom you mean. Give the name.");
    } else if (append_namesakes(out, reader) < 2) {
        g_string_append(out, "does not fit here.");
        append_hopes(out, reader->view, &reader->impasse);
        if (reader->impasse.at < 2 && !is_meant_as_labelled_order(reader))
            g_string_append(out, "\nIf this line is only talk, begin it with \"say\".");
    }
}

/* False, and nothing is filled in, unless the line is an order in other words. */
static bool diagnose_paraphrase(struct reader *reader, struct context context,
                                struct line_reading *reading)
{
    g_autofree char *rule = instead_of_never(reader, reading->typed);

    reading->mended = with_proper_verb(reader, context, reading->typed);
    if (!reading->mended)
        reading->mended = with_missing_verb(reader, reading->typed);

    if (reading->mended)
        reading->fault = g_strdup_printf("Did you mean \"%s\"?", reading->mended);
    else if (rule)
        reading->fault =
            g_strdup_printf("A standing order says what to do instead. For example: %s", rule);
    return reading->fault != NULL;
}

/* An order that is the seat's own, such as the choice of its side, needs no figure. */
static bool comes_too_early(struct reader *reader, const char *line)
{
    struct command command;

    reader_load(reader, line);
    skip_preamble(reader);
    return !has_figures(reader->view) &&
           !(read_command(reader, &command) && verb_of(reader->view->rules, &command)->impersonal);
}

/* `guess` is what the word at the impasse should have been, or NULL. */
static void diagnose_impasse(struct reader *reader, struct context context,
                             const struct guess *guess, struct line_reading *reading)
{
    int at = find_impasse(reader, context, reading->typed);
    const struct lexeme *wrong = lexeme_at(reader, at);
    GString *fault = g_string_new(NULL);

    if (reader->impasse.too_deep) {
        g_string_printf(fault, "The condition is nested deeper than the limit of %d.", MAX_NESTING);
    } else if (at >= word_count(reader)) {
        reading->column = (int)g_utf8_strlen(reading->typed, -1) + 1;
        g_string_append(fault, "The line ends too soon.");
        append_hopes(fault, reader->view, &reader->impasse);
    } else {
        reading->column = wrong->column;
        reading->from = wrong->start;
        reading->to = wrong->end;
        g_string_printf(fault, "\"%.*s\" ", wrong->end - wrong->start,
                        reading->typed + wrong->start);
        if (guess)
            append_guess(fault, reader->view, &reader->impasse, guess);
        else
            append_misfit(fault, reader);
    }
    if (reader->view->rules->skirmish)
        explain_measure(reader, reading->typed, fault);
    reading->fault = g_string_free(fault, false);
}

void diagnose(struct reader *reader, struct context context, struct line_reading *reading)
{
    struct guess guess;
    g_autofree char *nearer = best_mend(reader, context, reading->typed, false, &guess);

    reading->mended = nearer ? mend_whole_line(reader, context, reading->typed) : NULL;

    bool is_slip = reading->mended || (nearer && guess.plain);
    if (!is_slip && diagnose_paraphrase(reader, context, reading))
        return;
    if (!is_slip && comes_too_early(reader, reading->typed))
        reading->fault = g_strdup(NO_FIGURES_YET);
    else
        diagnose_impasse(reader, context, is_slip ? &guess : NULL, reading);
}

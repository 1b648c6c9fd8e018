#include "orders/slots.h"

#include "board/grid.h"
#include "engine/rule_set.h"
#include "orders/measures.h"
#include "orders/troupe.h"

#include <string.h>

const struct domain number_domain = {.noun = "number", .notation = AS_NUMBER, .most = MAX_NUMBER};

static const struct domain number_words =
    WORDS("number", "no|zero|none", "one", "two", "three", "four", "five", "six", "seven", "eight",
          "nine", "ten", "eleven", "twelve", "thirteen");

/* From ANYONE on. Each is written the first way, and the second once it has been used. */
static const char *const descriptions[] = {
    "anyone|that figure|anybody|someone|a friend|any friend|any figure|a figure|one of mine|any of "
    "mine",
    "an enemy|that enemy|any enemy|the enemy|enemy|an opponent",
    "no enemy|no enemy",
    "nearest enemy|nearest enemy|nearest|the nearest enemy|the nearest|closest enemy|closest|the "
    "closest enemy",
    "weakest enemy|weakest enemy|weakest|the weakest enemy|the weakest",
};

/* Words of the language, which are never the beginning of a name. */
#define SMALL_WORDS                                                                           \
    "a|an|the|of|and|or|not|no|if|is|it|i|we|me|my|he|at|by|in|on|to|up|for|from|go|do|with|" \
    "she|him|his|her|its|they|them|their|then|can|has|n|e|s|w|ne|se|sw|nw|cc|ms|eth|low|high"

#define ARTICLES "the|my|their"
#define SUBJECTS "he|she|it|they|his|her|its|their"
#define OBJECTS "him|her|it|them"
#define REFLEXIVES "himself|herself|itself|themselves|self"
#define TITLES "miss|mister|mr|mrs|doctor|dr|professor|sir|lady|lord"

enum { SHORTEST_PREFIX = 3 }; /* letters of any name but a figure's short one */

static bool read_enumerated(struct reader *reader, const struct domain *domain, int *value)
{
    int start = reader->at;
    int farthest = start;

    for (int candidate = 0; candidate <= domain->most; candidate++) {
        reader->at = start;
        if (domain->words[candidate] && skip_words(reader, domain->words[candidate]) &&
            reader->at > farthest) {
            farthest = reader->at;
            *value = candidate;
        }
    }
    reader->at = farthest;
    return farthest > start;
}

bool read_number_word(struct reader *reader, int *number)
{
    return read_enumerated(reader, &number_words, number);
}

bool read_number(struct reader *reader, int least, int most, int *number)
{
    struct mark start = mark_of(reader);
    const char *word = word_at(reader, reader->at);
    guint64 digits = 0;
    int read = 0;

    if (g_ascii_isdigit(*word) &&
        g_ascii_string_to_unsigned(word, 10, 0, MAX_NUMBER, &digits, NULL)) {
        read = (int)digits;
        reader->at++;
    } else if (!read_number_word(reader, &read)) {
        return hope_for(reader, &number_domain);
    }
    if (read < least || read > most) {
        back_to(reader, start);
        return hope_for(reader, &number_domain);
    }
    *number = read;
    return true;
}

/* How well the words that come next fit a name. */
struct fit {
    int length; /* words of the line that it takes */
    bool whole; /* none of the name is left out or cut short */
};

static bool is_small_word(struct reader *reader, int index)
{
    int start = reader->at;

    reader->at = index;
    bool small = !g_unichar_isalnum(g_utf8_get_char(word_at(reader, index))) ||
                 sees_words(reader, SMALL_WORDS);
    reader->at = start;
    return small;
}

static bool begins(struct reader *reader, int index, const char *word, size_t shortest)
{
    const char *typed = word_at(reader, index);

    return *typed == *word && strlen(typed) >= shortest && g_str_has_prefix(word, typed) &&
           !g_ascii_isdigit(*typed) && !is_small_word(reader, index);
}

static bool shares_an_initial(const GArray *name, const char *typed)
{
    for (guint i = 0; i < name->len; i++) {
        if (*g_array_index(name, struct lexeme, i).word == *typed)
            return true;
    }
    return false;
}

/*
 * Any words of a name may be left out, but not the stroke between the halves of a card. `words` are
 * its lexemes.
 */
static struct fit fit_name(struct reader *reader, const char *name, const GArray *words,
                           size_t shortest)
{
    struct fit fit = {.whole = true};
    int at = reader->at;
    int needed = 0;

    if (!shares_an_initial(words, word_at(reader, at)))
        return (struct fit){0};
    for (const struct lexeme *part = (const struct lexeme *)words->data; *part->word; part++) {
        bool exact = strcmp(part->word, word_at(reader, at)) == 0;
        bool found = exact || begins(reader, at, part->word, shortest);

        if (strcmp(part->word, "/") == 0) {
            if (!found)
                return (struct fit){0};
            needed = at + 2 - reader->at;
        }
        fit.whole &= exact;
        at += found;
        if (found && (!is_small_word(reader, at - 1) || (exact && !part[1].word[0])))
            fit.length = at - reader->at;
    }
    /* The mark that ends "Empty!" was trimmed from the name, as it would be from a line. */
    if (fit.length > 0 && strchr("!.", name[strlen(name) - 1]) && fit.length == at - reader->at &&
        strcmp(word_at(reader, at), ".") == 0)
        fit.length++;
    return fit.length >= needed ? fit : (struct fit){0};
}

/* The best of several fits, if one is better than all the rest. */
struct contest {
    struct fit best;
    int winner;
    bool tied;
};

static void enter(struct contest *contest, int value, struct fit fit)
{
    int lead = fit.length != contest->best.length ? fit.length - contest->best.length
                                                  : fit.whole - contest->best.whole;

    if (fit.length == 0 || lead < 0 || (lead == 0 && value == contest->winner))
        return;
    contest->tied = lead == 0;
    contest->best = fit;
    contest->winner = value;
}

static bool award(struct reader *reader, const struct contest *contest, int *value)
{
    if (!contest->winner || contest->tied)
        return false;
    reader->at += contest->best.length;
    *value = contest->winner;
    return true;
}

static const char *without_article(const char *name)
{
    return g_ascii_strncasecmp(name, "the ", 4) == 0 ? name + 4 : name;
}

/* One word of a full name must be spelt out, and be no title: "Miss" and "Good" are nobody. */
static struct fit fit_full_name(struct reader *reader, const char *name, const GArray *words)
{
    struct fit fit = fit_name(reader, name, words, SHORTEST_PREFIX);

    if (fit.length != 1)
        return fit;
    return sees_words(reader, TITLES) ? (struct fit){0} : fit_name(reader, name, words, WORD_SIZE);
}

/* Where two values have the very same name, it means the later. */
static bool read_name(struct reader *reader, const struct domain *domain, int *value)
{
    struct mark start = mark_of(reader);
    struct contest contest = {0};

    skip_words(reader, "the|a|an|my");
    for (int candidate = domain->most; candidate >= 1; candidate--) {
        const char *name = domain->name(reader->view, candidate);

        if (!name)
            continue;

        const char *bare = without_article(name);
        const char *full = domain->full_name ? domain->full_name(reader->view, candidate) : NULL;
        if (!(contest.winner && g_str_equal(name, domain->name(reader->view, contest.winner))))
            enter(&contest, candidate,
                  fit_name(reader, bare, lexemes_of_name(reader, bare), SHORTEST_PREFIX));
        if (full)
            enter(&contest, candidate, fit_full_name(reader, full, lexemes_of_name(reader, full)));
    }
    if (award(reader, &contest, value))
        return true;
    hope_for(reader, domain);
    return back_to(reader, start);
}

bool is_own(const struct view *view, figure_id figure)
{
    struct figure_facts facts;

    return figure == ANYONE || (figure_facts(view, figure, &facts) && facts.seat == view->viewer);
}

bool suits(const struct view *view, const struct domain *domain, figure_id figure)
{
    return domain == &figure_domain || is_own(view, figure) == (domain == &own_figure_domain);
}

static void enter_figures(struct reader *reader, const struct domain *domain,
                          struct contest *contest)
{
    const struct troupe *troupe = troupe_of(reader);

    FOR_EACH_ROLE (role, troupe) {
        if (!suits(reader->view, domain, role->figure))
            continue;
        enter(contest, role->figure, fit_name(reader, role->facts.name, role->name, 1));
        enter(contest, role->figure, fit_full_name(reader, role->facts.full_name, role->full_name));
    }
}

/* On a table, "H2" is whoever has that monogram on the reader's map. On a grid it is a square. */
static void enter_monogram(struct reader *reader, struct contest *contest)
{
    int length = g_str_equal(word_at(reader, reader->at), "?") ? 2 : 1; /* "?4" is two words */
    char monogram[1 + WORD_SIZE] = "?";

    memcpy(monogram + length - 1, word_at(reader, reader->at + length - 1), WORD_SIZE);
    if (!reader->view->rules->skirmish || strlen(monogram) != 2 || !g_ascii_isdigit(monogram[1]))
        return;

    guint64 marked = figures_marked(troupe_of(reader), reader->view, monogram);
    for (; marked; marked &= marked - 1)
        enter(contest, __builtin_ctzll(marked), (struct fit){length, true});
}

/* A name is read whichever side it is on, so that a refusal can say so. The side settles a tie. */
static struct contest figures_named(struct reader *reader, const struct domain *domain)
{
    struct contest all = {0};
    struct contest suitable = {0};

    if (g_ascii_isdigit(*word_at(reader, reader->at)))
        return all;
    enter_figures(reader, &figure_domain, &all);
    if (!all.winner)
        enter_monogram(reader, &all);
    if (!all.tied || domain == &figure_domain)
        return all;
    enter_figures(reader, domain, &suitable);
    return suitable;
}

/* After "the" a name must be whole, or "the mar" might be Marcus as well as the market. */
bool read_figure_name(struct reader *reader, const struct domain *domain, figure_id *figure)
{
    struct mark start = mark_of(reader);
    struct contest contest = figures_named(reader, domain);

    if (contest.winner || !skip_words(reader, ARTICLES))
        return award(reader, &contest, figure);
    contest = figures_named(reader, domain);
    return (contest.best.whole && award(reader, &contest, figure)) || back_to(reader, start);
}

void mention(struct reader *reader, figure_id figure, bool leads)
{
    struct mentions *mentions = &reader->mentions;

    *(leads ? &mentions->subject : &mentions->object) = figure;
    *(is_own(reader->view, figure) ? &mentions->own : &mentions->enemy) = figure;
    mentions->in_doubt &= !leads;
}

/* The figure, if the pronoun that comes next can be used of it. */
static figure_id if_fitting(struct reader *reader, figure_id figure)
{
    struct figure_facts facts;

    if (!figure_facts(reader->view, figure, &facts))
        return figure;
    if (g_str_equal(facts.pronoun, "he") && sees_words(reader, "she|her"))
        return NOBODY;
    return g_str_equal(facts.pronoun, "she") && sees_words(reader, "he|him|his") ? NOBODY : figure;
}

static figure_id antecedent(struct reader *reader, const struct domain *domain, bool leads)
{
    const struct mentions *mentions = &reader->mentions;
    figure_id subject = if_fitting(reader, mentions->subject);
    figure_id object = if_fitting(reader, mentions->object);
    figure_id own = if_fitting(reader, mentions->own);
    figure_id enemy = if_fitting(reader, mentions->enemy);

    if (leads && mentions->in_doubt && subject && object && subject != object)
        return NOBODY;
    if (domain != &figure_domain)
        return domain == &own_figure_domain ? own : enemy;
    if (!leads)
        return (is_own(reader->view, mentions->subject) && enemy) || !own ? enemy : own;
    return subject ? subject : object;
}

static bool read_description(struct reader *reader, figure_id *figure)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(descriptions); i++) {
        if (skip_words(reader, descriptions[i])) {
            *figure = ANYONE + i;
            return true;
        }
    }
    return false;
}

static bool may_be_shared_name(struct reader *reader)
{
    int start = reader->at;
    bool is_tied = figures_named(reader, &figure_domain).tied;

    if (!is_tied && skip_words(reader, ARTICLES))
        is_tied = figures_named(reader, &figure_domain).tied;
    reader->at = start;
    return is_tied;
}

static const struct sighting *sighting_here(struct reader *reader)
{
    struct sighting *sighting = &reader->sighting;

    if (sighting->at == reader->at)
        return sighting;
    *sighting = (struct sighting){.at = reader->at};
    if (read_description(reader, &sighting->figure) ||
        read_figure_name(reader, &figure_domain, &sighting->figure))
        sighting->length = reader->at - sighting->at;
    else
        sighting->is_in_doubt =
            sees_words(reader, REFLEXIVES "|" SUBJECTS "|" OBJECTS) || may_be_shared_name(reader);
    reader->at = sighting->at;
    return sighting;
}

static bool read_pronoun(struct reader *reader, const struct domain *domain, bool leads,
                         figure_id *figure)
{
    bool reflexive = sees_words(reader, REFLEXIVES);

    if (!reflexive && !sees_words(reader, leads ? SUBJECTS : OBJECTS))
        return false;
    *figure = reflexive ? reader->mentions.own : antecedent(reader, domain, leads);
    reader->at += *figure != NOBODY;
    return *figure != NOBODY;
}

static bool read_figure(struct reader *reader, const struct domain *domain, bool leads,
                        figure_id *value)
{
    const struct sighting *sighting = sighting_here(reader);
    figure_id figure = sighting->figure;

    reader->at += sighting->length;
    if (!sighting->length &&
        !(sighting->is_in_doubt && (read_pronoun(reader, domain, leads, &figure) ||
                                    read_figure_name(reader, domain, &figure))))
        return hope_for(reader, domain);
    *value = figure == ANYONE && domain == &enemy_figure_domain ? AN_ENEMY : figure;
    mention(reader, *value, leads);
    return true;
}

static bool read_square(struct reader *reader, square_id *square)
{
    square_id named = square_named(word_at(reader, reader->at));

    if (named == NOWHERE)
        return false;
    reader->at++;
    *square = named;
    return true;
}

bool read_value(struct reader *reader, const struct domain *domain, bool leads, int *value)
{
    switch (domain->notation) {
    case AS_WORD:
        return read_enumerated(reader, domain, value) || hope_for(reader, domain);
    case AS_NAME:
        return read_name(reader, domain, value);
    case AS_FIGURE:
        return read_figure(reader, domain, leads, value);
    case AS_SQUARE:
        return read_square(reader, value) || hope_for(reader, domain);
    case AS_LENGTH:
        return read_length(reader, value) || hope_for(reader, domain);
    case AS_SPOT:
        return read_spot(reader, value) || hope_for(reader, domain);
    default:
        return read_number(reader, 0, domain->most, value);
    }
}

const char *value_name(const struct view *view, const struct domain *domain, int value)
{
    if (domain->words)
        return domain->words[value];
    return domain->name ? domain->name(view, value) : NULL;
}

void write_word(struct pen *pen, struct span word)
{
    const GString *out = pen->out;

    if (out->len > 0 && !strchr(" (\n", out->str[out->len - 1]) && !strchr(",:')", *word.text))
        g_string_append_c(pen->out, ' ');
    g_string_append_len(pen->out, word.text, (gssize)word.length);
}

void write_words(struct pen *pen, const char *words)
{
    write_word(pen, (struct span){words, strcspn(words, "|")});
}

void write_value(struct pen *pen, const struct domain *domain, int value)
{
    if (domain->notation == AS_FIGURE && value >= ANYONE) {
        const char *spellings = descriptions[value - ANYONE];

        write_words(pen,
                    pen->described & BIT(value - ANYONE) ? strchr(spellings, '|') + 1 : spellings);
        pen->described |= BIT(value - ANYONE);
    } else if (domain->print) {
        g_autofree char *text = domain->print(value);

        write_words(pen, text);
    } else if (value_name(pen->view, domain, value)) {
        write_words(pen, value_name(pen->view, domain, value));
    } else {
        char digits[16];

        g_snprintf(digits, sizeof digits, "%d", value);
        write_words(pen, digits);
    }
}

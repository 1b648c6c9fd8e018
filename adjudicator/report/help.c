#include "report/help.h"

#include <string.h>

/* Each entry is like a verb's help: an example, a newline, and what it does. */
static const char *const in_any_game[] = {
    "auto\nI choose for you, until another seat is waited for or the round ends.",
    "say Good luck!\nTable talk, which every seat hears.",
    "say to 2 Truce?\nA word for one seat alone.",
    "status\nSends your report again, and changes nothing.",
    "help plans\nOr: rules, orders, standing orders, conditions, mail, deadlines, or one verb.",
    "rules\nSends the rules in brief.",
    "cancel plan\nForgets the orders that I am keeping for you.",
    "resign\nGives up the game. By mail, I ask you to confirm it first.",
    NULL,
};

static const char *const by_mail[] = {
    "check\nOn a line of its own: I say how I read the rest of the mail, and play none of it.",
    "games\nLists your games, and whose move it is in each.",
    "decline\nTurns down a game in which you have not yet played.",
    "timezone Europe/Paris\nShows you deadlines in your own time.",
    "quiet\nSpares you the letters in which you have nothing to do. \"quiet off\" undoes it.",
    "encrypt\nIn a mail signed with S/MIME: has your letters encrypted. \"encrypt off\" undoes it.",
    "signed only\nLikewise: has your unsigned mail refused. \"signed only off\" undoes it.",
    NULL,
};

static const char *const for_plans[] = {
    "ORDER or ORDER\nThe first of them that can be carried out.",
    "if CONDITION: ORDER\nOnly if the condition holds when the order comes due.",
    "ORDER anyway\nEven if an enemy has begun a fight with that figure since you wrote.",
    "next round\nThe orders below this line wait for the next round.",
    NULL,
};

static const char *const for_standing_orders[] = {
    "standing orders\nThe rules below this line replace your own.",
    "standing orders add\nThe rules below this line go after your own.",
    "standing orders drop 2\nRemoves your rule 2.",
    "standing orders reset\nRemoves all your rules, and leaves the defaults.",
    "when CONDITION: ORDER or ORDER\nA rule.",
    "when CONDITION: ask me\nThe game waits for you. It may test only what everybody can see.",
    NULL,
};

static void write_entries(const char *const *entries, struct story *story)
{
    for (; *entries; entries++)
        story_paragraph(story, "%s", *entries);
}

static void write_rules(const struct view *view, struct story *story)
{
    story_begin(story, BLOCK_PARAGRAPH);
    view->rules->words->introduce(view, story);
}

static void write_orders(const struct view *view, struct story *story)
{
    story_heading(story, "Help: orders in %s", view->rules->title);
    story_paragraph(story, "Write one order a line. I tell you how I read each, and if I find a "
                           "mistake I play none of them.");
    for (const struct verb *verb = view->rules->verbs; verb->kind.name; verb++)
        if (verb->help)
            story_paragraph(story, "%s", verb->help);

    story_heading(story, "Help: orders in every game");
    write_entries(in_any_game, story);
}

static void write_plans(G_GNUC_UNUSED const struct view *view, struct story *story)
{
    story_heading(story, "Help: plans");
    story_paragraph(story, "Orders that are not due yet are kept secret, and carried out when they "
                           "are. New orders for a figure replace its plan.");
    write_entries(for_plans, story);
}

static void write_standing_orders(G_GNUC_UNUSED const struct view *view, struct story *story)
{
    story_heading(story, "Help: standing orders");
    story_paragraph(story, "These answer for you while you are away. They are tried from the top, "
                           "and the first that applies and can be carried out is used.");
    write_entries(for_standing_orders, story);
}

static void write_conditions(const struct view *view, struct story *story)
{
    story_heading(story, "Help: conditions");
    story_paragraph(story, "These follow \"if\" or \"when\", and \"and\" joins them.");

    GString *examples = story_begin(story, BLOCK_ORDERS);
    for (const struct term *term = view->rules->terms; term->phrase; term++)
        if (term->example)
            g_string_append_printf(examples, "%s\n", term->example);
}

static void write_mail(G_GNUC_UNUSED const struct view *view, struct story *story)
{
    story_heading(story, "Help: by mail");
    write_entries(by_mail, story);
}

static void write_deadlines(G_GNUC_UNUSED const struct view *view, struct story *story)
{
    story_heading(story, "Help: deadlines");
    story_paragraph(story, "In a game that has deadlines, I remind you before each. If you miss "
                           "one I play for you, and three misses running forfeit the game. If you "
                           "miss your first without ever having written, the game lapses.");
}

static const struct {
    const char *name;
    void (*write)(const struct view *view, struct story *story);
} parts[] = {
    {"rules", write_rules},           {"orders", write_orders},
    {"plans", write_plans},           {"standing", write_standing_orders},
    {"conditions", write_conditions}, {"mail", write_mail},
    {"deadlines", write_deadlines},
};

/* Whether the first line of an entry, which is its example, has a word. */
static bool shows(const char *entry, const char *word)
{
    g_autofree char *example = g_ascii_strdown(entry, (gssize)strcspn(entry, "\n"));
    g_auto(GStrv) words = g_strsplit_set(example, " -:,", 0);

    return g_strv_contains((const char *const *)words, word);
}

static bool write_entries_showing(const struct view *view, const char *word, struct story *story)
{
    const char *const *const lists[] = {in_any_game, by_mail, for_plans, for_standing_orders};
    g_autoptr(GPtrArray) found = g_ptr_array_new_null_terminated(0, NULL, true);

    for (const struct verb *verb = view->rules->verbs; verb->kind.name; verb++)
        if (verb->help && shows(verb->help, word))
            g_ptr_array_add(found, (void *)verb->help);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const char *const *entry = lists[i]; *entry; entry++)
            if (shows(*entry, word))
                g_ptr_array_add(found, (void *)*entry);

    if (found->len > 0) {
        story_heading(story, "Help: %s", word);
        write_entries((const char *const *)found->pdata, story);
    }
    return found->len > 0;
}

void help_write(const struct view *view, const char *topic, struct story *story)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (strlen(topic) >= strlen("plan") && g_str_has_prefix(parts[i].name, topic)) {
            parts[i].write(view, story);
            return;
        }
    }
    if (*topic && write_entries_showing(view, topic, story))
        return;

    if (*topic)
        story_paragraph(story, "I have nothing on \"%s\" alone, so here is all the help.", topic);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        parts[i].write(view, story);
}

#include "report/help.h"

/* Each entry is like a verb's help: an example, a newline, and what it does. */
static const char *const in_any_game[] = {
    "auto\nI choose for you, until another seat is waited for or the round ends.",
    "say Good luck!\nTable talk, which every seat hears.",
    "status\nSends your report again, and changes nothing.",
    "help\nSends this help.",
    "cancel plan\nForgets the orders that I am keeping for you.",
    "resign\nGives up the game.",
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

static void write_verbs(const struct rule_set *rules, struct story *story)
{
    story_heading(story, "Help: orders in %s", rules->title);
    story_paragraph(story, "Write one order a line. I tell you how I read each, and if I find a "
                           "mistake I play none of them.");
    for (const struct verb *verb = rules->verbs; verb->kind.name; verb++)
        if (verb->help)
            story_paragraph(story, "%s", verb->help);
}

static void write_terms(const struct rule_set *rules, struct story *story)
{
    story_heading(story, "Help: conditions");
    story_paragraph(story, "These follow \"if\" or \"when\", and \"and\" joins them.");

    GString *examples = story_begin(story, BLOCK_ORDERS);
    for (const struct term *term = rules->terms; term->phrase; term++)
        if (term->example)
            g_string_append_printf(examples, "%s\n", term->example);
}

void help_write(const struct rule_set *rules, struct story *story)
{
    write_verbs(rules, story);

    story_heading(story, "Help: orders in every game");
    write_entries(in_any_game, story);

    story_heading(story, "Help: plans");
    story_paragraph(story, "Orders that are not due yet are kept secret, and carried out when they "
                           "are. New orders for a figure replace its plan.");
    write_entries(for_plans, story);

    story_heading(story, "Help: standing orders");
    story_paragraph(story, "These answer for you while you are away. They are tried from the top, "
                           "and the first that applies and can be carried out is used.");
    write_entries(for_standing_orders, story);

    write_terms(rules, story);
}

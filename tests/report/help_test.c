#include "report/help.h"
#include "report/manual.h"
#include "report/text.h"
#include "rules/smog/smog.h"
#include "tests/rules/smog/street.h"

static const char *help_in(const struct rule_set *rules, const char *topic)
{
    OWNED(outlook) outlook = outlook_of(street_game(), 1);
    OWNED(story) story = story_new();
    struct view view = outlook->play->view;

    view.rules = rules;
    if (topic)
        help_write(&view, topic, story);
    else
        help_introduce(&view, story);

    g_autofree char *text = story_to_text(story);
    return g_intern_string(text);
}

static const char *help_on(const char *topic)
{
    return help_in(&smog_rules, topic);
}

static int sit_down(G_GNUC_UNUSED void **state)
{
    scene("");
    return 0;
}

STORY(markdown_becomes_blocks_for_one_game)
{
    g_autoptr(GPtrArray) sections =
        manual_read("# Title\n\nUnsent.\n\n"
                    "## Theirs\n<!-- help in chess: pawns -->\n\nNo.\n\n"
                    "## Ours\n<!-- help in go: ko, ko fights -->\n\n"
                    "Write `pass` to\n**pass**, 2 * 3.\n\n"
                    "- One\n  line.\n- `two`\n\n"
                    "```orders chess\ncastle\n```\n\n"
                    "```orders go\npass\n\n  resign\n```\n",
                    "go");
    const struct section *ours = sections->pdata[0];
    OWNED(story) story = story_new();

    assert_int_equal(sections->len, 1);
    assert_string_equal(ours->title, "Ours");
    assert_string_equal(ours->names[1], "ko fights");
    manual_tell(ours, story);

    g_autofree char *text = story_to_text(story);
    assert_string_equal(
        text, "Write \"pass\" to pass, 2 * 3.\n\nOne line.\n\"two\"\n\npass\n\n  resign\n");
    assert_int_equal(story_block(story, 0)->stresses->len, 2);
    assert_int_equal(story_block(story, 2)->type, BLOCK_LISTING);
}

STORY(the_first_page_is_short_and_each_topic_that_it_lists_is_answered)
{
    const char *first = help_on("");
    g_auto(GStrv) lines = g_strsplit(first, "\n", 0);
    int topics = 0;

    assert_true(strlen(first) < 1000);
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, "help "))
            continue;

        const struct receipt receipt = mail(1, *line);
        assert_true(g_str_has_prefix(help_on(receipt.topic), "HELP: "));
        topics++;
    }
    assert_true(topics > 10);
}

STORY(no_markup_reaches_a_letter)
{
    for (const char *const *mark = NAMES("`", "**", "<!--", "](", "\n## ", "\n- ", "|"); *mark;
         mark++) {
        assert_lacks(help_on(""), *mark);
        assert_lacks(help_on("all"), *mark);
        assert_lacks(help_on("rules"), *mark);
    }
}

STORY(a_topic_is_found_by_any_of_its_names_and_a_verb_by_any_of_its_own)
{
    assert_has(help_on("plan"), "HELP: PLANS\n");
    assert_has(help_on("anyway"), "HELP: PLANS\n");
    assert_has(help_on("ask"), "HELP: BEING ASKED\n");
    assert_has(help_on("conditions"), smog_rules.terms[0].example);
    assert_has(help_on("shoot"), "Ticklenott: fire at Piotr\n");
    assert_lacks(help_on("shoot"), "deploy");
    assert_has(help_on("quiet"), "HELP: QUIET\n\"quiet\": spares you");
    assert_has(help_on("atack"), "I have nothing on \"atack\". Did you mean \"help attack\"?");
    assert_has(help_on("atack"), help_on(""));
}

STORY(any_other_word_is_looked_for_in_the_rules_and_the_readers_report)
{
    assert_has(help_on("cards"), "HELP: CARDS\nThere are three decks");
    assert_has(help_on("lasting"), "A lasting spell wears off");
    assert_has(help_on("left"), "Left in the decks: ");
    assert_lacks(help_on("left"), "Walls stop everything");

    deal(1, "Deadly Curls of Smog");
    assert_has(help_on("deadly"), "Deadly Curls of Smog takes life equal to");
}

STORY(the_first_letter_has_only_the_start_of_the_rules)
{
    assert_has(help_on(NULL), "HOW TO PLAY\nEach figure acts once a round.");
    assert_has(help_on(NULL), "HOW TO WIN\n");
    assert_lacks(help_on(NULL), "ANSWERING A BLOW");
    assert_has(help_on("rules"), "ANSWERING A BLOW");
    assert_has(help_on("rules"), "HOW TO WIN\n");
}

STORY(another_game_gets_the_shared_text_with_its_own_examples_and_topics)
{
    struct wording words = *smog_rules.words;
    struct rule_set rules = smog_rules;

    words.page = "# Hounds\n\n"
                 "## Plans\n<!-- help: plans -->\n\n```orders\nRex: bark\n```\n\n"
                 "## Scent\n<!-- help: scent -->\n\nIt fades.\n";
    rules.name = "hounds";
    rules.words = &words;
    rules.verbs = (const struct verb[]){{.phrase = NULL}};
    rules.terms = (const struct term[]){{.phrase = NULL}};

    assert_has(help_in(&rules, "plans"), "a round takes one mail");
    assert_has(help_in(&rules, "plans"), "\nRex: bark\n");
    assert_has(help_in(&rules, ""), "help scent\n");
    assert_string_equal(help_in(&rules, "scent"), "HELP: SCENT\nIt fades.\n");
    for (const char *const *word = NAMES("Honk", "Jack", "Ticklenott", "Smog", "parry"); *word;
         word++)
        assert_lacks(help_in(&rules, "all"), *word);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markdown_becomes_blocks_for_one_game),
        cmocka_unit_test(the_first_page_is_short_and_each_topic_that_it_lists_is_answered),
        cmocka_unit_test(no_markup_reaches_a_letter),
        cmocka_unit_test(a_topic_is_found_by_any_of_its_names_and_a_verb_by_any_of_its_own),
        cmocka_unit_test(any_other_word_is_looked_for_in_the_rules_and_the_readers_report),
        cmocka_unit_test(the_first_letter_has_only_the_start_of_the_rules),
        cmocka_unit_test(another_game_gets_the_shared_text_with_its_own_examples_and_topics),
    };

    return cmocka_run_group_tests(tests, sit_down, NULL);
}

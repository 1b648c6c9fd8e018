#include "report/text.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void assert_reads(const struct story *story, const char *wanted)
{
    g_autofree char *text = story_to_text(story);
    assert_string_equal(text, wanted);
}

static void blocks_are_set_apart_and_headings_sit_on_theirs(void **state G_GNUC_UNUSED)
{
    OWNED(story) story = story_new();
    story_paragraph(story, "Reply with:");
    story_begin(story, BLOCK_PARAGRAPH);
    g_string_append(story_begin(story, BLOCK_ORDERS), "Honk: attack Jack\n");
    story_heading(story, "The mêlée (so far)");
    story_line(story, "One.");
    story_line(story, "Two.");

    assert_reads(story, "Reply with:\n\nHonk: attack Jack\n\nTHE MÊLÉE (so far)\nOne.\nTwo.\n");
}

static void rows_and_cards_are_a_line_each_and_steps_run_on(void **state G_GNUC_UNUSED)
{
    OWNED(story) story = story_new();
    story_paragraph(story, "Jack charged.");
    story_step(story, (struct row){1, .note = "2 hits"}, "Jack rolled 6, 4, 1.");
    story_line(story, "Honk reeled.");
    story_stress(story, "reeled");
    story_entry(story, (struct row){.gauge = {"Life", 4, 9}}, "Honk: g7.");
    story_detail(story, "Has acted.");
    story_card(story, 2, "combat", "High Attack", "Low Parry");
    story_card(story, 1, "ether", "Ring", NULL);

    assert_reads(story, "Jack charged.\n1. Jack rolled 6, 4, 1. (2 hits)\nHonk reeled.\n\n"
                        "Honk: g7. Life 4 of 9.\nHas acted.\n\n"
                        "High Attack / Low Parry (2 of these)\nRing\n");
}

static void only_prose_may_be_rewrapped(void **state G_GNUC_UNUSED)
{
    OWNED(story) story = story_new();
    story_paragraph(story, "Prose");
    g_string_append(story_begin(story, BLOCK_ORDERS), "Orders");
    g_string_append(story_begin(story, BLOCK_PICTURE), "Picture");

    g_autoptr(GArray) passages = story_to_passages(story);
    assert_int_equal(passages->len, 3);
    assert_false(g_array_index(passages, struct passage, 0).fixed);
    assert_true(g_array_index(passages, struct passage, 1).fixed);
    assert_true(g_array_index(passages, struct passage, 2).fixed);
}

static void no_line_looks_quoted_or_holds_a_control(void **state G_GNUC_UNUSED)
{
    OWNED(story) story = story_new();
    story_paragraph(story, "> one\r> two\x1b[2J\u2028three\xff");
    assert_reads(story, " > one > two [2J three\ufffd\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_set_apart_and_headings_sit_on_theirs),
        cmocka_unit_test(rows_and_cards_are_a_line_each_and_steps_run_on),
        cmocka_unit_test(only_prose_may_be_rewrapped),
        cmocka_unit_test(no_line_looks_quoted_or_holds_a_control),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

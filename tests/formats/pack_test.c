#include "formats/pack.h"
#include "tests/formats/assertions.h"

#include <string.h>

enum talent { NO_TALENT, QUICK, TOUGH };

struct character {
    char name[16];
    int life;
    bool leader;
    int talent_count;
    enum talent talents[2];
    int start;
};

struct content {
    char title[32];
    int character_count;
    struct character characters[3];
    char map[300];
    int total_life;
};

static const char *square_name(G_GNUC_UNUSED const void *context, int square)
{
    return (const char *[]){NULL, "a1", "b1"}[square];
}

static const struct domain talent_domain = WORDS("talent", NULL, "quick|fast", "tough");
static const struct domain square_domain = {"square", AS_SQUARE, 2, .example = "b3",
                                            .name = square_name};

static const struct field character_fields[] = {
    FIELD(struct character, name, .required = true),
    FIELD(struct character, life, .least = 1, .most = 30, .fallback = 10),
    FIELD(struct character, leader),
    LIST(struct character, talents, talent_count, .domain = &talent_domain),
    FIELD(struct character, start, .domain = &square_domain),
    {0},
};
static const struct shape character_shape = {sizeof(struct character), BY_ALL, character_fields};

static const struct field content_fields[] = {
    FIELD(struct content, title),
    LIST(struct content, characters, character_count, .shape = &character_shape),
    FIELD(struct content, map),
    {0},
};
static const struct shape content_shape = {sizeof(struct content), BY_ALL, content_fields};

static bool check_character(const struct character *character, struct flaw *flaw)
{
    if (character->leader && character->life <= 10)
        return FLAW(flaw, &character->life, "a leader needs more life");
    if (character->talent_count == 2 && character->talents[0] == character->talents[1])
        return FLAW(flaw, &character->talents[1], "a talent counts once");
    return true;
}

static bool prepare(void *data, struct flaw *flaw)
{
    struct content *content = data;
    g_auto(GStrv) rows = g_strsplit(content->map, "\n", -1);

    for (int i = 0; i < content->character_count; i++) {
        if (!check_character(&content->characters[i], flaw))
            return false;
        content->total_life += content->characters[i].life;
    }
    for (int row = 0; rows[row]; row++) {
        if (strchr(rows[row], '?')) {
            flaw->row = row + 1;
            return FLAW(flaw, content->map, "? is no part of a map");
        }
    }
    if (content->character_count == 0)
        return FLAW(flaw, &content->character_count, "nobody is here");
    if (content->total_life > 50)
        return FLAW(flaw, &content->total_life, "they are too strong");
    return true;
}

static const struct pack_format format = {&content_shape, prepare};

static const char good_pack[] = "title: Whitechapel # a comment\n"
                                "characters:\n"
                                "  - name: Zoë\n"
                                "    life: 12\n"
                                "    leader: Yes\n"
                                "    talents: [Fast, tough]\n"
                                "    start: B1\n"
                                "  - {name: 1888, leader: false}\n"
                                "map: |\n"
                                "  #.#\n"
                                "  ...\n";

static struct content *load(const char *text)
{
    GError *error = NULL;
    struct content *content = pack_from_yaml(&format, "mine.yaml", text, strlen(text), &error);

    assert_error_is(&error, "(no error)");
    return content;
}

static GError *refusal_of(const char *text)
{
    GError *error = NULL;

    assert_null(pack_from_yaml(&format, "mine.yaml", text, strlen(text), &error));
    return error;
}

static void assert_refused(const char *text, const char *message)
{
    GError *error = refusal_of(text);

    assert_error_is(&error, message);
}

static void assert_refusal_has(const char *text, const char *words)
{
    GError *error = refusal_of(text);

    assert_error_has(&error, words);
}

STORY(typed_text_becomes_what_each_field_demands)
{
    g_autofree struct content *content = load(good_pack);
    const struct character *zoe = &content->characters[0];

    assert_string_equal(content->title, "Whitechapel");
    assert_string_equal(zoe->name, "Zoë");
    assert_true(zoe->leader);
    assert_int_equal(zoe->talent_count, 2);
    assert_int_equal(zoe->talents[0], QUICK);
    assert_int_equal(zoe->start, 2);
    assert_string_equal(content->characters[1].name, "1888");
    assert_string_equal(content->map, "#.#\n...\n");
    assert_int_equal(content->total_life, 12 + 10);
}

STORY(a_pack_saved_on_windows_is_the_same_pack)
{
    g_autoptr(GString) text = g_string_new(good_pack);

    g_string_replace(text, "\n", "\r\n", 0);
    g_string_prepend(text, "\xef\xbb\xbf");

    g_autofree struct content *plain = load(good_pack);
    g_autofree struct content *windows = load(text->str);
    assert_memory_equal(plain, windows, sizeof *plain);
    g_string_replace(text, "...", "..?", 0);
    assert_refused(text->str, "mine.yaml, line 11, map: ? is no part of a map");
}

STORY(no_break_spaces_are_spaces_and_a_tab_is_named)
{
    g_autoptr(GString) text = g_string_new(good_pack);

    g_string_replace(text, " ", "\u00a0", 0);

    g_autofree struct content *plain = load(good_pack);
    g_autofree struct content *pasted = load(text->str);
    assert_memory_equal(plain, pasted, sizeof *plain);
    assert_refused("characters:\n\t- name: Honk\n",
                   "mine.yaml, line 2, characters: YAML takes no tab here: indent with spaces");
}

STORY(a_pack_comes_back_from_a_game_file_prepared_again)
{
    g_autofree struct content *typed = load(good_pack);
    OWNED(value) stored = shape_write(&content_shape, typed, THE_PUBLIC);
    g_autofree struct content *loaded = pack_from_value(&format, stored, NULL);

    assert_memory_equal(typed, loaded, sizeof *typed);
}

STORY(a_stored_pack_is_checked_as_a_typed_one_is)
{
    const struct content weak = {.character_count = 1, .characters = {{"Honk", 3, true}}};
    OWNED(value) stored = shape_write(&content_shape, &weak, THE_PUBLIC);
    GError *error = NULL;

    assert_null(pack_from_value(&format, stored, &error));
    assert_error_is(&error, "characters[0].life: a leader needs more life");
}

STORY(an_empty_value_is_as_good_as_none)
{
    g_autofree struct content *content =
        load("title:\ncharacters:\n- name: Honk\n  life:\n  talents:\n  leader: ~\n");

    assert_string_equal(content->title, "");
    assert_int_equal(content->characters[0].life, 10);
    assert_int_equal(content->characters[0].talent_count, 0);
}

STORY(aliases_and_merges_repeat_what_was_anchored)
{
    g_autofree struct content *content = load("characters:\n"
                                              "- &honk {name: Honk, life: &n 7, talents: [tough]}\n"
                                              "- {name: Jack, <<: *honk}\n"
                                              "- {<<: [{life: *n}, {life: 9, name: Piotr}]}\n");

    assert_string_equal(content->characters[1].name, "Jack");
    assert_int_equal(content->characters[1].talents[0], TOUGH);
    assert_string_equal(content->characters[2].name, "Piotr");
    assert_int_equal(content->total_life, 3 * 7);
}

STORY(a_value_that_does_not_fit_is_given_its_line_and_field)
{
    const char *const cases[][2] = {
        {"life: 40", "life: 40 is more than 30"},
        {"life: 0", "life: 0 is less than 1"},
        {"life: 2.5", "life: expected a whole number, but found \"2.5\""},
        {"life: [1]", "life: expected a whole number, but found a list"},
        {"leader: maybe", "leader: expected true or false, but found \"maybe\""},
        {"talents: quick", "talents: expected a list, such as [a, b], but found \"quick\""},
        {"talents: [quick, sly]", "talents[1]: expected one of quick, tough, but found \"sly\""},
        {"talents: [quick, quick, quick]", "talents: there are 3 of these, and the most is 2"},
        {"start: z9", "start: expected a square, such as b3, but found \"z9\""},
        {"lfie: 3", "lfie: there is no such field. Did you mean \"life\"?"},
        {"colour: red", "colour: there is no such field. The fields here are: name, life, leader, "
                        "talents, start"},
        {"name: Again", "name: this was already given on line 3"},
        {"life: *most", "life: no &most comes before *most"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("characters:\n- name: Honk\n- name: Jack\n  %s\n", cases[i][0]);
        g_autofree char *message =
            g_strdup_printf("mine.yaml, line 4, characters[1].%s", cases[i][1]);

        assert_refused(text, message);
    }
}

STORY(a_misspelt_section_is_blamed_on_its_own_line)
{
    assert_refused("title: x\ncharcters:\n\n- name: Honk\n",
                   "mine.yaml, line 2, charcters: there is no such field. "
                   "Did you mean \"characters\"?");
}

STORY(a_required_field_may_be_neither_missing_nor_empty)
{
    assert_refused("characters:\n- name: Honk\n- life: 3\n",
                   "mine.yaml, line 3, characters[1].name: this must be given");
    assert_refused("characters:\n- life: 3\n  name:\n",
                   "mine.yaml, line 3, characters[0].name: this must be given");
}

STORY(only_a_drawing_may_have_newlines_and_nothing_may_have_other_controls)
{
    assert_refused("title: \"a\\nb\"\n",
                   "mine.yaml, line 1, title: this must be one line, with no line break");
    assert_refused(
        "title: \"a\\0b\"\n",
        "mine.yaml, line 1, title: this holds a control character (U+0000); take it out");
    assert_refused("map: |\n  ...\n  .\t.\n",
                   "mine.yaml, line 3, map: this holds a tab (U+0009); take it out");
}

STORY(a_flaw_is_traced_back_to_what_was_typed)
{
    assert_refused("characters:\n- name: Honk\n  leader: yes\n  life: 4\n",
                   "mine.yaml, line 4, characters[0].life: a leader needs more life");
    assert_refused("characters:\n- name: Honk\n  talents:\n  - quick\n  - fast\n",
                   "mine.yaml, line 5, characters[0].talents[1]: a talent counts once");
    assert_refused("title: x\nmap: |\n  ...\n\n  .?.\n",
                   "mine.yaml, line 5, map: ? is no part of a map");
    assert_refused("title: x\nmap: \"...\\n.?.\"\n",
                   "mine.yaml, line 2, map: ? is no part of a map");
    assert_refused("title: x\ncharacters: []\n", "mine.yaml, line 2, characters: nobody is here");
}

STORY(a_flaw_in_what_was_not_typed_falls_on_its_parent)
{
    assert_refused("characters:\n- name: Honk\n- name: Jack\n  leader: yes\n",
                   "mine.yaml, line 3, characters[1]: a leader needs more life");
    assert_refused("characters: [{name: A, life: 30}, {name: B, life: 30}]",
                   "mine.yaml, line 1: they are too strong");
}

STORY(what_is_not_one_yaml_map_is_refused_with_its_line)
{
    assert_refused("", "mine.yaml, line 1: the document is empty");
    assert_refused("# soon\n", "mine.yaml, line 1: the document is empty");
    assert_refused("- a\n", "mine.yaml, line 1: expected fields, each as \"name: value\", "
                            "but found a list");
    assert_refused("title: x\n---\ntitle: y\n",
                   "mine.yaml, line 2: a second document begins here, and there may be only one");
    assert_refused("title: x\nmap: caf\xe9\n",
                   "mine.yaml, line 2: this is not UTF-8 text; save the file as UTF-8");
    assert_refused("title: x\n[a]: b\n", "mine.yaml, line 2: a field's name must be plain text");
    assert_refused("title: x\n<<: y\n", "mine.yaml, line 2: only a map can be merged in with <<");
    assert_refused("\n%TAG ! x\n---\n", "mine.yaml, line 2: %TAG is not allowed");
    assert_refusal_has("title: x\nmap: a: b\n", "mine.yaml, line 2: this is not YAML");
    assert_refusal_has("title: x\nmap: \"open\n\n", "began on line 2");
    assert_refusal_has("title: x\n\nmap: \001\n", "mine.yaml, line 3: this is not YAML");
}

STORY(an_alias_cannot_hold_itself)
{
    assert_refused("title: x\ncharacters: &all [*all]\n",
                   "mine.yaml, line 2, characters[0]: *all is inside &all, which makes a loop");
}

STORY(deep_nesting_is_refused_whether_typed_or_built_from_aliases)
{
    g_autofree char *brackets = g_strnfill(1 << 20, '[');
    g_autoptr(GString) chain = g_string_new("a0: &a0 []\n");

    for (int i = 1; i < 100; i++)
        g_string_append_printf(chain, "a%d: &a%d [*a%d]\n", i, i, i - 1);
    assert_refusal_has(brackets, "this is nested more than 16 deep");
    assert_refused(chain->str, "mine.yaml, line 16, a15[0]: this is nested more than 16 deep");
}

STORY(a_pack_is_refused_past_4_mib_whether_typed_or_built_from_aliases)
{
    g_autoptr(GString) padded = g_string_new(good_pack);
    g_autoptr(GString) doubling = g_string_new("a0: &a0 [x]\n");

    while (padded->len < MAX_PACK_SIZE)
        g_string_append_c(padded, '#');
    g_free(load(padded->str));
    g_string_append_c(padded, '#');
    assert_refused(padded->str, "mine.yaml, line 12: the document is over the limit of 4 MiB");

    for (int i = 0; i < 14; i++)
        g_string_append_printf(doubling, "a%d: &a%d [*a%d, *a%d, *a%d, *a%d]\n", i + 1, i + 1, i, i,
                               i, i);
    assert_refusal_has(doubling->str, "aliases expanded, the document is over the limit of 4 MiB");
}

STORY(a_pack_with_any_slip_of_the_finger_loads_or_is_refused_by_line)
{
    static const char slips[] = "\n\t -:[]{}#&*!|>'\"?,%a0";

    for (size_t at = 0; at < strlen(good_pack); at++) {
        for (const char *slip = slips; *slip; slip++) {
            g_autofree char *text = g_strdup(good_pack);
            g_autoptr(GError) error = NULL;

            text[at] = *slip;
            g_autofree void *content = pack_from_yaml(&format, "p", text, strlen(text), &error);
            assert_true(content ? !error : g_str_has_prefix(error->message, "p, line "));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_text_becomes_what_each_field_demands),
        cmocka_unit_test(a_pack_saved_on_windows_is_the_same_pack),
        cmocka_unit_test(no_break_spaces_are_spaces_and_a_tab_is_named),
        cmocka_unit_test(a_pack_comes_back_from_a_game_file_prepared_again),
        cmocka_unit_test(a_stored_pack_is_checked_as_a_typed_one_is),
        cmocka_unit_test(an_empty_value_is_as_good_as_none),
        cmocka_unit_test(aliases_and_merges_repeat_what_was_anchored),
        cmocka_unit_test(a_value_that_does_not_fit_is_given_its_line_and_field),
        cmocka_unit_test(a_misspelt_section_is_blamed_on_its_own_line),
        cmocka_unit_test(a_required_field_may_be_neither_missing_nor_empty),
        cmocka_unit_test(only_a_drawing_may_have_newlines_and_nothing_may_have_other_controls),
        cmocka_unit_test(a_flaw_is_traced_back_to_what_was_typed),
        cmocka_unit_test(a_flaw_in_what_was_not_typed_falls_on_its_parent),
        cmocka_unit_test(what_is_not_one_yaml_map_is_refused_with_its_line),
        cmocka_unit_test(an_alias_cannot_hold_itself),
        cmocka_unit_test(deep_nesting_is_refused_whether_typed_or_built_from_aliases),
        cmocka_unit_test(a_pack_is_refused_past_4_mib_whether_typed_or_built_from_aliases),
        cmocka_unit_test(a_pack_with_any_slip_of_the_finger_loads_or_is_refused_by_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

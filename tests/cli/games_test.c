/* A game is a folder and a line in the list of games. This reads the source to see that it is. */
#include "cli/games.h"
#include "tests/formats/assertions.h"

#include <string.h>

/* Adds the path of each file under `folder` that has the word, in any letter case. */
static void find_word(const char *folder, const char *word, GString *paths)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    const char *name;

    assert_non_null(entries);
    while ((name = g_dir_read_name(entries))) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;

        if (!g_file_get_contents(path, &text, NULL, NULL))
            find_word(path, word, paths);
        else if (strcasestr(text, word))
            g_string_append_printf(paths, "%s ", path);
    }
}

STORY(no_shared_layer_has_the_name_of_a_game)
{
    static const char *const layers[] = {
        "keys",
        "formats",
        "mailer",
        "adjudicator/engine",
        "adjudicator/board",
        "adjudicator/orders",
        "adjudicator/rules/skirmish",
        "adjudicator/umpire",
        "adjudicator/report",
        "adjudicator/office",
    };
    g_autoptr(GString) paths = g_string_new(NULL);

    for (int i = 0; games_at(i); i++) {
        for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++) {
            find_word(layers[layer], games_at(i)->name, paths);
            find_word(layers[layer], games_at(i)->title, paths);
        }
    }
    assert_string_equal(paths->str, "");
}

STORY(a_game_is_included_only_by_itself_and_the_list)
{
    for (int i = 0; games_at(i); i++) {
        g_autofree char *own = g_strdup_printf("adjudicator/rules/%s/", games_at(i)->name);
        g_autofree char *include = g_strdup_printf("#include \"rules/%s/", games_at(i)->name);
        g_autoptr(GString) paths = g_string_new(NULL);
        g_autoptr(GString) others = g_string_new(NULL);

        find_word("adjudicator", include, paths);

        g_auto(GStrv) each = g_strsplit(paths->str, " ", 0);
        for (char **path = each; *path; path++)
            g_string_append(others, g_str_has_prefix(*path, own) ? "" : *path);
        assert_string_equal(others->str, "adjudicator/cli/games.c");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_shared_layer_has_the_name_of_a_game),
        cmocka_unit_test(a_game_is_included_only_by_itself_and_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

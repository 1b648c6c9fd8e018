#include "tests/rules/darkage/waste.h"

static void add_force(GString *pack, const char *name, const char *groups)
{
    g_auto(GStrv) each = g_strsplit(groups, "; ", -1);

    g_string_append_printf(pack, "  - name: %s\n    groups:\n", name);
    for (char **group = each; *group; group++) {
        g_auto(GStrv) words = g_strsplit(*group, " ", 4);
        guint count = g_strv_length(words);

        g_string_append_printf(pack, "      - {name: %s, unit: %s, count: %s, leader: '%s'}\n",
                               words[0], words[1], count > 2 ? words[2] : "1",
                               count > 3 ? words[3] : "");
    }
}

const char *waste_pack(const char *south, const char *north)
{
    g_autofree char *cards = NULL;

    assert_true(g_file_get_contents("tests/rules/darkage/waste.yaml", &cards, NULL, NULL));

    g_autoptr(GString) pack = g_string_new(cards);
    g_string_append(pack, "forces:\n");
    add_force(pack, "South", south);
    add_force(pack, "North", north);
    g_string_append(pack, "scenarios: [{name: story, table: Waste, south: South, north: North, "
                          "rounds: 3}]\n");
    return g_intern_string(pack->str);
}

static void start(const char *south, const char *north, const char *const *options)
{
    weight_dice(0);
    load_dice(1, 2, 1, 2, 1, 2);
    lay_table_on((struct game_terms){.rules = &darkage_rules, .options = options},
                 waste_pack(south, north));
    load_faces(NULL, 0);
}

void waste_open(const char *south, const char *north, const char *places)
{
    g_autofree char *ours = g_strconcat(south, "; Yan Man", NULL);
    g_autofree char *theirs = g_strconcat(north, "; Zed Man", NULL);

    start(ours, theirs, NULL);
    stand("Yan 47,1; Zed 47,47");
    stand(places);
}

void waste_open_to_deploy(const char *south, const char *north)
{
    start(south, north, NAMES("placement"));
}

static figure_id next_to_act(void)
{
    const struct view *view = the_view();
    const struct activation *active = active_in(view);

    FOR_EACH_MODEL (who, view) {
        if (seat_of(view, who) == waited_for() && is_yet_to_act(view, who) && is_fit(view, who) &&
            (!active->group || active->group == first_of(view, who)))
            return active->who ? active->who : who;
    }
    return active->who;
}

void waste_next_round(const int *faces, size_t count)
{
    int round = the_view()->round;

    load_faces(faces, count);
    while (the_view()->round == round && !the_view()->over) {
        g_autofree char *order =
            g_strconcat(figure_name(the_view(), next_to_act()), ": wait", NULL);

        mail(waited_for(), order);
    }
    assert_int_equal(the_view()->over ? 0 : dice_unspent(), 0);
    assert_no_more_dice();
}

#include "tests/rules/skirmish/tabletop.h"

void lay_table_on(struct game_terms terms, const char *pack)
{
    static const char *const people[MAX_SEATS] = {"one@example.org", "two@example.org",
                                                  "three@example.org", "four@example.org"};
    g_autoptr(GBytes) bytes = pack ? g_bytes_new(pack, strlen(pack)) : NULL;

    terms.pack = bytes;
    terms.pack_name = pack ? "the fixture" : NULL;
    terms.seed = terms.seed ? terms.seed : "tabletop";
    terms.players = terms.players ? terms.players : people;
    terms.player_count = terms.player_count ? terms.player_count : 2;
    start_game(&terms);
}

void lay_table(const struct rule_set *rules, const char *pack, const char *const *options)
{
    load_faces(NULL, 0);
    weight_dice(0);
    lay_table_on((struct game_terms){.rules = rules, .options = options}, pack);
}

/* The umpire's view is of the state itself, which is not const. */
struct model *model_named(const char *name)
{
    return (struct model *)model_of(the_view(), figure_named(name));
}

static spot_id spot_written(const char *text)
{
    g_auto(GStrv) halves = g_strsplit(text, ",", 2);
    struct point point = {0};

    if (g_str_equal(text, "off"))
        return NOWHERE;
    if (!halves[1] || !length_from_text(halves[0], &point.x) ||
        !length_from_text(halves[1], &point.y))
        fail_msg("\"%s\" is not a place", text);
    return spot_at(point);
}

void stand(const char *places)
{
    g_auto(GStrv) each = g_strsplit(places, ";", -1);

    for (char **placing = each; *placing; placing++) {
        char *space = strrchr(g_strstrip(*placing), ' ');

        assert_non_null(space);
        *space = '\0';
        model_named(*placing)->spot = spot_written(space + 1);
    }
}

const char *place_named(const char *name)
{
    spot_id spot = model_named(name)->spot;

    return spot ? g_intern_string(point_text(point_of(spot)).text) : "off";
}

hundredths gap_named(const char *one, const char *other)
{
    return gap_of(the_view(), figure_named(one), figure_named(other));
}

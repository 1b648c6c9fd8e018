#include "tests/rules/necromunda/hive/warren.h"

/* Everybody begins in a row along the north edge, and is then put in place. */
struct cast {
    GString *fighters[SIDES], *places[SIDES], *npcs, *standing;
    int crews[SIDES];
    int count;
};

static const char *or_else(const char *text, const char *usual)
{
    return text ? text : usual;
}

static void enrol(struct cast *cast, const struct warren *warren, const char *entry)
{
    int length = (int)strcspn(entry, " ");
    int x = 1 + 3 * cast->count++;
    int side = entry[0] - 'A';

    if (!g_str_has_suffix(entry, " off"))
        g_string_append_printf(cast->standing, "; %s", entry);
    if (side >= SIDES) {
        g_string_append_printf(cast->npcs, "{character: %.*s, at: [%d, 47]}, ", length, entry, x);
        return;
    }

    bool leads = g_str_has_prefix(entry, "Ann") || g_str_has_prefix(entry, "Bob");
    g_string_append_printf(cast->fighters[side], ", {name: %.*s, rank: %s, cost: 1, %s}", length,
                           entry, leads ? "Leader" : "Ganger",
                           or_else(warren->kit, "weapons: [lasgun]"));
    g_string_append_printf(cast->places[side], ", [%d, 47]", x);
    cast->crews[side]++;
}

static GString *pack_for(const struct warren *warren)
{
    g_autofree char *text = NULL;
    g_autofree char *row =
        g_strdup_printf("{roll: 2-12, if: Any, do: [%s]}", or_else(warren->urges, "Wander"));
    g_autofree char *strength = g_strdup_printf("%d", warren->strength ? warren->strength : 3);

    assert_true(g_file_get_contents("tests/rules/necromunda/hive/warren.yaml", &text, NULL, NULL));

    GString *pack = g_string_new(text);
    g_string_replace(pack, "ROWS", or_else(warren->rows, row), 1);
    g_string_replace(pack, "STRENGTH", strength, 1);
    g_string_replace(pack, "SPECIALS", or_else(warren->specials, ""), 1);
    g_string_replace(pack, "WEAPONS", or_else(warren->weapons, ""), 1);
    return pack;
}

static void add_story(GString *pack, const struct warren *warren, const struct cast *cast)
{
    const char *fog = "{rule: Attacker and Defender, by: Selector}, "
                      "{rule: Fog of War, x: 1, side: attacker}";
    g_autofree char *south = g_strconcat("[44.5, 47.5]", cast->places[0]->str, NULL);

    g_string_append_printf(
        pack,
        "gangs:\n"
        "  - {name: South, fighters: [{name: Yan, rank: Ganger, cost: 1}%s]}\n"
        "  - {name: North, fighters: [{name: Zed, rank: Ganger, cost: 1}%s]}\n"
        "scenarios:\n"
        "  - {name: story, table: Warren, first: South, second: North, selector: 1, rounds: 4,\n"
        "     rules: [%s], npcs: [%s], %s,\n"
        "     sides: [{side: %s, crew: %d, places: [%s]},\n"
        "             {side: %s, crew: %d, places: [[47.5, 44.5]%s]}]}\n",
        cast->fighters[0]->str, cast->fighters[1]->str,
        warren->blip ? fog : or_else(warren->rules, ""), cast->npcs->str,
        or_else(warren->scenario, "scoring: [{each: enemy out}]"),
        warren->blip ? "attacker" : "seat 1", 1 + cast->crews[0], or_else(warren->blip, south),
        warren->blip ? "defender" : "seat 2", 1 + cast->crews[1], cast->places[1]->str);
}

void warren_open(struct warren warren)
{
    g_auto(GStrv) entries = g_strsplit(warren.places, "; ", -1);
    g_autoptr(GString) pack = pack_for(&warren);
    struct cast cast = {0};
    GString **texts[] = {&cast.fighters[0], &cast.fighters[1], &cast.places[0],
                         &cast.places[1],   &cast.npcs,        &cast.standing};

    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_string_new(NULL);
    for (char **entry = entries; *entry; entry++)
        enrol(&cast, &warren, *entry);
    add_story(pack, &warren, &cast);

    weight_dice(0);
    load_dice(6, 1);
    lay_table_on((struct game_terms){.rules = &necromunda_rules}, pack->str);
    load_faces(NULL, 0);
    if (cast.standing->len > 0)
        stand(cast.standing->str + 1);
    FOR_EACH_FIGURE (who, the_view())
        fighter_in(the_game()->play, who)->desperate = false;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_string_free(*texts[i], true);
}

const char *deeds_seen(void)
{
    const int told[] = {EVENT(behaved), EVENT(performed), EVENT(moved),  EVENT(stood),
                        EVENT(aimed),   EVENT(fired),     EVENT(struck), EVENT(handled),
                        EVENT(tested),  EVENT(fell)};
    const GArray *events = the_game()->seats[1].papers->events;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < events->len; i++) {
        int kind = g_array_index(events, struct record, i).kind;

        for (size_t j = 0; j < G_N_ELEMENTS(told); j++) {
            if (kind == told[j])
                g_string_append_printf(text, "%s%s", text->len ? " " : "", necro_events[kind].name);
        }
    }
    return g_intern_string(text->str);
}

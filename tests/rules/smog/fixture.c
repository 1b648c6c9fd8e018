#include "tests/rules/smog/fixture.h"

#include <string.h>

static const char halves[] =
    "halves:\n"
    "- {name: High Attack, effect: attack, height: high}\n"
    "- {name: Straight Attack, effect: attack, height: straight}\n"
    "- {name: Low Attack, effect: attack, height: low}\n"
    "- {name: Perfect Attack, effect: perfect attack}\n"
    "- {name: High Parry, effect: parry, height: high}\n"
    "- {name: Straight Parry, effect: parry, height: straight}\n"
    "- {name: Low Parry, effect: parry, height: low}\n"
    "- {name: High Riposte, effect: riposte, height: high}\n"
    "- {name: Straight Riposte, effect: riposte, height: straight}\n"
    "- {name: Low Riposte, effect: riposte, height: low}\n"
    "- {name: High Counter-attack, effect: counter-attack, height: high}\n"
    "- {name: Low Counter-attack, effect: counter-attack, height: low}\n"
    "- {name: High Enraged Riposte, effect: enraged riposte, height: high}\n"
    "- {name: Low Enraged Riposte, effect: enraged riposte, height: low}\n"
    "- {name: Perfect Parry, effect: perfect parry}\n"
    "- {name: 'Fire, range 3', effect: fire, range: 3}\n"
    "- {name: 'Fire, range 5', effect: fire, range: 5}\n"
    "- {name: Perfect Fire, effect: perfect fire}\n"
    "- {name: Dodge, effect: dodge}\n"
    "- {name: Ambushed Fire, effect: ambush}\n"
    "- {name: Defensive Fire, effect: defensive fire}\n"
    "- {name: Malfunction, effect: malfunction}\n"
    "- {name: 'Empty!', effect: empty}\n"
    "- {name: Perfect Dodge, effect: perfect dodge}\n"
    "- {name: Deadly Curls of Smog, effect: harm, on: enemy}\n"
    "- {name: Opiate Torpor, effect: torpor}\n"
    "- {name: Distortion, effect: distortion}\n"
    "- {name: Fortune Telling, effect: fortune}\n"
    "- {name: Chimaera's Vivacity, effect: vivacity}\n"
    "- {name: Vigour of Absinthe, effect: vigour}\n"
    "- {name: Aegis of Absinthe, effect: aegis}\n"
    "- {name: Phantasmagoric Alley, effect: ethereal}\n"
    "- {name: Cordial, effect: heal, on: friend}\n"
    "- {name: Perfect Spell, effect: perfect spell}\n"
    "- {name: Objection, effect: counterspell}\n"
    "- {name: Elixir of the Faeries, effect: elixir}\n"
    "- {name: Queen of Hearts' Ring, effect: ring}\n"
    "- {name: Perfect Counterspell, effect: perfect counterspell}\n";

#define ACTION(top) "{copies: 4, action: \"" top "\"}, "
#define CARD(top, bottom) "{copies: 4, action: \"" top "\", reaction: \"" bottom "\"}, "

/* clang-format off */
static const char cards[] =
    ACTION("High Attack")
    ACTION("Straight Attack")
    ACTION("Low Attack")
    CARD("Straight Attack", "High Parry")
    CARD("Straight Attack", "Straight Parry")
    CARD("Straight Attack", "Low Parry")
    CARD("Straight Attack", "High Riposte")
    CARD("Straight Attack", "Straight Riposte")
    CARD("Straight Attack", "Low Riposte")
    CARD("Straight Attack", "High Counter-attack")
    CARD("Straight Attack", "Low Counter-attack")
    CARD("Straight Attack", "High Enraged Riposte")
    CARD("Straight Attack", "Low Enraged Riposte")
    CARD("Perfect Attack", "Perfect Parry")

    ACTION("Fire, range 3")
    ACTION("Fire, range 5")
    CARD("Fire, range 3", "Dodge")
    CARD("Fire, range 5", "Ambushed Fire")
    CARD("Fire, range 3", "Defensive Fire")
    CARD("Fire, range 3", "Malfunction")
    CARD("Fire, range 3", "Empty!")
    CARD("Perfect Fire", "Perfect Dodge")

    ACTION("Deadly Curls of Smog")
    ACTION("Opiate Torpor")
    ACTION("Distortion")
    ACTION("Fortune Telling")
    ACTION("Chimaera's Vivacity")
    ACTION("Vigour of Absinthe")
    ACTION("Aegis of Absinthe")
    ACTION("Phantasmagoric Alley")
    ACTION("Cordial")
    CARD("Vigour of Absinthe", "Objection")
    CARD("Vigour of Absinthe", "Elixir of the Faeries")
    CARD("Vigour of Absinthe", "Queen of Hearts' Ring")
    CARD("Perfect Spell", "Perfect Counterspell");
/* clang-format on */

static const char *const characters[] = {
    "{name: Ticklenott, pronoun: she, actions: 5, combat: 2, marksmanship: 3, life: 6, "
    "inspiration: 3, prestige: 60, talent: {name: Vitriol, effect: corrosion}}",
    "{name: Honk, pronoun: he, actions: 5, combat: 3, life: 9, inspiration: 3, prestige: 70}",
    "{name: Jack, pronoun: he, actions: 6, combat: 4, life: 9, inspiration: 3, prestige: 100, "
    "talent: {name: Clockwork Mekanism, effect: clockwork, amount: 3}}",
    "{name: Piotr, full_name: Dr Piotr Goodenough, pronoun: he, actions: 3, combat: 2, ether: 2, "
    "life: 6, inspiration: 3, "
    "prestige: 30}",
};

/* clang-format off */
static const char drawing[] =
    ". . . . . . . . . . . .\n\n"
    ". . . . . . . . . . . .\n\n"
    ". . . . . . . . . . . .\n"
    "                 #####\n"
    ". . . . . . . . .#. .#.\n"
    "                 #   #\n"
    ". . . . . . . . ./. .#.\n"
    "                 #   #\n"
    ". . . . . . . . .o. .#.\n"
    "                 #####\n"
    ". . . . . . . . . . . .\n\n"
    ". . . . . . . . . . . .\n\n"
    ". . . . . . . . . . . .\n\n"
    ". . . . . . . . . . . .\n";
/* clang-format on */

static const char landmarks[] = "{name: the Hut, from: j4, to: k6, indoors: true}, "
                                "{name: the Green, from: a1, to: c3}";

static const char *given_or(const char *given, const char *usual)
{
    return given ? given : usual;
}

static void write_characters(GString *yaml, const char *others)
{
    g_string_append(yaml, "characters: [");
    for (size_t i = 0; i < G_N_ELEMENTS(characters); i++) {
        g_autofree char *opening = g_strndup(characters[i], strcspn(characters[i], ",") + 1);

        if (!strstr(others, opening))
            g_string_append_printf(yaml, "%s, ", characters[i]);
    }
    g_string_append_printf(yaml, "%s]\n", others);
}

static void write_map(GString *yaml, const char *map)
{
    g_autofree char *rows = g_strescape(given_or(map, drawing), NULL);

    g_string_append_printf(yaml, "maps: [{name: The street, drawing: \"%s\", landmarks: [%s]}]\n",
                           rows, map ? "" : landmarks);
}

static void write_league(GString *yaml, const char *members, const char *terms)
{
    g_auto(GStrv) names = g_strsplit(members, ", ", 0);

    g_string_append(yaml, "{members: [");
    for (char **name = names; *name; name++)
        g_string_append_printf(yaml, "{name: %s%s}, ", *name,
                               g_str_equal(*name, "Jack") ? ", kin_to: Cult" : "");
    g_string_append_printf(yaml, "], %s}, ", terms);
}

int fixture_seats(const struct variant *variant)
{
    return 2 + (variant->leagues[2] != NULL) + (variant->leagues[3] != NULL);
}

static void write_scenario(GString *yaml, const struct variant *variant)
{
    const char *fields = given_or(variant->scenario, "");

    g_string_append_printf(yaml, "scenarios: [{name: street, map: The street, %sleagues: [",
                           strstr(fields, "prestige_limit") ? "" : "prestige_limit: 1000, ");
    for (int i = 0; i < fixture_seats(variant); i++)
        write_league(yaml,
                     given_or(variant->leagues[i], i == 0 ? "Ticklenott, Honk" : "Jack, Piotr"),
                     given_or(variant->terms[i], ""));
    g_string_append_printf(yaml, "], %s}]\n", fields);
}

GBytes *fixture_pack(const struct variant *variant)
{
    GString *yaml = g_string_new(halves);

    g_string_append_printf(yaml, "cards: [%s]\n", given_or(variant->cards, cards));
    g_string_append_printf(yaml, "factions: [{name: Cult}, %s]\n", given_or(variant->factions, ""));
    write_characters(yaml, given_or(variant->characters, ""));
    write_map(yaml, variant->map);
    write_scenario(yaml, variant);
    return g_string_free_to_bytes(yaml);
}

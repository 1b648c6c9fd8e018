/* Random games of Smog, under all the harness's checks. */
#include "rules/smog/events.h"
#include "rules/smog/profile.h"
#include "rules/smog/smog.h"
#include "rules/smog/state.h"
#include "tests/formats/assertions.h"
#include "tests/harness/harness.h"

#include <stdlib.h>
#include <string.h>

static int by_number(const void *one, const void *other)
{
    return *(const card_id *)one - *(const card_id *)other;
}

static void swap_with_deck(struct play *play, card_id *held, GRand *luck)
{
    struct smog *smog = play->state;
    struct pile *pile = &smog->piles[smog_card(&play->view, *held)->deck - COMBAT];

    if (pile->stock_count == 0)
        return;

    card_id *stocked = &pile->stock[g_rand_int_range(luck, 0, pile->stock_count)];
    card_id card = *held;
    *held = *stocked;
    *stocked = card;
    qsort(pile->stock, (size_t)pile->stock_count, sizeof card, by_number);
}

/* Half the cards stay, so that the one about to be played often does. */
static void redeal(struct play *play, int viewer, GRand *luck)
{
    struct smog *smog = play->state;

    FOR_EACH_SEAT (seat, &play->view) {
        struct league *league = &smog->leagues[seat - 1];

        for (int i = 0; seat != viewer && i < league->hand_count; i++) {
            if (g_rand_boolean(luck))
                swap_with_deck(play, &league->hand[i], luck);
        }
        qsort(league->hand, (size_t)league->hand_count, sizeof *league->hand, by_number);
    }
}

/* Each spell and each talent, by its effect. */
#define TALENT(knack) (RING + (int)(knack))

static const struct domain feats = WORDS(
    "feat", [HARM] = "the spell harm", "the spell heal", "the spell fortune", "the spell torpor",
    "the spell vivacity", "the spell vigour", "the spell aegis", "the spell distortion",
    "the spell ethereal", [TALENT(CLOCKWORK)] = "the talent clockwork", "the talent corrosion",
    [TALENT(LEAP)] = "the talent leap", "the talent long shot", "the talent antiquarian",
    "the talent leech", "the talent frenzy", "the talent regeneration", "the talent resolve");

static int talent_of(const struct view *view, figure_id figure, enum knack knack)
{
    return smog_knack(view, figure, knack) ? TALENT(knack) : 0;
}

static int feat_of_wound(const struct view *view, const struct wounded *wound)
{
    if (wound->injury == BY_CLOCKWORK)
        return TALENT(CLOCKWORK);
    if (wound->injury == BY_CORROSION)
        return TALENT(CORROSION);
    if (wound->power > smog_character(view, wound->by)->combat)
        return talent_of(view, wound->by, FRENZY);
    return 0;
}

static int feat_of_cure(enum cure cure)
{
    if (cure == BY_LEECHING)
        return TALENT(LEECH);
    return cure == BY_REGENERATION ? TALENT(REGENERATION) : 0;
}

static int feat_of(const struct view *view, const struct record *event)
{
    const struct marker *marker = &BODY(marked, event)->marker;
    const struct stepped *step = BODY(stepped, event);

    switch (event->kind) {
    case EVENT(cast):
        return (int)smog_top(view, BODY(cast, event)->card)->effect;
    case EVENT(wounded):
        return feat_of_wound(view, BODY(wounded, event));
    case EVENT(stepped):
        return step->disengaging || step->sneaking ? talent_of(view, step->who, LEAP) : 0;
    case EVENT(fired):
        return talent_of(view, BODY(fired, event)->by, LONG_SHOT);
    case EVENT(marked):
        return smog_is_artefact(marker->effect) ? talent_of(view, marker->on, ANTIQUARIAN) : 0;
    case EVENT(countered):
        return talent_of(view, BODY(countered, event)->who, RESOLVE);
    case EVENT(healed):
        return feat_of_cure(BODY(healed, event)->cure);
    default:
        return 0;
    }
}

/* The house pack's halves, factions and characters, with the rest from brawl.yaml. */
static GBytes *brawl_pack(void)
{
    const char *house = smog_rules.house_pack;
    const char *factions = strstr(house, "\nfactions:");
    GString *pack = g_string_new_len(house, strstr(house, "\ncards:") - house);
    g_autofree char *rest = NULL;

    assert_true(g_file_get_contents("tests/rules/smog/brawl.yaml", &rest, NULL, NULL));
    g_string_append_len(pack, factions, strstr(house, "\nmaps:") - factions);
    g_string_append(pack, rest);
    return g_string_free_to_bytes(pack);
}

static GBytes *brawl_with(const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GBytes) brawl = brawl_pack();
    char *text = g_regex_replace_literal(regex, g_bytes_get_data(brawl, NULL),
                                         (gssize)g_bytes_get_size(brawl), 0, replacement, 0, NULL);

    return g_bytes_new_take(text, strlen(text));
}

/* With no real shot in the deck, a Perfect Fire draws it dry and then comes to nothing. */
static GBytes *pack_of_blanks(void)
{
    return brawl_with("action: \"Fire, range .\"", "action: Perfect Fire");
}

/* Every figure has a gun that corrodes, so that a seat has several effects to put in order. */
static GBytes *pack_of_vitriol(void)
{
    return brawl_with("(?s)marksmanship: .*?talent: {.*?}",
                      "marksmanship: 1\n    life: 9\n    inspiration: 4\n    prestige: 50\n"
                      "    talent: {effect: corrosion}");
}

/* Every figure hurts a little and mends, so that somebody is sure to end a round wounded. */
static GBytes *pack_of_revenants(void)
{
    return brawl_with("(?s)combat: \\d+\n    marksmanship: .*?talent: {.*?}",
                      "combat: 2\n    life: 9\n    inspiration: 4\n    prestige: 50\n"
                      "    talent: {effect: regeneration}");
}

#define OPTIONS(...)                 \
    .options = (const char *const[]) \
    {                                \
        __VA_ARGS__, NULL            \
    }

STORY(random_games_reach_all_of_smog_and_break_no_promise)
{
    OWNED(tally) tally = tally_new(&smog_rules);
    g_autoptr(GBytes) brawl = brawl_pack();
    g_autoptr(GBytes) blanks = pack_of_blanks();
    g_autoptr(GBytes) vitriol = pack_of_vitriol();
    g_autoptr(GBytes) revenants = pack_of_revenants();
    const struct setup setups[] = {
        {2, brawl},
        {2, .scenario = "hunt", OPTIONS("secret_leagues", "round_limit=3")},
        {3, brawl, "riot"},
        {2, .scenario = "trapped", OPTIONS("round_limit=2")},
        {4, OPTIONS("secret_leagues", "round_limit=1")},
        {2, blanks, "chase"},
        {2, .scenario = "assault", OPTIONS("secret_leagues", "round_limit=1")},
        {2, vitriol, OPTIONS("round_limit=4")},
        {2},
        {2, blanks, OPTIONS("round_limit=2")},
        {2, revenants, OPTIONS("round_limit=3")},
    };
    const struct trial trial = {
        .tally = tally,
        .redeal = redeal,
        .setups = setups,
        .setup_count = G_N_ELEMENTS(setups),
        .games = G_N_ELEMENTS(setups),
        .spare_games = 66,
        .most_mails = 600,
    };

    tally->feat_names = &feats;
    tally->feat_of = feat_of;
    assert_trial_passes(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_reach_all_of_smog_and_break_no_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The game in the street: starting it, and playing it. */
#include "tests/rules/smog/street.h"

#include "rules/smog/decisions.h"
#include "rules/smog/smog.h"

void new_game(const struct variant *variant)
{
    g_autoptr(GBytes) pack = fixture_pack(variant);
    struct game_terms terms = {.rules = &smog_rules,
                               .options = variant->options,
                               .pack_name = "the fixture",
                               .pack = pack,
                               .seed = variant->seed ? variant->seed : "street",
                               .player_count = fixture_seats(variant),
                               .players = NAMES("one@example.org", "two@example.org",
                                                "three@example.org", "four@example.org")};

    start_game(&terms);
}

figure_id next_to_act(void)
{
    const struct view *view = the_view();
    figure_id asked = play_question(the_game()->play, waited_for())->figure;

    FOR_EACH_FIGURE (id, view) {
        const struct figure *figure = smog_figure(view, id);

        if (asked ? id == asked : figure->seat == waited_for() && !figure->acted && !figure->fallen)
            return id;
    }
    return NOBODY;
}

void finish_round(void)
{
    int round = the_view()->round;

    while (the_view()->round == round && !the_view()->over) {
        g_autofree char *orders =
            g_strdup_printf("%s: done", figure_name(the_view(), next_to_act()));

        mail(waited_for(), orders);
    }
}

const struct figure *figure_of(const char *name)
{
    return smog_figure(the_view(), figure_named(name));
}

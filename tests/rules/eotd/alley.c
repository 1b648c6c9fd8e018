#include "tests/rules/eotd/alley.h"

const char *alley_pack(void)
{
    g_autofree char *pack = NULL;

    assert_true(g_file_get_contents("tests/rules/eotd/alley.yaml", &pack, NULL, NULL));
    return g_intern_string(pack);
}

struct figure *alley_figure(const char *name)
{
    return (struct figure *)model_named(name);
}

void in_the_alley_with(const char *const *options, const char *places)
{
    lay_table(&eotd_rules, alley_pack(), options);
    weight_dice(1);
    FOR_EACH_MODEL (figure, the_view())
        model_named(figure_name(the_view(), figure))->spot = NOWHERE;
    stand("Holmes 46,46");
    stand(places);
    FOR_EACH_MODEL (figure, the_view())
        alley_figure(figure_name(the_view(), figure))->sighted =
            exposure_of(the_view(), figure, eotd_ripper(the_view())) != OUT_OF_SIGHT;
}

void in_the_alley(const char *places)
{
    in_the_alley_with(NULL, places);
}

void alley_hurt(const char *name, enum health health)
{
    alley_figure(name)->wounds = 0;
    alley_figure(name)->health = health;
}

const char *alley_idling(seat_id seat)
{
    g_autoptr(GString) orders = g_string_new(NULL);

    FOR_EACH_MODEL (figure, the_view()) {
        if (eotd_may_begin(the_view(), seat, figure))
            g_string_append_printf(orders, "%s: done\n", figure_name(the_view(), figure));
    }
    return g_intern_string(orders->str);
}

void alley_idle_until(int round, seat_id seat)
{
    while (!the_view()->over && (the_view()->round < round || waited_for() != seat))
        mail(waited_for(), alley_idling(waited_for()));
}

#include "tests/rules/alkemy/square.h"

const char *square_pack(void)
{
    g_autofree char *text = NULL;

    assert_true(g_file_get_contents("tests/rules/alkemy/square.yaml", &text, NULL, NULL));
    return g_intern_string(text);
}

static void start(const char *const *options)
{
    weight_dice(0);
    lay_table_on((struct game_terms){.rules = &alkemy_rules, .options = options}, square_pack());
    load_faces(NULL, 0);
}

void square_open_with(const char *const *options, const char *places)
{
    load_dice(6, 6, 1, 1);
    start(options);
    if (*places)
        stand(places);
}

void square_open(const char *places)
{
    square_open_with(NULL, places);
}

void square_open_to_place(const char *const *options)
{
    load_dice(1);
    start(options ? options : NAMES("placement"));
}

void next_round(void)
{
    int round = the_view()->round;

    load_dice(6, 6, 1, 1);
    while (the_view()->round == round && !the_view()->over)
        mail(waited_for(), "everyone: wait");
}

void hand_over(seat_id seat, const char *manholes)
{
    for (const char *digit = manholes; *digit; digit++)
        state_in(the_game()->play)->holders[*digit - '1'] = seat;
}

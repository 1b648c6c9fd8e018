#include "umpire/adjudicate.h"

#include "umpire/turn.h"

static bits pass_on_remarks(struct game *game, seat_id speaker, const GArray *remarks)
{
    bits hearers = 0;

    FOR_EACH_SEAT (seat, &game->play->view)
        papers_forget_old_talk(game->seats[seat].papers);
    for (guint i = 0; i < remarks->len; i++) {
        const struct saying *saying = &g_array_index(remarks, struct saying, i);
        bits audience = saying->to ? BIT(saying->to) | BIT(speaker) : EVERYONE;

        if (!saying->to)
            papers_hear(game->news, speaker, NOBODY, saying->text);
        FOR_EACH_SEAT (seat, &game->play->view) {
            if (audience & game_people(game) & BIT(seat))
                papers_hear(game->seats[seat].papers, speaker, saying->to, saying->text);
        }
        hearers |= audience;
    }
    return hearers;
}

bool adjudicate_read_orders(struct game *game, const struct outlook *outlook, struct orders *orders,
                            struct receipt *receipt, GError **error)
{
    seat_id seat = outlook->play->view.viewer;
    const char *topic = orders->errands[ERRAND_RULES] ? "rules" : orders->errands[ERRAND_HELP];
    OWNED(papers) papers = accept_orders(outlook, game_default_orders(game), orders, error);

    if (!papers)
        return false;
    *receipt = (struct receipt){orders_make_a_turn(orders), topic != NULL, .told = BIT(seat)};
    g_strlcpy(receipt->topic, topic ? topic : "", sizeof receipt->topic);
    if (!receipt->played)
        return true;

    g_autoptr(GPtrArray) lines = orders_canonical(&outlook->play->view, orders);
    papers_free(game->seats[seat].papers);
    game->seats[seat].papers = g_steal_pointer(&papers);
    papers_turn_over(game->news);
    receipt->spoken_to = pass_on_remarks(game, seat, orders->remarks);
    receipt->told = receipt->spoken_to & game_people(game);
    if (orders->resigns)
        receipt->told |= depart(game, (struct departure){seat, RESIGNED});
    receipt->told |= play_turn(game, seat, orders->automatic, lines);
    return true;
}

bool adjudicate(struct game *game, seat_id seat, const char *text, size_t size,
                struct receipt *receipt, GError **error)
{
    OWNED(outlook) outlook = outlook_of(game, seat);
    OWNED(orders) orders = orders_at_desk(game, outlook, text, size, error);

    return orders && adjudicate_read_orders(game, outlook, orders, receipt, error);
}

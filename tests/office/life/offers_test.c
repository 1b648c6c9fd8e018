/* Draws, pauses, take-backs and rematches, offered and answered by mail. */
#include "office/life/respite.h"
#include "tests/office/life/back_room.h"

static const char *const table[] = {ANN, BOB, CY, DEE};

static int posts(const char *address, const char *typed)
{
    return send_mail(draft_reply(latest_to(address), typed));
}

static bool is_over(const char *game)
{
    return number_in_store(text_of("SELECT over FROM games WHERE name = '%s'", game));
}

static const char *position_in(const char *game)
{
    return done("pennypost show %s --json | sed '/\"turn\"/d' | sed -n '/\"position\"/,/^  }/p'",
                game);
}

static void assert_audits(const char *game)
{
    assert_has(done("pennypost export %s last.game && pennypost audit last.game", game),
               "The game was straight");
}

STORY(a_draw_is_offered_with_a_move_and_accepted_with_a_tap)
{
    assert_has(reply_as(ANN, DEPLOYMENT "\noffer draw")->text, "passed on your offer of a draw");

    const struct received *offer = just_posted_to(BOB);
    assert_has(offer->subject, "Offer. Smog: accept or refuse a draw");
    assert_has(offer->text, "\naccept draw\nrefuse draw\n");
    assert_has(offer->html, "body=accept%20draw");
    assert_has(offer->html, "body=refuse%20draw");

    /* The letter's own lines, quoted with no mark, answer nothing. */
    send_mail(draft_unmarked_reply(offer, "status"));
    assert_false(is_over("duel"));

    assert_has(reply_to_letter(offer, "Accept.")->subject, "Game over.");
    assert_has(just_posted_to(ANN)->subject, "Game over.");
    assert_int_equal(summary_number("duel", "winners"), 0);
    assert_audits("duel");
    assert_has(reply_as(ANN, "take back")->text, "too late for a take-back");
}

STORY(two_who_offer_a_draw_have_agreed_even_if_their_mails_cross)
{
    const struct received *first = latest_to(BOB);

    reply_as(ANN, "offer draw");
    reply_to_letter(first, "offer a draw");
    assert_true(is_over("duel"));
}

STORY(an_offer_is_never_accepted_in_another_position)
{
    reply_as(ANN, "offer draw");

    const struct received *old = just_posted_to(BOB);
    reply_as(ANN, DEPLOYMENT);
    assert_has(reply_to_letter(old, "accept")->text, "play has moved on");

    let_time_pass(DAY);
    reply_as(ANN, "offer draw");
    assert_has(reply_to_letter(old, "accept draw")->text, "so I accepted nothing");
    assert_has(reply_to_letter(old, "offer draw")->text, "so I did not offer a draw");
    assert_has(reply_as(BOB, "auto\naccept draw")->text, "play has moved on");
    assert_false(is_over("duel"));
}

STORY(an_offer_that_comes_after_its_makers_deadline_has_played_is_not_made)
{
    const struct received *old = reply_as(ANN, "status");

    run_after(2 * (gint64)DAY);
    run_after(DAY);
    assert_has(reply_to_letter(old, "offer draw")->text, "so I did not offer a draw");
}

STORY(an_offer_outlasts_chat_and_secret_orders_but_not_a_week_or_a_substitution)
{
    reply_as(ANN, "offer draw\noffer pause");
    reply_as(ANN, "say Well?\nwhen anyone is shot at: dodge");
    assert_has(reply_as(BOB, "accept")->text, "Which offer do you mean?");
    assert_has(reply_as(BOB, "accept pause")->text, "A pause has been agreed.");

    let_time_pass(WEEK + 1);
    assert_has(reply_as(BOB, "accept")->text, "more than a week old");

    reply_as(ANN, "offer draw");
    hand_seat_to("duel", 2, CY);
    assert_has(reply_as(CY, "accept draw")->text, "a seat has changed hands");
    assert_false(is_over("duel"));
}

STORY(an_offer_wins_no_time)
{
    const char *due = "SELECT due FROM seats WHERE seat = 1";
    gint64 before = number_in_store(due);

    let_time_pass(DAY);
    reply_as(ANN, "offer pause");
    reply_as(BOB, "refuse\noffer draw");
    reply_as(ANN, "refuse");
    assert_int_equal(number_in_store(due), before);
}

STORY(the_offerer_learns_of_a_refusal_and_must_wait_longer_each_time)
{
    reply_as(ANN, "quiet");
    for (int days = 1; days <= 4; days *= 2) {
        assert_int_equal(posts(ANN, "offer draw"), 2);
        assert_int_equal(posts(ANN, "offer draw"), 1);
        reply_as(BOB, "refuse");
        assert_has(just_posted_to(ANN)->text, "Seat 2 has refused the offer of a draw.");

        let_time_pass(((gint64)days * DAY) - 1);
        assert_int_equal(posts(ANN, "offer draw"), 1);
        assert_has(just_posted_to(ANN)->text, "I will pass on no other until");
        let_time_pass(1);
    }
    assert_has(reply_as(BOB, "accept")->text, "has been refused");

    reply_as(ANN, "offer draw");
    hand_seat_to("duel", 1, CY);
    assert_int_equal(posts(CY, "offer draw"), 2);
}

STORY(an_offer_can_be_withdrawn_but_not_accepted_by_its_maker)
{
    assert_has(reply_as(ANN, "accept")->text, "There is no offer to answer.");
    reply_as(ANN, "offer draw");
    assert_has(reply_as(ANN, "accept")->text, "is your own");
    assert_has(reply_as(ANN, "refuse")->text, "You have withdrawn");
    assert_has(reply_as(BOB, "accept")->text, "refused or withdrawn");
}

STORY(either_player_ends_an_agreed_pause_but_not_an_organisers)
{
    reply_as(ANN, "pause");
    reply_as(BOB, "accept");
    assert_has(just_posted_to(ANN)->text, "A pause has been agreed.");
    assert_int_equal(run_after(3 * WEEK), 0);

    reply_as(BOB, "resume");
    assert_has(just_posted_to(ANN)->text, "Seat 2 has ended the pause.");
    assert_has(just_posted_to(ANN)->subject, "by Thu 28 Jan");
    assert_has(reply_as(BOB, "resume")->text, "The game is not paused.");

    reply_as(ANN, "offer draw");

    struct shift *shift = enter_back_room();
    OWNED(stored_game) stored = stored_game_load(shift, 1, NULL);
    assert_true(pause_play(shift, stored, BY_ORGANISER, (struct respite){"Wait."}, NULL));
    stored_game_save(shift, stored);
    leave_back_room(shift);
    assert_has(reply_as(BOB, "resume")->text, "only they can end that");
    assert_has(reply_as(BOB, "accept")->text, "nothing can be agreed");
    assert_int_equal(number_in_store("SELECT pause FROM games"), BY_ORGANISER);
}

STORY(a_take_back_undoes_the_offerers_last_move_and_what_followed)
{
    const char *start = position_in("duel");

    assert_has(reply_as(ANN, "take back")->text, "You have no move that can be taken back.");
    let_time_pass(HOUR);
    reply_as(ANN, DEPLOYMENT);
    let_time_pass(HOUR);
    reply_as(ANN, "Honk: move to g8");
    assert_string_not_equal(position_in("duel"), start);

    let_time_pass(HOUR);
    reply_as(ANN, "take back: I meant <b>f10</b>");

    /* Her plan has not been played, and that she sent one is a secret. */
    const struct received *offer = just_posted_to(BOB);
    assert_has(offer->text, "their last move, made in setting up, on Mon 4 Jan, 13:00 UTC");
    assert_has(offer->text, "Their reason: \"I meant <b>f10</b>\"");
    assert_has(offer->text, "g10");
    assert_lacks(offer->text, "g8");
    assert_has(reply_as(BOB, "take back")->text, "Answer that first");

    reply_as(BOB, "accept take back");
    assert_string_equal(position_in("duel"), start);
    assert_has(just_posted_to(ANN)->subject, "Your move.");
    assert_has(just_posted_to(ANN)->text, "I meant <b>f10</b>");
    assert_has(reply_as(ANN, "take back")->text, "You have no move that can be taken back.");
}

STORY(a_plan_that_has_been_played_is_the_move_that_is_taken_back)
{
    const char *start = position_in("duel");

    reply_as(BOB, "Jack: deploy at g1\nPiotr: deploy at c1");
    let_time_pass(HOUR);
    reply_as(ANN, DEPLOYMENT);
    reply_as(BOB, "take back");
    assert_has(just_posted_to(ANN)->text, "on Mon 4 Jan, 13:00 UTC");
    reply_as(ANN, "accept");
    assert_string_equal(position_in("duel"), start);
    assert_lacks(just_posted_to(BOB)->text, "YOUR PLAN");
}

STORY(a_take_back_does_not_reach_past_a_substitution_or_take_a_long_reason)
{
    reply_as(ANN, DEPLOYMENT);
    assert_has(reply_as(ANN, text_of("take back: %0501d", 0))->text, "limit of 500 characters");
    hand_seat_to("duel", 2, CY);
    assert_has(reply_as(ANN, "take back")->text, "A seat has changed hands");
}

STORY(in_every_game_a_move_can_be_taken_back_and_a_draw_followed_by_a_rematch)
{
    static const char *const games[] = {"eotd", "darkage", "necromunda", "alkemy"};

    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        const char *game = games[i];

        command_posts(
            text_of("new %s --player " ANN " --player " BOB " --seed x --name %s", game, game));

        const char *start = position_in(game);
        int mover = summary_number(game, "waiting") - 1;
        reply_as(table[mover], "auto\ntake back");
        reply_as(table[1 - mover], "accept");
        assert_string_equal(position_in(game), start);

        reply_as(ANN, "offer draw");
        reply_as(BOB, "accept");
        assert_audits(game);
        reply_as(ANN, "rematch");
        reply_as(BOB, "accept");
        assert_false(is_over(text_of("%s-rematch", game)));
    }
}

static void start_four(void)
{
    command_posts("new smog --player " ANN " --player " BOB " --player " CY " --player " DEE
                  " --seed four --deadline 2d --name four");
}

STORY(all_who_are_still_playing_must_agree)
{
    start_four();
    resign_as(DEE);
    assert_int_equal(posts(ANN, "offer draw"), 3);
    assert_null(just_posted_to(DEE));
    assert_int_equal(posts(BOB, "accept"), 1);
    assert_int_equal(posts(CY, "refuse"), 3);
    assert_has(just_posted_to(BOB)->text, "Seat 3 has refused");

    reply_as(CY, "offer draw");
    reply_as(ANN, "accept");
    assert_false(is_over("four"));
    reply_as(BOB, "accept");
    assert_true(is_over("four"));
}

STORY(a_rematch_moves_everybody_up_a_seat_and_happens_once)
{
    start_four();
    assert_has(reply_as(ANN, "rematch")->text, "once this game is over");
    reply_as(DEE, "decline");
    command_posts("new smog --player auto --player " OLIVE " --name four-rematch");
    for (int i = 0; i < 3; i++)
        reply_as(table[i], "rematch");
    assert_int_equal(number_in_store("SELECT count(*) FROM rematches"), 0);
    assert_has(reply_as(DEE, "accept")->text, "It is called four-rematch-2");

    const char *invitation = just_posted_to(ANN)->text;
    assert_has(invitation, "the rematch of four");
    assert_has(invitation, "You are seat 4.");
    assert_has(just_posted_to(BOB)->text, "You are seat 1.");
    assert_lacks(invitation, "practice game");
    assert_int_equal(number_in_store("SELECT max(due) FROM seats WHERE game = 4"),
                     present_time() + (2 * (gint64)DAY));
    assert_has(reply_as(DEE, "rematch")->text, "has had its rematch");
}

STORY(the_built_in_player_obliges_only_where_nothing_is_at_stake)
{
    command_posts("new smog --scenario hunt --player " CY
                  " --player auto --deadline 1d --name solo");
    reply_as(CY, "auto");
    assert_has(reply_as(CY, "take back")->text, "Everybody has agreed to a take-back.");
    assert_has(reply_as(CY, "offer draw")->subject, "Game over.");
    reply_as(CY, "rematch");
    assert_has(done("pennypost show solo-rematch --json"), "\"hunt\"");

    start_cup(DEE, NULL);
    reply_as(DEE, "auto");
    assert_has(reply_as(DEE, "take back")->text, "refuses a take-back");
    assert_has(reply_as(DEE, "offer draw")->text, "refuses a draw");
    assert_has(reply_as(DEE, "pause")->text, "refuses a pause");

    resign_as(DEE);
    reply_as(DEE, "rematch");
    assert_true(number_in_store("SELECT series IS NULL FROM games WHERE name = 'cup-r1-rematch'"));
}

STORY(a_pause_can_be_accepted_with_a_move)
{
    reply_as(BOB, "Can we pause?");
    assert_has(reply_as(ANN, DEPLOYMENT "\naccept")->text, "A pause has been agreed.");
    assert_int_equal(run_after(WEEK), 0);
}

STORY(a_bare_yes_is_shown_how_to_answer)
{
    reply_as(ANN, "Draw?");
    assert_has(reply_as(BOB, "Yes, OK")->text, "Seat 1's offer of a draw is still open.");
    assert_lacks(reply_as(ANN, "Well?")->text, "still open");
}

STORY(the_maker_of_an_offer_that_goes_unanswered_is_told_once)
{
    resign_as(BOB);
    reply_as(ANN, "rematch");
    assert_int_equal(run_after(WEEK), 0);
    assert_int_equal(run_after(DAY), 1);
    assert_has(just_posted_to(ANN)->subject, "Offer lapsed.");
    assert_has(just_posted_to(ANN)->text, "The offer of a rematch has lapsed");
    assert_int_equal(run_after(DAY), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(a_draw_is_offered_with_a_move_and_accepted_with_a_tap),
        PLAIN_TEST(two_who_offer_a_draw_have_agreed_even_if_their_mails_cross),
        PLAIN_TEST(an_offer_is_never_accepted_in_another_position),
        PLAIN_TEST(an_offer_that_comes_after_its_makers_deadline_has_played_is_not_made),
        PLAIN_TEST(an_offer_outlasts_chat_and_secret_orders_but_not_a_week_or_a_substitution),
        PLAIN_TEST(an_offer_wins_no_time),
        PLAIN_TEST(the_offerer_learns_of_a_refusal_and_must_wait_longer_each_time),
        PLAIN_TEST(an_offer_can_be_withdrawn_but_not_accepted_by_its_maker),
        PLAIN_TEST(either_player_ends_an_agreed_pause_but_not_an_organisers),
        PLAIN_TEST(a_take_back_undoes_the_offerers_last_move_and_what_followed),
        PLAIN_TEST(a_plan_that_has_been_played_is_the_move_that_is_taken_back),
        PLAIN_TEST(a_take_back_does_not_reach_past_a_substitution_or_take_a_long_reason),
        PLAIN_TEST(in_every_game_a_move_can_be_taken_back_and_a_draw_followed_by_a_rematch),
        PLAIN_TEST(all_who_are_still_playing_must_agree),
        PLAIN_TEST(a_rematch_moves_everybody_up_a_seat_and_happens_once),
        PLAIN_TEST(the_built_in_player_obliges_only_where_nothing_is_at_stake),
        PLAIN_TEST(a_pause_can_be_accepted_with_a_move),
        PLAIN_TEST(a_bare_yes_is_shown_how_to_answer),
        PLAIN_TEST(the_maker_of_an_offer_that_goes_unanswered_is_told_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What a reply plays: late mail, quoted letters, mistakes, and a whole game. */
#include "tests/office/correspondence.h"

#include <string.h>

static const char *seat_summary(int seat)
{
    return done("pennypost show duel --seat %d --json", seat);
}

STORY(a_whole_game_is_played_by_mail)
{
    int mails = 0;

    for (const char *player; (player = duel_waits_for()); mails++) {
        assert_in_range(mails, 0, 200);
        assert_has(latest_to(player)->subject, "Your move.");
        write_mail("office/inbox/new/reply", draft_reply(latest_to(player), "auto"));
        assert_in_range(run_after(HOUR), 1, 2);
    }
    assert_int_equal(duel_turn(), mails);
    assert_has(just_posted_to(ANN)->subject, "Game over.");
    assert_has(just_posted_to(BOB)->subject, "Game over.");
    assert_has(reply_as(ANN, "auto")->subject, "Not played. Smog: the game is over");
    assert_int_equal(run_after(30 * DAY), 0);
}

STORY(orders_in_answer_to_an_old_report_come_back)
{
    const struct received *old = latest_to(ANN);

    reply_as(ANN, DEPLOYMENT);
    assert_int_equal(send_mail(draft_reply(old, "Honk: move to g7")), 1);

    const struct received *returned = just_posted_to(ANN);
    assert_has(returned->subject, "Not played.");
    assert_has(returned->text, "You answered an old letter");
    assert_has(returned->text, "\n\nHonk: move to g7\n\n");
    assert_has(returned->text, "MAP");
    assert_int_equal(duel_turn(), 1);

    reply_to_letter(returned, "Honk: move to g7");
    assert_has(seat_summary(1), "move to g7");
}

STORY(chat_and_status_work_under_any_old_token)
{
    const struct received *old = latest_to(ANN);

    reply_as(ANN, DEPLOYMENT);
    reply_as(ANN, "Honk: move to g7");
    assert_has(reply_to_letter(old, "status")->text, "Honk: move to g7");
    assert_has(reply_to_letter(old, "say Hurry up\nauto")->text, "\n\nauto\n\n");
    assert_has(just_posted_to(BOB)->text, "Seat 1 said: \"Hurry up\"");
}

STORY(only_the_token_last_spent_can_amend_orders)
{
    const struct received *older = latest_to(ANN);
    const struct received *last_spent = reply_as(ANN, DEPLOYMENT);
    const char *amendments = "cancel plan\nwhen Honk is attacked: parry";

    reply_as(ANN, "Honk: move to g7");
    assert_has(reply_to_letter(older, amendments)->text, amendments);
    assert_has(seat_summary(1), "move to g7");
    assert_lacks(seat_summary(1), "when Honk is attacked");

    assert_lacks(reply_to_letter(last_spent, amendments)->subject, "Not played.");
    assert_lacks(seat_summary(1), "move to g7");
    assert_has(seat_summary(1), "when Honk is attacked: parry");
}

STORY(a_late_mail_with_a_mistake_still_gets_its_orders_back)
{
    const struct received *old = latest_to(ANN);

    reply_as(ANN, DEPLOYMENT);

    const char *text = reply_to_letter(old, "Honk: move to g7\nwhen Honk is attacked: pary")->text;
    assert_has(text, "\n\nHonk: move to g7\n\n");
    assert_has(text, "[pary]");
}

STORY(a_token_is_not_spent_because_somebody_else_moved)
{
    const struct received *invitation = latest_to(BOB);

    reply_as(ANN, DEPLOYMENT);
    reply_to_letter(invitation, "Jack: deploy at h1\nPiotr: deploy at g1");
    assert_has(just_posted_to(ANN)->text, "h1");
    assert_string_equal(duel_waits_for(), ANN);
}

STORY(a_whole_letter_quoted_with_no_marks_plays_nothing)
{
    assert_has(answer_to(draft_unmarked_reply(latest_to(ANN), ""))->text, "I found no orders");

    /* That answer has all the help in it, with an example of every order. */
    assert_has(answer_to(draft_unmarked_reply(latest_to(ANN), "Hm."))->text, "I found no orders");
    reply_as(ANN, "resign");
    assert_has(answer_to(draft_unmarked_reply(latest_to(ANN), "No!"))->text, "I found no orders");
    assert_int_equal(duel_turn(), 0);
}

STORY(a_suggestion_pasted_above_such_a_quote_is_played)
{
    const char *lead = "A good reply, with the first round:\n\n";

    assert_has(latest_to(ANN)->text, lead);

    const char *start = strstr(latest_to(ANN)->text, lead) + strlen(lead);
    g_autofree char *suggestion = g_strndup(start, (size_t)(strstr(start, "\n\n") - start));
    answer_to(draft_unmarked_reply(latest_to(ANN), suggestion));
    assert_string_equal(duel_waits_for(), BOB);
    assert_lacks(seat_summary(1), "when anyone");
}

STORY(a_refused_mail_comes_back_mended_for_one_paste)
{
    const struct received *invitation = latest_to(ANN);
    const char *mended = DEPLOYMENT "\nsay Mind the gorilla.";

    assert_int_equal(send_mail(draft_reply(invitation, "Honk: deplyo at g10\n"
                                                       "Ticklenott: deploy at c10\n"
                                                       "say Mind the gorilla.")),
                     1);

    const struct received *refusal = just_posted_to(ANN);
    assert_string_equal(refusal->subject, text_of("Not played. Smog: fix 1 line, by Thu 7 Jan [%s]",
                                                  invitation->token));
    assert_true(g_str_has_prefix(refusal->text, "Nothing was played, and no other seat was told"));
    assert_has(refusal->text, "due by Thu 7 Jan, 12:00 UTC");
    assert_has(refusal->text, "Line 1, column 7: Honk: [deplyo] at g10\n");
    assert_has(refusal->text, text_of("send this:\n\n%s\n\n", mended));
    assert_int_equal(duel_turn(), 0);

    reply_to_letter(refusal, mended);
    assert_has(just_posted_to(BOB)->text, "Mind the gorilla.");
    assert_string_equal(duel_waits_for(), BOB);
}

STORY(a_token_stays_good_after_a_refusal)
{
    const struct received *invitation = latest_to(ANN);

    assert_has(reply_as(ANN, "Honk: deplyo at g10\nTicklenott: deploy at z99")->subject,
               "fix 2 lines");
    reply_to_letter(invitation, DEPLOYMENT);
    assert_string_equal(duel_waits_for(), BOB);
}

STORY(orders_that_were_sent_back_are_played_if_pasted_and_not_if_quoted)
{
    const struct received *refusal = reply_as(ANN, "Honk: deplyo at g10");

    assert_has(answer_to(draft_unmarked_reply(refusal, ""))->text, "I found no orders");
    answer_to(draft_unmarked_reply(refusal, "Honk: deploy at g10"));
    assert_int_equal(duel_turn(), 1);

    const struct received *returned = reply_to_letter(refusal, "Ticklenott: deploy at c10");
    assert_has(answer_to(draft_unmarked_reply(returned, ""))->text, "I found no orders");
    answer_to((struct draft){ANN, returned->reply_to, .body = "Ticklenott: deploy at c10"});
    assert_int_equal(duel_turn(), 2);
}

STORY(no_report_of_a_whole_game_plays_anything_when_quoted)
{
    for (const char *player; (player = duel_waits_for());) {
        const struct received *report = latest_to(player);

        assert_has(answer_to(draft_unmarked_reply(report, ""))->text, "I found no orders");
        answer_to(draft_unmarked_reply(report, "auto\nsay resign"));
        assert_lacks(latest_to(player)->subject, "Not played.");
    }
}

STORY(a_player_is_told_when_the_rival_is_the_host)
{
    command_posts("new smog --player " ANN " --player " HOST " --name partial");
    assert_has(just_posted_to(ANN)->text, "The host's own address has seat 2.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(a_whole_game_is_played_by_mail),
        MAIL_TEST(a_player_is_told_when_the_rival_is_the_host),
        MAIL_TEST(orders_in_answer_to_an_old_report_come_back),
        MAIL_TEST(chat_and_status_work_under_any_old_token),
        MAIL_TEST(only_the_token_last_spent_can_amend_orders),
        MAIL_TEST(a_late_mail_with_a_mistake_still_gets_its_orders_back),
        MAIL_TEST(a_token_is_not_spent_because_somebody_else_moved),
        MAIL_TEST(a_whole_letter_quoted_with_no_marks_plays_nothing),
        MAIL_TEST(a_suggestion_pasted_above_such_a_quote_is_played),
        MAIL_TEST(a_refused_mail_comes_back_mended_for_one_paste),
        MAIL_TEST(a_token_stays_good_after_a_refusal),
        MAIL_TEST(orders_that_were_sent_back_are_played_if_pasted_and_not_if_quoted),
        MAIL_TEST(no_report_of_a_whole_game_plays_anything_when_quoted),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

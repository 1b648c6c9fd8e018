/* Whose mail it is: tokens, forgeries, strangers and machines. */
#include "tests/office/correspondence.h"

#include <string.h>

#define EVE "eve@example.net"

static const char *in_capitals(const char *text)
{
    g_autofree char *capitals = g_ascii_strup(text, -1);

    return text_of("%s", capitals);
}

static void assert_token_is_found(const char *to, const char *subject, const char *headers)
{
    struct draft draft = {ANN, to, subject, .headers = headers, .body = "status"};

    assert_has(answer_to(draft)->subject, "Your move. Smog: deploy");
}

STORY(a_token_is_enough_in_any_one_place_and_in_either_case)
{
    const struct received *letter = latest_to(ANN);

    assert_string_equal(letter->reply_to, text_of("umpire+%s@example.org", letter->token));
    assert_token_is_found(letter->reply_to, NULL, NULL);
    assert_token_is_found(in_capitals(letter->reply_to), NULL, NULL);
    assert_token_is_found(NULL, text_of("AW: %s", letter->subject), NULL);
    assert_token_is_found(NULL, in_capitals(letter->subject), NULL);
    assert_token_is_found(NULL, NULL, text_of("In-Reply-To: %s\n", letter->message_id));
    assert_token_is_found(NULL, NULL,
                          in_capitals(text_of("In-Reply-To: %s\n", letter->message_id)));
    assert_token_is_found(NULL, NULL, text_of("References: %s <a@b.net>\n", letter->references));
    assert_token_is_found(NULL, NULL, in_capitals(text_of("References: %s\n", letter->references)));
}

STORY(a_sender_may_have_a_name_and_capitals)
{
    struct draft draft = draft_reply(latest_to(ANN), DEPLOYMENT);

    draft.from = "\"Ann, at work\" <ANN@Example.Org>";
    send_mail(draft);
    assert_string_equal(duel_waits_for(), BOB);
}

STORY(a_token_from_another_address_plays_nothing)
{
    struct draft draft = draft_reply(latest_to(ANN), DEPLOYMENT);

    draft.from = "\"" ANN "\" <" EVE ">";
    assert_int_equal(send_mail(draft), 1);
    assert_has(just_posted_to(ANN)->text, "came from an address that is not yours");
    assert_null(just_posted_to(ANN)->token);
    assert_int_equal(duel_turn(), 0);
}

STORY(a_forged_sender_with_no_token_plays_nothing)
{
    const struct received *notice = answer_to((struct draft){ANN, .body = DEPLOYMENT});

    assert_has(notice->subject, "Not played.");
    assert_has(notice->text, "In duel (smog), as seat 1: your move, by Thu 7 Jan, 12:00 UTC.");
    assert_int_equal(duel_turn(), 0);
}

STORY(a_rival_cannot_use_his_own_address_with_her_token)
{
    const struct received *hers = latest_to(ANN);
    struct draft draft = draft_reply(hers, "auto");

    draft.from = BOB;
    assert_int_equal(send_mail(draft), 2);
    assert_lacks(just_posted_to(BOB)->text, hers->token);
    assert_has(just_posted_to(ANN)->text, "not yours");
    assert_int_equal(duel_turn(), 0);
}

STORY(a_rival_cannot_use_her_address_with_his_own_token)
{
    struct draft draft = draft_reply(latest_to(BOB), "auto");

    draft.from = ANN;
    send_mail(draft);
    assert_int_equal(duel_turn(), 0);
}

STORY(a_token_with_one_letter_changed_is_no_token)
{
    g_autofree char *forged = g_strdup(latest_to(ANN)->token);

    forged[20] = forged[20] == 'a' ? 'b' : 'a';
    assert_has(answer_to((struct draft){ANN, .subject = forged, .body = DEPLOYMENT})->text,
               "was not a reply to any letter of yours");
    assert_int_equal(duel_turn(), 0);
}

STORY(a_mail_that_comes_again_acts_once)
{
    struct draft draft = draft_reply(latest_to(ANN), "say Good luck!");

    draft.message_id = "<twice@client.example.org>";
    assert_int_equal(send_mail(draft), 2);
    assert_int_equal(send_mail(draft), 0);

    draft.headers = text_of("Received: by another.example.org\n%s", draft.headers);
    write_mail("office/inbox/new/again", draft);
    assert_int_equal(run_after(MINUTE), 0);
    assert_int_equal(duel_turn(), 1);
}

STORY(a_client_that_reuses_its_message_id_is_still_heard)
{
    for (int turn = 1; turn <= 2; turn++) {
        struct draft draft = draft_reply(latest_to(ANN), "say Ready?");

        draft.message_id = "<always@client.example.org>";
        send_mail(draft);
        assert_int_equal(duel_turn(), turn);
    }
}

STORY(a_stranger_gets_nothing)
{
    assert_int_equal(send_mail((struct draft){EVE, .body = "help"}), 0);
    assert_int_equal(send_mail((struct draft){EVE, .headers = "Reply-To: " ANN "\n"}), 0);
    assert_int_equal(send_mail((struct draft){"<>", .body = "help"}), 0);
}

STORY(notices_go_once_a_day_and_only_to_the_player)
{
    struct draft draft = {ANN, .headers = "Reply-To: " EVE "\nCc: " EVE "\n", .body = "status"};

    assert_int_equal(send_mail(draft), 1);
    assert_has(just_posted_to(ANN)->text, "at most once a day");
    let_time_pass(23 * HOUR);
    assert_int_equal(send_mail(draft), 0);
    let_time_pass(HOUR);
    assert_int_equal(send_mail(draft), 1);
}

STORY(a_report_ignores_reply_to_and_cc)
{
    struct draft draft = draft_reply(latest_to(ANN), "status");

    draft.headers = "Reply-To: " EVE "\nCc: " EVE ", " BOB "\n";
    assert_int_equal(send_mail(draft), 1);
    assert_lacks(done("cat letters/%s", just_posted_to(ANN)->name), EVE);
}

STORY(an_auto_responder_that_marks_its_mail_is_not_answered)
{
    struct draft draft = draft_reply(latest_to(ANN), "auto");

    draft.headers = "Auto-Submitted: auto-replied\n";
    assert_int_equal(send_mail(draft), 0);
    assert_int_equal(duel_turn(), 0);
}

STORY(the_umpire_marks_its_letters_and_does_not_answer_them)
{
    assert_string_equal(latest_to(ANN)->auto_submitted, "auto-generated");
    assert_string_equal(reply_as(ANN, "status")->auto_submitted, "auto-replied");
    assert_int_equal(command_posts(text_of("receive < letters/%s", latest_to(ANN)->name)), 0);
}

static int answers_drawn_by_a_machine_that_says(const char *text)
{
    int answers = 0;

    while (answers < 30 && send_mail(draft_reply(latest_to(ANN), text)) > 0)
        answers++;
    assert_has(latest_to(ANN)->text, "I will answer no more mails like this today");
    return answers;
}

STORY(an_unmarked_auto_responder_is_told_and_then_ignored)
{
    assert_int_equal(answers_drawn_by_a_machine_that_says("Thank you for your message."), 5);
    assert_has(reply_as(ANN, DEPLOYMENT)->subject, "Nothing to do.");
    assert_has(reply_as(ANN, "")->text, "I found no orders");
}

STORY(so_is_one_whose_words_look_like_a_faulty_order)
{
    assert_int_equal(answers_drawn_by_a_machine_that_says("Honk: deploy at once"), 20);
    let_time_pass(DAY);
    assert_has(reply_as(ANN, "Honk: deploy at once")->subject, "fix 1 line");
}

STORY(a_token_from_a_turn_that_the_office_has_lost_pauses_the_game)
{
    done("cp -a office yesterday");
    reply_as(ANN, DEPLOYMENT);
    done("rm -r office && mv yesterday office");

    assert_has(reply_as(BOB, "auto")->subject, "Not played. Smog: the game is paused");
    assert_has(just_posted_to(HOST)->text, "I have paused duel");
    assert_int_equal(run_after(10 * DAY), 0);
    assert_int_equal(duel_turn(), 0);
}

STORY(a_reply_about_a_game_that_the_office_has_lost_reaches_the_host)
{
    done("cp -a office yesterday");
    command_posts("new smog --player " ANN " --player auto --name lost");
    done("rm -r office && mv yesterday office");

    assert_has(reply_as(ANN, "auto")->text, "a game that the umpire has lost");
    assert_has(just_posted_to(HOST)->text, "pennypost import");
}

STORY(an_address_with_no_room_for_a_token_is_replied_to_as_it_is)
{
    done("sed -i 's/umpire@/the.umpire.of.the.thursday.night.club@/' office/office.conf");
    assert_null(reply_as(ANN, "status")->reply_to);
    reply_as(ANN, DEPLOYMENT);
    assert_int_equal(duel_turn(), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(a_token_is_enough_in_any_one_place_and_in_either_case),
        MAIL_TEST(a_sender_may_have_a_name_and_capitals),
        MAIL_TEST(a_token_from_another_address_plays_nothing),
        MAIL_TEST(a_forged_sender_with_no_token_plays_nothing),
        MAIL_TEST(a_rival_cannot_use_his_own_address_with_her_token),
        MAIL_TEST(a_rival_cannot_use_her_address_with_his_own_token),
        MAIL_TEST(a_token_with_one_letter_changed_is_no_token),
        MAIL_TEST(a_mail_that_comes_again_acts_once),
        MAIL_TEST(a_client_that_reuses_its_message_id_is_still_heard),
        MAIL_TEST(a_stranger_gets_nothing),
        MAIL_TEST(notices_go_once_a_day_and_only_to_the_player),
        MAIL_TEST(a_report_ignores_reply_to_and_cc),
        MAIL_TEST(an_auto_responder_that_marks_its_mail_is_not_answered),
        MAIL_TEST(the_umpire_marks_its_letters_and_does_not_answer_them),
        MAIL_TEST(an_unmarked_auto_responder_is_told_and_then_ignored),
        MAIL_TEST(so_is_one_whose_words_look_like_a_faulty_order),
        MAIL_TEST(a_token_from_a_turn_that_the_office_has_lost_pauses_the_game),
        MAIL_TEST(a_reply_about_a_game_that_the_office_has_lost_reaches_the_host),
        MAIL_TEST(an_address_with_no_room_for_a_token_is_replied_to_as_it_is),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

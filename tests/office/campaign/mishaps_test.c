/* What a campaign makes of bad terms, and of all that can befall its players. */
#include "tests/office/campaign/feud.h"

#define NEW "pennypost campaign new feud "

STORY(terms_on_which_it_could_not_be_played_are_refused_at_the_start)
{
    assert_misused(NEW "smog", "say who plays");
    assert_misused(NEW "smog --games 101" ANN_AND_BOB, "a number from 1 to 100");
    assert_refused(NEW "smog --player " ANN, "Smog has no scenario for 1 player");
    assert_refused(NEW "eotd --player auto" ANN_AND_BOB, "has no scenario for 3 players");
    assert_refused(NEW "smog --scenario hunt,chase" ANN_AND_BOB, "no scenario \"chase\"");
    assert_refused(NEW "smog --scenario thirteen-strokes,hunt --player auto" ANN_AND_BOB,
                   "hunt is for 2 players");
    assert_refused(NEW "smog --player ann --player auto", "ann");
    assert_has(typed(NEW "smog --player " ANN " --player ANN@example.org").err, "given twice");
    assert_has(typed("pennypost campaign show feud").err, "no campaign called \"feud\"");
    assert_has(typed("pennypost campaign new duel smog" ANN_AND_BOB).err, "already has a game");
}

STORY(it_goes_round_the_scenarios_given_and_the_players_change_sides)
{
    start_feud("smog --scenario 'trapped, hunt' --player 'Ann Lee <" ANN ">' --player " BOB);
    resign_as(BOB);
    assert_int_equal(run_after(HOUR), 4);

    const char *letter = letter_beginning("The Feud, after game 1. Ann Lee leads").text;
    assert_has(letter, "Bob resigned before the first round, and left the field to Ann Lee.");
    assert_has(letter, "game 2 of 3, The Thrill of the Hunt, in which you have seat 1.");
    assert_int_equal(run_after(HOUR), 0);

    reply_as(ANN, "offer a draw");
    reply_as(BOB, "accept draw");
    run_after(HOUR);

    const char *standings = reply_as(BOB, "standings")->text;
    assert_has(standings, "Ann Lee: 1½ points (won 1, drawn 1, lost 0)");
    assert_has(standings, "Bob and Ann Lee agreed to a draw");
    assert_has(latest_to(ANN)->text, "Trapped by the Spirits");
}

STORY(two_silent_players_are_soon_left_in_peace)
{
    int letters = 0;

    start_feud("smog --games 20 --deadline 3d" ANN_AND_BOB);
    for (int day = 0; day < 14; day++)
        letters += run_after(DAY);
    assert_has(feud_json(), "'over':true");
    assert_has(feud_json(), "'games':['feud-1','feud-2']");
    assert_has(latest_to(BOB)->text, "Ann has let a game lapse twice, and is out of the campaign.");
    assert_has(latest_to(BOB)->subject, "Nobody has won");
    assert_in_range(letters, 1, 14);
    assert_int_equal(run_after(30 * DAY), 0);
    assert_feud_proven(2);
}

STORY(to_decline_the_first_game_is_to_decline_the_campaign)
{
    start_feud("eotd" ANN_AND_BOB);
    reply_as(BOB, "decline");
    run_after(HOUR);
    assert_has(latest_to(ANN)->text, "Bob has declined to play, and is out of the campaign.");
    assert_has(feud_json(), "'over':true");
}

STORY(a_later_game_that_is_declined_is_dealt_again_so_a_leader_cannot_sit_on_a_lead)
{
    start_feud("smog --games 2" ANN_AND_BOB);
    resign_as(BOB);
    run_after(HOUR);
    for (int refusals = 1; refusals <= 2; refusals++) {
        reply_as(ANN, "decline");
        run_after(HOUR);
    }
    assert_has(letter_beginning("The Feud, after game 2.").text, "We try again with game 3 of 3");
    assert_has(feud_json(), "'games':['feud-1','feud-2','feud-3']");
    assert_has(latest_to(BOB)->subject, "Bob has won");
}

STORY(a_forfeit_is_a_loss_and_the_campaign_goes_on)
{
    start_feud("smog --deadline 3d" ANN_AND_AUTO);
    reply_as(ANN, "say I shall be brief");
    for (int day = 0; summary_number("feud-1", "waiting"); day++) {
        assert_in_range(day, 0, 12);
        run_after(DAY);
    }
    assert_has(feud_story(), "Ann forfeited");
    assert_has(feud_story(), "at game 2 of 4, which is feud-2. Automaton leads, with 1 point.");
}

STORY(a_withdrawal_must_be_confirmed_and_ends_a_campaign_of_two)
{
    start_feud("necromunda" ANN_AND_BOB);
    assert_has(reply_as(BOB, "confirm withdraw")->text, "the campaign would end");
    assert_has(reply_as(BOB, "Confirm")->text, "Send back the whole line");
    assert_int_equal(run_after(HOUR), 0);
    assert_has(reply_as(BOB, "confirm withdraw")->text, "You have withdrawn from The Feud.");
    run_after(HOUR);
    assert_has(latest_to(ANN)->subject, "The Feud is over. Ann has won, with 1 point");
    assert_has(latest_to(ANN)->text, "Bob has withdrawn.");
    assert_has(reply_as(ANN, "withdraw")->text, "nothing to withdraw from");
    assert_has(reply_as(ANN, "Rematch?")->text, "For feud-1, answer \"Game over.");
    assert_feud_proven(1);
}

STORY(when_one_of_three_withdraws_the_rest_play_what_suits_two)
{
    start_feud("smog --player " CY ANN_AND_BOB);
    reply_as(CY, "withdraw from the campaign");
    reply_as(CY, "confirm withdraw");
    run_after(HOUR);
    resign_as(BOB);
    run_after(HOUR);
    assert_has(latest_to(CY)->text, "The campaign goes on without you.");
    assert_has(latest_to(ANN)->text, "The Thrill of the Hunt");
    assert_has(feud_story(), "Cy, who has left: 0 points (won 0, drawn 0, lost 1)");

    resign_as(BOB);
    run_after(HOUR);
    assert_null(just_posted_to(CY));
}

STORY(a_ruling_changes_the_score_but_not_what_came_of_the_battle)
{
    const char *carried = "pennypost campaign show feud --json | sed -n '/\"carried\"/,/^  }/p'";

    start_feud("necromunda --games 2 --organiser " OLIVE ANN_AND_BOB);
    assert_non_null(just_posted_to(OLIVE));
    resign_as(ANN);
    run_after(HOUR);

    const struct received *invitation = latest_to(BOB);
    const char *before = done("%s", carried);
    assert_has(before, "\"selector\": 1");
    command_posts("ruling feud-1 win for Ann --reason 'Her cat sent it'");
    assert_has(feud_story(), "A ruling gave the game to Ann, over Bob.");
    assert_string_equal(done("%s", carried), before);

    reply_to_letter(reply_to_letter(invitation, "resign"), "confirm resign");
    run_after(HOUR);
    assert_has(latest_to(BOB)->subject, "Ann has won, with 2 points");
    assert_has(latest_to(BOB)->text, "Her cat sent it");
    assert_feud_proven(2);
    assert_has(done("pennypost verify files/*"), "It changes the result of game 1");
}

STORY(a_pause_holds_the_next_game_back)
{
    start_feud("smog" ANN_AND_BOB);
    resign_as(ANN);
    command_posts("pause feud");
    assert_int_equal(run_after(DAY), 0);
    assert_has(feud_story(), "paused at game 1");
    command_posts("resume feud");
    run_after(HOUR);
    assert_has(feud_story(), "is at game 2");
}

STORY(the_next_game_knows_of_a_holiday_a_new_address_and_a_substitute)
{
    start_feud("smog --deadline 3d" ANN_AND_BOB);
    reply_as(BOB, "away until 14 January");
    resign_as(ANN);
    command_posts("address feud Ann to " DEE);
    run_after(HOUR);
    assert_null(just_posted_to(ANN));
    assert_has(just_posted_to(DEE)->text, "This is game 2 of 4");
    assert_has(letter_beginning("The Feud, after game 1.").text, "Bob is away");
    for (int day = 0; day < 5; day++)
        run_after(DAY);
    assert_int_equal(summary_number("feud-2", "turn"), 0);

    command_posts("substitute feud Bob with 'Cy <" CY ">' --reason 'Bob is staying abroad'");
    resign_as(DEE);
    run_after(HOUR);
    assert_null(just_posted_to(BOB));
    assert_has(just_posted_to(CY)->text, "This is game 3 of 4");
}

STORY(a_withdrawal_waits_for_a_paused_game_and_troubles_nobody)
{
    start_feud("smog" ANN_AND_BOB);
    command_posts("pause feud-1");
    reply_as(BOB, "withdraw from the campaign");
    reply_as(BOB, "confirm withdraw");
    assert_int_equal(run_after(2 * DAY), 0);
    assert_int_equal(number_in_store("SELECT count(*) FROM troubles"), 0);
    command_posts("resume feud-1");
    run_after(HOUR);
    assert_has(latest_to(ANN)->subject, "The Feud is over. Ann has won");
}

STORY(a_bare_withdraw_that_is_also_a_verb_is_told_the_other_way)
{
    start_feud("smog" ANN_AND_BOB);
    for (int i = 0; i < 4; i++) {
        const char *player = i % 2 ? BOB : ANN;

        assert_has(reply_as(player, "Withdraw")->text, "\"withdraw from the campaign\"");
        reply_as(player, "cancel plan\nauto");
    }
}

STORY(a_rematch_keeps_the_campaigns_names_and_gives_no_address)
{
    start_feud("smog --games 1" ANN_AND_BOB);
    for (int i = 0; i < 2; i++) {
        resign_as(BOB);
        reply_as(BOB, "rematch");
        reply_as(ANN, "accept");
        assert_has(just_posted_to(BOB)->text, "against Ann (seat");
        assert_lacks(just_posted_to(BOB)->text, ANN);
        reply_as(BOB, "say Again!");
    }
}

STORY(disclosed_games_that_are_imported_give_the_states_that_they_gave)
{
    start_feud("smog --games 2" ANN_AND_BOB);
    command_posts("backup backup");
    for (int i = 0; i < 2; i++) {
        resign_as(BOB);
        run_after(HOUR);
    }
    done("pennypost campaign export feud kept && rm -r office && pennypost restore backup office");
    command_posts("import kept/feud-1.game");
    command_posts("import kept/feud-2.game");
    run_after(HOUR);
    assert_feud_proven(2);
    done("cmp kept/feud-1.campaign files/feud-1.campaign");
}

STORY(a_name_that_is_pasted_shows_no_address_and_no_unseen_mark)
{
    done(NEW "smog --player '\"" ANN "\" <" ANN ">' --player 'A\u200Bnn <" BOB ">'");

    const char *shown = done("pennypost campaign show feud");
    assert_has(shown, "Ann 1: 0 points");
    assert_has(shown, "Ann 2: 0 points");
    assert_lacks(shown, "@");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAIN_TEST(terms_on_which_it_could_not_be_played_are_refused_at_the_start),
        PLAIN_TEST(it_goes_round_the_scenarios_given_and_the_players_change_sides),
        PLAIN_TEST(two_silent_players_are_soon_left_in_peace),
        PLAIN_TEST(to_decline_the_first_game_is_to_decline_the_campaign),
        PLAIN_TEST(a_later_game_that_is_declined_is_dealt_again_so_a_leader_cannot_sit_on_a_lead),
        PLAIN_TEST(a_forfeit_is_a_loss_and_the_campaign_goes_on),
        PLAIN_TEST(a_withdrawal_must_be_confirmed_and_ends_a_campaign_of_two),
        PLAIN_TEST(when_one_of_three_withdraws_the_rest_play_what_suits_two),
        PLAIN_TEST(a_ruling_changes_the_score_but_not_what_came_of_the_battle),
        PLAIN_TEST(a_pause_holds_the_next_game_back),
        PLAIN_TEST(the_next_game_knows_of_a_holiday_a_new_address_and_a_substitute),
        PLAIN_TEST(a_withdrawal_waits_for_a_paused_game_and_troubles_nobody),
        PLAIN_TEST(a_bare_withdraw_that_is_also_a_verb_is_told_the_other_way),
        PLAIN_TEST(a_rematch_keeps_the_campaigns_names_and_gives_no_address),
        PLAIN_TEST(disclosed_games_that_are_imported_give_the_states_that_they_gave),
        PLAIN_TEST(a_name_that_is_pasted_shows_no_address_and_no_unseen_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Seasons by mail: each format and each game, a round's date, holidays, outages and the ending. */
#include "tests/office/league/clubhouse.h"

#define GAME "cup-r1-1"

static void assert_audits(const char *game)
{
    done("pennypost export %s %s.game && pennypost audit %s.game", game, game, game);
}

/* Both players move, so that neither is owed a first deadline. Then they wait for the close. */
static void begin_a_slow_game(const char *options)
{
    begin_cup("smog", "Ann Bob", text_of("--deadline 3d --round-length 4d %s", options));
    play_a_day();
    play_a_day();
}

STORY(built_in_players_finish_a_season_of_each_game_in_one_run)
{
    static const char *const games[] = {"smog", "eotd", "darkage", "necromunda", "alkemy"};
    static const char *const formats[] = {"swiss", "round-robin", "knockout"};

    write_roster("Bot1 Bot2 Bot3");
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        done("rm -rf bare && pennypost init bare --address " UMPIRE " && "
             "export PENNYPOST_OFFICE=bare && "
             "pennypost league new cup %s --roster roster.csv --format %s --seed cup && "
             "pennypost league start cup && pennypost run && "
             "pennypost export cup-r2-1 last.game && pennypost audit last.game && rm last.game",
             games[i], formats[i % G_N_ELEMENTS(formats)]);
        assert_has(done("pennypost --office bare league standings cup --json"), "\"over\": true");
        assert_string_equal(done("ls bare/outbox/new"), "");
    }
}

STORY(a_person_plays_each_game_and_is_told_who_leads_at_the_close)
{
    static const char *const games[][2] = {
        {"smog", "prestige"},   {"eotd", "Ripper"},           {"darkage", "PV"},
        {"necromunda", "gang"}, {"alkemy", "victory points"},
    };

    write_roster("Ann Bob");
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        const char *rules = games[i][0];

        command_posts(text_of("league new %s %s --roster roster.csv --seed cup", rules, rules));
        assert_int_equal(command_posts(text_of("league start %s", rules)), 4);
        assert_has(line_after(league_letter_to(ANN)->text, "Each move is due in 3 days."),
                   games[i][1]);
        play_a_day();
        lose(BOB);
        run_after(0);
        assert_has(league_letter_to(ANN)->text, "You finished in place 1 of 2.");
        assert_has(league_letter_to(BOB)->text, "is now 1484 (-16)");
    }
}

STORY(in_a_swiss_season_the_winners_meet_and_the_last_result_ends_it)
{
    begin_cup("smog", "Ann Bob Cy Dee", "");

    const char *best = seated_at(GAME, 1), *second = seated_at("cup-r1-2", 2);
    const char *third = seated_at(GAME, 2), *worst = seated_at("cup-r1-2", 1);
    lose(third);
    run_after(HOUR);
    assert_string_equal(cup_progress(), "round 1");
    lose(worst);
    assert_int_equal(run_after(HOUR), 8);
    assert_string_equal(game_of(best), game_of(second));
    assert_int_equal(typed("pennypost export " GAME " g.game && pennypost audit g.game").status, 1);

    lose(second);
    lose(worst);
    assert_string_equal(cup_progress(), "over after 2");
    assert_int_equal(run_after(HOUR), 5);
    assert_has(just_posted_to(HOST)->text, text_of("1. %s: 2 points", name_of(best)));
    assert_has(just_posted_to(worst)->subject, "The Cup, the final table");
    assert_string_equal(tally_of(name_of(best)), "2-0-0");
    assert_string_equal(tally_of(name_of(second)), "1-0-1");
    assert_string_equal(tally_of(name_of(worst)), "0-0-2");
    assert_audits(GAME);
    assert_audits("cup-r2-2");
    assert_int_equal(number_in_store("SELECT over AND wake IS NULL FROM series"), 1);
}

STORY(in_a_round_robin_of_three_each_meets_each_and_rests_once)
{
    begin_cup("smog", "Ann Bob Cy", "--format round-robin");
    for (int round = 1; round <= 3; round++) {
        assert_string_equal(cup_progress(), text_of("round %d", round));
        lose(game_of(CY) ? CY : BOB);
        run_after(HOUR);
    }
    assert_string_equal(cup_progress(), "over after 3");
    assert_string_equal(tally_of("Ann"), "2-0-0");
    assert_string_equal(tally_of("Bob"), "1-0-1");
    assert_string_equal(tally_of("Cy"), "0-0-2");
    assert_int_equal(tally_for("Cy", "byes"), 1);
}

STORY(in_a_knockout_a_draw_sends_through_whom_the_letter_said)
{
    begin_cup("smog", "Ann Bob Cy Dee", "--format knockout");

    const char *one = seated_at(GAME, 1), *other = seated_at(GAME, 2);
    bool is_better = g_strrstr(league_letter_to(one)->text, "After a draw you go through");
    const char *better = is_better ? one : other, *worse = is_better ? other : one;
    assert_has(league_letter_to(worse)->text, text_of("a draw %s goes through", name_of(better)));

    command_posts("ruling " GAME " draw --reason Fog");
    lose(seated_at("cup-r1-2", 1));
    run_after(HOUR);
    assert_string_equal(game_of(better), "cup-r2-1");
    assert_has(league_letter_to(worse)->text, "you have been knocked out");
    assert_refused("pennypost league enter cup 'Eve <eve@example.org>'", "knockout, and has begun");

    lose(seated_at("cup-r1-2", 2));
    run_after(HOUR);
    assert_has(league_letter_to(better)->text, text_of("1. %s (you): unbeaten", name_of(better)));
}

STORY(a_round_closes_on_its_date_and_not_before)
{
    begin_a_slow_game("");
    assert_has(league_letter_to(ANN)->text, "The round closes on Fri 8 Jan, 12:00 UTC");
    run_after(2 * DAY - MINUTE);
    assert_string_equal(cup_progress(), "round 1");
    run_after(MINUTE);
    assert_string_equal(cup_progress(), "over after 1");
    assert_has(game_letter_to(GAME, ANN)->text, "Round 1 of The Cup has closed.");
    assert_int_equal(tally_for("Ann", "played"), 1);
    assert_audits(GAME);
}

STORY(the_time_that_an_outage_took_is_given_back)
{
    begin_a_slow_game("");
    run_after(20 * DAY);
    run_after(2 * DAY - MINUTE);
    assert_string_equal(cup_progress(), "round 1");
    run_after(MINUTE);
    assert_string_equal(cup_progress(), "over after 1");
}

/*
 * The clock of the league's seat that is waited for shows whether its letter is among those held.
 */
static void hold_letters(int days, enum clock clock)
{
    for (int day = 0; day <= days; day++) {
        struct shift *shift = enter_back_room();

        CHANGE(shift->store, "UPDATE seats SET clock = ?, wake = NULL WHERE member AND waiting",
               NUMBER(day < days ? clock : CLOCK_RUNNING));
        if (day < days)
            report_trouble(shift, NO_GAME, "send", WEEK, "A letter is held.");
        leave_back_room(shift);
        if (day < days)
            run_after(DAY);
    }
}

STORY(so_is_the_time_in_which_no_letter_could_be_sent)
{
    begin_a_slow_game("");
    hold_letters(4, CLOCK_POSTED);
    run_daily(2);
    assert_string_equal(cup_progress(), "round 1");
    run_daily(1);
    assert_string_equal(cup_progress(), "over after 1");
}

STORY(a_game_is_not_closed_on_a_player_who_has_yet_to_have_a_deadline)
{
    begin_cup("smog", "Ann Bob", "--round-length 3d");
    run_daily(2);
    play_a_day();
    assert_string_equal(cup_progress(), "round 1");
    play_a_day();
    run_daily(2);
    assert_string_equal(cup_progress(), "over after 1");
}

STORY(a_paused_game_keeps_its_round_open)
{
    begin_a_slow_game("");
    command_posts("pause " GAME);
    run_daily(6);
    assert_string_equal(cup_progress(), "round 1");
    command_posts("resume " GAME);
    run_daily(3);
    assert_string_equal(cup_progress(), "over after 1");
}

STORY(a_paused_league_gets_back_the_time_that_it_lost_and_no_more)
{
    begin_a_slow_game("");
    command_posts("pause cup");
    run_after(10 * DAY);
    command_posts("resume cup");
    run_after(2 * DAY - MINUTE);
    assert_string_equal(cup_progress(), "round 1");
    run_after(MINUTE);
    assert_string_equal(cup_progress(), "over after 1");
}

STORY(a_game_waits_for_a_holiday_to_end)
{
    found_cup("smog", "Ann Bob", "");
    reply_as(BOB, "away until 9 Jan");
    assert_int_equal(command_posts("league start cup"), 2);
    assert_has(league_letter_to(ANN)->text, "comes on Sat 9 Jan, when they are back from holiday");
    run_daily(5);
    assert_null(game_of(ANN));
    run_daily(1);
    assert_string_equal(game_of(ANN), GAME);
}

STORY(or_begins_at_once_if_it_is_cut_short)
{
    found_cup("smog", "Ann Bob", "");
    reply_as(BOB, "away until 9 Jan");
    command_posts("league start cup");
    run_after(HOUR);
    reply_to_letter(league_letter_to(BOB), "back");
    run_after(MINUTE);
    assert_string_equal(game_of(ANN), GAME);
}

STORY(a_holiday_that_leaves_no_time_is_a_walkover)
{
    found_cup("smog", "Ann Bob", "--round-length 8d");
    reply_as(BOB, "away until 20 Jan");
    command_posts("league start cup");
    assert_has(league_letter_to(BOB)->text, "back by Fri 8 Jan, 12:00 UTC, you lose by a walkover");
    run_daily(3);
    assert_string_equal(tally_of("Ann"), "0-0-0");
    run_daily(1);
    assert_string_equal(tally_of("Ann"), "1-0-0");
    assert_int_equal(tally_for("Ann", "rating"), 1500);
}

STORY(the_end_waits_for_its_grace_and_for_an_open_dispute)
{
    begin_cup("smog", "Ann Bob", "--grace 2d");
    lose(ANN);
    run_after(0);
    run_daily(1);
    assert_string_equal(cup_progress(), "over after 1");
    reply_to_letter(league_letter_to(ANN), "dispute round 1: my cat sent that");
    run_daily(3);
    assert_int_equal(number_in_store("SELECT count(*) FROM ratings"), 0);

    command_posts("ruling " GAME " win for Ann --reason 'It was the cat'");
    run_after(MINUTE);
    assert_has(league_letter_to(ANN)->text, "is now 1516 (+16)");
    assert_has(league_letter_to(BOB)->text, "It was the cat");
    assert_audits(GAME);
}

STORY(the_forecast_is_near_what_a_season_sends)
{
    write_roster("Ann Bob Cy Dee");
    assert_has(done("pennypost league new trial smog --roster roster.csv"),
               "4 letters a day, and 12 on the day that a round opens");
    found_cup("smog", "Ann Bob Cy Dee", "");
    assert_has(latest_to(HOST)->text, "12 on the day that a round opens");

    assert_int_equal(command_posts("league start cup") + play_a_day(), 12);
    assert_int_equal(play_a_day(), 4);
}

STORY(a_letter_that_is_stuck_elsewhere_holds_up_no_round)
{
    begin_a_slow_game("");
    hold_letters(2, CLOCK_RUNNING);
    assert_string_equal(cup_progress(), "over after 1");
}

STORY(an_office_that_runs_weekly_closes_a_round_on_one_who_was_never_reached)
{
    begin_cup("smog", "Ann Bob", "--round-length 9d");

    const char *lost = seated_at(GAME, 1);
    send_mail(draft_bounce(game_letter_to(GAME, lost)));
    for (int week = 1; week <= 3; week++)
        run_after(WEEK);
    assert_string_equal(cup_progress(), "round 1");
    run_after(WEEK);
    assert_string_equal(cup_progress(), "over after 1");
    assert_has(done("pennypost league round cup"), text_of("beat %s by a walkover", name_of(lost)));
    assert_audits(GAME);
}

static const char *leader_of_game(void)
{
    struct shift *shift = enter_back_room();
    OWNED(stored_game) stored = stored_game_load(shift, game_named(shift, GAME, NULL), NULL);
    const struct view *view = &stored->game->play->view;
    bits leaders = view->rules->leader(view);

    g_clear_pointer(&stored, stored_game_free);
    leave_back_room(shift);
    return leaders == BIT(1) || leaders == BIT(2) ? seated_at(GAME, leaders == BIT(1) ? 1 : 2)
                                                  : NULL;
}

STORY(the_close_goes_to_the_leader_and_waits_for_no_holiday)
{
    begin_cup("eotd", "Ann Bob", "--round-length 20d");
    play_a_day();
    for (int day = 1; day < 14 && (day < 2 || !leader_of_game()); day++)
        play_a_day();
    assert_non_null(leader_of_game());

    bool ann_leads = g_str_equal(leader_of_game(), ANN);
    reply_to_letter(league_letter_to(leader_of_game()), "away until 30 Jan");
    for (int day = 0; day < 20 && game_of(ANN); day++)
        run_after(DAY);
    assert_has(game_letter_to(GAME, ANN)->text, "has closed");
    assert_string_equal(tally_of(ann_leads ? "Ann" : "Bob"), "1-0-0");
    assert_audits(GAME);
}

STORY(a_dispute_that_nobody_rules_on_holds_up_the_end_for_four_weeks)
{
    begin_cup("smog", "Ann Bob", "");
    reply_to_letter(league_letter_to(ANN), "dispute round 1: I shall lose");
    lose(ANN);
    run_after(0);
    run_after(4 * WEEK - MINUTE);
    assert_int_equal(number_in_store("SELECT over FROM series"), 0);
    run_after(MINUTE);
    assert_has(league_letter_to(BOB)->subject, "the final table");
}

STORY(a_knockout_waits_for_a_ruling_until_its_round_closes)
{
    begin_cup("smog", "Ann Bob Cy Dee", "--format knockout --round-length 3d");
    reply_to_letter(league_letter_to(ANN), "dispute round 1: I shall lose");
    lose(seated_at(GAME, 1));
    lose(seated_at("cup-r1-2", 1));
    run_daily(2);
    assert_string_equal(cup_progress(), "round 1");
    run_daily(1);
    assert_string_equal(cup_progress(), "round 2");
}

STORY(a_game_that_was_set_aside_at_the_end_is_disclosed_once_it_is_mended)
{
    begin_cup("smog", "Ann Bob", "");
    lose(ANN);

    struct shift *shift = enter_back_room();
    CHANGE(shift->store, "UPDATE games SET health = ? WHERE series", NUMBER(DAMAGED));
    leave_back_room(shift);
    run_daily(2);
    assert_has(league_letter_to(BOB)->subject, "the final table");

    shift = enter_back_room();
    CHANGE(shift->store, "UPDATE games SET health = ? WHERE series", NUMBER(HEALTHY));
    leave_back_room(shift);
    assert_int_equal(run_after(DAY), 0);
    assert_audits(GAME);
    assert_int_equal(number_in_store("SELECT wake IS NULL FROM series"), 1);
}

STORY(a_move_is_undone_whole_if_the_store_fails_before_the_table_is_read)
{
    begin_cup("smog", "Ann Bob", "");
    write_mail("mail", draft_reply(game_letter_to(GAME, seated_at(GAME, 1)), "auto\nstandings"));

    struct shift *shift = enter_back_room();
    CHANGE(shift->store, "CREATE TRIGGER jam BEFORE INSERT ON turns "
                         "BEGIN SELECT RAISE(ABORT, 'jammed'); END");
    leave_back_room(shift);

    gint64 letters = number_in_store("SELECT count(*) FROM letters");
    assert_has(typed("pennypost receive < mail").err, "jammed");
    assert_int_equal(number_in_store("SELECT turn FROM games WHERE series"), 0);
    assert_int_equal(number_in_store("SELECT count(*) FROM letters"), letters);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LEAGUE_TEST(built_in_players_finish_a_season_of_each_game_in_one_run),
        LEAGUE_TEST(a_person_plays_each_game_and_is_told_who_leads_at_the_close),
        LEAGUE_TEST(in_a_swiss_season_the_winners_meet_and_the_last_result_ends_it),
        LEAGUE_TEST(in_a_round_robin_of_three_each_meets_each_and_rests_once),
        LEAGUE_TEST(in_a_knockout_a_draw_sends_through_whom_the_letter_said),
        LEAGUE_TEST(a_round_closes_on_its_date_and_not_before),
        LEAGUE_TEST(the_time_that_an_outage_took_is_given_back),
        LEAGUE_TEST(so_is_the_time_in_which_no_letter_could_be_sent),
        LEAGUE_TEST(a_game_is_not_closed_on_a_player_who_has_yet_to_have_a_deadline),
        LEAGUE_TEST(a_paused_game_keeps_its_round_open),
        LEAGUE_TEST(a_paused_league_gets_back_the_time_that_it_lost_and_no_more),
        LEAGUE_TEST(a_game_waits_for_a_holiday_to_end),
        LEAGUE_TEST(or_begins_at_once_if_it_is_cut_short),
        LEAGUE_TEST(a_holiday_that_leaves_no_time_is_a_walkover),
        LEAGUE_TEST(the_end_waits_for_its_grace_and_for_an_open_dispute),
        LEAGUE_TEST(the_forecast_is_near_what_a_season_sends),
        LEAGUE_TEST(a_letter_that_is_stuck_elsewhere_holds_up_no_round),
        LEAGUE_TEST(an_office_that_runs_weekly_closes_a_round_on_one_who_was_never_reached),
        LEAGUE_TEST(the_close_goes_to_the_leader_and_waits_for_no_holiday),
        LEAGUE_TEST(a_dispute_that_nobody_rules_on_holds_up_the_end_for_four_weeks),
        LEAGUE_TEST(a_knockout_waits_for_a_ruling_until_its_round_closes),
        LEAGUE_TEST(a_game_that_was_set_aside_at_the_end_is_disclosed_once_it_is_mended),
        LEAGUE_TEST(a_move_is_undone_whole_if_the_store_fails_before_the_table_is_read),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

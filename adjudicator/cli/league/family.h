/* The commands that begin with "league", and what they share. */
#pragma once

#include "cli/subcommand.h"
#include "office/league/league.h"

extern const struct subcommand league_new_subcommand, league_start_subcommand,
    league_standings_subcommand, league_round_subcommand, league_list_subcommand,
    league_enter_subcommand, league_withdraw_subcommand, league_open_subcommand,
    league_close_subcommand, league_publish_subcommand;

/* Begins a transaction and loads a league. */
struct league *hold_league(struct shift *shift, const char *name, GError **error);

/* Enters everybody in a roster's file, and says how many. For use in a transaction. */
bool enter_roster(struct shift *shift, struct league *league, const char *path, int *count,
                  GError **error);

#include "office/schema.h"

const char organiser_tables[] =
    /* `series` is the game's, or 0. */
    "CREATE TABLE disputes ("
    "  id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL,"
    "  series INTEGER NOT NULL, address TEXT NOT NULL COLLATE NOCASE,"
    "  time INTEGER NOT NULL, text TEXT NOT NULL, is_open INTEGER NOT NULL);"
    "CREATE INDEX disputes_by_address ON disputes (address, time);"
    "CREATE INDEX open_disputes_by_game ON disputes (game) WHERE is_open;"
    "CREATE INDEX open_disputes_by_series ON disputes (series) WHERE is_open;"

    /* A later step drops this. */
    "CREATE INDEX games_at_a_glance ON games (id, series, pause);"

    /* A series that is paused, as game 0; and each game that was paused with it. */
    "CREATE TABLE pauses ("
    "  series INTEGER NOT NULL, game INTEGER NOT NULL, since INTEGER NOT NULL,"
    "  PRIMARY KEY (series, game)) WITHOUT ROWID;"

    /* When a series' organisers are next due a letter. Series 0 is the host's, and 0 is not set. */
    "CREATE TABLE weeklies (series INTEGER PRIMARY KEY, due INTEGER NOT NULL);"
    "CREATE INDEX weeklies_by_due ON weeklies (due);"
    "INSERT INTO weeklies VALUES (0, 0);";

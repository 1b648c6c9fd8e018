/*
 * The office's tables. A released step is never edited: a change is a new step. Times are in Unix
 * seconds.
 */
#include "office/schema.h"

#include "office/store.h"

static const char first_tables[] =
    "CREATE TABLE games ("
    "  id INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
    "  tag BLOB NOT NULL UNIQUE," /* as in its tokens */
    "  rules TEXT NOT NULL,"
    "  turn INTEGER NOT NULL,"
    "  over INTEGER NOT NULL,"
    "  health INTEGER NOT NULL,"      /* enum health */
    "  latest_turn INTEGER NOT NULL," /* that any token has named */
    "  file BLOB NOT NULL);"          /* which a later step moves to its turn */

    /* Each column is a member of struct chair. The built-in player's seat has no address. */
    "CREATE TABLE seats ("
    "  game INTEGER NOT NULL REFERENCES games,"
    "  seat INTEGER NOT NULL,"
    "  address TEXT COLLATE NOCASE,"
    "  waiting INTEGER NOT NULL,"
    "  wake INTEGER," /* when its clock next needs attention */
    "  live_from INTEGER NOT NULL, spent_from INTEGER NOT NULL,"
    "  has_written INTEGER NOT NULL, has_moved INTEGER NOT NULL, is_resigning INTEGER NOT NULL,"
    "  clock INTEGER NOT NULL, due INTEGER NOT NULL, clock_letter INTEGER NOT NULL,"
    "  misses INTEGER NOT NULL,"
    "  day INTEGER NOT NULL, mails INTEGER NOT NULL, patience_spent INTEGER NOT NULL,"
    "  PRIMARY KEY (game, seat)) WITHOUT ROWID;"
    "CREATE INDEX seats_by_address ON seats (address);"
    "CREATE INDEX seats_by_wake ON seats (wake) WHERE wake IS NOT NULL;"

    /* Each column is a member of struct player. */
    "CREATE TABLE players ("
    "  address TEXT PRIMARY KEY COLLATE NOCASE,"
    "  zone TEXT, quiet INTEGER NOT NULL, noticed INTEGER NOT NULL,"
    "  certificate BLOB, protection INTEGER NOT NULL,"
    "  offered_certificate BLOB, offered_protection INTEGER NOT NULL, code TEXT);"

    /* A letter's text is kept while a reply might quote it. A later step moves its MIME. */
    "CREATE TABLE letters ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL UNIQUE,"
    "  game INTEGER REFERENCES games, seat INTEGER NOT NULL, turn INTEGER NOT NULL,"
    "  address TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,"
    "  written INTEGER NOT NULL, mime BLOB);"
    "CREATE INDEX letters_by_seat ON letters (game, seat, id);"
    "CREATE INDEX letters_unposted ON letters (id) WHERE mime IS NOT NULL;"

    /* The latest time at which a clock was set. If the present is earlier, time has jumped back. */
    "CREATE TABLE latest (time INTEGER NOT NULL);"
    "INSERT INTO latest VALUES (0);"

    "CREATE TABLE swept (time INTEGER NOT NULL);"
    "INSERT INTO swept VALUES (0);"

    /* The probes that have yet to come back. */
    "CREATE TABLE probes (tag BLOB PRIMARY KEY) WITHOUT ROWID;"

    "CREATE TABLE handled (mail BLOB PRIMARY KEY) WITHOUT ROWID;"

    "CREATE TABLE log ("
    "  id INTEGER PRIMARY KEY,"
    "  game INTEGER REFERENCES games, time INTEGER NOT NULL, text TEXT NOT NULL);"
    "CREATE INDEX log_by_game ON log (game, id);"

    /* What needs the host. A row goes when its trouble does. */
    "CREATE TABLE troubles ("
    "  game INTEGER NOT NULL," /* or NO_GAME */
    "  key TEXT NOT NULL, text TEXT NOT NULL,"
    "  since INTEGER NOT NULL, told INTEGER NOT NULL,"
    "  PRIMARY KEY (game, key));";

/* Whether the seat's player has left a game that went on without them. */
static const char departures[] =
    "ALTER TABLE seats ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;";

/* A letter's page has words that its text has not, and a reply may quote either. */
static const char pages[] = "ALTER TABLE letters ADD COLUMN page TEXT;"
                            "ALTER TABLE players ADD COLUMN text_only INTEGER NOT NULL DEFAULT 0;";

static const char series_tables[] =
    /* Each column is a member of struct series. */
    "CREATE TABLE series ("
    "  id INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL UNIQUE COLLATE NOCASE, title TEXT NOT NULL,"
    "  sort INTEGER NOT NULL, rules TEXT NOT NULL,"
    "  scenario TEXT, options TEXT, pack BLOB, seed TEXT, deadline INTEGER NOT NULL,"
    "  over INTEGER NOT NULL DEFAULT 0, is_paused INTEGER NOT NULL DEFAULT 0,"
    "  wake INTEGER);" /* when it next needs attention */
    "CREATE INDEX series_by_wake ON series (wake) WHERE wake IS NOT NULL;"

    /* Each column is a member of struct member. */
    "CREATE TABLE members ("
    "  series INTEGER NOT NULL REFERENCES series, number INTEGER NOT NULL,"
    "  name TEXT NOT NULL, address TEXT COLLATE NOCASE, has_left INTEGER NOT NULL DEFAULT 0,"
    "  PRIMARY KEY (series, number)) WITHOUT ROWID;"
    "CREATE UNIQUE INDEX members_by_address ON members (address, series);"

    "CREATE TABLE organisers ("
    "  series INTEGER NOT NULL REFERENCES series, address TEXT NOT NULL COLLATE NOCASE,"
    "  PRIMARY KEY (series, address)) WITHOUT ROWID;"

    "CREATE TABLE notices ("
    "  id INTEGER PRIMARY KEY, series INTEGER NOT NULL REFERENCES series,"
    "  time INTEGER NOT NULL, text TEXT NOT NULL);"
    "CREATE INDEX notices_by_series ON notices (series, id);"

    "ALTER TABLE games ADD COLUMN series INTEGER REFERENCES series;"
    "ALTER TABLE games ADD COLUMN winners INTEGER NOT NULL DEFAULT 0;" /* bits of seats */
    "ALTER TABLE games ADD COLUMN pause INTEGER NOT NULL DEFAULT 0;"   /* enum pause */
    "CREATE INDEX games_by_series ON games (series, over) WHERE series IS NOT NULL;"
    "ALTER TABLE seats ADD COLUMN member INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE seats ADD COLUMN held_from INTEGER NOT NULL DEFAULT 0;"

    /* See strays.h. The series is NULL if it is lost or over, and the number if it has no place. */
    "CREATE TABLE strays ("
    "  game INTEGER PRIMARY KEY REFERENCES games, series INTEGER REFERENCES series,"
    "  number INTEGER);"
    "CREATE INDEX strays_by_series ON strays (series, number);"

    /* Where `former` in struct seat can follow a change of address. */
    "CREATE TABLE former_holders ("
    "  game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL,"
    "  address TEXT NOT NULL COLLATE NOCASE, series INTEGER REFERENCES series,"
    "  PRIMARY KEY (game, seat, address)) WITHOUT ROWID;"
    "CREATE INDEX former_holders_by_address ON former_holders (address);"

    /* See history.c. `file` is only the public part of a turn that is not whole. */
    "CREATE TABLE turns ("
    "  game INTEGER NOT NULL REFERENCES games, turn INTEGER NOT NULL,"
    "  round INTEGER NOT NULL, time INTEGER NOT NULL, mover INTEGER NOT NULL,"
    "  position TEXT, restores INTEGER, sight BLOB,"
    "  is_public INTEGER NOT NULL DEFAULT 1, is_whole INTEGER NOT NULL DEFAULT 1,"
    "  file BLOB NOT NULL,"
    "  PRIMARY KEY (game, turn));"
    "INSERT INTO turns (game, turn, round, time, mover, is_public, file)" /* to go back to */
    "  SELECT id, turn, 0, 0, 0, 0, file FROM games WHERE NOT over;"

    /* Each column is a member of struct ticket. */
    "CREATE TABLE tickets ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT, tag BLOB NOT NULL UNIQUE,"
    "  purpose INTEGER NOT NULL, subject INTEGER NOT NULL, address TEXT NOT NULL COLLATE NOCASE,"
    "  has_bounced INTEGER NOT NULL DEFAULT 0, day INTEGER NOT NULL DEFAULT 0,"
    "  mails INTEGER NOT NULL DEFAULT 0, patience_spent INTEGER NOT NULL DEFAULT 0,"
    "  UNIQUE (address, purpose, subject));"
    "ALTER TABLE letters ADD COLUMN ticket INTEGER;"
    "CREATE INDEX letters_by_ticket ON letters (ticket, id) WHERE ticket IS NOT NULL;";

/* SQLite writes a whole row to change any of it, so what is large is kept from what changes. */
static const char light_rows[] =
    /* A game's file is that of its latest turn. */
    "INSERT INTO turns (game, turn, round, time, mover, is_public, file)"
    "  SELECT id, turn, 0, 0, 0, 0, file FROM games WHERE true"
    "  ON CONFLICT DO UPDATE SET file = excluded.file, is_whole = 1;"
    "DROP INDEX games_at_a_glance;"
    "ALTER TABLE games DROP COLUMN file;"

    /* The MIME of the letters that have yet to be put in the outbox. */
    "CREATE TABLE unposted (letter INTEGER PRIMARY KEY REFERENCES letters, mime BLOB NOT NULL);"
    "INSERT INTO unposted SELECT id, mime FROM letters WHERE mime IS NOT NULL;"
    "DROP INDEX letters_unposted;"
    "ALTER TABLE letters DROP COLUMN mime;"

    "CREATE INDEX letters_by_age ON letters (written, game, ticket);"
    "CREATE INDEX games_without_winners ON games (series, turn) WHERE over AND NOT winners;"
    "CREATE INDEX seats_by_member ON seats (member) WHERE member > 0;"
    "CREATE INDEX fixtures_by_player1 ON fixtures (series, player1, round);"
    "CREATE INDEX fixtures_by_player2 ON fixtures (series, player2, round);"
    "CREATE INDEX organisers_by_address ON organisers (address);";

const char *const store_migrations[] = {
    first_tables,    departures,       pages,         series_tables,
    absence_tables,  offer_tables,     league_tables, applicant_tables,
    campaign_tables, organiser_tables, light_rows,    NULL,
};

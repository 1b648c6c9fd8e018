#include "cli/organise/instruct.h"

#define WHO_IS "WHO is a player's name or address, or in a game their seat.\n"

static const struct subcommand pause_subcommand = {
    .name = "pause",
    .usage = "NAME [--reason TEXT]",
    .summary = "Stop the clocks and the play of a game, a league or a campaign",
    .details = "Example:\n"
               "  pennypost pause winter --reason \"A break for the holidays\"",
    .least_operands = 1,
    .most_operands = 1,
    .options = by_and_reason_options,
    .run = instruct,
};

static const struct subcommand resume_subcommand = {
    .name = "resume",
    .usage = "NAME",
    .summary = "Go on with a game, a league or a campaign that is paused",
    .details = "A league's round gets back the time that it lost.\n"
               "\n"
               "A game that was paused because the office's copy is old goes on from that copy,\n"
               "and the moves that were lost stay lost. If a player still has the latest letter,\n"
               "give that to \"pennypost import\" instead.\n"
               "\n"
               "Example:\n"
               "  pennypost resume friday",
    .least_operands = 1,
    .most_operands = 1,
    .options = by_and_reason_options,
    .run = instruct,
};

static const struct subcommand extend_subcommand = {
    .name = "extend",
    .usage = "NAME (by PERIOD | until DATE) [--reason TEXT]",
    .summary = "Put off a game's deadline, or the close of a league's round",
    .details = "Example:\n"
               "  pennypost extend winter-r2-7 by 3 days\n"
               "  pennypost extend winter until 20 Feb",
    .least_operands = 1,
    .most_operands = G_MAXINT,
    .options = by_and_reason_options,
    .run = instruct,
};

static const struct subcommand substitute_subcommand = {
    .name = "substitute",
    .usage = "NAME WHO with PLAYER --reason TEXT",
    .summary = "Give somebody else a seat in a game, or a place in a league or campaign",
    .details = WHO_IS "PLAYER is \"Name <address>\", or \"auto\".\n"
                      "\n"
                      "Example:\n"
                      "  pennypost substitute winter Bob with \"Eve <eve@example.org>\" \\\n"
                      "      --reason \"Bob has gone to sea\"",
    .least_operands = 1,
    .most_operands = G_MAXINT,
    .options = by_and_reason_options,
    .run = instruct,
};

static const struct subcommand address_subcommand = {
    .name = "address",
    .usage = "(NAME WHO | OLD) to NEW",
    .summary = "Change a player's address, in a league or campaign or throughout the office",
    .details = WHO_IS "\n"
                      "Example:\n"
                      "  pennypost address winter Bob to bob@example.net",
    .least_operands = 1,
    .most_operands = G_MAXINT,
    .options = by_option,
    .run = instruct,
};

static const struct subcommand ruling_subcommand = {
    .name = "ruling",
    .usage = "GAME (note | draw | win for WHO | forgive WHO | take back [for WHO]) --reason TEXT",
    .summary = "Give a ruling on a game, which closes its disputes",
    .details = WHO_IS "\n"
                      "Example:\n"
                      "  pennypost ruling winter-r2-7 forgive Bob --reason \"His letter bounced\"",
    .least_operands = 1,
    .most_operands = G_MAXINT,
    .options = by_and_reason_options,
    .run = instruct,
};

static const struct subcommand announce_subcommand = {
    .name = "announce",
    .usage = "NAME TEXT",
    .summary = "Write to the players of a game, a league or a campaign",
    .details = "Example:\n"
               "  pennypost announce winter \"The prize is a tin of toffee.\"",
    .least_operands = 2,
    .most_operands = G_MAXINT,
    .options = by_option,
    .run = instruct_with_text,
};

static const struct subcommand add_observer_subcommand = {
    .name = "observer add",
    .usage = "NAME ADDR",
    .summary = "Send somebody the public reports of a game, a league or a campaign",
    .details = "Example:\n"
               "  pennypost observer add winter gazette@example.org",
    .least_operands = 2,
    .most_operands = 2,
    .options = by_option,
    .run = instruct,
};

static const struct subcommand remove_observer_subcommand = {
    .name = "observer remove",
    .usage = "NAME ADDR",
    .summary = "Stop sending an observer the public reports",
    .details = "Example:\n"
               "  pennypost observer remove winter gazette@example.org",
    .least_operands = 2,
    .most_operands = 2,
    .options = by_option,
    .run = instruct,
};

static const struct subcommand add_organiser_subcommand = {
    .name = "organiser add",
    .usage = "NAME ADDR",
    .summary = "Give somebody powers over a league or a campaign",
    .details = "Example:\n"
               "  pennypost organiser add winter olga@example.org",
    .least_operands = 2,
    .most_operands = 2,
    .run = instruct,
};

static const struct subcommand remove_organiser_subcommand = {
    .name = "organiser remove",
    .usage = "NAME ADDR",
    .summary = "End an organiser's powers",
    .details = "Example:\n"
               "  pennypost organiser remove winter olga@example.org",
    .least_operands = 2,
    .most_operands = 2,
    .run = instruct,
};

static const struct subcommand organiser_letter_subcommand = {
    .name = "organiser letter",
    .usage = "[NAME]",
    .summary = "Send the organisers, or with no NAME the host, a fresh letter to reply to",
    .details = "Example:\n"
               "  pennypost organiser letter winter",
    .most_operands = 1,
    .options = by_option,
    .run = instruct,
};

const struct subcommand *const organiser_subcommands[] = {
    &pause_subcommand,
    &resume_subcommand,
    &extend_subcommand,
    &substitute_subcommand,
    &address_subcommand,
    &ruling_subcommand,
    &announce_subcommand,
    &add_observer_subcommand,
    &remove_observer_subcommand,
    &add_organiser_subcommand,
    &remove_organiser_subcommand,
    &organiser_letter_subcommand,
    NULL,
};

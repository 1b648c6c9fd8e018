/* What the organiser's commands share: each is an instruction, worded as a mail would put it. */
#pragma once

#include "cli/subcommand.h"

extern const GOptionEntry by_option[], by_and_reason_options[];

/* Carries out the command's name and operands, as the host or as --by says. */
bool instruct(const struct invocation *invocation, GError **error);

/* The same, but the operands after the first are the instruction's text. */
bool instruct_with_text(const struct invocation *invocation, GError **error);

#include "cli/terminal.h"
#include "mailer/address.h"
#include "office/host/remedies.h"

static bool run(const struct invocation *invocation, GError **error)
{
    const char *address = invocation->operands[0];
    OWNED(shift) shift = address_check(address, error) ? begin_shift(invocation, error) : NULL;

    if (!shift)
        return false;
    store_begin(shift->store);
    return forget_certificate(shift, address, error) &&
           commit_and_say(shift, "Forgot the certificate, and wrote to tell its owner.\n", error);
}

const struct subcommand forget_certificate_subcommand = {
    .name = "forget-certificate",
    .usage = "ADDR",
    .summary = "Let a player who has lost their S/MIME key play without it",
    .details = "Make sure, and not by mail, that it is the player who asks.\n"
               "\n"
               "Example:\n"
               "  pennypost forget-certificate ann@example.org",
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};

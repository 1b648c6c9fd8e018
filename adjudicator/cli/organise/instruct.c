#include "cli/organise/instruct.h"

#include "cli/terminal.h"
#include "mailer/address.h"
#include "office/organiser/powers.h"

static struct {
    char *by, *reason;
} given;

const GOptionEntry by_option[] = {
    {"by", 0, 0, G_OPTION_ARG_FILENAME, &given.by, "Act as this organiser, not as the host",
     "ADDR"},
    {0},
};

const GOptionEntry by_and_reason_options[] = {
    {"reason", 0, 0, G_OPTION_ARG_FILENAME, &given.reason, "Why, for all to read", "TEXT"},
    {"by", 0, 0, G_OPTION_ARG_FILENAME, &given.by, "Act as this organiser, not as the host",
     "ADDR"},
    {0},
};

static bool obey(const struct instruction *instruction, const struct invocation *invocation,
                 GError **error)
{
    OWNED(shift) shift = begin_shift(invocation, error);

    if (!shift)
        return false;
    store_begin(shift->store);

    struct official official = {given.by ? given.by : shift->office->host, .is_at_desk = !given.by};
    g_autofree char *done = carry_out(shift, &official, instruction, error);
    g_autofree char *text = done ? g_strconcat(done, "\n", NULL) : NULL;
    return text && commit_and_say(shift, text, error);
}

static bool read_and_obey(const char *words, const char *text, const struct invocation *invocation,
                          GError **error)
{
    g_autoptr(GError) fault = NULL;
    OWNED(instruction) instruction = instruction_read(words, text, &fault);

    if (given.by && !address_check(given.by, NULL))
        return MISUSE(error, "--by takes an organiser's address");
    return instruction ? obey(instruction, invocation, error) : MISUSE(error, "%s", fault->message);
}

bool instruct(const struct invocation *invocation, GError **error)
{
    g_autofree char *operands = g_strjoinv(" ", invocation->operands);
    g_autofree char *words = g_strjoin(" ", invocation->name, operands, NULL);

    return read_and_obey(words, given.reason, invocation, error);
}

bool instruct_with_text(const struct invocation *invocation, GError **error)
{
    g_autofree char *words = g_strjoin(" ", invocation->name, invocation->operands[0], NULL);
    g_autofree char *text = g_strjoinv(" ", invocation->operands + 1);

    return read_and_obey(words, text, invocation, error);
}

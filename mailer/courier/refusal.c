#include "mailer/courier/refusal.h"

#include <glib.h>

/* The reply's code, and then the enhanced status of RFC 3463 without its class. */
#define STATUS(pattern) "^\\d{3}[ -][45]\\.(" pattern ")\\b"
#define NO_STATUS "(?![ -][45]\\.\\d)"

/* The first that matches decides. Words are sought outside the <address>, which a player chose. */
static const struct {
    const char *command; /* or NULL, for any */
    const char *pattern;
    enum refusal if_temporary, if_permanent;
} meanings[] = {
    {NULL, "^421", SERVER_BUSY, SERVER_BUSY},
    {NULL, STATUS("4\\.5") "|SubmissionQuotaExceeded", SERVER_BUSY, SERVER_BUSY},
    {NULL, STATUS("3\\.4"), LETTER_DEFERRED, LETTER_TOO_BIG},
    {NULL, "^53[0458]|" STATUS("1\\.[78]"), SERVER_BUSY, SENDER_REFUSED},
    {"RCPT", "<[^>]*>(*SKIP)(*FAIL)|\\b(sender|relay(ing)?(?! recipient)|authenticat\\w+)\\b",
     LETTER_DEFERRED, LETTER_BLOCKED},
    {"RCPT", STATUS("[12]\\.\\d+") "|^[45]5[0-3]" NO_STATUS, RECIPIENT_BUSY, RECIPIENT_UNKNOWN},
    {"RCPT", "", LETTER_DEFERRED, LETTER_BLOCKED},
    {"DATA", "^552" NO_STATUS, LETTER_DEFERRED, LETTER_TOO_BIG},
    {"DATA", "", LETTER_DEFERRED, LETTER_BLOCKED},
    {"MAIL", "^552" NO_STATUS, LETTER_DEFERRED, LETTER_TOO_BIG},
};

enum refusal refusal_of(const char *command, const char *reply)
{
    gboolean is_temporary = reply[0] == '4';

    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++)
        if ((!meanings[i].command || g_str_equal(meanings[i].command, command)) &&
            g_regex_match_simple(meanings[i].pattern, reply, G_REGEX_CASELESS, 0))
            return is_temporary ? meanings[i].if_temporary : meanings[i].if_permanent;
    return is_temporary ? SERVER_BUSY : SENDER_REFUSED;
}

#include "mailer/pattern.h"

bool pattern_in(struct pattern *pattern, const char *text)
{
    if (!pattern->compiled)
        pattern->compiled =
            g_regex_new(pattern->source, G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, NULL);
    return g_regex_match(pattern->compiled, text, 0, NULL);
}

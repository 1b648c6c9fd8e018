#include "mailer/automatic.h"

#include <string.h>

enum mail_sort sort_of(GMimeMessage *message)
{
    if (strcasestr(mime_header(message, "From"), "mailer-daemon"))
        return A_BOUNCE;

    const char *submitted = mime_header(message, "Auto-Submitted");
    return *submitted && g_ascii_strcasecmp(submitted, "no") != 0 ? OTHER_AUTOMATIC : BY_A_PERSON;
}

#include "cli/patience.h"

#include "cli/quantities.h"
#include "office/shift.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static void give_up(int number G_GNUC_UNUSED)
{
    static const char message[] = "pennypost: the audit is past its limit of processor time, and "
                                  "has no verdict; --seconds N allows it more\n";
    ssize_t written G_GNUC_UNUSED = write(STDERR_FILENO, message, sizeof message - 1);

    _exit(EXIT_FAILURE);
}

bool limit_work(const char *given, GError **error)
{
    int seconds = MINUTE;

    if (!read_number_option("--seconds", given, 1, YEAR, &seconds, error))
        return false;
    signal(SIGPROF, give_up);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
    return true;
}

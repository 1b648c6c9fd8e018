#include "tests/cli/sabotage.h"

#include <string.h>
#include <unistd.h>

bool sabotage(const char *command, const char *call, const char *fault, int nth,
              struct outcome *outcome)
{
    /* LeakSanitizer traces the process itself, which it cannot do under strace. */
    *outcome = typed("ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 "
                     "strace -o trace -e 'trace=%s' -e 'inject=%s:%s:when=%d' %s",
                     call, call, fault, nth, command);

    const char *trace = g_bytes_get_data(bytes_of("trace"), NULL);
    assert_int_equal(unlink("trace"), 0);
    assert_has(trace, "+++");
    return strstr(trace, "INJECTED") || strstr(trace, "killed by SIGKILL");
}

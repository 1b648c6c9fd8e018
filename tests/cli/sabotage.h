/* Running a command with a fault at one of its system calls. */
#pragma once

#include "tests/cli/desk.h"

#include <stdbool.h>

/* strace counts each call of a set apart. One marked "?" may not exist on this architecture. */
#define RENAMES "?rename,?renameat,?renameat2"
#define UNLINKS "?unlink,?unlinkat"

#define KILL "signal=KILL"
#define DISK_FULL "error=ENOSPC"

/* Returns false if the command made fewer than `nth` such calls, and so met no fault. */
bool sabotage(const char *command, const char *call, const char *fault, int nth,
              struct outcome *outcome);

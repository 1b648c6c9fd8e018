/* Starting the courier, the second program, which alone meets the network. */
#pragma once

#include "office/shift.h"

enum courier_result { COURIER_DONE, COURIER_DELAYED, COURIER_NEEDS_HOST };

/* `job` is "fetch", "send" or "check". `said` gets all that it printed, for the caller to free. */
enum courier_result call_courier(const struct shift *shift, const char *job, char **said);

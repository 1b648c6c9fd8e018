/* The courier fails by FAIL if the host is needed, and by DELAY if time may mend it. */
#pragma once

#include "idioms/failure.h"

#define DELAYED g_quark_from_static_string("pennypost-delay")

#define DELAY(error, ...) (g_set_error(error, DELAYED, 0, __VA_ARGS__), failure_result())

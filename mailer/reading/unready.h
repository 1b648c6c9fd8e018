/* A failure to read a mail that is the umpire's own. The mail must wait, and be tried again. */
#pragma once

#include "idioms/failure.h"

#define UNREADY g_quark_from_static_string("pennypost-unready")

#define FAIL_FOR_NOW(error, ...) (g_set_error(error, UNREADY, 0, __VA_ARGS__), failure_result())

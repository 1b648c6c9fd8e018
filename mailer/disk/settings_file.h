/* office.conf, as both programs load it. No error quotes a line, which might hold a password. */
#pragma once

#include "idioms/failure.h"

/* The names of its groups and keys are UTF-8, and so can be shown. */
GKeyFile *settings_file_load(const char *path, GError **error);

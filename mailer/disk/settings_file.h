/* office.conf, as both programs load it. No error quotes a line, which might hold a password. */
#pragma once

#include "idioms/failure.h"

/* The names of its groups and keys are UTF-8, and so can be shown. */
GKeyFile *settings_file_load(const char *path, GError **error);

/* NULL if the key is absent or empty. A backslash stands for itself, as a shell command needs. */
char *setting_text(GKeyFile *settings, const char *group, const char *key);

/* Leaves `number` as it is if the key is absent or empty. */
bool setting_number(GKeyFile *settings, const char *group, const char *key, int least, int most,
                    int *number, GError **error);

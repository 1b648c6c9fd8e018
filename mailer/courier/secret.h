/* The password or OAuth2 token of an account. */
#pragma once

#include "mailer/courier/settings.h"

/* Reads the password file, or runs the token command in the office. No error quotes either. */
char *secret_of(const struct account *account, const char *office, GError **error);

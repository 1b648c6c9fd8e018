/* cmocka, with the headers that it needs first, and assertions about errors and values. */
#pragma once

#include "formats/value.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define STORY(name) static void name(G_GNUC_UNUSED void **state)

/* Each clears the error that it has looked at. */
void assert_error_is(GError **error, const char *message);
void assert_error_has(GError **error, const char *words);

/* Compares with JSON that has no spaces or newlines, and has ' for each ". */
void assert_value_is(const struct value *value, const char *json);

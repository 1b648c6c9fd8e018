/* Mail that a test writes out, read as the office would read it. */
#pragma once

#include "mailer/incoming.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define FROM_ANN "From: Ann <ann@example.org>\nTo: umpire@example.org\nSubject: Re: Your move\n"

struct incoming *received(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Asserts that a whole mail is a person's, is in no trouble, and has this typed text. */
void assert_mail_says(const char *raw, const char *typed);

/* The same for a body in UTF-8, as plain text or as HTML. */
void assert_text_says(const char *text, const char *typed);
void assert_html_says(const char *html, const char *typed);

/* Whether one of the clues holds this text. */
bool has_clue(const struct incoming *mail, const char *text);

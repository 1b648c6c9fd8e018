/*
 * A line as words and punctuation, with all that makes no difference taken out: letter case,
 * accents, invisible marks, quotes, dashes, bullets, a closing full stop and a # comment.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { WORD_SIZE = 32 };

struct lexeme {
    char word[WORD_SIZE]; /* a word that is too long ends in a mark that matches nothing */
    int column;           /* in characters, from 1 */
    int start, end;       /* in bytes */
    bool negative;        /* a minus sign stands just before it, and is no bullet or hyphen */
    bool in_feet;         /* it has the mark for feet after it, which closes no quotation */
};

/* As g_ascii_tolower, which is too dear a call for every letter of every phrase. */
static inline char small_letter(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* In bytes: the whole length, if the line has no comment. */
size_t length_before_comment(const char *line);

/* An array of lexemes, ended by one whose word is empty. `line` must be valid UTF-8. */
GArray *split_into_words(const char *line);

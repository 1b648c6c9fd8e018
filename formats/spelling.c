#include "formats/spelling.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static bool same(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

int spelling_distance(const char *a, const char *b)
{
    int rows = (int)strlen(a);
    int columns = (int)strlen(b);
    int cost[MAX_SPELLING + 1][MAX_SPELLING + 1]; /* of turning i letters of `a` into j of `b` */

    if (rows > MAX_SPELLING || columns > MAX_SPELLING)
        return g_ascii_strcasecmp(a, b) == 0 ? 0 : MAX(rows, columns);

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }

            int best = cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]);
            best = MIN(best, cost[i - 1][j] + 1);
            best = MIN(best, cost[i][j - 1] + 1);
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

void hint_consider(struct hint *hint, const char *word)
{
    int distance = spelling_distance(hint->typed, word);

    if (distance < (hint->meant ? hint->distance : (int)strlen(hint->typed) / 3 + 2)) {
        hint->meant = word;
        hint->distance = distance;
    }
}

char *hint_text(const struct hint *hint)
{
    return hint->meant ? g_strdup_printf(". Did you mean \"%s\"?", hint->meant) : g_strdup("");
}

/* What one `adjudicate` costs as a whole process, on a turn in mid-game that posts two letters. */
#include "tests/cli/desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { RUNS = 101, BASELINE_MS = 20, MOST_MB = 32 };

/* Plays the game out to learn its length, and keeps the file from halfway as middle.game. */
static int go_to_the_middle(void)
{
    int turns = 0;
    for (; seat_to_move(); turns++) {
        done("cp a.game %d.game", turns);
        play_a_turn();
    }
    done("cp %d.game middle.game && cp middle.game a.game", turns / 2);
    done("rm office/outbox/new/* && echo auto > orders.txt");
    return turns;
}

static struct rusage adjudicate_once(char *seat)
{
    done("cp middle.game a.game");

    char *argv[] = {getenv("PENNYPOST"), "adjudicate", "a.game", "--seat", seat,
                    "orders.txt",        NULL};
    GSpawnFlags flags =
        G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDOUT_TO_DEV_NULL;
    GPid child = 0;
    assert_true(g_spawn_async(NULL, argv, NULL, flags, NULL, NULL, &child, NULL));

    int status = 0;
    struct rusage usage;
    assert_int_equal(wait4(child, &status, 0, &usage), child);
    assert_int_equal(status, 0);
    assert_string_equal(done("rm -v office/outbox/new/* | wc -l"), "2\n");
    return usage;
}

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static int ascending(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

int main(void)
{
    /* The tests' own setting, which would slow the program down. */
    g_unsetenv("G_SLICE");
    desk_open(NULL);
    int turns = go_to_the_middle();
    g_autofree char *seat = g_strdup_printf("%d", seat_to_move());

    double times[RUNS];
    long peak_kib = 0;
    for (int run = 0; run < RUNS; run++) {
        struct rusage usage = adjudicate_once(seat);
        times[run] = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
        peak_kib = MAX(peak_kib, usage.ru_maxrss);
    }
    qsort(times, RUNS, sizeof *times, ascending);

    printf("adjudicate: turn %d of %d in a game of Smog, a file of %zu KB, two letters, %d runs\n",
           turns / 2 + 1, turns, g_bytes_get_size(bytes_of("a.game")) / 1000, RUNS);
    printf("  median CPU time %5.1f ms   baseline %d ms, a small turn of the Atlantis engine\n",
           times[RUNS / 2], BASELINE_MS);
    printf("  peak memory     %5.1f MB   limit %d MB\n", (double)peak_kib * 1024 / 1e6, MOST_MB);
    return desk_close(NULL);
}

#include "rules/darkage/frames/frames.h"

struct check darkage_roll(struct play *play, int count, int need)
{
    struct check check = {need, count};

    for (int i = 0; i < count; i++)
        check.dice[i] = 1 + roll(play, D20);
    return check;
}

/* The lower die wins, and a tie is rolled again. */
seat_id darkage_roll_off(struct play *play, enum stake stake)
{
    struct check both;

    do
        both = darkage_roll(play, SIDES, 0);
    while (both.dice[0] == both.dice[1] && !play->blind);

    seat_id winner = both.dice[0] < both.dice[1] ? 1 : 2;
    EMIT(play, rolled_off, stake, {both.dice[0], both.dice[1]}, winner);
    return winner;
}

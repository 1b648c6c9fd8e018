#include "tests/rules/dice.h"

#include "keys/luck.h"

#include <glib.h>
#include <string.h>

/* The linker's names, under --wrap, for the true `luck_draw` and for what stands in its place. */
uint64_t fair_draw(const struct seed *seed, uint32_t stream,
                   uint64_t counter) __asm__("__real_luck_draw");
uint64_t loaded_draw(const struct seed *seed, uint32_t stream,
                     uint64_t counter) __asm__("__wrap_luck_draw");

enum { MAX_LOADED = 256, DICE_STREAM = 0 };

static struct {
    int faces[MAX_LOADED];
    int count, rolled, weight;
} cup;

void load_faces(const int *faces, size_t count)
{
    g_assert(count <= MAX_LOADED);
    if (count > 0)
        memcpy(cup.faces, faces, count * sizeof *faces);
    cup.count = (int)count;
    cup.rolled = 0;
}

void weight_dice(int face)
{
    cup.weight = face;
}

int dice_unspent(void)
{
    return MAX(cup.count - cup.rolled, 0);
}

int dice_overdrawn(void)
{
    return MAX(cup.rolled - cup.count, 0);
}

/* With nothing loaded it writes nothing, so simulations may run in threads. */
uint64_t loaded_draw(const struct seed *seed, uint32_t stream, uint64_t counter)
{
    if (stream != DICE_STREAM || (cup.count == 0 && cup.weight == 0))
        return fair_draw(seed, stream, counter);

    int face = cup.rolled < cup.count ? cup.faces[cup.rolled] : cup.weight;
    cup.rolled++;
    return face ? (uint64_t)face - 1 : fair_draw(seed, stream, counter);
}

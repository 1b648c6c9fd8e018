#include "office/organiser/powers.h"

#include "office/organiser/appointments.h"
#include "office/organiser/circulars.h"
#include "office/organiser/places.h"
#include "office/organiser/rulings.h"
#include "office/organiser/timekeeping.h"
#include "office/series/public_name.h"

enum reach { OVER_EITHER, OVER_A_GAME, OVER_A_SERIES };

static const struct {
    bool (*use)(struct matter *matter, GError **error);
    enum reach reach;
} powers[TO_LIST] = {
    [TO_PAUSE] = {order_pause},
    [TO_RESUME] = {order_resumption},
    [TO_EXTEND_UNTIL] = {order_extension},
    [TO_EXTEND_BY] = {order_extension},
    [TO_SUBSTITUTE] = {order_substitution},
    [TO_READDRESS] = {order_new_address},
    [TO_AWARD] = {give_ruling, OVER_A_GAME},
    [TO_DECLARE_A_DRAW] = {give_ruling, OVER_A_GAME},
    [TO_FORGIVE] = {give_ruling, OVER_A_GAME},
    [TO_TAKE_BACK] = {give_ruling, OVER_A_GAME},
    [TO_NOTE] = {give_ruling, OVER_A_GAME},
    [TO_ANNOUNCE] = {make_announcement},
    [TO_ENTER] = {order_entry, OVER_A_SERIES},
    [TO_WITHDRAW] = {order_withdrawal, OVER_A_SERIES},
    [TO_ADD_OBSERVER] = {change_observers},
    [TO_REMOVE_OBSERVER] = {change_observers},
    [TO_APPOINT] = {change_organisers, OVER_A_SERIES},
    [TO_DISMISS] = {change_organisers, OVER_A_SERIES},
    [TO_SEND_LETTER] = {send_fresh_letter, OVER_A_SERIES},
};

static bool check_reach(const struct matter *matter, GError **error)
{
    enum reach reach = powers[matter->instruction->power].reach;
    const char *name = matter->instruction->name;

    if (reach == OVER_A_GAME && !matter->game)
        return FAIL(error, "a ruling is on one game, and %s is a %s; \"list %s\" names its games",
                    name, series_noun(matter->series->sort), name);
    if (reach == OVER_A_SERIES && matter->game)
        return FAIL(error, "that is for a league or a campaign, and %s is one game", name);
    return true;
}

static bool check_reason(const struct instruction *instruction, GError **error)
{
    if (!instruction->text || instruction->power == TO_ANNOUNCE)
        return true;

    g_autofree char *public = without_addresses(instruction->text);
    return g_str_equal(public, instruction->text) ||
           FAIL(error, "a reason is for all to read, so leave the address out of it");
}

char *carry_out(struct shift *shift, const struct official *official,
                const struct instruction *instruction, GError **error)
{
    g_assert(instruction->power < TO_LIST);

    OWNED(matter) matter = matter_open(shift, official, instruction, error);
    if (!matter || !check_reach(matter, error) || !check_reason(instruction, error) ||
        !powers[instruction->power].use(matter, error))
        return NULL;
    shift_log(shift, matter->game, "On the word of %s: %s",
              official->address ? official->address : "the host", matter->done->str);
    return g_strdup(matter->done->str);
}

#include "office/errands.h"

#include "keys/smime.h"
#include "keys/token.h"

#define TELL(run, ...) g_ptr_array_add((run)->notes, g_strdup_printf(__VA_ARGS__))

static void set_zone(struct errand_run *run, const char *typed)
{
    char *zone = zone_named(typed);

    if (!zone) {
        TELL(run,
             "I know no time zone \"%s\", so yours is unchanged. Give a region and a city, as in "
             "\"timezone America/New_York\", or an offset, as in \"timezone UTC+2\".",
             typed);
        return;
    }
    g_free(run->player->zone);
    run->player->zone = zone;

    g_autofree char *now = time_for(run->player, run->shift->now, false);
    TELL(run, "Your time zone is now %s, where it is %s.", zone, now);
}

static void set_quiet(struct errand_run *run, bool quiet)
{
    run->player->quiet = quiet;
    TELL(run, "%s",
         quiet ? "From now on I will write only when it is your move, when you ask or are spoken "
                 "to, and when a game ends."
               : "From now on I will write whenever something happens.");
}

static const char *protection_in_words(unsigned protection)
{
    static const char *const words[] = {
        [0] = "your letters are sent in clear, and unsigned orders are taken",
        [ENCRYPTED] = "your letters are encrypted, and unsigned orders are taken",
        [SIGNED_ONLY] = "your letters are sent in clear, and unsigned orders are refused",
        [ENCRYPTED | SIGNED_ONLY] = "your letters are encrypted, and unsigned orders are refused",
    };

    return words[protection & (ENCRYPTED | SIGNED_ONLY)];
}

static unsigned switched(unsigned protection, enum protection which, const char *setting)
{
    if (!setting)
        return protection;
    return g_str_equal(setting, "on") ? protection | which : protection & ~(unsigned)which;
}

/* Any change waits for a code, so that only somebody who reads the registered mailbox can make it.
 */
static void offer_protection(struct errand_run *run, const struct orders *orders)
{
    struct player *player = run->player;
    unsigned wanted =
        switched(switched(player->protection, ENCRYPTED, orders->errands[ERRAND_ENCRYPT]),
                 SIGNED_ONLY, orders->errands[ERRAND_SIGNED_ONLY]);
    g_autoptr(GError) error = NULL;

    if (wanted && !run->certificate) {
        TELL(run,
             "For that, your mail must be signed with S/MIME, by a certificate for %s. Nothing is "
             "changed: %s.",
             player->address, protection_in_words(player->protection));
        return;
    }

    g_autoptr(GBytes) trial =
        wanted & ENCRYPTED ? smime_encrypt("", run->certificate, &error) : NULL;
    if (error) {
        TELL(run, "Nothing is changed, since %s.", error->message);
        return;
    }
    g_clear_pointer(&player->offered_certificate, g_bytes_unref);
    player->offered_certificate = wanted ? g_bytes_ref(run->certificate) : NULL;
    player->offered_protection = wanted;
    g_free(player->code);
    player->code = confirmation_code();
    run->offers_code = true;
    TELL(run, "You have asked that, in all your games, %s. If that was you, reply with this line:",
         protection_in_words(wanted));
    TELL(run, "confirm %s", player->code);
}

/* A code has one try, so it cannot be guessed at. */
static void confirm_protection(struct errand_run *run, const char *code)
{
    struct player *player = run->player;
    g_autofree char *expected = g_steal_pointer(&player->code);
    g_autoptr(GBytes) offered = g_steal_pointer(&player->offered_certificate);

    if (g_strcmp0(code, expected) != 0) {
        TELL(run, "%s",
             expected ? "That is not the code that I sent, so nothing is changed. Ask again for a "
                        "new one."
                      : "There is nothing waiting to be confirmed.");
        return;
    }
    g_clear_pointer(&player->certificate, g_bytes_unref);
    player->certificate = g_steal_pointer(&offered);
    player->protection = player->offered_protection;
    TELL(run, "Confirmed: from now on %s.", protection_in_words(player->protection));
}

void run_errands(struct errand_run *run, const struct orders *orders)
{
    char *const *errands = orders->errands;

    if (errands[ERRAND_TIMEZONE])
        set_zone(run, errands[ERRAND_TIMEZONE]);
    if (errands[ERRAND_QUIET])
        set_quiet(run, g_str_equal(errands[ERRAND_QUIET], "on"));
    if (errands[ERRAND_CONFIRM] && !orders->resigns)
        confirm_protection(run, errands[ERRAND_CONFIRM]);
    if (errands[ERRAND_ENCRYPT] || errands[ERRAND_SIGNED_ONLY])
        offer_protection(run, orders);
    player_save(run->shift, run->player);
    if (errands[ERRAND_GAMES])
        g_ptr_array_add(run->notes, games_of_player(run->shift, run->player->address));
}

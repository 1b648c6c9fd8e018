#include "office/replies/protection.h"

#include "keys/smime.h"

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

static bool can_protect(const struct hearing *hearing, unsigned wanted, GError **error)
{
    if (wanted && !hearing->certificate)
        return FAIL(error, "your mail was not signed with S/MIME, by a certificate for %s",
                    hearing->player->address);
    if (wanted && !smime_check_strength(hearing->certificate, error))
        return false;
    if (!(wanted & ENCRYPTED))
        return true;

    g_autoptr(GBytes) trial = smime_encrypt("", hearing->certificate, error);
    return trial != NULL;
}

void offer_protection(struct hearing *hearing, unsigned wanted)
{
    struct player *player = hearing->player;
    g_autoptr(GError) error = NULL;

    if (!can_protect(hearing, wanted, &error)) {
        NOTE(hearing, "I cannot do that, since %s. As before, %s.", error->message,
             protection_in_words(player->protection));
        return;
    }
    g_clear_pointer(&player->offered_certificate, g_bytes_unref);
    player->offered_certificate = wanted ? g_bytes_ref(hearing->certificate) : NULL;
    player->offered_protection = wanted;
    g_free(player->code);
    player->code = confirmation_code();

    g_autofree char *line = g_strconcat("confirm ", player->code, NULL);
    NOTE(hearing,
         "You have asked that, in all your games, %s. If that was you, reply with this line:",
         protection_in_words(wanted));
    note_orders(hearing, line);
    hearing->flag = "Please confirm.";
}

/* A code has one try, so it cannot be guessed at. */
void confirm_protection(struct hearing *hearing, const char *code)
{
    struct player *player = hearing->player;

    if (!player->code) {
        NOTE(hearing, *code ? "There is nothing waiting to be confirmed."
                            : "I confirmed nothing. Send back the whole line that I gave you, such "
                              "as \"confirm withdraw\".");
        return;
    }
    if (!g_ascii_isdigit(*code)) {
        NOTE(hearing, "Put the code that I sent you after \"confirm\", on the same line.");
        return;
    }

    g_autofree char *expected = g_steal_pointer(&player->code);
    g_autoptr(GBytes) offered = g_steal_pointer(&player->offered_certificate);
    if (!g_str_equal(code, expected)) {
        NOTE(hearing,
             "That is not the code that I sent, so nothing is changed. Ask again for a new one.");
        return;
    }
    g_clear_pointer(&player->certificate, g_bytes_unref);
    player->certificate = g_steal_pointer(&offered);
    player->protection = player->offered_protection;
    NOTE(hearing, "Confirmed: from now on %s.", protection_in_words(player->protection));
}

/* No signature covers the token, so an old signed text could be sent again under a new one. */
static bool is_first_use(struct shift *shift, const struct signed_mail *mail)
{
    return CHANGE(shift->store, "INSERT OR IGNORE INTO handled VALUES (?)", STRUCT(mail->identity));
}

bool check_signature(struct hearing *hearing, GBytes *raw, struct incoming **content,
                     GError **error)
{
    const struct player *player = hearing->player;
    OWNED(signed_mail) mail = smime_verify(raw);
    bool is_fresh = mail && is_first_use(hearing->shift, mail);

    if (!mail && smime_is_encrypted(raw))
        return FAIL(error, "I have no key with which to read an encrypted mail. Send it again, "
                           "signed if you wish, but not encrypted.");
    if (player->protection & SIGNED_ONLY) {
        if (g_bytes_get_size(raw) > MAX_SIGNED_SIZE)
            return FAIL(error, "You have asked me to take only signed mail, and this is larger "
                               "than the limit of 4 MiB for that.");
        if (!mail || !g_bytes_equal(mail->certificate, player->certificate))
            return FAIL(error, "You have asked me to take only mail that is signed with the "
                               "certificate that you confirmed. This was not, or it was altered "
                               "on the way. If you have lost your key, ask the host to forget it.");
        if (!is_fresh)
            return FAIL(error, "I have had this very text and signature before, and I take each "
                               "only once. Write a new mail.");
    }
    if (!mail)
        return true;
    if (smime_certificate_names(mail->certificate, player->address))
        hearing->certificate = g_bytes_ref(mail->certificate);

    *content = incoming_read_signed(mail->content, error);
    if (!*content)
        store_spoil(hearing->shift->store, g_error_copy(*error)); /* so that the mail waits */
    return *content != NULL;
}

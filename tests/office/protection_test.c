/* S/MIME, with the openssl command as the player's mail client. */
#include "tests/office/correspondence.h"

#include <string.h>

#define RSA "rsa:2048"
#define EC "ec -pkeyopt ec_paramgen_curve:P-256"
#define DETACHED ""
#define OPAQUE "-nodetach"

/* The file NAME.pem then holds a key, and a certificate for the address. */
static void make_identity(const char *name, const char *algorithm, const char *address)
{
    done("openssl req -x509 -newkey %s -nodes -keyout key -out certificate -subj /CN=%s -addext "
         "subjectAltName=email:%s 2>/dev/null && cat key certificate > %s.pem",
         algorithm, name, address, name);
}

static struct draft signed_reply(const char *signer, const char *form, const char *typed)
{
    struct draft draft = draft_reply(latest_to(ANN), "");

    draft.entity = done("printf 'Content-Type: text/plain\\n\\n%s\\n' | "
                        "openssl cms -sign -signer %s.pem %s",
                        typed, signer, form);
    return draft;
}

static const struct received *reply_signed(const char *typed)
{
    return answer_to(signed_reply("ann", DETACHED, typed));
}

static struct draft altered(struct draft draft, const char *old, const char *new)
{
    g_autoptr(GString) entity = g_string_new(draft.entity);

    assert_int_equal(g_string_replace(entity, old, new, 1), 1);
    draft.entity = text_of("%s", entity->str);
    return draft;
}

static const char *confirmation_in(const char *text)
{
    return text_of("confirm %.6s", line_after(text, "\nconfirm "));
}

static void protect_ann(const char *algorithm, const char *request)
{
    make_identity("ann", algorithm, ANN);
    reply_signed(confirmation_in(reply_signed(request)->text));
}

static const char *decrypted(const struct received *letter)
{
    assert_string_equal(letter->text, "");
    return done("openssl cms -decrypt -in letters/%s -recip ann.pem", letter->name);
}

static void assert_unsigned(struct draft draft)
{
    assert_int_equal(send_mail(draft), 1);
    assert_has(just_posted_to(ANN)->text, "take only mail that is signed");
    assert_int_equal(duel_turn(), 0);
}

STORY(signed_mail_is_played_in_either_form_and_with_either_key)
{
    static const char *const cases[][2] = {
        {"rsa", DETACHED}, {"rsa", OPAQUE}, {"ec", DETACHED}, {"ec", OPAQUE}};

    make_identity("rsa", RSA, ANN);
    make_identity("ec", EC, ANN);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        answer_to(signed_reply(cases[i][0], cases[i][1], text_of("say Letter %zu", i)));
        assert_has(just_posted_to(BOB)->text, text_of("Letter %zu", i));
    }
}

STORY(encryption_begins_when_the_code_comes_back)
{
    make_identity("ann", EC, "Ann@Example.org");

    const struct received *offer = reply_signed("encrypt");
    assert_has(offer->subject, "Please confirm.");
    assert_has(reply_as(ANN, "status")->text, "MAP");
    assert_has(decrypted(reply_to_letter(offer, confirmation_in(offer->text))), "Confirmed");
}

STORY(openssl_decrypts_a_report_with_its_attachment)
{
    protect_ann(RSA, "encrypt");

    const struct received *report = reply_as(ANN, DEPLOYMENT);
    const char *mail = text_of("To: " ANN "\n%s", decrypted(report));
    g_autoptr(GBytes) mime = g_bytes_new(mail, strlen(mail));
    OWNED(parsed_letter) letter = parsed_letter_of(mime);

    assert_has(letter->text, "YOUR HAND");
    assert_has(letter->html, "Your hand");
    assert_non_null(letter->picture);
    done("pennypost export duel duel.game");
    assert_true(g_bytes_equal(letter->attachment, bytes_of("duel.game")));
    assert_has(done("openssl cms -cmsout -print -in letters/%s", report->name), "aes-256-cbc");
}

STORY(a_weak_key_is_not_pinned)
{
    make_identity("ann", "rsa:1024", ANN);
    assert_has(reply_signed("signed only")->text, "weaker than RSA");
}

STORY(a_certificate_that_is_only_for_signing_serves_for_that_alone)
{
    make_identity("ann", EC " -addext keyUsage=digitalSignature", ANN);
    assert_has(reply_signed("encrypt")->text, "only for signing");
    assert_has(reply_signed("signed only")->subject, "Please confirm.");
}

STORY(a_signature_by_md5_is_none)
{
    protect_ann(RSA, "signed only");
    assert_unsigned(signed_reply("ann", "-md md5", "auto"));
    answer_to(signed_reply("ann", "-md sha1", "auto"));
    assert_int_equal(duel_turn(), 1);
}

STORY(a_signed_mail_may_be_4_mib)
{
    protect_ann(EC, "signed only");
    write_mail("mail", signed_reply("ann", DETACHED, "auto"));
    done("truncate -s 4194305 mail");
    command_posts("receive < mail");
    assert_has(just_posted_to(ANN)->text, "limit of 4 MiB");

    write_mail("mail", signed_reply("ann", DETACHED, "auto"));
    done("truncate -s 4194304 mail");
    command_posts("receive < mail");
    assert_int_equal(duel_turn(), 1);
}

STORY(nobody_else_notices)
{
    const struct received *invitation = latest_to(BOB);

    protect_ann(EC, "encrypt\nsigned only");
    assert_ptr_equal(latest_to(BOB), invitation);
    reply_signed(DEPLOYMENT);
    assert_has(just_posted_to(BOB)->text, "MAP");
    assert_has(reply_as(BOB, "auto")->text, "MAP");
    assert_int_equal(duel_turn(), 2);
}

STORY(a_wrong_code_spoils_the_right_one)
{
    make_identity("ann", EC, ANN);

    const char *confirmation = confirmation_in(reply_signed("encrypt")->text);
    assert_has(reply_as(ANN, "confirm")->text, "Put the code");
    assert_has(reply_as(ANN, "confirm 1")->text, "That is not the code");
    assert_has(reply_as(ANN, confirmation)->text, "nothing waiting to be confirmed");
}

STORY(asking_needs_a_signature_for_the_players_address)
{
    make_identity("bob", EC, BOB);
    assert_has(reply_as(ANN, "encrypt")->text, "by a certificate for " ANN);
    assert_has(answer_to(signed_reply("bob", OPAQUE, "signed only"))->text,
               "by a certificate for " ANN);
}

STORY(unsigned_orders_are_taken_until_the_code_comes_back)
{
    make_identity("ann", EC, ANN);
    reply_signed("signed only");
    reply_as(ANN, DEPLOYMENT);
    assert_string_equal(duel_waits_for(), BOB);
}

STORY(after_that_only_the_confirmed_certificate_will_do)
{
    protect_ann(EC, "signed only");
    make_identity("impostor", EC, ANN);
    make_identity("bob", EC, BOB);

    assert_unsigned(draft_reply(latest_to(ANN), DEPLOYMENT));
    assert_unsigned(draft_reply(latest_to(ANN), "signed only off"));
    assert_unsigned(altered(signed_reply("ann", DETACHED, DEPLOYMENT), "at c10", "at d10"));
    assert_unsigned(signed_reply("impostor", DETACHED, DEPLOYMENT));
    assert_unsigned(signed_reply("bob", OPAQUE, DEPLOYMENT));
    answer_to(signed_reply("ann", OPAQUE, DEPLOYMENT));
    assert_string_equal(duel_waits_for(), BOB);
}

STORY(text_outside_the_signature_is_never_played)
{
    protect_ann(EC, "signed only");
    answer_to(altered(signed_reply("ann", DETACHED, "status"), "This is an S/MIME signed message",
                      DEPLOYMENT));
    assert_has(just_posted_to(ANN)->subject, "Your move. Smog: deploy");

    struct draft wrapped = signed_reply("ann", DETACHED, "games");
    wrapped.entity = text_of("Content-Type: multipart/mixed; boundary=b\n\n--b\n\n" DEPLOYMENT
                             "\n--b\n%s\n--b--\n",
                             wrapped.entity);
    assert_unsigned(wrapped);
}

STORY(an_old_signed_text_is_not_played_under_a_new_token)
{
    protect_ann(EC, "signed only");

    struct draft original = signed_reply("ann", DETACHED, "auto");
    struct draft replay = draft_reply(answer_to(original), "");
    replay.entity = original.entity;
    assert_has(answer_to(replay)->text, "this very text and signature before");
    assert_int_equal(duel_turn(), 1);
}

STORY(the_code_that_ends_encryption_is_itself_encrypted)
{
    protect_ann(EC, "encrypt");

    const char *offer = decrypted(reply_as(ANN, "encrypt off"));
    assert_has(reply_as(ANN, confirmation_in(offer))->text, "your letters are sent in clear");
}

STORY(an_encrypted_reply_is_refused_in_so_many_words)
{
    struct draft draft = draft_reply(latest_to(ANN), "");

    make_identity("ann", EC, ANN);
    draft.entity = done("printf '\\nauto\\n' | openssl cms -encrypt -aes256 ann.pem");
    assert_has(answer_to(draft)->text, "no key with which to read an encrypted mail");
}

STORY(a_machine_that_quotes_the_code_does_not_confirm_it)
{
    make_identity("ann", EC, ANN);

    const struct received *offer = reply_signed("encrypt");
    assert_has(answer_to(draft_unmarked_reply(offer, "Out of town."))->text, "I found no orders");
}

STORY(the_host_can_forget_a_key_that_is_lost)
{
    protect_ann(EC, "encrypt\nsigned only");

    const struct received *encrypted = latest_to(ANN);
    command_posts("forget-certificate " ANN);
    assert_has(reply_to_letter(encrypted, DEPLOYMENT)->text, "YOUR HAND");
}

STORY(a_change_of_address_must_be_signed_and_keeps_the_protection)
{
    protect_ann(EC, "encrypt\nsigned only");
    assert_int_equal(send_mail(draft_reply(latest_to(ANN), "address ann@new.example")), 1);

    const char *code =
        line_after(decrypted(reply_signed("address ann@new.example")), "\nconfirm address ");
    reply_signed(text_of("confirm address %.6s", code));

    struct draft unsigned_move = draft_reply(latest_to(ANN), DEPLOYMENT);
    assert_has(decrypted(reply_as("ann@new.example", "confirm address")), "have moved");
    unsigned_move.from = "ann@new.example";
    assert_has(decrypted(answer_to(unsigned_move)), "take only mail");
    assert_int_equal(duel_turn(), 0);
}

STORY(a_notice_is_encrypted_like_any_other_letter)
{
    protect_ann(RSA, "encrypt");
    assert_has(decrypted(answer_to((struct draft){ANN, .body = "auto"})), "In duel");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(signed_mail_is_played_in_either_form_and_with_either_key),
        MAIL_TEST(encryption_begins_when_the_code_comes_back),
        MAIL_TEST(openssl_decrypts_a_report_with_its_attachment),
        MAIL_TEST(a_weak_key_is_not_pinned),
        MAIL_TEST(a_certificate_that_is_only_for_signing_serves_for_that_alone),
        MAIL_TEST(a_signature_by_md5_is_none),
        MAIL_TEST(a_signed_mail_may_be_4_mib),
        MAIL_TEST(nobody_else_notices),
        MAIL_TEST(a_wrong_code_spoils_the_right_one),
        MAIL_TEST(asking_needs_a_signature_for_the_players_address),
        MAIL_TEST(unsigned_orders_are_taken_until_the_code_comes_back),
        MAIL_TEST(after_that_only_the_confirmed_certificate_will_do),
        MAIL_TEST(text_outside_the_signature_is_never_played),
        MAIL_TEST(an_old_signed_text_is_not_played_under_a_new_token),
        MAIL_TEST(the_code_that_ends_encryption_is_itself_encrypted),
        MAIL_TEST(an_encrypted_reply_is_refused_in_so_many_words),
        MAIL_TEST(a_machine_that_quotes_the_code_does_not_confirm_it),
        MAIL_TEST(the_host_can_forget_a_key_that_is_lost),
        MAIL_TEST(a_change_of_address_must_be_signed_and_keeps_the_protection),
        MAIL_TEST(a_notice_is_encrypted_like_any_other_letter),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/mailer/received.h"

#define ORDERS "Honk: attack Jack\nTicklenott:\n  move to f4\n"

static const char *const attributions[] = {
    "On Mon, 4 Jan 2027 at 18:00, Umpire <umpire@example.org> wrote:",
    "On Mon, Jan 4, 2027 at 6:00 PM The Umpire of the Winter League <\numpire@example.org> wrote:",
    "On Monday,\nJanuary 4, 2027,\numpire@example.org\nwrote:",
    "umpire@example.org wrote:",
    "Umpire <umpire@example.org> writes:",
    "Quoting Umpire <umpire@example.org>:",
    "---- On Mon, 04 Jan 2027 18:00:00 +0000 Umpire wrote ----",
    "Le lun. 4 janv. 2027 à 18:00, Umpire <umpire@example.org> a écrit\u00a0:",
    "Am 04.01.27 um 18:00 schrieb\nUmpire:",
    "Umpire <umpire@example.org> schrieb am Mo., 4.\nJan. 2027, 18:00:",
    "El lunes, 4 de enero de 2027, Umpire escribió:",
    "Op 4 jan 2027 om 18:00 heeft Umpire het volgende geschreven:",
    "W dniu 4.01.2027 o 18:00, Umpire pisze:",
    "4 sty 2027 Umpire napisał(a):",
    "ma 4.1.2027 klo 18.00 Umpire (umpire@example.org) kirjoitti:",
    "пн, 4 янв. 2027 г. в 18:00, Umpire <umpire@example.org>:",
    "2027年1月4日(月) 18:00 Umpire <umpire@example.org>:",
    "在 2027年1月4日，18:00，Umpire 写道：",
    "2027. 1. 4. 오후 6:00, Umpire <umpire@example.org> 작성:",
    "2027/1/4 Umpire <umpire@example.org>",
    "Ar Llun, 4 Ion 2027 am 18:00 ysgrifennodd Umpire <umpire@example.org>:",
    "-----Original Message-----",
    "Begin forwarded message:",
    ("________________________________\nFrom: umpire@example.org\nSent: 04 January 2027 18:00\n"
     "To: Ann\nSubject: Your move. Smog:\nHonk"),
    "*From:* Umpire\n*Sent:* Monday\n*To:* Ann\n*Subject:* Your move",
    "De : Umpire\n\nEnvoyé : lundi 4 janvier 2027 18:00\n\nÀ : Ann\n\nObjet : Your move",
    ("-------- Neges wreiddiol --------\nOddi wrth: Umpire <umpire@example.org>\n"
     "Anfonwyd: 04/01/2027 18:00\nAt: ann@example.org\nPwnc: Your move"),
    "发件人：Umpire <umpire@example.org>\n发送时间：2027年1月4日 18:00\n主题：Your move",
};

static void a_marked_quote_goes_with_its_attribution_and_answers_stay(void **state G_GNUC_UNUSED)
{
    for (size_t i = 0; i < G_N_ELEMENTS(attributions); i++) {
        g_autofree char *text = g_strconcat(
            ORDERS, attributions[i], "\n\n> resign\nsay One\n>> auto\n > auto\nsay Two", NULL);
        assert_text_says(text, ORDERS "say One\nsay Two\n");
    }
}

static void all_below_an_attribution_goes_if_the_quote_has_no_marks(void **state G_GNUC_UNUSED)
{
    for (size_t i = 0; i < G_N_ELEMENTS(attributions); i++) {
        g_autofree char *text = g_strconcat(ORDERS, attributions[i], "\n\nresign\n\nauto\n", NULL);
        assert_text_says(text, ORDERS);
    }
}

static void an_answer_may_stand_between_an_attribution_and_its_quote(void **state G_GNUC_UNUSED)
{
    assert_text_says("On 4 Jan 2027, Umpire wrote:\n\n" ORDERS "\n> resign\n", ORDERS);
}

static void old_orders_in_an_unmarked_thread_are_not_given_again(void **state G_GNUC_UNUSED)
{
    assert_text_says("status\n\nOn 5 Jan 2027, Ann wrote:\nauto\n\n"
                     "On 4 Jan 2027, Umpire wrote:\n> Your move.\nresign\n",
                     "status\n");
}

static void a_clients_advertisement_goes(void **state G_GNUC_UNUSED)
{
    static const char *const adverts[] = {
        "Sent from my iPhone",
        "Sent from my Fairphone 5, so please excuse the typos.",
        "Sent via the Samsung Galaxy S22 5G, an Example 5G smartphone",
        "Sent with Proton Mail secure email.",
        "Sent from Mail<https://example.org/mail> for Windows",
        "(sent from a phone)",
        "Get Outlook for Android\n<https://example.org/outlook>",
        "Outlook für iOS beziehen",
        "Von meinem iPad gesendet",
        "Diese Nachricht wurde von meinem Android-Gerät mit K-9 Mail gesendet.",
        "Envoyé de mon iPhone",
        "Enviado do meu smartphone Samsung Galaxy.",
        "Verstuurd vanaf mijn iPhone",
        "Отправлено из мобильной Почты",
        "iPhone'umdan gönderildi",
        "iPhoneから送信",
        "发自我的iPhone",
        "나의 iPhone에서 보냄",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(adverts); i++) {
        g_autofree char *text = g_strconcat(ORDERS, adverts[i], "\n\n> resign\n", NULL);
        assert_text_says(text, ORDERS);
    }
}

static void a_signature_goes_as_far_as_the_next_quote(void **state G_GNUC_UNUSED)
{
    assert_text_says(ORDERS "-- \nAnn\n\nfire at will\n> Your move.\nstatus\n", ORDERS "status\n");
    assert_text_says(ORDERS "\n--\nAnn\nTel: 0100\n", ORDERS);
}

static void what_only_looks_like_a_clients_words_stays(void **state G_GNUC_UNUSED)
{
    static const char *const texts[] = {
        "From the door, fire\nTo f4: move\n",
        "From: the door\nTo: f4\n",
        "On my turn:\nauto\n",
        "say Dickens wrote:\nauto\n",
        "As I said in 2026 about Jack:\nauto\n",
        "address ann@example.net\naway until 2027-02-20 18:00\n",
        "say I sent it from my iPhone\n",
        "Sent from the bus\n",
        "Sent from my hospital bed, where I have time to think.\n",
        "auto\n--\nHonk: attack Jack\n",
        "--- round 2 ---\nauto\n\nCheers,\nAnn\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_text_says(texts[i], texts[i]);
}

static void an_order_with_a_date_survives_just_above_an_attribution(void **state G_GNUC_UNUSED)
{
    assert_text_says("away until 2027-02-20 18:00\nOn 4 Jan 2027, Umpire wrote:\n> Your move.\n",
                     "away until 2027-02-20 18:00\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_marked_quote_goes_with_its_attribution_and_answers_stay),
        cmocka_unit_test(all_below_an_attribution_goes_if_the_quote_has_no_marks),
        cmocka_unit_test(an_answer_may_stand_between_an_attribution_and_its_quote),
        cmocka_unit_test(old_orders_in_an_unmarked_thread_are_not_given_again),
        cmocka_unit_test(a_clients_advertisement_goes),
        cmocka_unit_test(a_signature_goes_as_far_as_the_next_quote),
        cmocka_unit_test(what_only_looks_like_a_clients_words_stays),
        cmocka_unit_test(an_order_with_a_date_survives_just_above_an_attribution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

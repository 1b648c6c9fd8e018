#include "mailer/footer.h"

#include "mailer/particulars.h"
#include "mailer/pattern.h"

#include <string.h>

#define PRODUCT                                                                                      \
    "(iphone|ipad|ipod|android|blackberry|samsung|galaxy|huawei|xiaomi|xperia|pixel|nokia|htc|"      \
    "kindle|outlook|windows|yahoo|gmail|aol|proton|tuta|thunderbird|k-9|fairemail|bluemail|"         \
    "typeapp|spark|mail\\.ru|gmx|web\\.de|mail app|\\w*phone|mobil|móvil|móvel|celular|cellulare|" \
    "tablet|tel[eé]fo|handy|телефон|мобильн|почт|手机|手機|スマートフォン)"

#define SENT                                                                                                                                                                     \
    "(sent|gesendet|envoyé|enviad[oa]|enviat|inviato|verzonden|verstuurd|skicka[td]|sendt|"                                                                                     \
    "lähetetty|wysłan[eo]|odesláno|odoslané|poslano|trimis|küldve|gönderildi|dikirim|được gửi|"                                                                      \
    "отправлено|надіслано|відправлено|изпратено|στάλθηκε|εστάλη|נשלח|أُ?رسلت?|ส่งจาก|发自|从|從|" \
    "來自)"

#define GET                                                                                   \
    "(get|download|obtenir|téléchargez|télécharger|obtener|obter|baixar|scarica|ottieni|" \
    "hämta|skaffa|hent|få|last ned|hanki|pobierz|uzyskaj|získat|скачайте|получить|获取|取得)"

#define WORDS(most) "([^\\s,;]+\\s+){0," #most "}"
#define ANY_ENDING "[^\\s,;]*(\\s+[^\\s,;]+){0,7}"
#define APOLOGY "([,;.]?\\s.{0,12}(excuse|pardon|forgive|sorry|apolog|brevity|typos).*)?"
#define ADVERT(text)                                                                \
    {                                                                               \
        "^[\\s*_(\\[\\x{200f}—-]*(" text ")" APOLOGY "\\s*(<\\S*>?)?[\\s.*_)\\]]*$" \
    }

static struct pattern names_product = {PRODUCT "|^\\W*sent "};

static struct pattern adverts[] = {
    ADVERT(SENT "\\s*" WORDS(6) "[^\\s,;]*" PRODUCT ANY_ENDING),
    ADVERT("sent (from( my)?|with|via|using) (?-i:[A-Z])\\S*( (?-i:[A-Z0-9(<])\\S*| for| app)*"),
    ADVERT("(von|mit|vanaf|diese nachricht wurde) " WORDS(5) PRODUCT ANY_ENDING " " SENT),
    ADVERT("(나의 |내 |az? )?" PRODUCT "\\S*\\s*" WORDS(4) "\\S*(" SENT "|送信|보냄|보냈습니다)"),
    ADVERT(GET " ?" WORDS(1) "(outlook|bluemail|typeapp) " WORDS(2) "(ios|android|mac)"),
    ADVERT("(outlook (f[üo]r|voor|pour|para|per) (ios|android)|(ios|android) ?\\S+ outlook)\\S*"
           "( \\S+)?"),
};

static bool is_advert(const char *line)
{
    if (strnlen(line, LONGEST_CLIENT_LINE) == LONGEST_CLIENT_LINE ||
        !pattern_in(&names_product, line))
        return false;

    for (size_t i = 0; i < G_N_ELEMENTS(adverts); i++)
        if (pattern_in(&adverts[i], line))
            return true;
    return false;
}

static bool is_only_a_link(const char *line)
{
    return g_str_has_prefix(line, "<http") && !strchr(line, ' ');
}

/* A signature runs to the next quote, under which there may be another answer. */
static size_t signature_end(const struct draft *draft, size_t line)
{
    while (draft_is(draft, line, LINE_TYPED) || draft_is(draft, line, LINE_BLANK))
        line++;
    return line;
}

/* Many clients lose the space of "-- ". But two dashes may also part one order from the next. */
static bool opens_signature(const struct draft *draft, size_t line)
{
    static struct pattern labelled = {"^[^:]{1,30}: \\pL"};
    const char *text = draft->lines[line];
    if (!g_str_has_prefix(text, "--") || text[2 + strspn(text + 2, " ")])
        return false;
    if (text[2] == ' ')
        return true;

    size_t next = draft_skip_blanks(draft, line + 1);
    return !draft_is(draft, next, LINE_TYPED) || !pattern_in(&labelled, draft->lines[next]);
}

/* An advert is the last thing in its paragraph, but for its link. */
static size_t advert_end(const struct draft *draft, size_t line)
{
    size_t end = line + 1;
    if (draft_is(draft, end, LINE_TYPED) && is_only_a_link(draft->lines[end]))
        end++;
    return !draft_is(draft, end, LINE_TYPED) && is_advert(draft->lines[line]) ? end : line;
}

void strike_footers(struct draft *draft)
{
    for (size_t line = 0; line < draft->count; line++) {
        if (!draft_is(draft, line, LINE_TYPED))
            continue;

        bool is_signature = opens_signature(draft, line);
        draft_strike(draft, line,
                     is_signature ? signature_end(draft, line) : advert_end(draft, line));
    }
}

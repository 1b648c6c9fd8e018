#include "keys/smime.h"

#include <openssl/cms.h>
#include <openssl/err.h>
#include <openssl/x509v3.h>

typedef STACK_OF(X509) certificates;

static void certificates_free(certificates *list)
{
    sk_X509_free(list);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BIO, BIO_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CMS_ContentInfo, CMS_ContentInfo_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(X509, X509_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(certificates, certificates_free)

static BIO *reader_of(GBytes *bytes)
{
    return BIO_new_mem_buf(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes));
}

static GBytes *written_to(BIO *writer)
{
    char *data = NULL;
    long size = BIO_get_mem_data(writer, &data);

    return g_bytes_new(data, (size_t)size);
}

static X509 *certificate_from(GBytes *der)
{
    g_autoptr(BIO) reader = reader_of(der);

    return d2i_X509_bio(reader, NULL);
}

/* A signature's own bytes will not do, since anybody can turn an ECDSA signature into another. */
static struct digest identity_of(const CMS_SignerInfo *signature, const struct signed_mail *mail)
{
    int index = CMS_signed_get_attr_by_NID(signature, NID_pkcs9_signingTime, -1);
    X509_ATTRIBUTE *time = index < 0 ? NULL : CMS_signed_get_attr(signature, index);
    unsigned char *der = NULL;
    int size = time ? i2d_X509_ATTRIBUTE(time, &der) : 0;
    struct digest parts[] = {
        digest_of(g_bytes_get_data(mail->content, NULL), g_bytes_get_size(mail->content)),
        digest_of(g_bytes_get_data(mail->certificate, NULL), g_bytes_get_size(mail->certificate)),
        digest_of(der, (size_t)MAX(size, 0)),
    };

    OPENSSL_free(der);
    return digest_of(parts, sizeof parts);
}

static struct signed_mail *verified(GBytes *raw)
{
    g_autoptr(BIO) reader = reader_of(raw);
    g_autoptr(BIO) detached = NULL;
    g_autoptr(BIO) content = BIO_new(BIO_s_mem());
    g_autoptr(BIO) certificate = BIO_new(BIO_s_mem());
    g_autoptr(CMS_ContentInfo) cms = SMIME_read_CMS(reader, &detached);

    if (!cms || sk_CMS_SignerInfo_num(CMS_get0_SignerInfos(cms)) != 1 ||
        !CMS_verify(cms, NULL, NULL, detached, content, CMS_NO_SIGNER_CERT_VERIFY))
        return NULL;

    CMS_SignerInfo *signature = sk_CMS_SignerInfo_value(CMS_get0_SignerInfos(cms), 0);
    X509 *signer = NULL;
    CMS_SignerInfo_get0_algs(signature, NULL, &signer, NULL, NULL);
    if (!i2d_X509_bio(certificate, signer))
        return NULL;

    struct signed_mail *mail = g_new(struct signed_mail, 1);
    mail->content = written_to(content);
    mail->certificate = written_to(certificate);
    mail->identity = identity_of(signature, mail);
    return mail;
}

struct signed_mail *smime_verify(GBytes *mail)
{
    struct signed_mail *signed_mail = verified(mail);

    ERR_clear_error();
    return signed_mail;
}

void signed_mail_free(struct signed_mail *mail)
{
    if (!mail)
        return;
    g_bytes_unref(mail->content);
    g_bytes_unref(mail->certificate);
    g_free(mail);
}

bool smime_is_encrypted(GBytes *mail)
{
    g_autoptr(BIO) reader = reader_of(mail);
    g_autoptr(CMS_ContentInfo) cms = SMIME_read_CMS(reader, NULL);
    bool has_recipients = cms && CMS_get0_RecipientInfos(cms);

    ERR_clear_error();
    return has_recipients;
}

/* OpenSSL's own check tells capitals from small letters before the @, and mail clients do not. */
bool smime_certificate_names(GBytes *certificate, const char *address)
{
    g_autoptr(X509) parsed = certificate_from(certificate);
    STACK_OF(OPENSSL_STRING) *names = parsed ? X509_get1_email(parsed) : NULL;
    bool named = false;

    for (int i = 0; i < sk_OPENSSL_STRING_num(names); i++)
        named |= g_ascii_strcasecmp(sk_OPENSSL_STRING_value(names, i), address) == 0;
    X509_email_free(names);
    return named;
}

GBytes *smime_encrypt(const char *entity, GBytes *certificate, GError **error)
{
    g_autoptr(X509) reader = certificate_from(certificate);
    g_autoptr(certificates) readers = sk_X509_new_null();
    g_autoptr(BIO) clear = BIO_new_mem_buf(entity, -1);
    g_autoptr(BIO) sealed = BIO_new(BIO_s_mem());
    g_autoptr(CMS_ContentInfo) cms = NULL;

    if (reader && sk_X509_push(readers, reader))
        cms = CMS_encrypt(readers, clear, EVP_aes_256_cbc(), 0);
    if (cms && i2d_CMS_bio(sealed, cms))
        return written_to(sealed);

    ERR_clear_error();
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                "nothing can be encrypted for a certificate that has no RSA or EC key");
    return NULL;
}

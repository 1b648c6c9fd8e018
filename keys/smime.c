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

static struct signed_mail *verified(GBytes *raw, const char *address)
{
    g_autoptr(BIO) reader = reader_of(raw);
    g_autoptr(BIO) detached = NULL;
    g_autoptr(BIO) content = BIO_new(BIO_s_mem());
    g_autoptr(BIO) certificate = BIO_new(BIO_s_mem());
    g_autoptr(CMS_ContentInfo) cms = SMIME_read_CMS(reader, &detached);

    if (!cms || !CMS_verify(cms, NULL, NULL, detached, content, CMS_NO_SIGNER_CERT_VERIFY))
        return NULL;

    g_autoptr(certificates) signers = CMS_get0_signers(cms);
    if (sk_X509_num(signers) != 1)
        return NULL;

    /* OpenSSL tells capitals from small letters before the @, and mail clients do not. */
    X509 *signer = sk_X509_value(signers, 0);
    STACK_OF(OPENSSL_STRING) *names = X509_get1_email(signer);
    bool named = false;
    for (int i = 0; i < sk_OPENSSL_STRING_num(names); i++)
        named |= g_ascii_strcasecmp(sk_OPENSSL_STRING_value(names, i), address) == 0;
    X509_email_free(names);
    if (!named || !i2d_X509_bio(certificate, signer))
        return NULL;

    struct signed_mail *mail = g_new(struct signed_mail, 1);
    *mail = (struct signed_mail){written_to(content), written_to(certificate)};
    return mail;
}

struct signed_mail *smime_verify(GBytes *mail, const char *address)
{
    struct signed_mail *signed_mail = verified(mail, address);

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

GBytes *smime_encrypt(const char *entity, GBytes *certificate, GError **error)
{
    g_autoptr(BIO) der = reader_of(certificate);
    g_autoptr(X509) reader = d2i_X509_bio(der, NULL);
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
                "nothing can be encrypted for that certificate; it needs an RSA or EC key");
    return NULL;
}

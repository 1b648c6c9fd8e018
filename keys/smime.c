#include "keys/smime.h"

#include "idioms/failure.h"

#include <openssl/cms.h>
#include <openssl/err.h>
#include <openssl/sha.h>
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

/* `detached`, if it is given, is set to the content that stands beside a signature. */
static CMS_ContentInfo *cms_in(GBytes *mail, BIO **detached)
{
    g_autoptr(BIO) reader = g_bytes_get_size(mail) <= MAX_SIGNED_SIZE ? reader_of(mail) : NULL;

    return reader ? SMIME_read_CMS(reader, detached) : NULL;
}

/* CMS_verify takes MD5 too. SHA-1 is let by, since clients that are still in use sign with it. */
static bool has_sound_hash(CMS_SignerInfo *signature)
{
    X509_ALGOR *hash = NULL;

    CMS_SignerInfo_get0_algs(signature, NULL, NULL, &hash, NULL);
    return EVP_MD_get_size(EVP_get_digestbyobj(hash->algorithm)) >= SHA_DIGEST_LENGTH;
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
    g_autoptr(BIO) detached = NULL;
    g_autoptr(BIO) content = BIO_new(BIO_s_mem());
    g_autoptr(BIO) certificate = BIO_new(BIO_s_mem());
    g_autoptr(CMS_ContentInfo) cms = cms_in(raw, &detached);

    if (!cms || sk_CMS_SignerInfo_num(CMS_get0_SignerInfos(cms)) != 1 ||
        !CMS_verify(cms, NULL, NULL, detached, content, CMS_NO_SIGNER_CERT_VERIFY))
        return NULL;

    CMS_SignerInfo *signature = sk_CMS_SignerInfo_value(CMS_get0_SignerInfos(cms), 0);
    X509 *signer = NULL;
    CMS_SignerInfo_get0_algs(signature, NULL, &signer, NULL, NULL);
    if (!has_sound_hash(signature) || !i2d_X509_bio(certificate, signer))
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
    g_autoptr(CMS_ContentInfo) cms = cms_in(mail, NULL);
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

static void refuse_certificate(const char *why, GError **error)
{
    ERR_clear_error();
    FAIL(error, "%s", why);
}

bool smime_check_strength(GBytes *certificate, GError **error)
{
    enum { BITS_OF_RSA_2048 = 112 };
    g_autoptr(X509) parsed = certificate_from(certificate);

    if (parsed && EVP_PKEY_get_security_bits(X509_get0_pubkey(parsed)) >= BITS_OF_RSA_2048)
        return true;
    refuse_certificate("the certificate's key is weaker than RSA of 2,048 bits", error);
    return false;
}

/* CMS_encrypt does not look, and a client will not decrypt with a key that is only for signing. */
static bool is_only_for_signing(X509 *certificate)
{
    return !(X509_get_key_usage(certificate) & (KU_KEY_ENCIPHERMENT | KU_KEY_AGREEMENT));
}

GBytes *smime_encrypt(const char *entity, GBytes *certificate, GError **error)
{
    g_autoptr(X509) reader = certificate_from(certificate);
    g_autoptr(certificates) readers = sk_X509_new_null();
    g_autoptr(BIO) clear = BIO_new_mem_buf(entity, -1);
    g_autoptr(BIO) sealed = BIO_new(BIO_s_mem());
    g_autoptr(CMS_ContentInfo) cms = NULL;

    if (reader && is_only_for_signing(reader)) {
        refuse_certificate("nothing can be encrypted for a certificate that is only for signing",
                           error);
        return NULL;
    }
    if (reader && sk_X509_push(readers, reader))
        cms = CMS_encrypt(readers, clear, EVP_aes_256_cbc(), 0);
    if (cms && i2d_CMS_bio(sealed, cms))
        return written_to(sealed);

    refuse_certificate("nothing can be encrypted for a certificate that has no RSA or EC key",
                       error);
    return NULL;
}

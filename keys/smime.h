/*
 * S/MIME, for the players who want it. No authority is asked to vouch for a certificate: a player
 * vouches for their own, by confirming it from their address, and it is pinned from then on. So it
 * does not matter who issued it, or that it expires in the middle of a campaign.
 */
#pragma once

#include "idioms/owned.h"
#include "keys/digest.h"

#include <stdbool.h>

/* OpenSSL takes a second over each few megabytes of certificates, so a larger mail is unsigned. */
enum { MAX_SIGNED_SIZE = 4 << 20 };

struct signed_mail {
    GBytes *content;        /* the MIME entity that was signed */
    GBytes *certificate;    /* the signer's, in DER */
    struct digest identity; /* of those two and the time of signing, which no replay can vary */
};

/* NULL unless the whole mail bears one good signature, by SHA-1 or better. */
struct signed_mail *smime_verify(GBytes *mail);
void signed_mail_free(struct signed_mail *mail);
DEFINE_OWNED(signed_mail, signed_mail_free)

bool smime_is_encrypted(GBytes *mail);
bool smime_certificate_names(GBytes *certificate, const char *address);

/* Fails if its key is weaker than RFC 8551 allows, which is RSA of 2,048 bits. */
bool smime_check_strength(GBytes *certificate, GError **error);

/* A MIME entity as CMS enveloped data in DER, under AES-256, if the certificate allows that. */
GBytes *smime_encrypt(const char *entity, GBytes *certificate, GError **error);

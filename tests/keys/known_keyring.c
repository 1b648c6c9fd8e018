#include "tests/keys/known_keyring.h"

#include "tests/formats/assertions.h"

#include <glib/gstdio.h>

struct keyring *keyring_from_text(const char *text, int mode, GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("pennypost-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "master.key", NULL);

    assert_true(g_file_set_contents(path, text, -1, NULL));
    assert_int_equal(g_chmod(path, (mode_t)mode), 0);

    struct keyring *keyring = keyring_load(path, error);
    g_unlink(path);
    g_rmdir(folder);
    return keyring;
}

struct keyring *known_keyring(void)
{
    return keyring_from_text(KNOWN_SECRET "\n", 0600, NULL);
}

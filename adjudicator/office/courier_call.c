#include "office/courier_call.h"

#include <sys/wait.h>
#include <sysexits.h>

static char *courier_path(void)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = self ? g_path_get_dirname(self) : NULL;

    return folder ? g_build_filename(folder, "pennypost-courier", NULL)
                  : g_strdup("pennypost-courier");
}

enum courier_result call_courier(const struct shift *shift, const char *job, char **said)
{
    g_autofree char *program = courier_path();
    g_autofree char *now = g_strdup_printf("%" G_GINT64_FORMAT, shift->now);
    const char *arguments[] = {program, job, "--office", shift->office->folder, "--now", now, NULL};
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;

    if (!g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                      &errors, &status, &error)) {
        *said = g_strdup(error->message);
        return COURIER_NEEDS_HOST;
    }

    g_autofree char *all = g_strconcat(output, errors, NULL);
    *said = g_strstrip(g_utf8_make_valid(all, -1));
    if (!WIFEXITED(status) || WEXITSTATUS(status) == EX_TEMPFAIL)
        return COURIER_DELAYED;
    return WEXITSTATUS(status) == EX_OK ? COURIER_DONE : COURIER_NEEDS_HOST;
}

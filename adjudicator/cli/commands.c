#include "cli/commands.h"

#include "formats/spelling.h"

#include <string.h>

/* clang-format off */
static const struct subcommand *const plain_subcommands[] = {
    &play_subcommand, &init_subcommand, &new_subcommand, &adjudicate_subcommand,
    &check_subcommand, &show_subcommand, &verify_subcommand, &audit_subcommand,
    &simulate_subcommand, &pack_show_subcommand, &pack_check_subcommand, &extract_subcommand,
    &receive_subcommand, &run_subcommand, &list_subcommand, &export_subcommand,
    &import_subcommand, &queue_subcommand, &log_subcommand, &resend_subcommand,
    &forget_certificate_subcommand, &backup_subcommand, &restore_subcommand, &doctor_subcommand,
    &complete_subcommand, NULL,
};
/* clang-format on */

static const struct subcommand *const *const families[] = {
    plain_subcommands, league_subcommands, campaign_subcommands, organiser_subcommands};

const struct subcommand *subcommand_at(int index)
{
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        for (const struct subcommand *const *each = families[i]; *each; each++)
            if (index-- == 0)
                return *each;
    return NULL;
}

const struct subcommand *subcommand_named(const char *name)
{
    const struct subcommand *each;

    for (int i = 0; (each = subcommand_at(i)); i++)
        if (g_str_equal(each->name, name))
            break;
    return each;
}

char *subcommand_hint(const char *word)
{
    g_autoptr(GPtrArray) first_words = g_ptr_array_new_with_free_func(g_free);
    struct hint hint = {.typed = word};
    const struct subcommand *each;

    for (int i = 0; (each = subcommand_at(i)); i++) {
        char *first = g_strndup(each->name, strcspn(each->name, " "));

        g_ptr_array_add(first_words, first);
        hint_consider(&hint, first);
    }
    return hint_text(&hint);
}

char *subcommands_listed(const char *prefix)
{
    GString *lines = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        const char *gap = lines->len ? "\n" : "";

        for (const struct subcommand *const *each = families[i]; *each; each++) {
            if (g_str_has_prefix((*each)->name, prefix)) {
                g_string_append_printf(lines, "%s  %-20s%s\n", gap, (*each)->name,
                                       (*each)->summary);
                gap = "";
            }
        }
    }
    return g_string_free(lines, FALSE);
}

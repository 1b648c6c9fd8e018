/* What reading a reply costs, for mail of several shapes at two sizes. */
#include "mailer/incoming.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEGABYTE = 1000000, WIDE = 500 };

#define LETTER                                                                     \
    "Give orders for Honk (5 actions) by Thu 21 Jan, 18:00 GMT. For instance:\n\n" \
    "Honk: attack Jack\n\nROUND 2\nJack ran from j3 to h7, and Honk turned to face him.\n\n"

#define PLAIN "Content-Type: text/plain\n\n"
#define HTML "Content-Type: text/html\n\n"

/* A mail has a part for each megabyte: its head, and then its filling again and again. */
struct shape {
    const char *name, *head, *filling;
};

static GBytes *mail_of(const struct shape *shape, int megabytes)
{
    GString *mail =
        g_string_new("From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n");
    for (int part = 1; part <= megabytes; part++) {
        g_string_append_printf(mail, "\n--b\n%s", shape->head);
        while (mail->len < (size_t)part * MEGABYTE)
            g_string_append(mail, shape->filling);
    }
    return g_string_free_to_bytes(mail);
}

static void fill_to(GString *mail, size_t size, const char *filling)
{
    while (mail->len < size)
        g_string_append(mail, filling);
}

static void add_part(GString *mail, const char *head, size_t size, const char *filling)
{
    g_string_append_printf(mail, "\n--b30\n%s", head);
    fill_to(mail, mail->len + size, filling);
}

/* Just within the limits on size, headers, depth, parts, dashes, text and HTML, all at once. */
static GBytes *worst_mail(const struct shape *page, int megabytes)
{
    GString *mail = g_string_new("From: a@example.org\n");

    fill_to(mail, MEGABYTE / 8, "To: a@b, a@b, a@b, a@b, a@b, a@b, a@b, a@b, a@b, a@b, a@b\n");
    fill_to(mail, MEGABYTE, "a:\n");
    for (int depth = 0; depth < 30; depth++)
        g_string_append_printf(mail, "Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n",
                               depth + 1, depth + 1);
    add_part(mail, PLAIN, MEGABYTE, "Ann <a@b.c> 2027 x\n");
    for (int part = 0; part < 950; part++)
        add_part(mail, "Content-Type: image/png\n\n", 1000, "--x\n");
    for (int part = 0; part < 2; part++)
        add_part(mail, page->head, (size_t)4 * MEGABYTE, page->filling);
    add_part(mail, "Content-Type: text/plain; format=flowed\n\n", 0, "");
    fill_to(mail, (size_t)megabytes * MEGABYTE, "\n\n\n\n");
    return g_string_free_to_bytes(mail);
}

typedef GBytes *writer(const struct shape *shape, int megabytes);

static bool is_read(writer *write, const struct shape *shape, int megabytes)
{
    g_autoptr(GPtrArray) sent = g_ptr_array_new();
    g_ptr_array_add(sent, "Your move\n\n" LETTER);

    g_autoptr(GBytes) raw = write(shape, megabytes);
    OWNED(incoming) mail = incoming_read(raw, NULL);
    g_autofree char *text = incoming_typed_text(mail, sent, NULL);
    return text && !mail->trouble;
}

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* Each run is a process, so that its peak memory is its own. */
static void measure(writer *write, const struct shape *shape, int megabytes)
{
    pid_t child = fork();
    if (child == 0)
        _exit(is_read(write, shape, megabytes) ? EXIT_SUCCESS : EXIT_FAILURE);

    struct rusage usage;
    int status = 0;
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status))
        abort();
    printf("  %6.0f ms %4.0f MB %-7s", milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
           (double)usage.ru_maxrss * 1024 / MEGABYTE,
           WEXITSTATUS(status) == EXIT_SUCCESS ? "" : "refused");
}

static char *wide(const char *before, const char *text, const char *after)
{
    GString *out = g_string_new(before);
    for (int i = 0; i < WIDE; i++)
        g_string_append(out, text);
    return g_string_free(g_string_append(out, after), FALSE);
}

int main(void)
{
    g_autofree char *deep = wide(HTML, "<div>", "");
    g_autofree char *crowded_tag = wide("<p", " a=1 id=1", ">x");
    g_autofree char *groups = wide("To: ", "a:a:a:a:a:a:a:a:a:a:a:a:a:a:a:", "\n");
    const struct shape shapes[] = {
        {"an attached picture", "Content-Type: image/png\n\n", "iVBORw0KGgoAAAANSUhEUgAA\n"},
        {"a marked quote", PLAIN, "> Jack ran from j3 to h7, and Honk turned to face him.\n"},
        {"our letter, unmarked", PLAIN, LETTER},
        {"typed orders", PLAIN, "Ticklenott: fire at Piotr or move toward Jack\n"},
        {"HTML", HTML, "<div style=\"margin:0\"><b>Honk</b> turned to face&nbsp;him.</div>\n"},
        {"one long line", PLAIN, "Honk attack Jack "},
        {"lines of one letter", PLAIN, "a\n"},
        {"near-attributions", PLAIN, "Ann <a@b.c> 2027 x\n"},
        {"tags of 1,000 attributes", HTML, crowded_tag},
        {"stray end tags, 500 deep", deep, "</b>"},
        {"nested address groups", "Content-Type: message/rfc822\n\n", groups},
        {"a flood of addresses", "Content-Type: message/rfc822\n\n", "To: a@b\n"},
        {"a flood of parts", "\n", "--b\n\n"},
    };

    printf("extract: CPU time and peak memory, for a mail of 1 MB and one of 10 MB\n");
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        printf("  %-26s", shapes[i].name);
        measure(mail_of, &shapes[i], 1);
        measure(mail_of, &shapes[i], 10);
        printf("\n");
    }

    g_autofree char *hidden = wide(HTML "<title>", "<b>", "");
    const struct shape page = {"every limit at once, 67 MB", hidden, "<i></u>&diams;</i>"};
    printf("  %-26s", page.name);
    measure(worst_mail, &page, MAX_MAIL_SIZE / MEGABYTE);
    printf("\n");
    return EXIT_SUCCESS;
}

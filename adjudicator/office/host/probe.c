#include "office/host/probe.h"

#include "mailer/address.h"
#include "office/post/letters.h"

struct probe probe_write(struct shift *shift, bool to_plus_address)
{
    const char *own = shift->office->address;
    const char *domain = address_domain(own);
    struct game_id id = game_id_at_random();
    struct probe probe = {.token = {game_tag_of(&id)}};
    g_autofree char *token = token_text(shift->office->keyring, &probe.token);
    OWNED(report) report = report_new(g_strdup("A test of the umpire's mail"));

    g_snprintf(probe.address, sizeof probe.address, "%.*s%s%s@%s", (int)(domain - 1 - own), own,
               to_plus_address ? "+" : "", to_plus_address ? token : "", domain);
    story_paragraph(report->story, "\"pennypost doctor\" sent this to see whether it comes back.");
    write_under_token(shift, probe.address, token, report);
    CHANGE(shift->store, "INSERT INTO probes VALUES (?)", STRUCT(probe.token.game));
    return probe;
}

bool probe_is_out(struct shift *shift, const struct probe *probe)
{
    static const char query[] = "SELECT 1 FROM probes WHERE tag = ?";

    return SELECTS_ANY(shift->store, query, STRUCT(probe->token.game));
}

void probe_end(struct shift *shift, const struct reply_token *token)
{
    CHANGE(shift->store, "DELETE FROM probes WHERE tag = ?", STRUCT(token->game));
}

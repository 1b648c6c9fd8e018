#include "tests/rules/smog/sparring.h"

#include "rules/smog/smog.h"
#include "umpire/clerk.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

struct play *sparring_start(int seed)
{
    static const void *pack;
    if (!pack)
        pack = pack_from_yaml(&smog_rules.pack, "house.yaml", smog_rules.house_pack,
                              strlen(smog_rules.house_pack), NULL);
    assert_non_null(pack);

    g_autofree char *text = g_strdup_printf("%d", seed);
    struct seed luck = seed_from_text(text);
    return play_start(&smog_rules, pack, 0, 2, &luck);
}

static seat_id waited_for(const struct play *play)
{
    return play_question(play, 1) ? 1 : 2;
}

struct play *sparring_seen(const struct play *play)
{
    return play_as_seen(play, waited_for(play));
}

static void suggest_reactions(const struct view *view, GArray *commands)
{
    const int verbs[] = {
        VERB(riposte),   VERB(parry),
        VERB(fire_back), VERB(counter_attack),
        VERB(enrage),    VERB(dodge),
        VERB(ambush),    VERB(counterspell),
        VERB(resist),    smog_decisions[view->asked.decision.kind].idle,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        struct command command = {.figure = view->asked.figure, .record.kind = verbs[i]};
        g_array_append_val(commands, command);
    }
}

struct command sparring_choice(const struct play *play)
{
    OWNED(play) seen = sparring_seen(play);
    const struct view *view = &seen->view;
    int decision = view->asked.decision.kind;
    g_autoptr(GArray) commands = g_array_new(false, false, sizeof(struct command));

    struct command suggested;

    if (smog_decisions[decision].nature != TURN && smog_decisions[decision].nature != OPTION)
        suggest_reactions(view, commands);
    else if (suggested_command(view, play, &suggested))
        return suggested;

    for (guint i = 0; i < commands->len; i++) {
        struct command command = g_array_index(commands, struct command, i);
        const struct verb *verb = &smog_verbs[command.record.kind];
        if ((verb->answers & BIT(decision)) &&
            verb->settle(&(struct choice){view}, &command, &(struct refusal){0}))
            return command;
    }
    fail_msg("nothing answers %s", smog_decisions[decision].kind.name);
    return (struct command){0};
}

void sparring_step(struct play *play)
{
    struct command command = sparring_choice(play);
    play_answer(play, waited_for(play), &command);
}

void sparring_deploy(struct play *play)
{
    while (play->view.round == 0)
        sparring_step(play);
}

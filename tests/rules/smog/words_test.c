#include "board/scene.h"
#include "report/text.h"
#include "rules/smog/refusals.h"
#include "rules/smog/smog.h"
#include "rules/smog/words/words.h"
#include "tests/rules/smog/sparring.h"
#include "umpire/adjudicate.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define HAPPENED(tag, ...) RECORD(EVENT(tag), tag, __VA_ARGS__)
#define TOLD(viewer, events) told(viewer, events, G_N_ELEMENTS(events))

static struct play *deployed_game(int viewer)
{
    OWNED(play) play = sparring_start(1);
    sparring_deploy(play);
    return play_as_seen(play, viewer);
}

static char *text_of(const struct story *story)
{
    char *text = g_strchomp(story_to_text(story));
    assert_null(strstr(text, "\n >"));
    assert_null(strstr(text, "(null)"));
    return text;
}

static char *narrated(const struct view *view, const struct record *events, size_t count)
{
    OWNED(story) story = story_new();
    smog_words.narrate(view, events, count, story);
    return text_of(story);
}

static char *told(int viewer, const struct record *events, size_t count)
{
    OWNED(play) play = deployed_game(viewer);
    return narrated(&play->view, events, count);
}

static char *written(void (*write)(const struct view *, struct story *), const struct view *view)
{
    OWNED(story) story = story_new();
    write(view, story);
    return text_of(story);
}

static void assert_says(const char *text, const char *words)
{
    if (!strstr(text, words))
        fail_msg("\"%s\" is not in:\n%s", words, text);
}

static card_id card(const char *name)
{
    OWNED(play) play = sparring_start(1);
    for (card_id id = 1; id <= MAX_CARDS; id++)
        if (strcmp(smog_card(&play->view, id)->name, name) == 0)
            return id;
    fail_msg("no card is called %s", name);
    return NO_CARD;
}

static struct record step(figure_id who, const char *from, const char *to)
{
    return HAPPENED(stepped, .who = who, .from = square_named(from), .to = square_named(to));
}

static void a_chain_is_numbered_as_struck_and_settled_from_the_last(void **state G_GNUC_UNUSED)
{
    const struct record events[] = {
        HAPPENED(struck, 1, JACK, HONK, OPENING_BLOW, STRAIGHT,
                 card("Straight Attack / Low Parry")),
        HAPPENED(struck, 2, HONK, JACK, COUNTER_BLOW, HIGH,
                 card("Straight Attack / High Counter-attack")),
        HAPPENED(struck, 3, JACK, HONK, COUNTER_BLOW, LOW,
                 card("High Attack / Low Counter-attack")),
        HAPPENED(parried, 4, 3, HONK, LOW, card("Low Attack / Low Riposte"), .riposte = true),
        HAPPENED(wounded, JACK, HONK, .blow = 2, .before = 9, .power = 3, .after = 6),
        HAPPENED(stopped, .blow = 1, .by_blow = 2),
        HAPPENED(struck, 5, HONK, JACK, RIPOSTE_BLOW, LOW, card("Low Attack / Low Riposte")),
        HAPPENED(enraged, 6, 5, JACK, card("High Attack / High Enraged Riposte")),
        HAPPENED(wounded, JACK, HONK, .blow = 5, .before = 6, .power = 3, .after = 3),
        HAPPENED(struck, 7, JACK, HONK, ENRAGED_BLOW, HIGH,
                 card("High Attack / High Enraged Riposte")),
        HAPPENED(wounded, HONK, JACK, .blow = 7, .before = 9, .power = 4, .bonus = 1, .after = 4),
    };
    g_autofree char *text = TOLD(1, events);

    assert_string_equal(
        text, "ROUND 1, CONTINUED\n"
              "1. Jack attacked Honk straight. (stopped)\n"
              "2. Honk counter-attacked high. (3 damage)\n"
              "3. Jack counter-attacked low. (parried)\n"
              "4. Honk parried low, with a riposte to come.\n"
              "With blow 3 parried, blow 2 landed and stopped blow 1: Jack 9 - 3 = 6 life.\n"
              "5. Honk's riposte came in low. (3 damage)\n"
              "6. Jack dropped his guard, with an enraged riposte to come.\n"
              "Blow 5 landed: Jack 6 - 3 = 3 life.\n"
              "7. Jack's enraged riposte came in high. (5 damage)\n"
              "Blow 7 landed: Honk 9 - (4 + 1) = 4 life.\n"
              "(You spent: Straight Attack / High Counter-attack; Low Attack / Low Riposte)\n"
              "(Seat 2 spent: Straight Attack / Low Parry; High Attack / Low Counter-attack; "
              "High Attack / High Enraged Riposte)");
}

static void the_arithmetic_is_true_when_a_wound_is_absorbed_or_too_deep(void **state G_GNUC_UNUSED)
{
    const struct record events[] = {
        HAPPENED(wounded, HONK, .before = 9, .power = 4, .absorbed = 1, .after = 6),
        HAPPENED(healed, HONK, BY_HEALING, .before = 8, .amount = 3, .after = 9),
        HAPPENED(wounded, JACK, .before = 2, .power = 3, .after = 0),
    };
    g_autofree char *text = TOLD(1, events);

    assert_says(text, "Honk 9 - (4 - 1 absorbed) = 6 life");
    assert_says(text, "Honk 8 + 3, up to the full 9 life");
    assert_says(text, "Jack 2 - 3 left no life");
}

static void the_hunted_takes_one_damage_or_is_lamed(void **state G_GNUC_UNUSED)
{
    const struct record events[] = {
        HAPPENED(struck, 1, JACK, HONK, OPENING_BLOW, LOW),
        HAPPENED(wounded, HONK, JACK, .blow = 1, .before = 2, .power = 1, .after = 1, .uncut = 4),
        HAPPENED(struck, 1, PIOTR, HONK, OPENING_BLOW, HIGH),
        HAPPENED(lamed, HONK, PIOTR, .blow = 1, .actions = 4),
    };
    g_autofree char *text = TOLD(1, events);

    assert_says(text, "1. Jack attacked Honk low. (1 damage)\n"
                      "Blow 1 landed: Honk 2 - 1 = 1 life, as the hunted takes only 1 of the 4.\n"
                      "1. Piotr attacked Honk high. (lamed)\n");
}

static void steps_are_one_walk_and_a_shot_shows_its_range(void **state G_GNUC_UNUSED)
{
    const struct record events[] = {
        step(PIOTR, "j3", "j4"),
        HAPPENED(activated, TICKLENOTT, 5),
        step(TICKLENOTT, "i10", "i9"),
        step(TICKLENOTT, "i9", "i8"),
        step(TICKLENOTT, "i8", "j8"),
        step(TICKLENOTT, "j8", "j7"),
        HAPPENED(fired, TICKLENOTT, PIOTR, card("Fire, range 5 / Dodge"), .distance = 3,
                 .range = 5),
        HAPPENED(wounded, PIOTR, TICKLENOTT, BY_SHOT, .before = 6, .power = 3, .after = 3),
        HAPPENED(marked, {.on = PIOTR, .corrosion = true, .strength = 1}),
    };
    g_autofree char *text = TOLD(1, events);

    assert_says(text, " from i10 through Gunthorpe Passage into the bell foundry at j7. She fired "
                      "through a window at Piotr (distance 3, range 5).");
    assert_says(text, "Piotr 6 - 3 = 3 life, and corroding.");
}

static void assert_gist(int viewer, const struct record *events, size_t count, const char *wanted)
{
    OWNED(play) play = deployed_game(viewer);
    struct figure *figures = ((struct smog *)play->state)->figures;
    g_autoptr(GString) gist = g_string_new(NULL);

    figures[HONK - 1].life = 4;
    figures[JACK - 1].life = 3;
    smog_words.gist(&play->view, events, count, gist);
    assert_string_equal(gist->str, wanted);
}

static void the_gist_is_the_gravest_news(void **state G_GNUC_UNUSED)
{
    const struct record events[] = {
        HAPPENED(deployed, JACK),
        step(JACK, "j3", "j4"),
        step(PIOTR, "k3", "k4"),
        HAPPENED(struck, 1, JACK, HONK),
        HAPPENED(wounded, HONK, JACK, .before = 9, .power = 5, .after = 4),
        HAPPENED(wounded, JACK, HONK, .before = 6, .power = 3, .after = 3),
        HAPPENED(wounded, PIOTR, TICKLENOTT, BY_SHOT, .before = 3, .power = 3, .after = 0),
        HAPPENED(fell, PIOTR),
        HAPPENED(fell, JACK),
    };

    assert_gist(1, events, 0, "");
    assert_gist(1, events, 1, "Jack has come out of the fog.");
    assert_gist(1, events, 3, "Jack and Piotr have moved.");
    assert_gist(1, events, 4, "Jack is attacking Honk.");
    assert_gist(1, events, 5, "Jack wounded Honk, who has 4 life left.");
    assert_gist(1, events, 6, "Honk and Jack are both hurt: Honk has 4 life, and Jack has 3.");
    assert_gist(1, events, 8, "Ticklenott has killed Piotr.");
    assert_gist(1, events, 9, "Piotr and Jack have fallen.");
}

static void only_the_drawer_is_told_which_cards_were_drawn(void **state G_GNUC_UNUSED)
{
    const struct record events[] = {
        HAPPENED(round_began, 2),
        HAPPENED(drew, .seat = 1, .cause = FOR_RENEWAL, .mix = {.combat = 1, .marksmanship = 1},
                 .card_count = 2,
                 .cards = {card("High Attack / Low Parry"), card("Fire, range 4 / Dodge")}),
    };
    g_autofree char *own = TOLD(1, events);
    g_autofree char *rival = TOLD(2, events);
    g_autofree char *public = TOLD(THE_PUBLIC, events);

    assert_string_equal(
        own, "ROUND 2\nYou drew 2 cards: High Attack / Low Parry; Fire, range 4 / Dodge.");
    assert_string_equal(rival, "ROUND 2\nSeat 1 drew 1 combat card and 1 marksmanship card.");
    assert_string_equal(public, rival);
}

/* Any value that a game file could hold, whether or not it makes sense. */
static void scramble(const struct shape *shape, void *data, GRand *dice)
{
    for (const struct field *field = shape->fields; field->name; field++) {
        if (field->plurality == COUNTED_LIST)
            *(int *)((char *)data + field->count_offset) =
                g_rand_int_range(dice, 0, field->capacity + 1);

        int most = field->domain ? field->domain->most : field->most ? field->most : MAX_NUMBER;
        for (int i = 0; i < field_count(field, data); i++) {
            void *element = field_element(field, data, i);
            if (field->storage == STORED_STRUCT)
                scramble(field->shape, element, dice);
            else if (field->storage == STORED_BOOL)
                *(bool *)element = g_rand_boolean(dice);
            else if (field->storage == STORED_INT)
                *(int *)element =
                    g_rand_int_range(dice, 0, 1 + (g_rand_boolean(dice) ? most : MIN(most, 4)));
        }
    }
}

static struct record scrambled(int kind, const struct shape *shape, GRand *dice)
{
    struct record record = {.kind = kind};
    scramble(shape, record.body, dice);
    return record;
}

static void every_event_has_words_but_those_that_only_part_passages(void **state G_GNUC_UNUSED)
{
    OWNED(play) play = deployed_game(1);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);

    for (int kind = 0; smog_events[kind].name; kind++) {
        bool has_words = false;
        for (int i = 0; i < 100; i++) {
            struct record event = scrambled(kind, smog_events[kind].shape, dice);
            g_autofree char *text = narrated(&play->view, &event, 1);
            has_words |= strpbrk(text, ".!") || kind == EVENT(round_began);
        }
        if (has_words == (kind == EVENT(activated) || kind == EVENT(round_ended)))
            fail_msg("%s has %s", smog_events[kind].name, has_words ? "words" : "no words");
    }
}

static void nonsense_that_is_in_range_is_told_without_harm(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    for (int i = 0; i < 300; i++) {
        OWNED(play) play = deployed_game(i % 3);
        struct record events[60];
        for (size_t j = 0; j < G_N_ELEMENTS(events); j++) {
            int kind = g_rand_int_range(dice, 0, EVENT(won) + 1);
            events[j] = scrambled(kind, smog_events[kind].shape, dice);
        }
        scramble(&smog_state_shape, play->state, dice);

        g_autofree char *story = narrated(&play->view, events, G_N_ELEMENTS(events));
        g_autofree char *position = written(smog_words.describe, &play->view);
        g_autofree char *introduction = written(smog_words.introduce, &play->view);
        g_autoptr(GString) gist = g_string_new(NULL);
        smog_words.gist(&play->view, events, G_N_ELEMENTS(events), gist);
        assert_true(*story && g_utf8_validate(position, -1, NULL) && *introduction);
    }
}

static GArray *events_of_a_whole_game(struct play *play)
{
    while (!play->view.over)
        sparring_step(play);

    GArray *events = g_array_new(false, false, sizeof(struct record));
    for (guint i = 0; i < play->events->len; i++)
        g_array_append_val(events, g_array_index(play->events, struct event, i).record);
    return events;
}

static void a_story_cut_anywhere_still_names_every_card_spent(void **state G_GNUC_UNUSED)
{
    for (int seed = 1; seed <= 10; seed++) {
        OWNED(play) play = sparring_start(seed);
        g_autoptr(GArray) events = events_of_a_whole_game(play);
        OWNED(play) seen = play_as_seen(play, THE_PUBLIC);
        const struct record *first = &g_array_index(events, struct record, 0);

        for (guint cut = 0; cut <= events->len; cut++) {
            g_autofree char *before = narrated(&seen->view, first, cut);
            g_autofree char *after = narrated(&seen->view, first + cut, events->len - cut);
            g_autofree char *both = g_strconcat(before, after, NULL);

            FOR_EACH_DECK (deck) {
                const struct pile *pile = smog_pile(&seen->view, deck);
                for (int i = 0; i < pile->discard_count; i++)
                    assert_says(both, smog_card(&seen->view, pile->discards[i])->name);
            }
        }
    }
}

static char *explained(struct refusal refusal)
{
    OWNED(play) play = deployed_game(1);
    GString *text = g_string_new(NULL);
    smog_words.explain(&play->view, &refusal, text);
    return g_string_free(text, false);
}

static void every_refusal_has_an_explanation_of_its_own(void **state G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int reason = 0; reason <= REFUSED_TOO_MANY; reason++) {
        char *text = explained((struct refusal){reason, .who = HONK, .whom = JACK, .place = 1,
                                                .thing = 1, .need = 3, .have = 2});
        assert_true(g_str_has_suffix(text, "."));
        if (!g_hash_table_add(seen, text))
            fail_msg("reason %d has the words of another: %s", reason, text);
    }
}

static void a_walk_too_long_is_answered_with_an_order_to_paste(void **state G_GNUC_UNUSED)
{
    g_autofree char *text = explained((struct refusal){
        REFUSED_TOO_FAR, .who = HONK, .place = square_named("f4"), .need = 7, .have = 5});
    assert_string_equal(text,
                        "f4 is 7 steps away, and Honk has 5 actions. Try \"move toward f4\".");
}

static void every_decision_is_asked_with_an_answer_to_copy(void **state G_GNUC_UNUSED)
{
    OWNED(play) play = deployed_game(1);
    for (int kind = 0; kind <= DECISION(draw); kind++) {
        play->view.asked = (struct question){1, HONK, {.kind = kind}};
        g_autoptr(GString) occasion = g_string_new(NULL);
        OWNED(story) story = story_new();

        smog_words.occasion(&play->view, occasion);
        smog_words.request(&play->view, story);
        assert_true(occasion->len > 0);
        assert_true(story->blocks->len >= 2);
        assert_int_equal(g_array_index(story->blocks, struct block, 1).type, BLOCK_ORDERS);
        assert_true(g_array_index(story->blocks, struct block, 1).text->len > 0);
    }
}

static void send_orders(struct game *game, seat_id seat, const char *orders)
{
    g_autoptr(GError) error = NULL;
    if (!adjudicate(game, seat, orders, strlen(orders), &(struct receipt){0}, &error))
        fail_msg("%s\nwas refused: %s", orders, error->message);
}

/* A turn's lines are all sent; a reaction's are alternatives, so only the first is. */
static void paste_the_request(struct game *game)
{
    seat_id seat = play_question(game->play, 1) ? 1 : 2;
    OWNED(outlook) outlook = outlook_of(game, seat);
    OWNED(story) story = story_new();
    smog_words.request(&outlook->play->view, story);

    char *orders = g_array_index(story->blocks, struct block, 1).text->str;
    if (smog_decisions[outlook->play->view.asked.decision.kind].nature >= REACTION)
        orders[strcspn(orders, "\n")] = '\0';
    send_orders(game, seat, orders);
}

static void pasting_what_is_requested_plays_a_game_to_its_end(void **state G_GNUC_UNUSED)
{
    const char *ask_me = "standing orders\n"
                         "when anyone is about to be hurt: ask me\n"
                         "when an enemy moves: ask me\n"
                         "when anyone has been ambushed: ask me\n"
                         "when anyone may turn: ask me\n"
                         "when anyone may act again: ask me\n"
                         "when anyone must follow up: ask me\n"
                         "when I may discard: ask me\n"
                         "when I must discard: ask me\n"
                         "when I draw: ask me\n";

    for (char seed[] = "a"; seed[0] <= 'j'; seed[0]++) {
        const char *players[] = {"one@example.org", "two@example.org"};
        struct game_terms terms = {&smog_rules, .seed = seed, .player_count = 2,
                                   .players = players};
        OWNED(game) game = game_start(&terms, NULL);
        send_orders(game, 1, ask_me);
        send_orders(game, 2, ask_me);

        for (int mails = 0; !game->play->view.over; mails++) {
            assert_true(mails < 500);
            paste_the_request(game);
        }
    }
}

static void a_turn_says_who_may_act_and_that_the_rest_is_a_plan(void **state G_GNUC_UNUSED)
{
    OWNED(play) play = deployed_game(1);
    g_autofree char *text = written(smog_words.request, &play->view);

    assert_says(text, "Ticklenott (5 actions) or Honk (5 actions)");
    assert_says(text, "as a plan");
}

static void the_goal_names_the_figures_that_must_die(void **state G_GNUC_UNUSED)
{
    OWNED(play) play = deployed_game(1);
    g_autofree char *at_first = written(smog_words.describe, &play->view);
    assert_says(at_first, "To win, you must kill Jack.\nTo win, seat 2 must kill Honk.");

    ((struct smog *)play->state)->figures[JACK - 1].fallen = true;
    g_autofree char *later = written(smog_words.describe, &play->view);
    assert_says(later, "Their Jack has fallen.");
    assert_says(later, "You can claim the game when this round ends.");
}

static void a_seat_reads_its_hand_and_the_public_only_counts(void **state G_GNUC_UNUSED)
{
    OWNED(play) own = deployed_game(1);
    OWNED(play) public = deployed_game(THE_PUBLIC);
    g_autofree char *own_text = written(smog_words.describe, &own->view);
    g_autofree char *public_text = written(smog_words.describe, &public->view);

    const struct league *league = smog_league(&own->view, 1);
    assert_int_equal(league->hand_count, 6);
    for (int i = 0; i < league->hand_count; i++)
        assert_says(own_text, smog_card(&own->view, league->hand[i])->name);
    assert_says(public_text, "Seat 1 holds ");
    assert_null(strstr(public_text, " / "));
}

static void figures_with_one_initial_have_different_letters(void **state G_GNUC_UNUSED)
{
    OWNED(play) play = deployed_game(1);
    struct figure *piotr = &((struct smog *)play->state)->figures[PIOTR - 1];
    g_strlcpy(piotr->name, "Hyde", sizeof piotr->name);

    struct scene scene;
    smog_words.scene(&play->view, NULL, 0, &scene);
    assert_int_equal(scene.token_count, 4);
    for (int i = 0; i < scene.token_count; i++)
        assert_int_equal(scene.tokens[i].letter, "THJY"[i]);
}

static void the_first_map_marks_four_borders_without_their_corners(void **state G_GNUC_UNUSED)
{
    OWNED(play) play = sparring_start(1);
    OWNED(play) seen = sparring_seen(play);
    struct scene scene;
    smog_words.scene(&seen->view, NULL, 0, &scene);

    int marked = 0;
    for (square_id square = 1; square <= MAX_SQUARES; square++)
        marked += scene.zones[ZONE_START].has[square];
    assert_int_equal(marked, 2 * (14 - 4) + 2 * (10 - 4));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_is_numbered_as_struck_and_settled_from_the_last),
        cmocka_unit_test(the_arithmetic_is_true_when_a_wound_is_absorbed_or_too_deep),
        cmocka_unit_test(the_hunted_takes_one_damage_or_is_lamed),
        cmocka_unit_test(steps_are_one_walk_and_a_shot_shows_its_range),
        cmocka_unit_test(the_gist_is_the_gravest_news),
        cmocka_unit_test(only_the_drawer_is_told_which_cards_were_drawn),
        cmocka_unit_test(every_event_has_words_but_those_that_only_part_passages),
        cmocka_unit_test(nonsense_that_is_in_range_is_told_without_harm),
        cmocka_unit_test(a_story_cut_anywhere_still_names_every_card_spent),
        cmocka_unit_test(every_refusal_has_an_explanation_of_its_own),
        cmocka_unit_test(a_walk_too_long_is_answered_with_an_order_to_paste),
        cmocka_unit_test(every_decision_is_asked_with_an_answer_to_copy),
        cmocka_unit_test(pasting_what_is_requested_plays_a_game_to_its_end),
        cmocka_unit_test(a_turn_says_who_may_act_and_that_the_rest_is_a_plan),
        cmocka_unit_test(the_goal_names_the_figures_that_must_die),
        cmocka_unit_test(a_seat_reads_its_hand_and_the_public_only_counts),
        cmocka_unit_test(figures_with_one_initial_have_different_letters),
        cmocka_unit_test(the_first_map_marks_four_borders_without_their_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

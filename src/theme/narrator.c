#include "theme/narrator.h"

#include "base/limits.h"
#include "base/words.h"
#include "dice/expression.h"

#include <string.h>

// Tables that call others twice over double at each step, even where they add no text.
enum { MOST_CALLS = 2000, MOST_FURNISHINGS = 200 };

struct Narrator {
    const Tables *tables;
    TableDice dice;
    GArray **decks; // for each table, the places of the entries not yet dealt
    int calls;      // for the text in hand
    const Node *overgrown;
    GString *secrets;    // what the entries dealt for the text in hand bring with them
    GArray *furnishings; // likewise
    bool is_deserted;    // likewise
};

Narrator *narrator_new(const Tables *tables, uint64_t seed) {
    Narrator *narrator = g_new(Narrator, 1);
    *narrator = (Narrator){.tables = tables,
                           .dice.random = random_stream(seed, STREAM_WORDS),
                           .decks = g_new0(GArray *, tables_count(tables)),
                           .secrets = g_string_new(NULL),
                           .furnishings = ARRAY_OF(Furnishing)};
    return narrator;
}

void narrator_free(Narrator *narrator) {
    for (int i = 0; i < tables_count(narrator->tables); i++)
        g_clear_pointer(&narrator->decks[i], g_array_unref);
    g_free(narrator->decks);
    g_string_free(narrator->secrets, TRUE);
    g_array_unref(narrator->furnishings);
    g_free(narrator);
}

Random *narrator_random(Narrator *narrator) {
    return &narrator->dice.random;
}

// An entry of weight 3 is three cards.
static const Entry *deal(Narrator *narrator, const Table *table) {
    if (!narrator->decks[table->index])
        narrator->decks[table->index] = ARRAY_OF(int);
    GArray *deck = narrator->decks[table->index];
    if (deck->len == 0)
        for (int i = 0; i < length_of(table->entries); i++)
            for (int card = 0; card < AT(table->entries, Entry, i).weight; card++)
                append_int(deck, i);
    int place = random_below(&narrator->dice.random, length_of(deck));
    const Entry *entry = &AT(table->entries, Entry, AT(deck, int, place));
    g_array_remove_index_fast(deck, place);
    return entry;
}

static void expand_entry(Narrator *narrator, const Entry *entry, GString *out);

static void expand_call(Narrator *narrator, const char *call, GString *out) {
    DiceExpression dice;
    if (dice_look_like(call) && dice_parse(call, &dice, NULL)) {
        g_string_append_printf(out, "%" G_GINT64_FORMAT, dice_roll(&dice, &narrator->dice, NULL));
        return;
    }
    size_t start = out->len;
    expand_entry(narrator, deal(narrator, tables_find(narrator->tables, call)), out);
    if (g_unichar_isupper(g_utf8_get_char(call)))
        capitalise_at(out, start);
}

static bool is_too_long(const GString *text) {
    return text->len > LIMIT_TEXT_CHARS && g_utf8_strlen(text->str, -1) > LIMIT_TEXT_CHARS;
}

static void expand(Narrator *narrator, const Node *text, GString *out) {
    const char *cursor = text ? text->text : "";
    for (Piece piece; !narrator->overgrown && text_next_piece(&cursor, &piece);) {
        g_autofree char *call = piece.call;
        g_string_append_len(out, piece.literal, (gssize)piece.literal_length);
        if (call)
            expand_call(narrator, call, out);
        narrator->calls += call != NULL;
        // One character is left for a closing full stop.
        g_string_append_c(out, '.');
        bool overgrown =
            narrator->calls > MOST_CALLS || is_too_long(out) || is_too_long(narrator->secrets);
        g_string_truncate(out, out->len - 1);
        if (overgrown && !narrator->overgrown)
            narrator->overgrown = text;
    }
}

static void expand_entry(Narrator *narrator, const Entry *entry, GString *out) {
    if (narrator->furnishings->len < MOST_FURNISHINGS)
        furnishings_roll(entry->furnishings, &narrator->dice.random, narrator->furnishings);
    narrator->is_deserted |= entry->is_deserted;
    expand(narrator, entry->text, out);
    if (!entry->secret)
        return;
    g_autoptr(GString) secret = g_string_new(NULL);
    expand(narrator, entry->secret, secret);
    make_sentence(secret);
    if (narrator->secrets->len && secret->len)
        g_string_append_c(narrator->secrets, ' ');
    g_string_append(narrator->secrets, secret->str);
    if (is_too_long(narrator->secrets) && !narrator->overgrown)
        narrator->overgrown = entry->secret;
}

static GString *start_text(Narrator *narrator) {
    narrator->calls = 0;
    narrator->is_deserted = false;
    g_string_truncate(narrator->secrets, 0);
    g_array_set_size(narrator->furnishings, 0);
    return g_string_new(NULL);
}

const char *narrate_text(Narrator *narrator, const Node *text, Graph *graph) {
    g_autoptr(GString) out = start_text(narrator);
    expand(narrator, text, out);
    return text ? graph_keep(graph, out->str) : NULL;
}

const char *narrate_table(Narrator *narrator, const char *table, Graph *graph) {
    const Table *found = tables_find(narrator->tables, table);
    return found ? narrate_text(narrator, deal(narrator, found)->text, graph) : NULL;
}

void narrate_entry(Narrator *narrator, const Entry *entry, Graph *graph, int space) {
    g_autoptr(GString) text = start_text(narrator);
    expand_entry(narrator, entry, text);
    make_sentence(text);
    if (text->len)
        graph_add_note(graph, space, text->str, false);
    if (narrator->secrets->len)
        graph_add_note(graph, space, narrator->secrets->str, true);
    space_at(graph, space)->is_deserted |= narrator->is_deserted;
    append_all(space_at(graph, space)->furnishings, narrator->furnishings);
}

void narrate_from(Narrator *narrator, const char *table, Graph *graph, int space) {
    const Table *found = tables_find(narrator->tables, table);
    if (found)
        narrate_entry(narrator, deal(narrator, found), graph, space);
}

bool narrator_check(const Narrator *narrator, GError **error) {
    return !narrator->overgrown ||
           node_fail(narrator->overgrown, error,
                     "this text grows past the limit of %d characters, or of %d rolls",
                     LIMIT_TEXT_CHARS, MOST_CALLS);
}

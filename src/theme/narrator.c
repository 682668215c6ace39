#include "theme/narrator.h"

#include "base/limits.h"
#include "base/words.h"
#include "dice/expression.h"
#include "theme/length_mark.h"

#include <string.h>

// Tables that call others twice over double at each step, even where they add no text.
enum { MOST_CALLS = 2000, MOST_FURNISHINGS = 200 };

// A text as it grows, with the lengths marked in it.
typedef struct {
    GString *text;
    GArray *lengths; // of NoteLength
} Wording;

static Wording wording_new(void) {
    return (Wording){.text = g_string_new(NULL), .lengths = ARRAY_OF(NoteLength)};
}

static void wording_clear(Wording *wording) {
    g_string_free(wording->text, TRUE);
    g_array_unref(wording->lengths);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wording, wording_clear)

static int count_characters(const Wording *wording) {
    return (int)g_utf8_strlen(wording->text->str, -1);
}

static void move_lengths(Wording *wording, int characters) {
    FOR_EACH (NoteLength, length, wording->lengths) {
        length->start += characters;
        length->end += characters;
    }
}

static void finish_sentence(Wording *wording) {
    int blanks = 0;
    while (g_ascii_isspace(wording->text->str[blanks]))
        blanks++;
    move_lengths(wording, -blanks);
    make_sentence(wording->text);
}

struct Narrator {
    const Tables *tables;
    TableDice dice;
    GArray **decks; // for each table, the places of the entries not yet dealt
    int calls;      // for the text in hand
    const Node *overgrown;
    bool is_note;             // the text in hand is one, and so can keep its lengths as values
    Wording secrets;          // what the entries dealt for the text in hand bring with them
    GArray *furnishings;      // likewise
    const Interior *interior; // likewise, or NULL
    const Node *name;         // likewise
    bool is_deserted;         // likewise
};

Narrator *narrator_new(const Tables *tables, uint64_t seed) {
    Narrator *narrator = g_new(Narrator, 1);
    *narrator = (Narrator){.tables = tables,
                           .dice.random = random_stream(seed, STREAM_WORDS),
                           .decks = g_new0(GArray *, tables_count(tables)),
                           .secrets = wording_new(),
                           .furnishings = ARRAY_OF(Furnishing)};
    return narrator;
}

void narrator_free(Narrator *narrator) {
    for (int i = 0; i < tables_count(narrator->tables); i++)
        g_clear_pointer(&narrator->decks[i], g_array_unref);
    g_free(narrator->decks);
    wording_clear(&narrator->secrets);
    g_array_unref(narrator->furnishings);
    g_free(narrator);
}

const Catalogue *narrator_catalogue(const Narrator *narrator) {
    return catalogue_in(tables_catalogue(narrator->tables));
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

static void expand_entry(Narrator *narrator, const Entry *entry, Wording *out);

// Outside a note a length is written as its figure, which a change of units can still find.
static void expand_length(Narrator *narrator, const LengthMark *mark, Wording *out) {
    NoteLength length = {.start = count_characters(out), .size = mark->size, .unit = mark->unit};
    DiceExpression dice;
    if (mark->size == 0 && dice_parse(mark->amount, &dice, NULL)) {
        int64_t roll = dice_roll(&dice, &narrator->dice, NULL);
        length.size = (double)roll;
        g_string_append_printf(out->text, "%" G_GINT64_FORMAT " %s", roll, mark->unit_word);
    } else if (mark->words && narrator->is_note) {
        g_string_append(out->text, mark->words);
    } else {
        g_string_append_printf(out->text, "%s %s", mark->amount, mark->unit_word);
    }
    length.end = count_characters(out);
    if (length.size > 0 && length.size <= LIMIT_COORDINATE)
        g_array_append_val(out->lengths, length);
}

static void expand_call(Narrator *narrator, const char *call, Wording *out) {
    DiceExpression dice;
    if (dice_look_like(call) && dice_parse(call, &dice, NULL)) {
        g_string_append_printf(out->text, "%" G_GINT64_FORMAT,
                               dice_roll(&dice, &narrator->dice, NULL));
        return;
    }
    const Table *table = tables_find(narrator->tables, call);
    if (!table) {
        g_auto(LengthMark) mark = {0};
        if (length_mark_parse(call, &mark))
            expand_length(narrator, &mark, out);
        return;
    }
    size_t start = out->text->len;
    expand_entry(narrator, deal(narrator, table), out);
    if (g_unichar_isupper(g_utf8_get_char(call)))
        capitalise_at(out->text, start);
}

static bool is_too_long(const GString *text) {
    return text->len > LIMIT_TEXT_CHARS && g_utf8_strlen(text->str, -1) > LIMIT_TEXT_CHARS;
}

static void expand(Narrator *narrator, const Node *text, Wording *out) {
    const char *cursor = text ? text->text : "";
    for (Piece piece; !narrator->overgrown && text_next_piece(&cursor, &piece);) {
        g_autofree char *call = piece.call;
        g_string_append_len(out->text, piece.literal, (gssize)piece.literal_length);
        if (call)
            expand_call(narrator, call, out);
        narrator->calls += call != NULL;
        // One character is left for a closing full stop.
        g_string_append_c(out->text, '.');
        bool overgrown = narrator->calls > MOST_CALLS || is_too_long(out->text) ||
                         is_too_long(narrator->secrets.text);
        g_string_truncate(out->text, out->text->len - 1);
        if (overgrown && !narrator->overgrown)
            narrator->overgrown = text;
    }
}

static void expand_entry(Narrator *narrator, const Entry *entry, Wording *out) {
    if (narrator->furnishings->len < MOST_FURNISHINGS)
        furnishings_roll(entry->furnishings, &narrator->dice.random, narrator->furnishings);
    narrator->is_deserted |= entry->is_deserted;
    narrator->interior = entry->interior ? entry->interior : narrator->interior;
    narrator->name = entry->name ? entry->name : narrator->name;
    expand(narrator, entry->text, out);
    if (!entry->secret)
        return;
    Wording *secrets = &narrator->secrets;
    g_auto(Wording) secret = wording_new();
    expand(narrator, entry->secret, &secret);
    finish_sentence(&secret);
    if (secrets->text->len && secret.text->len)
        g_string_append_c(secrets->text, ' ');
    move_lengths(&secret, count_characters(secrets));
    append_all(secrets->lengths, secret.lengths);
    g_string_append(secrets->text, secret.text->str);
    if (is_too_long(secrets->text) && !narrator->overgrown)
        narrator->overgrown = entry->secret;
}

static Wording start_text(Narrator *narrator, bool is_note) {
    narrator->calls = 0;
    narrator->is_note = is_note;
    narrator->is_deserted = false;
    narrator->interior = NULL;
    narrator->name = NULL;
    g_string_truncate(narrator->secrets.text, 0);
    g_array_set_size(narrator->secrets.lengths, 0);
    g_array_set_size(narrator->furnishings, 0);
    return wording_new();
}

const char *narrate_text_into(Narrator *narrator, const Node *text, GStringChunk *texts) {
    g_auto(Wording) out = start_text(narrator, false);
    expand(narrator, text, &out);
    return text ? g_string_chunk_insert(texts, out.text->str) : NULL;
}

const char *narrate_table_into(Narrator *narrator, const char *table, GStringChunk *texts) {
    const Table *found = tables_find(narrator->tables, table);
    return found ? narrate_text_into(narrator, deal(narrator, found)->text, texts) : NULL;
}

const char *narrate_text(Narrator *narrator, const Node *text, Graph *graph) {
    return narrate_text_into(narrator, text, graph->texts);
}

const char *narrate_table(Narrator *narrator, const char *table, Graph *graph) {
    return narrate_table_into(narrator, table, graph->texts);
}

// Returns the note's text as the graph keeps it, or NULL if there is none.
static const char *add_note(Graph *graph, int space, const Wording *wording, bool secret) {
    if (!wording->text->len)
        return NULL;
    graph_add_note(graph, space,
                   (Note){.text = wording->text->str,
                          .secret = secret,
                          .lengths = (const NoteLength *)(void *)wording->lengths->data,
                          .length_count = length_of(wording->lengths)});
    const GArray *notes = space_at(graph, space)->contents.notes;
    return AT(notes, Note, length_of(notes) - 1).text;
}

Telling narrate_again(Narrator *narrator, Telling telling, Graph *graph, int space) {
    SpaceWish *wish = &space_at(graph, space)->wish;
    g_auto(Wording) out = start_text(narrator, true);
    expand_entry(narrator, telling.entry ? telling.entry : deal(narrator, telling.table), &out);
    finish_sentence(&out);
    telling.text = add_note(graph, space, &out, false);
    telling.secret = add_note(graph, space, &narrator->secrets, true);
    telling.interior_before = wish->interior;
    SpaceIdentity *identity = &space_at(graph, space)->identity;
    telling.name_before = narrator->name ? identity->name : NULL;
    FOR_EACH (Furnishing, furnishing, narrator->furnishings)
        furnishing->told = telling;
    append_all(wish->furnishings, narrator->furnishings);
    wish->is_deserted |= narrator->is_deserted;
    if (narrator->interior)
        wish->interior = narrator->interior;
    if (narrator->name)
        identity->name = narrate_text(narrator, narrator->name, graph);
    graph_keep_catalogue(graph, tables_catalogue(narrator->tables));
    return telling;
}

void narrate_entry(Narrator *narrator, const Entry *entry, Graph *graph, int space) {
    if (entry->lasting)
        narrate_again(narrator, (Telling){.entry = entry->lasting}, graph, space);
}

void narrate_from(Narrator *narrator, const char *table, Graph *graph, int space) {
    const Table *found = tables_find(narrator->tables, table);
    if (found)
        narrate_again(narrator, (Telling){.table = found}, graph, space);
}

bool narrator_check(const Narrator *narrator, GError **error) {
    return !narrator->overgrown ||
           node_fail(narrator->overgrown, error,
                     "this text grows past the limit of %d characters, or of %d rolls",
                     LIMIT_TEXT_CHARS, MOST_CALLS);
}

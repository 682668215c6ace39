#include "theme/expansion.h"

#include "base/limits.h"
#include "base/words.h"
#include "dice/expression.h"
#include "theme/count_mark.h"
#include "theme/length_mark.h"

// Tables that call others twice over double at each step, even where they add no text. Those of
// different scopes can call each other in a circle, which no check on reading sees.
enum { MOST_NESTING = 3 * LIMIT_TABLE_DEPTH, MOST_FURNISHINGS = 200 };

const Table *narrator_find_table(const Narrator *narrator, const char *name) {
    for (int scope = SCOPE_COUNT - 1; scope >= 0; scope--) {
        const Table *table =
            narrator->scopes[scope] ? tables_find(narrator->scopes[scope], name) : NULL;
        if (table)
            return table;
    }
    return tables_find(narrator->tables, name);
}

static const Wording *find_given(const Narrator *narrator, const char *name) {
    g_autofree char *slug = g_hash_table_size(narrator->given) ? word_slug(name) : NULL;
    return slug ? g_hash_table_lookup(narrator->given, slug) : NULL;
}

static bool can_fill_call(const Narrator *narrator, const char *call) {
    g_auto(LengthMark) length = {0};
    g_auto(CountMark) count = {0};
    if (find_given(narrator, call) || narrator_find_table(narrator, call) ||
        length_mark_parse(call, &length))
        return true;
    if (count_mark_parse(call, &count))
        return can_fill_call(narrator, count.amount);
    return dice_look_like(call) || g_ascii_isdigit(*call) || same_word(call, "depth");
}

bool narrator_can_fill(const Narrator *narrator, const Node *text) {
    const char *cursor = text ? text->text : "";
    for (Piece piece; text_next_piece(&cursor, &piece);) {
        g_autofree char *call = piece.call;
        if (call && !can_fill_call(narrator, call))
            return false;
    }
    return true;
}

// An adventure's entry that speaks of what this map lacks, such as a secret door, is passed over.
static bool entry_suits(const void *closure, const Entry *entry) {
    const Narrator *narrator = closure;
    return narrator->depth >= entry->depths.first && narrator->depth <= entry->depths.last &&
           (!narrator->scopes[SCOPE_ADVENTURE] || (narrator_can_fill(narrator, entry->text) &&
                                                   narrator_can_fill(narrator, entry->secret)));
}

// Only a note's first card is dealt in turn, or tables of one length would keep in step.
const Entry *narrator_deal(Narrator *narrator, const Table *table) {
    bool is_in_turn =
        narrator->deals_in_turn && narrator->draft.is_note && !narrator->draft.deals++;
    return dealer_deal(narrator->dealer, table,
                       (DealRules){.random = &narrator->dice.random,
                                   .suits = entry_suits,
                                   .closure = narrator,
                                   .is_once = is_in_turn && narrator->deals_once,
                                   .map_seed = is_in_turn ? &narrator->map_seed : NULL});
}

// Outside a note a length is written as its figure, which a change of units can still find.
static void expand_length(Narrator *narrator, const LengthMark *mark, Wording *out) {
    NoteMark length = {.start = wording_characters(out), .size = mark->size, .unit = mark->unit};
    DiceExpression dice;
    if (mark->size == 0 && dice_parse(mark->amount, &dice, NULL)) {
        int64_t roll = dice_roll(&dice, &narrator->dice, NULL);
        length.size = (double)roll;
        g_string_append_printf(out->text, "%" G_GINT64_FORMAT " %s", roll, mark->unit_word);
    } else if (mark->words && narrator->draft.is_note) {
        g_string_append(out->text, mark->words);
    } else {
        g_string_append_printf(out->text, "%s %s", mark->amount, mark->unit_word);
    }
    length.end = wording_characters(out);
    if (length.size > 0 && length.size <= LIMIT_COORDINATE)
        g_array_append_val(out->marks, length);
}

static void roll_fact(Narrator *narrator, const Table *fact) {
    if (g_hash_table_contains(narrator->facts, fact->entries))
        return;
    Wording words = wording_new();
    narrator->draft.deals++;
    expand_entry(narrator, narrator_deal(narrator, fact), &words);
    g_hash_table_insert(narrator->facts, fact->entries, g_memdup2(&words, sizeof words));
}

// Every narrator of a map must give the same, so they are rolled together from the map's seed,
// with dice and decks of their own.
static void roll_facts_of_theme(Narrator *narrator) {
    Narrator before = *narrator;
    *narrator =
        (Narrator){.tables = before.tables,
                   .dice.random = random_stream(before.map_seed, STREAM_FACTS),
                   .dealer = dealer_new(),
                   .depth = 1,
                   .facts = before.facts,
                   .given = before.given,
                   .is_rolling_facts = true,
                   .draft = {.secrets = wording_new(), .furnishings = ARRAY_OF(Furnishing)}};
    for (int i = 0; i < tables_count(narrator->tables); i++) {
        narrator->draft.calls = 0;
        if (tables_at(narrator->tables, i)->is_fact)
            roll_fact(narrator, tables_at(narrator->tables, i));
    }
    dealer_free(narrator->dealer);
    wording_clear(&narrator->draft.secrets);
    g_array_unref(narrator->draft.furnishings);
    before.overgrown = before.overgrown ? before.overgrown : narrator->overgrown;
    *narrator = before;
}

void expand_table(Narrator *narrator, const Table *table, Wording *out) {
    if (!table->is_fact) {
        expand_entry(narrator, narrator_deal(narrator, table), out);
        return;
    }
    if (!narrator->is_rolling_facts && !g_hash_table_contains(narrator->facts, table->entries) &&
        tables_find(narrator->tables, table->name->text) == table)
        roll_facts_of_theme(narrator);
    roll_fact(narrator, table);
    wording_append(out, g_hash_table_lookup(narrator->facts, table->entries));
}

static void expand_call(Narrator *narrator, const char *call, Wording *out);

static void expand_count(Narrator *narrator, const CountMark *count, Wording *out) {
    size_t start = out->text->len;
    if (parse_int(count->amount, 0, G_MAXINT, &(int){0}))
        g_string_append(out->text, count->amount);
    else
        expand_call(narrator, count->amount, out);
    bool is_one = g_str_equal(out->text->str + start, "1");
    g_string_append_printf(out->text, " %s", is_one ? count->one : count->many);
}

static void expand_call(Narrator *narrator, const char *call, Wording *out) {
    DiceExpression dice;
    if (dice_look_like(call) && dice_parse(call, &dice, NULL)) {
        g_string_append_printf(out->text, "%" G_GINT64_FORMAT,
                               dice_roll(&dice, &narrator->dice, NULL));
        return;
    }
    const Wording *given = find_given(narrator, call);
    const Table *table = given ? NULL : narrator_find_table(narrator, call);
    g_auto(LengthMark) length = {0};
    g_auto(CountMark) count = {0};
    size_t start = out->text->len;
    if (given)
        wording_append(out, given);
    else if (table)
        expand_table(narrator, table, out);
    else if (count_mark_parse(call, &count))
        expand_count(narrator, &count, out);
    else if (length_mark_parse(call, &length))
        expand_length(narrator, &length, out);
    else if (same_word(call, "depth"))
        g_string_append(out->text, digits_of(narrator->depth).text);
    if ((given || table) && g_unichar_isupper(g_utf8_get_char(call)))
        capitalise_at(out->text, start);
}

static bool is_too_long(const GString *text) {
    return text->len > LIMIT_TEXT_CHARS && g_utf8_strlen(text->str, -1) > LIMIT_TEXT_CHARS;
}

void expand_text(Narrator *narrator, const Node *text, Wording *out) {
    const char *cursor = text ? text->text : "";
    if (++narrator->draft.nesting > MOST_NESTING && !narrator->overgrown)
        narrator->overgrown = text;
    for (Piece piece; !narrator->overgrown && text_next_piece(&cursor, &piece);) {
        g_autofree char *call = piece.call;
        g_string_append_len(out->text, piece.literal, (gssize)piece.literal_length);
        if (call)
            expand_call(narrator, call, out);
        narrator->draft.calls += call != NULL;
        // One character is left for a closing full stop.
        g_string_append_c(out->text, '.');
        bool overgrown = narrator->draft.calls > MOST_CALLS || is_too_long(out->text) ||
                         is_too_long(narrator->draft.secrets.text);
        g_string_truncate(out->text, out->text->len - 1);
        if (overgrown && !narrator->overgrown)
            narrator->overgrown = text;
    }
    narrator->draft.nesting--;
}

// `label` may be NULL.
static void add_secret(Narrator *narrator, const Node *label, const Node *text) {
    g_auto(Wording) secret = wording_new();
    if (label)
        g_string_append_printf(secret.text, "%s: ", label->text);
    expand_text(narrator, text, &secret);
    wording_append_sentence(&narrator->draft.secrets, &secret);
    if (is_too_long(narrator->draft.secrets.text) && !narrator->overgrown)
        narrator->overgrown = text;
}

static void add_trap(Narrator *narrator, const Node *trap) {
    const Table *labels = tables_find(narrator->tables, "trap-labels");
    for (int i = 0; i < TRAP_PARTS; i++)
        add_secret(narrator,
                   labels && i < length_of(labels->entries) ? AT(labels->entries, Entry, i).text
                                                            : NULL,
                   node_item(trap, i));
}

void expand_entry(Narrator *narrator, const Entry *entry, Wording *out) {
    RollDraft *draft = &narrator->draft;
    if (!entry)
        return;
    if (draft->furnishings->len < MOST_FURNISHINGS)
        furnishings_roll(entry->furnishings, &narrator->dice.random, draft->furnishings);
    draft->is_deserted |= entry->is_deserted;
    draft->interior = entry->interior ? entry->interior : draft->interior;
    draft->name = entry->name ? entry->name : draft->name;
    draft->wanders = entry->wanders ? entry->wanders : draft->wanders;
    draft->role = entry->role ? entry->role : draft->role;
    expand_text(narrator, entry->text, out);
    if (entry->secret)
        add_secret(narrator, NULL, entry->secret);
    if (entry->trap)
        add_trap(narrator, entry->trap);
}

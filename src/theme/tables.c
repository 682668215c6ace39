#include "theme/tables.h"

#include "base/limits.h"
#include "base/words.h"
#include "dice/expression.h"
#include "theme/length_mark.h"

#include <string.h>

enum { HEAVIEST_WEIGHT = 100 };

struct Tables {
    GBytes *catalogue;
    GPtrArray *all;      // of Table, in the order read
    GHashTable *by_slug; // the latest Table of each name
    GPtrArray *arrays;   // every GArray that a table or entry uses
    GPtrArray *texts;    // every Node that may call tables
    GPtrArray *entries;  // the lasting copy of every Entry
    GStringChunk *labels;
};

GBytes *tables_catalogue(const Tables *tables) {
    return tables->catalogue;
}

Tables *tables_new(GBytes *catalogue) {
    Tables *tables = g_new(Tables, 1);
    *tables = (Tables){.catalogue = catalogue ? g_bytes_ref(catalogue) : NULL,
                       .all = g_ptr_array_new_with_free_func(g_free),
                       .by_slug = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                       .texts = g_ptr_array_new_with_free_func(g_free),
                       .entries = g_ptr_array_new_with_free_func(g_free),
                       .labels = g_string_chunk_new(256)};
    return tables;
}

void tables_free(Tables *tables) {
    g_ptr_array_unref(tables->all);
    g_hash_table_unref(tables->by_slug);
    g_ptr_array_unref(tables->arrays);
    g_ptr_array_unref(tables->texts);
    g_ptr_array_unref(tables->entries);
    g_string_chunk_free(tables->labels);
    g_bytes_unref(tables->catalogue);
    g_free(tables);
}

int tables_count(const Tables *tables) {
    return (int)tables->all->len;
}

const Table *tables_find(const Tables *tables, const char *name) {
    g_autofree char *slug = word_slug(name);
    return g_hash_table_lookup(tables->by_slug, slug);
}

// "<<" is a literal '<', and so is one before a space or without a '>'.
bool text_next_piece(const char **cursor, Piece *piece) {
    const char *start = *cursor;
    const char *open = strchr(start, '<');
    const char *close = open ? strchr(open, '>') : NULL;
    *piece = (Piece){.literal = start};
    if (open && (!close || strchr("< >", open[1]))) {
        piece->literal_length = open + 1 - start;
        *cursor = open + 1 + (open[1] == '<');
    } else if (open) {
        piece->literal_length = open - start;
        piece->call = g_strndup(open + 1, close - open - 1);
        *cursor = close + 1;
    } else {
        piece->literal_length = strlen(start);
        *cursor = start + piece->literal_length;
    }
    return *start != '\0';
}

const char *tables_label(Tables *tables, const char *text) {
    if (!strchr(text, '<'))
        return text;
    g_autoptr(GString) label = g_string_new(NULL);
    const char *start = text;
    for (Piece piece; text_next_piece(&text, &piece); start = text) {
        g_autofree char *call = piece.call;
        g_auto(LengthMark) mark = {0};
        bool is_length = call && length_mark_parse(call, &mark);
        g_string_append_len(label, start, is_length ? (gssize)piece.literal_length : text - start);
        if (is_length)
            g_string_append(label, mark.words ? mark.words : call);
    }
    return g_string_chunk_insert(tables->labels, label->str);
}

bool tables_read_text(Tables *tables, const Node *node, GError **error) {
    const char *text = "";
    if (!node_read_text(node, &text, error))
        return false;
    if (strchr(text, '<'))
        g_ptr_array_add(tables->texts, g_memdup2(node, sizeof *node));
    return true;
}

bool tables_read_entry(Tables *tables, const Node *node, Entry *entry, GError **error) {
    *entry = (Entry){.text = node && node->kind != NODE_MAPPING ? node : node_get(node, "text"),
                     .secret = node_get(node, "secret"),
                     .furnishings = ARRAY_OF(FurnishingRange),
                     .weight = 1};
    g_ptr_array_add(tables->arrays, entry->furnishings);
    bool ok = tables_read_text(tables, entry->text, error) &&
              tables_read_text(tables, entry->secret, error) &&
              node_read_furnishings(node_get(node, "features"), catalogue_in(tables->catalogue),
                                    entry->furnishings, error) &&
              node_read_interior(node_get(node, "interior"), catalogue_in(tables->catalogue),
                                 &entry->interior, error) &&
              node_read_flag(node_get(node, "deserted"), &entry->is_deserted, error) &&
              node_read_int(node_get(node, "weight"), 1, HEAVIEST_WEIGHT, &entry->weight, error);
    Entry *lasting = g_memdup2(entry, sizeof *entry);
    g_ptr_array_add(tables->entries, lasting);
    entry->lasting = lasting;
    return ok;
}

bool check_entry_keys(const Node *node, GError **error) {
    static const char *const KEYS[] = {"text",     "secret", "name",     "features",
                                       "interior", "weight", "deserted", NULL};
    if (node->kind != NODE_MAPPING)
        return true;
    if (node_count(node) == 1 && !nearest_word(node_key(node, 0)->text, KEYS))
        return node_fail(node, error, "text that holds ': ' must be in quotes");
    return node_check_mapping(node, KEYS, error);
}

bool tables_read(Tables *tables, const Node *name, const Node *entries, GError **error) {
    if (dice_look_like(name->text))
        return node_fail(name, error, "'%s' reads as dice; give the table another name",
                         name->text);
    if (node_count_as_list(entries) == 0)
        return node_fail(name, error, "the table '%s' needs at least one entry", name->text);
    Table *table = g_new(Table, 1);
    *table = (Table){.name = name, .entries = ARRAY_OF(Entry), .index = tables_count(tables)};
    g_ptr_array_add(tables->all, table);
    g_ptr_array_add(tables->arrays, table->entries);
    g_hash_table_insert(tables->by_slug, word_slug(name->text), table);
    for (int i = 0; i < node_count_as_list(entries); i++) {
        const Node *node = node_item_as_list(entries, i);
        Entry entry;
        if (!check_entry_keys(node, error) || !tables_read_entry(tables, node, &entry, error))
            return false;
        entry.name = node_get(node, "name");
        if (!tables_read_text(tables, entry.name, error))
            return false;
        g_array_append_val(table->entries, entry);
    }
    return true;
}

static bool check_call(const Tables *tables, const Node *text, const char *call, GError **error) {
    g_auto(LengthMark) mark = {0};
    if (length_mark_parse(call, &mark))
        return true;
    if (dice_look_like(call)) {
        DiceExpression dice;
        g_autoptr(GError) cause = NULL;
        return dice_parse(call, &dice, &cause) || node_fail(text, error, "%s", cause->message);
    }
    if (tables_find(tables, call))
        return true;
    if (mark.unit_word || strchr(call, '='))
        return node_fail(
            text, error,
            "'<%s>' is no table and no length; write a length in ft, yd or m, as in <10 ft> or <ten feet = 10 ft>",
            call);
    g_autofree const char **names = g_new0(const char *, tables->all->len + 1);
    for (int i = 0; i < tables_count(tables); i++)
        names[i] = ((const Table *)tables->all->pdata[i])->name->text;
    if (nearest_word(call, names))
        return node_fail_unknown(text, "table", call, names, error);
    return node_fail(text, error,
                     "unknown table '%s'; add it under 'tables', or write << for a '<'", call);
}

// The longest chain of calls that starts at each table, found depth first.
enum { DEPTH_UNKNOWN = 0, DEPTH_PENDING = -1 };

typedef struct {
    const Tables *tables;
    int *depths;
} CallWalk;

static bool measure_table(CallWalk *walk, const Table *table, int callers, GError **error);

static bool measure_text(CallWalk *walk, const Node *text, int callers, int *depth,
                         GError **error) {
    const char *cursor = text ? text->text : "";
    for (Piece piece; text_next_piece(&cursor, &piece);) {
        g_autofree char *call = piece.call;
        const Table *table = call ? tables_find(walk->tables, call) : NULL;
        if (!table)
            continue;
        if (walk->depths[table->index] == DEPTH_PENDING)
            return node_fail(text, error, "the table '%s' calls itself, so it would never end",
                             call);
        if (callers < LIMIT_TABLE_DEPTH && !measure_table(walk, table, callers, error))
            return false;
        if (callers + MAX(walk->depths[table->index], 1) > LIMIT_TABLE_DEPTH)
            return node_fail(text, error, "tables call tables deeper than the limit of %d",
                             LIMIT_TABLE_DEPTH);
        *depth = MAX(*depth, walk->depths[table->index]);
    }
    return true;
}

static bool measure_table(CallWalk *walk, const Table *table, int callers, GError **error) {
    if (walk->depths[table->index] != DEPTH_UNKNOWN)
        return true;
    walk->depths[table->index] = DEPTH_PENDING;
    int depth = 0;
    FOR_EACH (const Entry, entry, table->entries)
        if (!measure_text(walk, entry->text, callers + 1, &depth, error) ||
            !measure_text(walk, entry->secret, callers + 1, &depth, error))
            return false;
    walk->depths[table->index] = depth + 1;
    return true;
}

bool tables_check(const Tables *tables, GError **error) {
    for (guint i = 0; i < tables->texts->len; i++) {
        const Node *text = tables->texts->pdata[i];
        const char *cursor = text->text;
        for (Piece piece; text_next_piece(&cursor, &piece);) {
            g_autofree char *call = piece.call;
            if (call && !check_call(tables, text, call, error))
                return false;
        }
    }
    g_autofree int *depths = ints_new(tables_count(tables), DEPTH_UNKNOWN);
    CallWalk walk = {.tables = tables, .depths = depths};
    for (int i = 0; i < tables_count(tables); i++)
        if (!measure_table(&walk, tables->all->pdata[i], 0, error))
            return false;
    return true;
}

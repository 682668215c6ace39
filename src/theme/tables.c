#include "theme/tables.h"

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

const Table *tables_at(const Tables *tables, int index) {
    return tables->all->pdata[index];
}

const GPtrArray *tables_texts(const Tables *tables) {
    return tables->texts;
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

// "2", "2-3" or "3+".
static bool read_depths(const Node *node, Span *depths, GError **error) {
    const char *text = NULL;
    if (!node_read_text(node, &text, error))
        return false;
    if (!text)
        return true;
    g_autofree char *first = g_strndup(text, strcspn(text, "-+"));
    const char *rest = text + strlen(first);
    bool ok = parse_int(first, 1, DEEPEST_DEPTH, &depths->first);
    if (*rest == '-')
        ok = ok && parse_int(rest + 1, depths->first, DEEPEST_DEPTH, &depths->last);
    else if (!*rest)
        depths->last = depths->first;
    return (ok && (*rest != '+' || !rest[1])) ||
           node_fail(node, error, "a depth is from 1 to %d, as in 2, 1-2 or 3+", DEEPEST_DEPTH);
}

static bool read_trap(Tables *tables, const Node *trap, GError **error) {
    if (trap && (trap->kind != NODE_LIST || node_count(trap) != TRAP_PARTS))
        return node_fail(
            trap, error,
            "a hazard is a list of three texts: its sign, its effect and the way round it; put a text with a comma in quotes");
    for (int i = 0; i < node_count(trap); i++)
        if (!tables_read_text(tables, node_item(trap, i), error))
            return false;
    return true;
}

static bool read_role(const Node *node, Entry *entry, GError **error) {
    int role = entry->trap ? NOTE_TRAP - 1 : NONE;
    bool ok = node_read_choice(node, "role", &NOTE_ROLE_NAMES[1], &role, error);
    entry->role = (NoteRole)(role + 1);
    return ok;
}

bool tables_read_entry(Tables *tables, const Node *node, Entry *entry, GError **error) {
    *entry = (Entry){.text = node && node->kind != NODE_MAPPING ? node : node_get(node, "text"),
                     .secret = node_get(node, "secret"),
                     .trap = node_get(node, "hazard"),
                     .wanders = node_get(node, "wanders"),
                     .depths = {1, DEEPEST_DEPTH},
                     .furnishings = ARRAY_OF(FurnishingRange),
                     .weight = 1};
    g_ptr_array_add(tables->arrays, entry->furnishings);
    bool ok = tables_read_text(tables, entry->text, error) &&
              tables_read_text(tables, entry->secret, error) &&
              tables_read_text(tables, entry->wanders, error) &&
              read_trap(tables, entry->trap, error) &&
              read_role(node_get(node, "role"), entry, error) &&
              read_depths(node_get(node, "depth"), &entry->depths, error) &&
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
                                       "interior", "weight", "deserted", "depth",
                                       "role",     "hazard", "wanders",  NULL};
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
    *table = (Table){.name = name, .entries = ARRAY_OF(Entry)};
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

bool tables_read_fact(Tables *tables, const Node *name, const Node *entries, GError **error) {
    if (!tables_read(tables, name, entries, error))
        return false;
    ((Table *)tables->all->pdata[tables->all->len - 1])->is_fact = true;
    return true;
}

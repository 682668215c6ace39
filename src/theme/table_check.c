#include "theme/table_check.h"

#include "base/limits.h"
#include "base/words.h"
#include "dice/expression.h"
#include "theme/count_mark.h"
#include "theme/length_mark.h"
#include <string.h>

static bool is_in_scope(const Tables *tables, CallScope scope, const char *call) {
    for (const Tables *const *outer = scope.outer; *outer; outer++)
        if (tables_find(*outer, call))
            return true;
    return tables_find(tables, call) || word_index(call, scope.given) != NONE;
}

static bool fail_unknown_table(const Tables *tables, CallScope scope, const Node *text,
                               const char *call, GError **error) {
    g_autoptr(GArray) names = g_array_new(TRUE, FALSE, sizeof(const char *));
    for (int i = 0; i < tables_count(tables); i++)
        g_array_append_vals(names, &tables_at(tables, i)->name->text, 1);
    for (const char *const *given = scope.given; *given; given++)
        g_array_append_vals(names, given, 1);
    if (nearest_word(call, &AT(names, const char *, 0)))
        return node_fail_unknown(text, "table", call, &AT(names, const char *, 0), error);
    return node_fail(text, error,
                     "unknown table '%s'; add it under 'tables', or write << for a '<'", call);
}

static bool check_call(const Tables *tables, CallScope scope, const Node *text, const char *call,
                       GError **error) {
    g_auto(CountMark) count = {0};
    if (!tables_find(tables, call) && count_mark_parse(call, &count))
        return parse_int(count.amount, 0, G_MAXINT, &(int){0}) ||
               check_call(tables, scope, text, count.amount, error);
    g_auto(LengthMark) mark = {0};
    if (length_mark_parse(call, &mark))
        return true;
    if (dice_look_like(call)) {
        DiceExpression dice;
        g_autoptr(GError) cause = NULL;
        return dice_parse(call, &dice, &cause) || node_fail(text, error, "%s", cause->message);
    }
    if (is_in_scope(tables, scope, call))
        return true;
    if (mark.unit_word || strchr(call, '='))
        return node_fail(
            text, error,
            "'<%s>' is no table and no length; write a length in ft, yd or m, as in <10 ft> or <ten feet = 10 ft>",
            call);
    return fail_unknown_table(tables, scope, text, call, error);
}

// The longest chain of calls that starts at each table, found depth first.
enum { DEPTH_UNKNOWN = 0, DEPTH_PENDING = -1 };

typedef struct {
    const Tables *tables;
    GHashTable *depths; // by a table's `entries`
} CallWalk;

static int depth_of(const CallWalk *walk, const Table *table) {
    return GPOINTER_TO_INT(g_hash_table_lookup(walk->depths, table->entries));
}

static bool measure_table(CallWalk *walk, const Table *table, int callers, GError **error);

static bool measure_text(CallWalk *walk, const Node *text, int callers, int *depth,
                         GError **error) {
    const char *cursor = text ? text->text : "";
    for (Piece piece; text_next_piece(&cursor, &piece);) {
        g_autofree char *call = piece.call;
        const Table *table = call ? tables_find(walk->tables, call) : NULL;
        if (!table)
            continue;
        if (depth_of(walk, table) == DEPTH_PENDING)
            return node_fail(text, error, "the table '%s' calls itself, so it would never end",
                             call);
        if (callers < LIMIT_TABLE_DEPTH && !measure_table(walk, table, callers, error))
            return false;
        if (callers + MAX(depth_of(walk, table), 1) > LIMIT_TABLE_DEPTH)
            return node_fail(text, error, "tables call tables deeper than the limit of %d",
                             LIMIT_TABLE_DEPTH);
        *depth = MAX(*depth, depth_of(walk, table));
    }
    return true;
}

static bool measure_table(CallWalk *walk, const Table *table, int callers, GError **error) {
    if (depth_of(walk, table) != DEPTH_UNKNOWN)
        return true;
    g_hash_table_insert(walk->depths, table->entries, GINT_TO_POINTER(DEPTH_PENDING));
    int depth = 0;
    FOR_EACH (const Entry, entry, table->entries)
        if (!measure_text(walk, entry->text, callers + 1, &depth, error) ||
            !measure_text(walk, entry->secret, callers + 1, &depth, error))
            return false;
    g_hash_table_insert(walk->depths, table->entries, GINT_TO_POINTER(depth + 1));
    return true;
}

bool tables_check(const Tables *tables, CallScope scope, GError **error) {
    for (guint i = 0; i < tables_texts(tables)->len; i++) {
        const Node *text = tables_texts(tables)->pdata[i];
        const char *cursor = text->text;
        for (Piece piece; text_next_piece(&cursor, &piece);) {
            g_autofree char *call = piece.call;
            if (call && !check_call(tables, scope, text, call, error))
                return false;
        }
    }
    g_autoptr(GHashTable) depths = g_hash_table_new(NULL, NULL);
    CallWalk walk = {.tables = tables, .depths = depths};
    for (int i = 0; i < tables_count(tables); i++)
        if (!measure_table(&walk, tables_at(tables, i), 0, error))
            return false;
    return true;
}

#include "theme/adventure_theme.h"

#include "base/words.h"

enum { MOST_SCOPES = 200, MOST_ROWS = 100, MOST_HANDOUTS = 50, MOST_STAT_LINES = 1000 };

// What the map fills in. A name that ends in ".room" may also end in ".number".
#define ROOM(name) name ".room", name ".number"
static const char *const GIVEN_NAMES[] = {
    "depth",       "foe",           "bane",           "spot",        "value",
    ROOM("home"),  ROOM("foe"),     "bane.place",     ROOM("bane"),  "hoard.place",
    ROOM("hoard"), ROOM("door"),    ROOM("beyond"),   "key.name",    "key.place",
    ROOM("key"),   ROOM("lock"),    ROOM("unlocked"), "snare",       ROOM("snare"),
    "faction",     "faction.prize", ROOM("faction"),  "rival",       "rival.prize",
    ROOM("rival"), "first",         "first.job",      ROOM("first"), "second",
    "second.job",  ROOM("second"),  "third",          "third.job",   ROOM("third"),
    "lock.name",   "room.name",     "if.lock",        "if.shut",     "if.one-way",
    "if.off-map",  "if.pit",        "if.small",       "if.guardian", "if.sealed",
    "if.large",    "if.near",       "if.chasm",       "if.drop",     NULL};

static const char *const PLOT_NEEDS[] = {"title", "premise", "hook", "foe", NULL};
static const char *const FACTION_NEEDS[] = {"name", "wants", NULL};
static const char *const TROUBLE_NEEDS[] = {"trouble", NULL};

static bool is_none(const Node *node) {
    return node && node->kind == NODE_TEXT && same_word(node->text, "none");
}

// A list is a table, and anything else a fact.
static bool read_scope(Tables *scope, const Node *node, const char *const *needs, GError **error) {
    if (!node_check_mapping(node, NULL, error))
        return false;
    for (int i = 0; i < node_count(node); i++) {
        const Node *value = node_value(node, i);
        bool is_fact =
            value->kind != NODE_LIST || word_index(node_key(node, i)->text, needs) != NONE;
        if (!(is_fact ? tables_read_fact : tables_read)(scope, node_key(node, i), value, error))
            return false;
    }
    for (; *needs; needs++)
        if (!tables_find(scope, *needs))
            return node_fail(node, error, "this needs '%s'", *needs);
    return true;
}

static bool read_scopes(GPtrArray *scopes, const Tables *tables, const Node *list,
                        const char *const *needs, GError **error) {
    if (list)
        g_ptr_array_set_size(scopes, 0);
    if (node_count_as_list(list) > MOST_SCOPES)
        return node_fail(list, error, "this list passes the limit of %d", MOST_SCOPES);
    for (int i = 0; !is_none(list) && i < node_count_as_list(list); i++) {
        g_ptr_array_add(scopes, tables_new(tables_catalogue(tables)));
        if (!read_scope(scopes->pdata[i], node_item_as_list(list, i), needs, error))
            return false;
    }
    return true;
}

// A list under one heading is a paragraph, whose sentences are each left out if they do not suit.
static bool add_handout(AdventureTheme *adventure, Handout handout, GError **error) {
    const Node *whole = handout.text;
    bool is_paragraph = handout.kind != STORY_ROW && whole->kind == NODE_LIST;
    for (int i = 0; i < (is_paragraph ? node_count(whole) : 1); i++) {
        handout.text = is_paragraph ? node_item_as_list(whole, i) : whole;
        if (!tables_read_text(adventure->tables, handout.text, error))
            return false;
        g_array_append_val(adventure->handouts, handout);
    }
    return true;
}

static bool read_handouts(AdventureTheme *adventure, StoryKind kind, const Node *node,
                          GError **error) {
    static const char *const KEYS[] = {"rows", "text", NULL};
    if (!node_check_mapping(node, NULL, error))
        return false;
    for (int i = 0; i < node_count(node); i++) {
        Handout handout = {.kind = kind,
                           .heading = node_key(node, i)->text,
                           .text = node_value(node, i),
                           .rows = kind == STORY_ROW ? FACE_COUNT : 1};
        for (int old = length_of(adventure->handouts) - 1; old >= 0; old--)
            if (same_word(AT(adventure->handouts, Handout, old).heading, handout.heading))
                g_array_remove_index(adventure->handouts, old);
        if (is_none(handout.text))
            continue;
        if (kind == STORY_ROW && handout.text->kind == NODE_MAPPING) {
            if (!node_check_mapping(handout.text, KEYS, error) ||
                !node_read_int(node_get(handout.text, "rows"), 1, MOST_ROWS, &handout.rows, error))
                return false;
            if (!(handout.text = node_get(handout.text, "text")))
                return node_fail(node_value(node, i), error, "this needs 'text', as in <pocket>");
        }
        if (!add_handout(adventure, handout, error))
            return false;
    }
    return adventure->handouts->len <= MOST_HANDOUTS ||
           node_fail(node, error, "these headings pass the limit of %d", MOST_HANDOUTS);
}

static bool read_stats(AdventureTheme *adventure, const Node *node, GError **error) {
    if (!node_check_mapping(node, NULL, error))
        return false;
    if (length_of(adventure->stats) + node_count(node) > MOST_STAT_LINES)
        return node_fail(node, error, "these stat lines pass the limit of %d", MOST_STAT_LINES);
    for (int i = 0; i < node_count(node); i++) {
        StatLine line = {.names = node_key(node, i)->text, .text = node_value(node, i)};
        for (int old = length_of(adventure->stats) - 1; old >= 0; old--)
            if (same_word(AT(adventure->stats, StatLine, old).names, line.names))
                g_array_remove_index(adventure->stats, old);
        if (!tables_read_text(adventure->tables, line.text, error))
            return false;
        g_array_append_val(adventure->stats, line);
    }
    return true;
}

static GPtrArray *scopes_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)tables_free);
}

bool adventure_theme_read(AdventureTheme *adventure, const Tables *tables, const Node *node,
                          GError **error) {
    static const char *const KEYS[] = {"plots", "factions", "troubles", "tables", "before",
                                       "after", "printed",  "stats",    NULL};
    if (!adventure->tables)
        *adventure = (AdventureTheme){.tables = tables_new(tables_catalogue(tables)),
                                      .plots = scopes_new(),
                                      .factions = scopes_new(),
                                      .troubles = scopes_new(),
                                      .handouts = ARRAY_OF(Handout),
                                      .stats = ARRAY_OF(StatLine)};
    if (!node)
        return true;
    adventure->is_wanted = !is_none(node);
    adventure->keeps_stock &= !node_get(node, "plots");
    return !adventure->is_wanted ||
           (node_check_mapping(node, KEYS, error) &&
            read_scope(adventure->tables, node_get(node, "tables"), (const char *const[]){NULL},
                       error) &&
            read_scopes(adventure->plots, tables, node_get(node, "plots"), PLOT_NEEDS, error) &&
            read_scopes(adventure->factions, tables, node_get(node, "factions"), FACTION_NEEDS,
                        error) &&
            read_scopes(adventure->troubles, tables, node_get(node, "troubles"), TROUBLE_NEEDS,
                        error) &&
            read_handouts(adventure, STORY_BEFORE, node_get(node, "before"), error) &&
            read_handouts(adventure, STORY_AFTER, node_get(node, "after"), error) &&
            read_handouts(adventure, STORY_ROW, node_get(node, "printed"), error) &&
            read_stats(adventure, node_get(node, "stats"), error));
}

void adventure_theme_drop_plots(AdventureTheme *adventure) {
    if (!adventure->tables)
        return;
    g_ptr_array_set_size(adventure->plots, 0);
    g_ptr_array_set_size(adventure->factions, 0);
}

static bool check_scopes(const GPtrArray *scopes, CallScope outer, GError **error) {
    for (guint i = 0; i < scopes->len; i++)
        if (!tables_check(scopes->pdata[i], outer, error))
            return false;
    return true;
}

// A shared table may call what only some plots have, as its entry is passed over for the others.
bool adventure_theme_check(const AdventureTheme *adventure, const Tables *tables, GError **error) {
    CallScope shared = {(const Tables *const[]){tables, adventure->tables, NULL}, GIVEN_NAMES};
    g_autoptr(GArray) all = g_array_new(TRUE, FALSE, sizeof(const Tables *));
    g_array_append_vals(all, shared.outer, 2);
    g_array_append_vals(all, adventure->plots->pdata, adventure->plots->len);
    g_array_append_vals(all, adventure->troubles->pdata, adventure->troubles->len);
    CallScope any = {&AT(all, const Tables *, 0), GIVEN_NAMES};
    return check_scopes(adventure->plots, shared, error) &&
           check_scopes(adventure->troubles, shared, error) &&
           check_scopes(adventure->factions, any, error) &&
           tables_check(adventure->tables, any, error);
}

void adventure_theme_clear(AdventureTheme *adventure) {
    if (!adventure->tables)
        return;
    tables_free(adventure->tables);
    g_ptr_array_unref(adventure->plots);
    g_ptr_array_unref(adventure->factions);
    g_ptr_array_unref(adventure->troubles);
    g_array_unref(adventure->handouts);
    g_array_unref(adventure->stats);
}

#include "theme/theme.h"

#include "base/limits.h"

#include <string.h>

const FileKind THEME_FILES = {.folder = "themes", .noun = "theme"};
const FileKind COMMON_FILES = {.folder = "common", .noun = "theme"};
const char COMMON_THEME[] = "common";

// A theme's name is also the table <name>, so that titles it inherits speak of it.
static bool read_name(Theme *theme, const Node *root, GError **error) {
    for (int i = 0; i < node_count(root); i++) {
        const Node *name = node_value(root, i);
        if (name != node_get(root, "name"))
            continue;
        if (!node_read_text(name, &theme->name, error) ||
            !tables_read(theme->tables, node_key(root, i), name, error))
            return false;
        g_autofree char *lower = g_utf8_strdown(theme->name, -1);
        const char *article = strchr("aeiou", *lower) ? "an " : "a ";
        g_free(theme->place);
        theme->place = g_str_has_prefix(lower, "the ") ? g_strdup(theme->name)
                                                       : g_strconcat(article, lower, NULL);
    }
    const char *place = NULL;
    if (!node_read_text(node_get(root, "place"), &place, error))
        return false;
    if (place) {
        g_free(theme->place);
        theme->place = g_strdup(place);
    }
    return true;
}

static bool read_scale(Theme *theme, const Node *scale, GError **error) {
    static const char *const KEYS[] = {"size", "unit", NULL};
    return node_check_mapping(scale, KEYS, error) &&
           node_read_number(node_get(scale, "size"), 0.001, LIMIT_COORDINATE, &theme->cell_size,
                            error) &&
           node_read_text(node_get(scale, "unit"), &theme->cell_unit, error);
}

static bool read_document(Theme *theme, const Node *root, GError **error) {
    static const char *const KEYS[] = {
        "name",    "about",        "place",  "extend",   "cluster", "dungeon", "tunnels",
        "ruin",    "tables",       "people", "scale",    "props",   "groups",  "interiors",
        "courses", "architecture", "hull",   "building", "town",    "palette", NULL};
    const Node *tables = node_get(root, "tables");
    if (!node_check_mapping(root, KEYS, error) || !read_name(theme, root, error) ||
        !node_read_text(node_get(root, "palette"), &theme->palette, error) ||
        !node_check_mapping(tables, NULL, error))
        return false;
    for (int i = 0; i < node_count(tables); i++)
        if (!tables_read(theme->tables, node_key(tables, i), node_value(tables, i), error))
            return false;
    const Node *building = node_get(root, "building");
    return building_theme_read(&theme->building, theme->tables, building, error) &&
           town_theme_read(&theme->town, node_get(root, "town"), error) &&
           cluster_theme_read(&theme->cluster, theme->tables, node_get(root, "cluster"),
                              building ? &theme->building : NULL, error) &&
           dungeon_theme_read(&theme->dungeon, theme->tables, node_get(root, "dungeon"), error) &&
           architecture_theme_read(&theme->architecture, theme->tables,
                                   node_get(root, "architecture"), error) &&
           hull_theme_read(&theme->hull, node_get(root, "hull"), error) &&
           tunnels_theme_read(&theme->tunnels, theme->tables, node_get(root, "tunnels"), error) &&
           ruin_theme_read(&theme->ruin, theme->tables, node_get(root, "ruin"), error) &&
           people_theme_read(&theme->people, theme->tables, node_get(root, "people"), error) &&
           course_theme_read(&theme->courses, theme->tables, node_get(root, "courses"), error) &&
           read_scale(theme, node_get(root, "scale"), error);
}

// Any file of a theme may use the props of any other, so they are all read first.
static Tables *tables_with_props(const GPtrArray *documents, GError **error) {
    g_autoptr(GArray) roots = ARRAY_OF(const Node *);
    for (guint i = 0; i < documents->len; i++) {
        const Node *root = document_root(documents->pdata[i]);
        if (has_catalogue(root))
            g_array_append_val(roots, root);
    }
    g_autoptr(GBytes) catalogue = roots->len ? catalogue_read(NULL, roots, error) : NULL;
    return catalogue || !roots->len ? tables_new(catalogue) : NULL;
}

Theme *theme_load(const char *name, const FileProvider *provider, Warnings *warnings,
                  GError **error) {
    GPtrArray *documents = inheritance_load(THEME_FILES, name, provider, warnings, error);
    if (!documents)
        return NULL;
    g_autoptr(Theme) theme = g_new(Theme, 1);
    *theme = (Theme){.documents = documents,
                     .tables = tables_with_props(documents, error),
                     .cell_size = 5,
                     .cell_unit = "ft"};
    if (!theme->tables)
        return NULL;
    g_autoptr(GPtrArray) common =
        inheritance_load(COMMON_FILES, COMMON_THEME, provider, warnings, error);
    if (!common)
        return NULL;
    g_ptr_array_insert(documents, 0, g_ptr_array_steal_index(common, 0));
    for (guint i = 0; i < documents->len; i++) {
        warn_of_yes_or_no(document_root(documents->pdata[i]), warnings);
        if (!read_document(theme, document_root(documents->pdata[i]), error))
            return NULL;
        // The common parts alone are no generator's tables.
        if (i == 0)
            theme->cluster.node = theme->dungeon.node = NULL;
    }
    if (!building_theme_check(&theme->building, error) ||
        !cluster_theme_check(&theme->cluster, error) ||
        !dungeon_theme_check(&theme->dungeon, error) ||
        !tunnels_theme_check(&theme->tunnels, error) || !ruin_theme_check(&theme->ruin, error) ||
        !course_theme_check(&theme->courses, error) || !tables_check(theme->tables, error))
        return NULL;
    return g_steal_pointer(&theme);
}

void theme_free(Theme *theme) {
    if (!theme)
        return;
    building_theme_clear(&theme->building);
    cluster_theme_clear(&theme->cluster);
    dungeon_theme_clear(&theme->dungeon);
    architecture_theme_clear(&theme->architecture);
    tunnels_theme_clear(&theme->tunnels);
    ruin_theme_clear(&theme->ruin);
    g_clear_pointer(&theme->tables, tables_free);
    g_ptr_array_unref(theme->documents);
    g_free(theme->place);
    g_free(theme);
}

void theme_name_graph(const Theme *theme, Narrator *narrator, Graph *graph) {
    const char *title = narrate_table(narrator, "title", graph);
    graph->title = title ? title : graph_keep(graph, theme->name);
    graph->place = graph_keep(graph, theme->place);
    graph->palette = graph_keep(graph, theme->palette);
    graph->cell_size = theme->cell_size;
    graph->cell_unit = graph_keep(graph, theme->cell_unit);
}

#include "theme/theme.h"

#include "base/limits.h"
#include "base/words.h"

#include <string.h>

const FileKind THEME_FILES = {.folder = "themes", .noun = "theme"};
const FileKind COMMON_FILES = {.folder = "common", .noun = "theme"};
const FileKind THEME_PARTS = {.folder = "parts", .noun = "part of a theme"};
const char COMMON_THEME[] = "common";
const char *const TONE_NAMES[] = {"light", "grim", NULL};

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

// The keys that a theme's parts have too.
static bool read_words(Theme *theme, const Node *root, GError **error) {
    const Node *tables = node_get(root, "tables");
    const Node *facts = node_get(root, "facts");
    if (!node_check_mapping(tables, NULL, error) || !node_check_mapping(facts, NULL, error))
        return false;
    for (int i = 0; i < node_count(tables); i++)
        if (!tables_read(theme->tables, node_key(tables, i), node_value(tables, i), error))
            return false;
    for (int i = 0; i < node_count(facts); i++)
        if (!tables_read_fact(theme->tables, node_key(facts, i), node_value(facts, i), error))
            return false;
    return people_theme_read(&theme->people, theme->tables, node_get(root, "people"), error) &&
           adventure_theme_read(&theme->adventure, theme->tables, node_get(root, "adventure"),
                                error);
}

// Where a theme's files come from.
typedef struct {
    const FileProvider *provider;
    Warnings *warnings;
} ThemeLoader;

// Each is the name of a file, or else is written out in place.
static bool read_parts(Theme *theme, const ThemeLoader *loader, const Node *parts, GError **error) {
    static const char *const KEYS[] = {"tables", "facts", "people", "adventure", NULL};
    enum { MOST_PARTS = 16 };
    if (node_count_as_list(parts) > MOST_PARTS)
        return node_fail(parts, error, "this list passes the limit of %d", MOST_PARTS);
    for (int i = 0; i < node_count_as_list(parts); i++) {
        const Node *root = node_item_as_list(parts, i);
        if (root->kind != NODE_MAPPING) {
            Document *document =
                load_named_document(THEME_PARTS, root, loader->provider, loader->warnings, error);
            if (!document)
                return false;
            g_ptr_array_add(theme->documents, document);
            root = document_root(document);
        }
        if (!node_check_mapping(root, KEYS, error) || !read_words(theme, root, error))
            return false;
    }
    return true;
}

// A plot names its place, so a theme with a title of its own does not want the plots that it would
// inherit.
static bool read_words_and_parts(Theme *theme, const ThemeLoader *loader, const Node *root,
                                 GError **error) {
    const Node *grim = node_get(root, "grim");
    theme->has_grim_tone |= grim != NULL;
    if (node_get(node_get(root, "tables"), "title"))
        adventure_theme_drop_plots(&theme->adventure);
    if (node_get(node_get(root, "tables"), "stock") || node_get(node_get(root, "dungeon"), "stock"))
        theme->adventure.keeps_stock = true;
    return read_parts(theme, loader, node_get(root, "include"), error) &&
           read_words(theme, root, error) &&
           (theme->tone != TONE_GRIM || read_parts(theme, loader, grim, error));
}

static bool read_document(Theme *theme, const ThemeLoader *loader, const Node *root,
                          GError **error) {
    static const char *const KEYS[] = {
        "name",      "about",        "place",  "extend",   "cluster", "dungeon", "tunnels",
        "ruin",      "tables",       "people", "scale",    "props",   "groups",  "interiors",
        "courses",   "architecture", "hull",   "building", "town",    "palette", "facts",
        "adventure", "include",      "grim",   NULL};
    if (!node_check_mapping(root, KEYS, error) || !read_name(theme, root, error) ||
        !node_read_text(node_get(root, "palette"), &theme->palette, error) ||
        !read_words_and_parts(theme, loader, root, error))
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
    return theme_load_in_tone(name, TONE_LIGHT, provider, warnings, error);
}

Theme *theme_load_in_tone(const char *name, Tone tone, const FileProvider *provider,
                          Warnings *warnings, GError **error) {
    GPtrArray *documents = inheritance_load(THEME_FILES, name, provider, warnings, error);
    if (!documents)
        return NULL;
    g_autoptr(Theme) theme = g_new(Theme, 1);
    *theme = (Theme){.documents = documents,
                     .tone = tone,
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
    // Parts join the documents as they are read.
    for (guint i = 0, count = documents->len; i < count; i++) {
        warn_of_yes_or_no(document_root(documents->pdata[i]), warnings);
        if (!read_document(theme, &(ThemeLoader){provider, warnings},
                           document_root(documents->pdata[i]), error))
            return NULL;
        // The common parts alone are no generator's tables, no adventure and no tone.
        if (i == 0) {
            theme->cluster.node = theme->dungeon.node = NULL;
            theme->adventure.is_wanted = theme->has_grim_tone = false;
        }
    }
    if (!building_theme_check(&theme->building, error) ||
        !cluster_theme_check(&theme->cluster, error) ||
        !dungeon_theme_check(&theme->dungeon, error) ||
        !tunnels_theme_check(&theme->tunnels, error) || !ruin_theme_check(&theme->ruin, error) ||
        !course_theme_check(&theme->courses, error) ||
        !tables_check(
            theme->tables,
            (CallScope){(const Tables *const[]){NULL}, (const char *const[]){"depth", NULL}},
            error) ||
        !adventure_theme_check(&theme->adventure, theme->tables, error))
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
    adventure_theme_clear(&theme->adventure);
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

#include "edit/prop_names.h"

#include "prop/group.h"
#include "theme/room_lookup.h"

void keep_theme_catalogue(const Editor *editor) {
    if (editor->settings.theme)
        graph_keep_catalogue(editor->map->graph, tables_catalogue(editor->settings.theme->tables));
}

// A map's own prop comes before its theme's, as the map may show one already.
bool find_named_prop(Editor *editor, const char *words, FurnishingRange *range, GError **error) {
    keep_theme_catalogue(editor);
    const GPtrArray *own = editor->map->graph->catalogues;
    g_autoptr(GArray) ranges = ARRAY_OF(FurnishingRange);
    for (guint i = 0; i < own->len && !ranges->len; i++)
        if (node_read_furnishings(&(Node){.text = words}, catalogue_in(own->pdata[i]), ranges,
                                  NULL)) {
            const Prop *prop = AT(ranges, FurnishingRange, 0).furnishing.prop;
            g_array_set_size(ranges, prop && prop->definition);
        }
    const Catalogue *catalogue = catalogue_in(own->len ? own->pdata[0] : NULL);
    if (!ranges->len && !node_read_furnishings(&(Node){.text = words}, catalogue, ranges, error))
        return false;
    *range = AT(ranges, FurnishingRange, 0);
    if (range->furnishing.symbol == SYMBOL_PERSON)
        return refuse(error, "a person is no prop; name them in a note");
    return range->least > 0 || refuse(error, "a count of props starts at 1");
}

const Interior *find_interior_of(Editor *editor, int space) {
    SpaceWish *wish = &editor_space(editor, space)->wish;
    if (wish->interior_name && editor->settings.theme) {
        const Interior *interior = catalogue_find(theme_catalogue(editor->settings.theme),
                                                  SECTION_INTERIORS, wish->interior_name);
        keep_theme_catalogue(editor);
        wish->interior = interior ? interior : wish->interior;
    }
    return wish->interior;
}

Furnishing furnishing_like(const Feature *piece) {
    bool is_symbols_own = piece->prop == feature_prop(piece->kind, NULL);
    return (Furnishing){.symbol = piece->kind,
                        .prop = is_symbols_own ? NULL : piece->prop,
                        .secret = piece->secret};
}

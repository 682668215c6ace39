#include "api/projections.h"

#include "base/limits.h"
#include "base/words.h"

static const struct {
    OptionId option;
    const char *why;
} PLANS_ONLY[] = {
    {OPTION_SQUARE, "--square prints squares at true scale, which a cut-away does not have"},
    {OPTION_COORDINATES, "--coordinates puts rulers along the rows and columns of a plan"},
    {OPTION_KEEP_FRAME,
     "--keep-frame lays one plan over another, but a cut-away's walls stand or fall by the rooms that it shows"},
};

bool read_projection(const Settings *settings, bool *is_isometric, Viewpoint *viewpoint,
                     GError **error) {
    static const char *const NAMES[] = {"plan", "isometric", NULL};
    const char *name = settings_text(settings, OPTION_PROJECTION);
    const char *corner = settings_text(settings, OPTION_CORNER);
    int projection = name ? choose_word("projection", name, NAMES, error) : 0;
    int index = corner && projection != NONE ? choose_word("corner", corner, VIEWPOINT_NAMES, error)
                                             : VIEWPOINT_COUNT;
    if (projection == NONE || index == NONE)
        return false;
    *is_isometric = projection > 0;
    *viewpoint = (Viewpoint)index;
    if (corner && !*is_isometric)
        return fail(error, ERROR_USAGE,
                    "a plan is seen from above; for --corner, add --projection isometric");
    for (int i = 0; *is_isometric && i < COUNT_OF(PLANS_ONLY); i++)
        if (settings_has(settings, PLANS_ONLY[i].option))
            return fail(error, ERROR_USAGE, "%s; leave it out, or use --projection plan",
                        PLANS_ONLY[i].why);
    return true;
}

static bool can_be_cut_away(const Map *map, const Format *format, GError **error) {
    if (format->traits & ROLLMAP_FORMAT_IS_SCENE)
        return fail(
            error, ERROR_USAGE,
            "a virtual tabletop needs a plan, since its walls and grid lie flat; use --projection plan");
    for (int level = 1; level <= graph_deepest_level(map->graph); level++)
        if (level_is_country(map->graph, level))
            return fail(error, ERROR_USAGE,
                        "open country has no walls to cut away; use --projection plan");
    return map_area(map) <= LIMIT_CUTAWAY_CELLS ||
           fail(
               error, ERROR_USAGE,
               "this map covers %.0f cells, which passes the limit of %d for a cut-away; use --projection plan",
               map_area(map), LIMIT_CUTAWAY_CELLS);
}

static bool can_be_painted(const Map *map, const SheetOptions *options, GError **error) {
    if (options->is_isometric)
        return fail(error, ERROR_USAGE,
                    "a painted style shows a level from above; for a cut-away, use --style ink");
    return map_area(map) <= LIMIT_PAINTED_CELLS ||
           fail(
               error, ERROR_USAGE,
               "this map covers %.0f cells, which passes the limit of %d for a painting; use --style ink",
               map_area(map), LIMIT_PAINTED_CELLS);
}

bool choose_projection(const Settings *settings, const Map *map, const Format *format,
                       SheetOptions *options, GError **error) {
    if (!read_projection(settings, &options->is_isometric, &options->viewpoint, error))
        return false;
    options->is_isometric &= (format->traits & ROLLMAP_FORMAT_IS_PICTURE) != 0;
    if (format->traits & ROLLMAP_FORMAT_IS_PICTURE &&
        options->setter.style->effects[EFFECT_PAINTED] && !can_be_painted(map, options, error))
        return false;
    if (options->is_isometric && !can_be_cut_away(map, format, error))
        return false;
    if (options->viewpoint == VIEWPOINT_COUNT)
        options->viewpoint =
            options->is_isometric && !options->is_specimen ? choose_viewpoint(map) : VIEWPOINT_SE;
    return true;
}

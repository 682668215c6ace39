// Writing a map in a format: the view, then its sheets, then the bytes.
#include "api/write.h"

#include "api/confinement.h"
#include "api/projections.h"
#include "api/views.h"
#include "base/limits.h"
#include "base/words.h"
#include "describe/headings.h"
#include "format/board.h"
#include "format/tabletop/scene_picture.h"
#include "model/storeys.h"
#include "sheet/battle_map.h"
#include "sheet/cards.h"
#include "sheet/fold.h"
#include "sheet/footer.h"

// Unless told otherwise, a huge sheet gets fewer pixels for each cell, while it stays readable.
enum {
    USUAL_CELL_PIXELS = 70,
    FEWEST_CELL_PIXELS = 24,
    USUAL_LONGEST_PIXELS = 8000,
    PAPER_DPI = 300
};

bool is_on_paper(const Settings *settings, const Format *format) {
    return format->traits & ROLLMAP_FORMAT_HAS_PAGES || settings_has(settings, OPTION_PAPER) ||
           settings_has(settings, OPTION_SQUARE) || settings_has(settings, OPTION_FOLD) ||
           settings_has(settings, OPTION_ORIENTATION);
}

bool choose_paper(const Settings *settings, Paper *paper, GError **error) {
    const char *name = settings_text(settings, OPTION_PAPER);
    return paper_parse(name ? name : "a4", settings_text(settings, OPTION_ORIENTATION), paper,
                       error);
}

bool choose_lighting(const Settings *settings, Lighting *lighting, GError **error) {
    static const char *const NAMES[] = {
        [LIGHTING_LAMPS] = "lamps", [LIGHTING_DAY] = "day", [LIGHTING_NONE] = "none", NULL};
    const char *name = settings_text(settings, OPTION_LIGHT);
    int index = name ? choose_word("light", name, NAMES, error) : LIGHTING_USUAL;
    *lighting = (Lighting)MAX(index, 0);
    return index != NONE;
}

static bool carries_map(const Settings *settings, const Format *format) {
    ViewKind kind = VIEW_GM;
    bool leaves_out =
        format->traits & ROLLMAP_FORMAT_IS_PICTURE &&
        (settings_has(settings, OPTION_BARE) || settings_has(settings, OPTION_NO_EMBED) ||
         settings_has(settings, OPTION_BUILDING));
    return format->traits & ROLLMAP_FORMAT_CARRIES_MAP && !leaves_out &&
           choose_view(settings, format->traits, &kind, NULL) && kind == VIEW_GM;
}

rollmap_status rollmap_format_traits(rollmap *rm, const char *format, int *traits) {
    GError *error = NULL;
    const Format *found = format_find(format, &error);
    *traits = !found                              ? 0
              : carries_map(&rm->settings, found) ? found->traits
                                                  : found->traits & ~ROLLMAP_FORMAT_CARRIES_MAP;
    return workspace_finish(rm, error);
}

double choose_cell_pixels(const Settings *settings, const Format *format, const Sheet *sheet) {
    if (is_on_paper(settings, format))
        return (double)PAPER_DPI / UNITS_PER_INCH;
    if (settings_has(settings, OPTION_WIDTH))
        return settings_number(settings, OPTION_WIDTH) / sheet->width;
    if (settings_has(settings, OPTION_CELL))
        return settings_number(settings, OPTION_CELL);
    if (format->traits & ROLLMAP_FORMAT_IS_SCENE)
        return scene_square_pixels(sheet);
    double longest = fmax(sheet->width, sheet->height);
    double usual =
        CLAMP(floor(USUAL_LONGEST_PIXELS / longest), FEWEST_CELL_PIXELS, USUAL_CELL_PIXELS);
    double most = (format->most_pixels ? format->most_pixels : LIMIT_PNG_PIXELS) / longest;
    return fmin(usual, most >= 1 ? floor(most) : most);
}

// Takes over `sheet`, which may be NULL.
static GPtrArray *one_page(Sheet *sheet) {
    GPtrArray *pages = sheet ? sheets_new() : NULL;
    if (sheet)
        g_ptr_array_add(pages, sheet);
    return pages;
}

static GPtrArray *compose_cast(rollmap *rm, const Output *output, const Format *format,
                               GError **error) {
    const Theme *theme = NULL;
    Paper paper;
    if (!choose_paper(&rm->settings, &paper, error))
        return NULL;
    if (length_of(output->cast->people) > LIMIT_CARDS) {
        fail(error, ERROR_USAGE, "a picture holds at most %d cards", LIMIT_CARDS);
        return NULL;
    }
    if (settings_has(&rm->settings, OPTION_FOLD))
        return (theme = workspace_theme(rm, error))
                   ? one_page(
                         fold_cast(output->cast, &theme->people, output->options, paper, error))
                   : NULL;
    return is_on_paper(&rm->settings, format) ? card_pages_new(output->cast, output->options, paper)
                                              : one_page(cards_new(output->cast, output->options));
}

static GPtrArray *compose_figures(const Map *map, const SheetOptions *options) {
    GPtrArray *figures = sheets_new();
    g_autoptr(GArray) levels = levels_shown(map, options);
    FOR_EACH (const int, level, levels)
        g_ptr_array_add(figures, sheet_of_level(map, options, *level));
    g_ptr_array_add(figures, legend_new(map->graph, figures, options));
    return figures;
}

static GPtrArray *compose_scene(const Settings *settings, const Output *output,
                                const Format *format, GError **error) {
    g_autoptr(GArray) levels = levels_shown(output->map, output->options);
    if (is_on_paper(settings, format) || settings_has(settings, OPTION_WIDTH))
        fail(error, ERROR_USAGE,
             "a virtual tabletop needs whole pixels for each cell; give its size with --cell");
    else if (levels->len > 1)
        fail(error, ERROR_USAGE,
             "a virtual tabletop takes a file for each level; choose one with --only-level");
    else
        return one_page(sheet_of_scene(output->map, output->options, AT(levels, int, 0)));
    return NULL;
}

// Figures for tabletop games stand on squares of 5 ft.
static void warn_of_large_squares(rollmap *rm, const Graph *graph) {
    if (graph->is_traced && graph->cell_size == 10 && length_unit_of(graph->cell_unit) == UNIT_FEET)
        warn(&rm->warnings,
             "each square of this map is 10 ft; add --halve-squares for squares of 5 ft");
}

static GPtrArray *compose(rollmap *rm, const Output *output, const Format *format, GError **error) {
    const Settings *settings = &rm->settings;
    const Map *map = output->map;
    Paper paper;
    if (!choose_paper(settings, &paper, error))
        return NULL;
    if (format->traits & ROLLMAP_FORMAT_IS_SCENE)
        return compose_scene(settings, output, format, error);
    if (format->traits & ROLLMAP_FORMAT_IS_BOARD)
        return one_page(sheet_of_board(map, output->options));
    if (format->traits & ROLLMAP_FORMAT_IS_PROSE)
        return compose_figures(map, output->options);
    if (settings_has(settings, OPTION_FOLD))
        return one_page(fold_map(map, output->options, paper, error));
    double square = 0;
    if (settings_has(settings, OPTION_SQUARE)) {

        if (length_parse(settings_text(settings, OPTION_SQUARE), &square) &&
            square >= 2 * UNITS_PER_MM && square <= 100 * UNITS_PER_MM)
            return battle_map_new(map, output->options, paper, square, error);
        fail(error, ERROR_USAGE, "--square is a length from 2 to 100 mm, as in 1in or 25mm");
        return NULL;
    }
    if (!(format->traits & ROLLMAP_FORMAT_HAS_PAGES))
        return one_page(is_on_paper(settings, format) ? page_new(map, output->options, paper)
                                                      : sheet_new(map, output->options));
    GPtrArray *pages = pages_new(map, output->options, paper);
    for (guint i = 0; pages->len > 1 && i < pages->len; i++)
        number_page(pages->pdata[i], output->options, (int)i + 1);
    return pages;
}

bool write_pages(const rollmap *rm, Output output, const GPtrArray *pages, Writer *write,
                 const Format *format, GError **error) {
    const Settings *settings = &rm->settings;
    if (pages->len > 1 && !(format->traits & (ROLLMAP_FORMAT_HAS_PAGES | ROLLMAP_FORMAT_IS_PROSE)))
        return fail(error, ERROR_USAGE, "this takes %u pages, and a %s has one; write a PDF",
                    pages->len, format->name);
    output.cancel = &rm->cancel;
    output.pages = pages;
    output.sheet = pages->pdata[0];
    output.cell_pixels = choose_cell_pixels(settings, format, output.sheet);
    output.is_on_paper = is_on_paper(settings, format);
    // A painting is in pixels on every page, whatever its format.
    guint rasters =
        output.sheet->style->effects[EFFECT_PAINTED] ? pages->len : format->most_pixels > 0;
    double pixels =
        rasters * output.sheet->width * output.sheet->height * pow(output.cell_pixels, 2);
    return confined_output_fits(rm, pages->len, pixels, error) &&
           cancel_check(&rm->cancel, error) && write(&output, error);
}

// A bad style is an error even where nothing is drawn.
static bool load_style(rollmap *rm, const Format *format, SheetOptions *options, GError **error) {
    return format->traits & ROLLMAP_FORMAT_IS_PICTURE
               ? workspace_setter(rm, &options->setter, error)
               : workspace_style(rm, error) != NULL;
}

static bool read_options(rollmap *rm, const Map *map, const Format *format, SheetOptions *options,
                         GError **error) {
    const Settings *settings = &rm->settings;
    *options = (SheetOptions){.phrases = phrases_for_graph(rm->phrases, map->graph),
                              .bare = settings_has(settings, OPTION_BARE),
                              .is_scene = format->traits & ROLLMAP_FORMAT_IS_SCENE,
                              .has_rulers = settings_has(settings, OPTION_COORDINATES),
                              .no_grid = settings_has(settings, OPTION_NO_GRID),
                              .no_numbers = settings_has(settings, OPTION_NO_NUMBERS),
                              .no_key = settings_has(settings, OPTION_NO_KEY),
                              .no_legend = settings_has(settings, OPTION_NO_LEGEND),
                              .is_transparent = settings_has(settings, OPTION_TRANSPARENT),
                              .only_level = settings_number(settings, OPTION_ONLY_LEVEL)};
    if (format->traits & ROLLMAP_FORMAT_IS_BOARD &&
        rect_is_empty(map_level_bounds(map, options->only_level)))
        options->only_level = 0;
    options->is_overview = graph_is_town(map->graph) && !options->only_level &&
                           !options->is_scene && !settings_has(settings, OPTION_SQUARE) &&
                           graph_ground_level(map->graph) &&
                           !rect_is_empty(map_level_bounds(map, graph_ground_level(map->graph)));
    if (options->only_level && rect_is_empty(map_level_bounds(map, options->only_level)))
        return fail(error, ERROR_USAGE, "--only-level: there is nothing to show on level %d",
                    options->only_level);
    return choose_lighting(settings, &options->lighting, error) &&
           load_style(rm, format, options, error);
}

// Players' rulers count from here, as the map's own numbers would tell how much lies unseen to the
// north and west.
static Point corner_of_floor(const Graph *graph) {
    Rect bounds = {0};
    FOR_EACH (const Space, space, graph->spaces)
        bounds = rect_union(bounds, space_bounds(space));
    return (Point){bounds.x, bounds.y};
}

bool showing_start(rollmap *rm, const rollmap_map *map, const Format *format, Showing *showing,
                   GError **error) {
    const Settings *settings = &rm->settings;
    SheetOptions *options = &showing->options;
    if (!cancel_check(&rm->cancel, error) ||
        !apply_view(rm, map, format->traits, &showing->view, error))
        return false;
    showing->map = showing->view ? showing->view : map->map;
    if (!read_options(rm, showing->map, format, options, error))
        return false;
    g_autoptr(Graph) look = graph_new();
    settings_record_look(settings, look);
    showing->command = describe_command(showing->map->graph, look->origin.options, ROLLMAP_VERSION,
                                        options->phrases);
    options->command = settings_has(settings, OPTION_NO_COMMAND) ? NULL : showing->command;
    options->is_specimen = options->no_footer = map->is_specimen;
    if (!choose_projection(settings, showing->map, format, options, error))
        return false;
    options->subtitle = map->is_specimen ? phrase(options->phrases, "specimen.subtitle") : NULL;
    options->underlay = settings_has(settings, OPTION_KEEP_FRAME) &&
                                g_strcmp0(rollmap_view(rm, format->traits), "gm") != 0
                            ? map->map
                            : NULL;
    if (!options->underlay && g_strcmp0(rollmap_view(rm, format->traits), "player") == 0)
        options->ruler_origin = corner_of_floor(showing->map->graph);
    return true;
}

void showing_clear(Showing *showing) {
    map_free(showing->view);
    g_free(showing->command);
}

bool write_in_format(rollmap *rm, const rollmap_map *map, const Format *format,
                     const PostPart *part, Sink sink, GError **error) {
    const Settings *settings = &rm->settings;
    g_auto(Showing) showing = {0};
    if (!format->write)
        return fail(
            error, ERROR_USAGE,
            "the format %s holds no map; for a .txt file, add --format gridmapper or textmapper",
            format->name);
    if (!showing_start(rm, map, format, &showing, error))
        return false;
    if (settings_has(settings, OPTION_SQUARE) && format->traits & ROLLMAP_FORMAT_IS_PICTURE)
        warn_of_large_squares(rm, map->map->graph);
    if (format->traits & ROLLMAP_FORMAT_IS_PROSE && showing.options.no_key &&
        !settings_has(settings, OPTION_NO_EMBED) &&
        g_strcmp0(rollmap_view(rm, format->traits), "gm") == 0)
        warn(&rm->warnings,
             "the picture still carries the key and its secrets; add --no-embed to leave them out");
    Output output = {.map = showing.map,
                     .options = &showing.options,
                     .part = part,
                     .image_url =
                         part ? part->image_url : settings_text(settings, OPTION_IMAGE_URL),
                     .has_front_matter = settings_has(settings, OPTION_FRONT_MATTER),
                     .sink = sink,
                     .warnings = &rm->warnings};
    if (!(format->traits & ROLLMAP_FORMAT_IS_PICTURE))
        return format->write(&output, error);
    g_autoptr(GString) map_file =
        carries_map(settings, format) && !part && !map->is_specimen && !map->is_view
            ? map_file_of(map->map)
            : NULL;
    g_autoptr(GPtrArray) pages = compose(rm, &output, format, error);
    output.map_file = map_file;
    g_autoptr(Map) house = NULL;
    if (pages && showing.options.is_scene && !map->is_view &&
        g_strcmp0(rollmap_view(rm, format->traits), "table") == 0 &&
        choose_building(settings, map->map, &house, NULL))
        output.gm_map = house ? house : map->map;
    return pages && write_pages(rm, output, pages, format->write, format, error);
}

static bool write_cast(rollmap *rm, const Cast *cast, const Format *format, Sink sink,
                       GError **error) {
    ViewKind view = VIEW_GM;
    if (!format->write_cast)
        return fail(error, ERROR_USAGE, "the format %s holds no characters", format->name);
    if (!cancel_check(&rm->cancel, error) || !workspace_phrases(rm, error) ||
        !choose_view(&rm->settings, format->traits, &view, error))
        return false;
    if (view != VIEW_GM)
        return fail(error, ERROR_USAGE, "characters have no view for players");
    SheetOptions options = {.phrases = rm->phrases,
                            .is_transparent = settings_has(&rm->settings, OPTION_TRANSPARENT)};
    Output output = {.cast = cast, .options = &options, .sink = sink, .warnings = &rm->warnings};
    if (!load_style(rm, format, &options, error))
        return false;
    if (!(format->traits & ROLLMAP_FORMAT_IS_PICTURE))
        return format->write_cast(&output, error);
    g_autoptr(GPtrArray) pages = compose_cast(rm, &output, format, error);
    return pages && write_pages(rm, output, pages, format->write_cast, format, error);
}

rollmap_status rollmap_write(rollmap *rm, const rollmap_map *map, const char *format,
                             rollmap_sink *sink, void *closure) {
    GError *error = NULL;
    const Format *found = format_find(format, &error);
    Sink bytes = {.write = sink, .closure = closure};
    if (found && map->cast)
        write_cast(rm, map->cast, found, bytes, &error);
    else if (found)
        write_in_format(rm, map, found, NULL, bytes, &error);
    return workspace_finish(rm, error);
}

const char *rollmap_format_name(rollmap *rm, const char *format) {
    GError *error = NULL;
    const Format *found = format_find(format, &error);
    workspace_finish(rm, error);
    return found ? found->name : NULL;
}

// Writing a map in a format.
#include "api/workspace.h"

#include "base/limits.h"
#include "describe/headings.h"
#include "format/formats.h"
#include "sheet/cards.h"

// Unless told otherwise, a huge sheet gets fewer pixels for each cell, while it stays readable.
enum { USUAL_CELL_PIXELS = 70, FEWEST_CELL_PIXELS = 24, USUAL_LONGEST_PIXELS = 8000 };

rollmap_status rollmap_format_traits(rollmap *rm, const char *format, int *traits) {
    GError *error = NULL;
    const Format *found = format_find(format, &error);
    *traits = !found ? 0
                     : (found->is_picture ? ROLLMAP_FORMAT_IS_PICTURE : 0) |
                           (found->carries_map ? ROLLMAP_FORMAT_CARRIES_MAP : 0);
    return workspace_finish(rm, error);
}

static double cell_pixels(const Settings *settings, const Sheet *sheet) {
    if (settings_has(settings, OPTION_WIDTH))
        return settings_number(settings, OPTION_WIDTH) / sheet->width;
    if (settings_has(settings, OPTION_CELL))
        return settings_number(settings, OPTION_CELL);
    double longest = fmax(sheet->width, sheet->height);
    double usual =
        CLAMP(floor(USUAL_LONGEST_PIXELS / longest), FEWEST_CELL_PIXELS, USUAL_CELL_PIXELS);
    double most = LIMIT_PNG_PIXELS / longest;
    return fmin(usual, most >= 1 ? floor(most) : most);
}

static Sheet *compose_sheet(rollmap *rm, const rollmap_map *map, const Phrases *phrases,
                            GError **error) {
    const Settings *settings = &rm->settings;
    SheetOptions options = {.bare = settings_has(settings, OPTION_BARE),
                            .no_grid = settings_has(settings, OPTION_NO_GRID),
                            .no_numbers = settings_has(settings, OPTION_NO_NUMBERS),
                            .no_key = settings_has(settings, OPTION_NO_KEY),
                            .no_legend = settings_has(settings, OPTION_NO_LEGEND),
                            .no_footer = map->is_specimen,
                            .is_transparent = settings_has(settings, OPTION_TRANSPARENT)};
    const Graph *graph = map->map->graph;
    options.phrases = phrases;
    if (!workspace_setter(rm, &options.setter, error))
        return NULL;
    if (graph_is_cast(graph) && length_of(cast_people(graph)) > LIMIT_CARDS) {
        fail(error, ERROR_USAGE, "a picture holds at most %d cards", LIMIT_CARDS);
        return NULL;
    }
    if (graph_is_cast(graph))
        return cards_new(graph, &options);
    g_autoptr(Graph) look = graph_new();
    settings_record_look(settings, look);
    g_autofree char *command = describe_command(map->map->graph, look->origin.options);
    options.command = settings_has(settings, OPTION_NO_COMMAND) ? NULL : command;
    options.subtitle = map->is_specimen ? phrase(options.phrases, "specimen.subtitle") : NULL;
    return sheet_new(map->map, &options);
}

static bool write_map(rollmap *rm, const rollmap_map *map, const Format *format, Sink sink,
                      GError **error) {
    Output output = {.map = map->map, .sink = sink};
    bool is_cast = graph_is_cast(map->map->graph);
    Writer *write = is_cast ? format->write_cast : format->write;
    if (!write)
        return fail(error, ERROR_USAGE, "the format %s holds no %s", format->name,
                    is_cast ? "characters" : "map");
    // A bad style is an error even where nothing is drawn.
    if (!workspace_style(rm, error) || !(output.phrases = workspace_phrases(rm, error)))
        return false;
    if (map->map->graph->is_outdoors)
        output.phrases = phrases_outdoors(output.phrases);
    if (!format->is_picture)
        return write(&output, error);
    g_autoptr(Sheet) sheet = compose_sheet(rm, map, output.phrases, error);
    if (!sheet)
        return false;
    output.sheet = sheet;
    output.cell_pixels = cell_pixels(&rm->settings, sheet);
    return write(&output, error);
}

rollmap_status rollmap_write(rollmap *rm, const rollmap_map *map, const char *format,
                             rollmap_sink *sink, void *closure) {
    GError *error = NULL;
    const Format *found = format_find(format, &error);
    if (found)
        write_map(rm, map, found, (Sink){.write = sink, .closure = closure}, &error);
    return workspace_finish(rm, error);
}

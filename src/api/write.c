// Writing a map in a format.
#include "api/workspace.h"

#include "base/limits.h"
#include "base/words.h"
#include "describe/headings.h"
#include "format/formats.h"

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

static Sheet *compose_sheet(rollmap *rm, const Map *map, GError **error) {
    const Settings *settings = &rm->settings;
    if (!workspace_phrases(rm, error) || (!rm->fonts && !(rm->fonts = fonts_new(error))))
        return NULL;
    const char *style = settings->values[OPTION_STYLE];
    g_autofree char *shown_style =
        style && !same_word(style, DEFAULT_STYLE) ? shown_name(style) : NULL;
    g_autofree char *command = settings_has(settings, OPTION_NO_COMMAND)
                                   ? NULL
                                   : describe_command(map->graph, shown_style);
    return sheet_new(
        map, &(SheetOptions){
                 .setter = {.fonts = rm->fonts, .style = rm->style, .warnings = &rm->warnings},
                 .phrases = rm->phrases,
                 .bare = settings_has(settings, OPTION_BARE),
                 .command = command});
}

static bool write_map(rollmap *rm, const Map *map, const Format *format, Sink sink,
                      GError **error) {
    Output output = {.map = map, .sink = sink};
    // A bad style is an error even where nothing is drawn.
    if (!workspace_style(rm, error))
        return false;
    if (!format->is_picture)
        return format->write(&output, error);
    g_autoptr(Sheet) sheet = compose_sheet(rm, map, error);
    if (!sheet)
        return false;
    output.sheet = sheet;
    output.cell_pixels = cell_pixels(&rm->settings, sheet);
    return format->write(&output, error);
}

rollmap_status rollmap_write(rollmap *rm, const rollmap_map *map, const char *format,
                             rollmap_sink *sink, void *closure) {
    GError *error = NULL;
    const Format *found = format_find(format, &error);
    if (found)
        write_map(rm, map->map, found, (Sink){.write = sink, .closure = closure}, &error);
    return workspace_finish(rm, error);
}

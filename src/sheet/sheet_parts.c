#include "sheet/sheet_parts.h"

#include "base/limits.h"
#include "describe/headings.h"
#include "describe/story_words.h"
#include "describe/town_key.h"
#include "model/storeys.h"
#include "sheet/paper.h"

// In units of text.
static const double TITLE_FONT = 1.45;
static const double SUBTITLE_FONT = 0.56;

char *subtitle_shown(const Map *map, const SheetOptions *options) {
    return options->subtitle ? g_strdup(options->subtitle)
                             : describe_subtitle(map->graph, options->phrases);
}

bool level_has_name(const Graph *graph, int level) {
    const char *name = level_at(graph, level).name;
    return name && *name;
}

char *level_name(const Graph *graph, const SheetOptions *options, int level) {
    if (level_has_name(graph, level))
        return g_strdup(describe_storey(graph, level, options->phrases));
    return phrase_fill(phrase(options->phrases, "sheet.level"),
                       BLANKS({"number", digits_of(level).text}));
}

bool levels_have_headings(const Graph *graph) {
    return !graph_is_town(graph) && (graph_deepest_level(graph) > 1 || level_has_name(graph, 1));
}

GArray *levels_shown(const Map *map, const SheetOptions *options) {
    const Graph *graph = (options->underlay ? options->underlay : map)->graph;
    bool is_used[LIMIT_LEVELS + 1] = {false};
    int only_level = options->is_overview ? graph_ground_level(graph) : options->only_level;
    FOR_EACH (const Space, space, graph->spaces)
        is_used[space->floor.level] = !only_level || only_level == space->floor.level;
    GArray *levels = ARRAY_OF(int);
    // Ranking the ranks gives the levels back.
    for (int rank = 1; rank <= LIMIT_LEVELS; rank++)
        if (is_used[level_rank(graph, rank)])
            append_int(levels, level_rank(graph, rank));
    return levels;
}

GArray *key_shown(const Map *map, const SheetOptions *options, int level) {
    if (options->no_key || options->bare)
        return key_entries_new();
    return options->is_overview
               ? describe_town(map->graph, options->phrases)
               : describe_key(map, level ? level : options->only_level, options->phrases);
}

GArray *key_of_picture(const Map *map, const SheetOptions *options) {
    GArray *entries = key_shown(map, options, 0);
    shorten_key(entries, map->graph, options->phrases);
    return entries;
}

GArray *adventure_shown(const Map *map, const SheetOptions *options) {
    return options->no_key || options->bare || options->only_level
               ? key_entries_new()
               : describe_adventure(map->graph, options->phrases);
}

Sheet *sheet_for(const Map *map, const SheetOptions *options) {
    g_autofree char *title = describe_title(map->graph, options->phrases);
    g_autofree char *subtitle = subtitle_shown(map, options);
    Sheet *sheet = sheet_blank(options, title);
    g_free(sheet->description);
    sheet->description = phrase_fill(
        phrase(options->phrases, *subtitle ? "sheet.description" : "sheet.description-alone"),
        BLANKS({"title", title}, {"subtitle", subtitle}));
    return sheet;
}

double add_title(Sheet *sheet, const Typesetter *setter, const char *subtitle, Box area,
                 double unit) {
    double room = area.h - 0.2 * unit;
    Text title = text_new_within(setter, sheet->title, FACE_BOLD, TITLE_FONT * unit, area.w);
    text_fit(setter, &title, 0.72 * room, LEAST_FONT);
    Box above = sheet_add_text(sheet, title, area.x, area.y - 0.12 * unit);
    Text below = text_new(setter, subtitle, FACE_ITALIC, SUBTITLE_FONT * unit, area.w);
    text_fit(setter, &below, room - above.h, LEAST_FONT);
    below.colour = COLOUR_MUTED;
    above = sheet_add_text(sheet, below, area.x, above.y + above.h - 0.1 * unit);
    return above.y + above.h;
}

double add_ruled_title(Sheet *sheet, const Typesetter *setter, const char *subtitle, Box area,
                       double unit) {
    double end = add_title(sheet, setter, subtitle, area, unit);
    return sheet_add_rule(sheet, (Box){area.x, end + 0.3 * unit, area.w, 0.04 * unit});
}

#include "format/board.h"

#include "describe/town_key.h"
#include "draw/isometric/projection.h"
#include "format/board_parts.h"
#include "format/formats.h"
#include "format/json_writer.h"
#include "sheet/footer.h"

static const Feature *find_party(const Map *map) {
    FOR_EACH (const Feature, feature, map->features)
        if (feature->kind == SYMBOL_PERSON && !*feature->letter.text &&
            !graph_has_numbers(map->graph))
            return feature;
    return NULL;
}

Sheet *sheet_of_board(const Map *map, const SheetOptions *options) {
    g_autoptr(GArray) levels = levels_shown(map, options);
    const Feature *party = options->only_level ? NULL : find_party(map);
    return sheet_of_level(map, options, party ? party->level : AT(levels, int, 0));
}

static Vec place_on_sheet(const Map *map, const Sheet *sheet, Vec at) {
    Vec drawn =
        sheet->is_isometric ? project_at(point_seen_from(map, sheet->viewpoint, at), 0) : at;
    return vec_towards(drawn, AT(sheet->plans, PlacedPlan, 0).offset, 1);
}

// In the order of SVG's matrix().
static json_t *matrix_json(const Map *map, const Sheet *sheet) {
    Vec origin = place_on_sheet(map, sheet, (Vec){0, 0});
    Vec east = place_on_sheet(map, sheet, (Vec){1, 0});
    Vec south = place_on_sheet(map, sheet, (Vec){0, 1});
    return json_pack("[ffffff]", east.x - origin.x, east.y - origin.y, south.x - origin.x,
                     south.y - origin.y, origin.x, origin.y);
}

static json_t *levels_json(const Map *map, const SheetOptions *whole) {
    json_t *list = json_array();
    g_autoptr(GArray) levels = levels_shown(map, whole);
    FOR_EACH (const int, level, levels) {
        g_autofree char *name = level_name(map->graph, whole, *level);
        json_array_append_new(list, json_pack("{siss}", "level", *level, "name", name));
    }
    return list;
}

static json_t *entry_json(const Graph *graph, const KeyEntry *entry, const Phrases *phrases) {
    json_t *object = json_pack("{sss[]}", "name", entry->name ? entry->name : "", "sentences");
    put_flag(object, "is_table", entry->is_table);
    FOR_EACH (const KeySentence, sentence, entry->sentences)
        put_item(object, "sentences",
                 json_pack("{sssb}", "text", sentence->text, "secret", sentence->secret));
    if (!entry->number)
        return object;
    const SpaceIdentity *room = &space_at(graph, entry->space)->identity;
    g_autofree char *building =
        room->building ? describe_building_name(graph, room->building, phrases) : NULL;
    put_text(object, "id", room->id);
    put_int(object, "number", entry->number, 0);
    put_int(object, "level", entry->level, 0);
    put_text(object, "building", building);
    return object;
}

// Takes over `entries`.
static json_t *entries_json(const Output *output, GArray *entries) {
    json_t *list = json_array();
    FOR_EACH (const KeyEntry, entry, entries)
        json_array_append_new(list,
                              entry_json(output->map->graph, entry, output->options->phrases));
    g_array_unref(entries);
    return list;
}

static bool put_picture(json_t *board, const char *key, const Sheet *sheet, const Output *output,
                        GError **error) {
    g_autoptr(GString) svg = g_string_new(NULL);
    if (!append_svg(svg, sheet, output->cell_pixels, NULL, output->cancel, error))
        return false;
    put_text(board, key, svg->str);
    return true;
}

bool write_board(const Output *output, GError **error) {
    const Map *map = output->map;
    const Sheet *sheet = output->sheet;
    int level = AT(sheet->plans, PlacedPlan, 0).plan->level;
    SheetOptions whole = *output->options;
    whole.only_level = 0;
    whole.is_overview = false;
    g_autofree char *subtitle = subtitle_shown(map, &whole);
    json_auto_t *board = json_pack(
        "{sssi ssssss sisososo sfsfso ss}", "format", "rollmap-board", "version", 1, "title",
        sheet->title, "subtitle", subtitle, "description", sheet->description, "level", level,
        "levels", levels_json(map, &whole), "key", entries_json(output, key_shown(map, &whole, 0)),
        "adventure", entries_json(output, adventure_shown(map, &whole)), "width", sheet->width,
        "height", sheet->height, "matrix", matrix_json(map, sheet), "paper",
        colour_code(sheet->style->colours[COLOUR_PAPER]).text);
    put_flag(board, "is_town", graph_is_town(map->graph));
    put_flag(board, "is_overview", output->options->is_overview);
    put_flag(board, "is_painted", sheet->style->effects[EFFECT_PAINTED]);
    const Feature *party = find_party(map);
    if (party && party->level == level)
        json_object_set_new(board, "party", json_pack("[ii]", party->cells.x, party->cells.y));
    put_board_parts(board, map, level);
    g_autoptr(Sheet) legend = whole.bare || whole.no_legend
                                  ? NULL
                                  : legend_new(map->graph, output->pages, output->options);
    return put_picture(board, "picture", sheet, output, error) &&
           (!legend || put_picture(board, "legend", legend, output, error)) &&
           sink_write_json(output->sink, board, error);
}

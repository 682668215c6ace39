#include "format/board_parts.h"

#include "format/json_writer.h"
#include "model/walk.h"

static json_t *cells_json(Rect cells) {
    return json_pack("[iiii]", cells.x, cells.y, cells.w, cells.h);
}

static void put_notes(json_t *room, const char *key, const Space *space, bool is_secret) {
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH (const Note, note, space->contents.notes)
        if (note->secret == is_secret)
            g_string_append_printf(text, "%s%s", text->len ? " " : "", note->text);
    put_text(room, key, text->str);
}

static json_t *room_json(const Space *space) {
    bool is_hall = space->floor.shape == SHAPE_RECT && space->floor.outline->len > 0;
    json_t *room =
        json_pack("{sssisssssos[]}", "id", space->identity.id, "number", space->identity.number,
                  "name", space->identity.name ? space->identity.name : "", "shape",
                  is_hall ? "hall" : SHAPE_NAMES[space->floor.shape], "box",
                  cells_json(space_bounds(space)), "cells");
    FOR_EACH (const Rect, cells, space->floor.cells)
        put_item(room, "cells", cells_json(*cells));
    put_notes(room, "note", space, false);
    put_notes(room, "secret", space, true);
    return room;
}

static bool has_number(const Graph *graph, int end) {
    return end_is_space(end) && space_at(graph, end)->identity.number;
}

// NULL for a room without a number, which no step can name.
static json_t *end_json(const Graph *graph, int end) {
    if (!end_is_space(end))
        return json_string(end_id(graph, end));
    const SpaceIdentity *identity = &space_at(graph, end)->identity;
    return identity->number                  ? json_integer(identity->number)
           : identity->kind == SPACE_PASSAGE ? json_string("passage")
                                             : NULL;
}

// Where a link leads from one of its ends, past plain passages that do not branch.
static int far_end(const Graph *graph, const Buckets *links, int link, int from) {
    int end = NONE;
    g_array_unref(follow_chain(graph, links, from, link, &end));
    return end;
}

// `way` holds its place, and is taken over.
static void put_way(json_t *board, const Graph *graph, const Buckets *links, int index,
                    json_t *way) {
    static const char *const LOCKS[] = {"", "locked", "heavily locked", "sealed"};
    json_auto_t *own = way;
    const Link *link = link_at(graph, index);
    int from = far_end(graph, links, index, link->to);
    int to = far_end(graph, links, index, link->from);
    json_t *ends = json_pack("[oo]", end_json(graph, from), end_json(graph, to));
    if (ends)
        json_object_set_new(way, "ends", ends);
    if (!ends || !(has_number(graph, from) || has_number(graph, to)))
        return;
    put_text(way, "id", link->id);
    put_text(way, "kind", symbol_name(link->way.has_trapdoor ? SYMBOL_TRAPDOOR : link->way.kind));
    put_text(way, "lock", LOCKS[link->way.lock]);
    put_flag(way, "secret", link->way.secret);
    put_flag(way, "trapped", link->way.trapped);
    put_flag(way, "one_way", link->way.one_way);
    put_item(board, "ways", json_incref(way));
}

static void put_ways(json_t *board, const Map *map, int level) {
    g_autoptr(Buckets) links = links_by_space(map->graph);
    FOR_EACH (const Opening, door, map->openings)
        if (door->level == level && door->link != NONE)
            put_way(board, map->graph, links, door->link,
                    json_pack("{soss}", "cells", cells_json(opening_cells(door)), "side",
                              SIDE_NAMES[door->side]));
    FOR_EACH (const Feature, flight, map->features)
        if (flight->level == level && flight->link != NONE)
            put_way(board, map->graph, links, flight->link,
                    json_pack("{so}", "cells", cells_json(flight->cells)));
}

static json_t *prop_json(const char *name, const Space *room, Rect cells) {
    return json_pack("{sssiso}", "name", name, "room", room->identity.number, "cells",
                     cells_json(cells));
}

static void put_props(json_t *board, const Map *map, int level) {
    const Graph *graph = map->graph;
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    FOR_EACH (const Feature, piece, map->features) {
        int room = grid_get(owners, (Point){piece->cells.x, piece->cells.y});
        if (piece->level != level || piece->link != NONE || piece->kind == SYMBOL_PERSON ||
            !has_number(graph, room))
            continue;
        json_t *prop = prop_json(feature_name(piece), space_at(graph, room), piece->cells);
        put_text(prop, "facing", piece->facing == SIDE_NONE ? NULL : SIDE_NAMES[piece->facing]);
        put_flag(prop, "is_flat", !feature_is_solid(piece));
        put_item(board, "props", prop);
    }
    FOR_EACH (const Dressing, thing, map->dressing) {
        int room = grid_get(owners, dressing_cell(thing));
        if (thing->level != level || !has_number(graph, room))
            continue;
        json_t *prop =
            prop_json(thing->prop->name, space_at(graph, room), rect_of_cell(dressing_cell(thing)));
        put_flag(prop, "is_small", true);
        put_item(board, "props", prop);
    }
}

void put_board_parts(json_t *board, const Map *map, int level) {
    json_object_update_new(board, json_pack("{s[]s[]s[]}", "rooms", "ways", "props"));
    FOR_EACH (const Space, space, map->graph->spaces)
        if (space->floor.level == level && space->identity.number)
            put_item(board, "rooms", room_json(space));
    put_ways(board, map, level);
    put_props(board, map, level);
}

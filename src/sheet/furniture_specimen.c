#include "sheet/furniture_specimen.h"

#include "furnish/furniture.h"
#include "furnish/group_pieces.h"
#include "sheet/specimen_tray.h"
#include "theme/room_lookup.h"

#include <string.h>

enum { TRAY_WIDTH = 54, SLANTED_WIDTH = 200, GAP = 2, NAME_HEIGHT = 3 };

static Tray start_tray(const Theme *theme, const char *title, bool is_slanted) {
    Tray tray = {.map = map_new(graph_new()),
                 .width = is_slanted ? SLANTED_WIDTH : TRAY_WIDTH,
                 .is_slanted = is_slanted};
    tray.map->graph->title = graph_keep(tray.map->graph, title);
    tray.map->graph->palette = graph_keep(tray.map->graph, theme ? theme->palette : NULL);
    graph_set_level(tray.map->graph, 1, (Level){.surround = SURROUND_AIR});
    graph_keep_catalogue(tray.map->graph, theme ? tables_catalogue(theme->tables) : NULL);
    return tray;
}

// A long name widens the place of a small room.
static Rect add_named_room(Tray *tray, const char *name, Figure figure) {
    int name_width = (int)g_utf8_strlen(name, -1) * 3 / 10;
    int margin = tray->is_slanted ? 0 : MAX(name_width - figure.size.w, 0) / 2;
    tray->next.x += margin;
    return tray_add_room(tray, name, figure,
                         (Size){figure.size.w + GAP + margin, figure.size.h + NAME_HEIGHT});
}

Map *prop_specimen_new(const Theme *theme, const Phrases *phrases, bool is_slanted) {
    Tray tray = start_tray(theme, phrase(phrases, "specimen.props"), is_slanted);
    const Catalogue *catalogue = theme_catalogue(theme);
    g_autofree const char **names = catalogue_names(catalogue, SECTION_PROPS);
    for (const char **name = names; *name; name++) {
        const Prop *prop = catalogue_find(catalogue, SECTION_PROPS, *name);
        Size size = prop_footprint(prop, SIDE_SOUTH);
        Rect room =
            add_named_room(&tray, *name, (Figure){.size = {MAX(size.w + 1, 3), MAX(size.h, 2)}});
        map_add_feature(tray.map,
                        (Feature){.kind = prop->symbol,
                                  .prop = prop,
                                  .level = 1,
                                  .cells = {room.x, room.y, size.w, size.h},
                                  .facing = SIDE_SOUTH,
                                  .underfoot = prop->is_underfoot,
                                  .link = NONE,
                                  .offset = {(room.w - size.w) / 2.0,
                                             prop->is_hung ? WALL_GAP + (prop->size.y - size.h) / 2
                                                           : (room.h - size.h) / 2.0},
                                  .size = prop->size});
    }
    return tray_finish(&tray);
}

// Each is halfway between its least and its greatest size, with its back to the north.
Map *group_specimen_new(const Theme *theme, const Phrases *phrases, bool is_slanted) {
    Tray tray = start_tray(theme, phrase(phrases, "specimen.groups"), is_slanted);
    const Catalogue *catalogue = theme_catalogue(theme);
    g_autofree const char **names = catalogue_names(catalogue, SECTION_GROUPS);
    g_autoptr(GArray) spots = ARRAY_OF(GroupSpot);
    for (const char **name = names; *name; name++) {
        const PropGroup *group = catalogue_find(catalogue, SECTION_GROUPS, *name);
        Size size = {(group->size.least.w + group->size.most.w + 1) / 2,
                     (group->size.least.h + group->size.most.h + 1) / 2};
        Rect room = add_named_room(&tray, *name, (Figure){.size = size});
        g_array_append_vals(
            spots, &(GroupSpot){.group = group, .size = size, .cells = room, .facing = SIDE_SOUTH},
            1);
    }
    g_autoptr(Site) site = site_new(tray.map, 1);
    g_autoptr(GArray) pieces = ARRAY_OF(Feature);
    Random random = random_stream(1, STREAM_FURNITURE);
    for (int i = 0; i < length_of(spots); i++) {
        const GroupSpot *spot = &AT(spots, GroupSpot, i);
        put_groups(&(Room){.site = site,
                           .random = &random,
                           .space = i,
                           .bounds = spot->cells,
                           .interior = &(Interior){0},
                           .pieces = pieces},
                   spot, 1);
    }
    return tray_finish(&tray);
}

// In the middle of a wall, leading nowhere in particular.
static void add_door(Map *map, Rect box, Side side, int end) {
    int space = space_count(map->graph) - 1;
    Axis along = axis_across(side_axis(side));
    Point cell = rect_wall_cell(box, side, rect_start(box, along) + rect_length(box, along) / 2);
    g_autoptr(Grid) floor = space_grid(space_at(map->graph, space), space);
    if (grid_get(floor, cell) == NONE)
        return;
    Way way = {.kind = space_at(map->graph, space)->floor.shape == SHAPE_CAVE ? SYMBOL_OPEN
                                                                              : SYMBOL_DOOR};
    map_add_opening(map, (Opening){.kind = way.kind,
                                   .level = 1,
                                   .cell = cell,
                                   .side = side,
                                   .width = 1,
                                   .link = graph_add_link(map->graph, space, end, way)});
}

static void add_room_of_type(Tray *tray, const RoomType *type, Narrator *narrator) {
    g_autoptr(Graph) scratch = graph_new();
    room_type_apply(type, narrator, scratch, graph_add_space(scratch, "trial", SPACE_ROOM, 1));
    const Space *trial = space_at(scratch, 0);
    int least = shape_least_side(trial->floor.shape);
    Figure figure = {.shape = trial->floor.shape,
                     .size = {MAX(trial->wish.size.w, least), MAX(trial->wish.size.h, least)}};
    Rect box = add_named_room(tray, trial->identity.name, figure);
    Space *room = space_at(tray->map->graph, space_count(tray->map->graph) - 1);
    room->wish.interior = trial->wish.interior;
    append_all(room->wish.furnishings, trial->wish.furnishings);
    Side way_in = box.w > box.h ? SIDE_WEST : SIDE_SOUTH;
    add_door(tray->map, box, way_in, END_OUTSIDE);
    int other = random_below(narrator_random(narrator), SIDE_COUNT);
    if (other)
        add_door(tray->map, box, side_turn(way_in, other), END_UNCHARTED);
}

Map *room_specimen_new(const Theme *theme, uint64_t seed, const Phrases *phrases, bool is_slanted) {
    Tray tray = start_tray(theme, phrase(phrases, "specimen.rooms"), is_slanted);
    g_autoptr(Narrator) narrator = narrator_new(theme->tables, seed);
    g_autoptr(GArray) types = theme_room_types(theme, true);
    FOR_EACH (const RoomType, type, types)
        add_room_of_type(&tray, type, narrator);
    Random random = random_stream(seed, STREAM_FURNITURE);
    place_furniture(tray.map, NULL, &random);
    return tray_finish(&tray);
}

#include "model/town.h"

#include "model/storeys.h"

// What is added to the indices and levels of one map's parts, to make them another's.
typedef struct {
    int spaces, links, levels;
} Offsets;

static int offset_index(int index, int offset) {
    return index < 0 ? index : index + offset;
}

static const char *prefixed(Graph *graph, const Building *building, const char *id) {
    return id ? graph_keep_printf(graph, "%s-%s", building->id, id) : NULL;
}

static void add_graph(Graph *town, const Graph *house, Offsets offsets, int *last_number) {
    const Building *building = &AT(town->buildings, Building, town->buildings->len - 1);
    int numbers_before = *last_number;
    FOR_EACH (const Space, original, house->spaces) {
        Space *space = space_at(town, graph_add_copy_of_space(town, original));
        space->identity.id = prefixed(town, building, space->identity.id);
        space->identity.building = length_of(town->buildings);
        space->identity.number += space->identity.number ? numbers_before : 0;
        space->floor.level += offsets.levels;
        space->floor.dug_for = offset_index(space->floor.dug_for, offsets.links);
        *last_number = MAX(*last_number, space->identity.number);
    }
    FOR_EACH (const Link, original, house->links) {
        Link *link = link_at(town, graph_add_copy_of_link(town, original));
        link->id = prefixed(town, building, link->id);
        link->from = offset_index(link->from, offsets.spaces);
        link->to = offset_index(link->to, offsets.spaces);
        link->key = offset_index(link->key, offsets.spaces);
    }
    FOR_EACH (const Roll, original, house->log->rolls) {
        Roll roll = *original;
        roll.subject = roll.subject ? prefixed(town, building, roll.subject) : building->id;
        roll.other = prefixed(town, building, roll.other);
        roll_log_add(town->log, roll);
    }
    for (guint i = 0; i < house->catalogues->len; i++)
        graph_keep_catalogue(town, house->catalogues->pdata[i]);
}

void town_add_building(Map *town, const Map *house, Building building, int ground_level,
                       int *last_number) {
    Offsets offsets = {.spaces = space_count(town->graph),
                       .links = link_count(town->graph),
                       .levels = ground_level - graph_ground_level(house->graph)};
    graph_add_building(town->graph, building);
    add_graph(town->graph, house->graph, offsets, last_number);
    FOR_EACH (const Opening, original, house->openings) {
        Opening opening = *original;
        opening.level += offsets.levels;
        opening.link = offset_index(opening.link, offsets.links);
        map_add_opening(town, opening);
    }
    FOR_EACH (const Feature, original, house->features) {
        Feature feature = *original;
        feature.level += offsets.levels;
        feature.link = offset_index(feature.link, offsets.links);
        map_add_feature(town, feature);
    }
    FOR_EACH (const Dressing, original, house->dressing) {
        Dressing dressing = *original;
        dressing.level += offsets.levels;
        g_array_append_val(town->dressing, dressing);
    }
}

// A building that is being taken out. For each of the town's spaces and links it has the index of
// its own copy, or NONE.
typedef struct {
    const Map *town;
    Map *map;
    int *spaces, *links;
} Extract;

// A way to another building leads off this one's map.
static int own_end(const Extract *extract, int end) {
    return !end_is_space(end)             ? end
           : extract->spaces[end] == NONE ? END_UNCHARTED
                                          : extract->spaces[end];
}

static void extract_graph(const Extract *extract, int building) {
    const Graph *town = extract->town->graph;
    Graph *graph = extract->map->graph;
    for (int i = 0; i < space_count(town); i++)
        if (space_at(town, i)->identity.building == building)
            extract->spaces[i] = graph_add_copy_of_space(graph, space_at(town, i));
    for (int i = 0; i < link_count(town); i++) {
        const Link *original = link_at(town, i);
        if (!end_is_space(own_end(extract, original->from)) &&
            !end_is_space(own_end(extract, original->to)))
            continue;
        Link *link = link_at(graph, extract->links[i] = graph_add_copy_of_link(graph, original));
        link->from = own_end(extract, link->from);
        link->to = own_end(extract, link->to);
        link->key = link->key == NONE ? NONE : extract->spaces[link->key];
    }
    FOR_EACH (Space, space, graph->spaces) {
        space->identity.building = 0;
        space->floor.dug_for =
            space->floor.dug_for == NONE ? NONE : extract->links[space->floor.dug_for];
    }
}

static int own_link(const Extract *extract, int link) {
    return link == NONE ? NONE : extract->links[link];
}

static void extract_level(const Extract *extract, int level) {
    Map *map = extract->map;
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    FOR_EACH (const Opening, original, extract->town->openings) {
        Opening opening = *original;
        if (opening.level != level ||
            (grid_get(owners, opening.cell) == NONE &&
             grid_get(owners, point_step(opening.cell, opening.side)) == NONE))
            continue;
        opening.id = graph_keep(map->graph, opening.id);
        opening.link = own_link(extract, opening.link);
        if (opening.link != NONE || original->link == NONE)
            map_add_opening(map, opening);
    }
    FOR_EACH (const Feature, original, extract->town->features) {
        Feature feature = *original;
        if (feature.level != level ||
            grid_get(owners, (Point){feature.cells.x, feature.cells.y}) == NONE)
            continue;
        feature.id = graph_keep(map->graph, feature.id);
        feature.link = own_link(extract, feature.link);
        map_add_feature(map, feature);
    }
    FOR_EACH (const Dressing, dressing, extract->town->dressing)
        if (dressing->level == level && grid_get(owners, dressing_cell(dressing)) != NONE)
            g_array_append_val(map->dressing, *dressing);
}

Map *map_of_building(const Map *town, int building) {
    const Graph *whole = town->graph;
    g_autofree int *spaces = ints_new(space_count(whole), NONE);
    g_autofree int *links = ints_new(link_count(whole), NONE);
    Extract extract = {
        .town = town, .map = map_new(graph_new_like(whole)), .spaces = spaces, .links = links};
    Graph *graph = extract.map->graph;
    graph->title = graph_keep(graph, AT(whole->buildings, Building, building - 1).name);
    graph->place = graph_keep(graph, AT(whole->buildings, Building, building - 1).place);
    graph->placer = whole->placer;
    graph_copy_origin(graph, &whole->origin);
    for (int level = 1; level <= length_of(whole->levels); level++)
        graph_set_level(graph, level, level_at(whole, level));
    extract_graph(&extract, building);
    for (int level = graph_deepest_level(graph); level >= 1; level--)
        extract_level(&extract, level);
    return extract.map;
}

#include "draw/isometric/viewpoint.h"

#include "draw/outline/box.h"
#include "model/storeys.h"
#include "model/symmetry.h"
#include "model/view.h"
#include "prop/catalogue.h"

// What each thing is worth when its front is turned to the viewer.
enum { WORTH_OF_STAIRS = 36, WORTH_OF_FRONT_DOOR = 22, WORTH_OF_TALL_PROP = 3, WORTH_OF_WALL = 1 };
static const double TALL_PROP = 0.8;
// Levels stack more closely if they lie across the paper. This is for each cell that they reach up
// it.
static const double PRICE_OF_DEPTH = 0.8;
static const double DEPTH_OF_MUDDLE = 60;

const char *const VIEWPOINT_NAMES[] = {"se", "sw", "nw", "ne", NULL};

Map *map_seen_from(const Map *map, Viewpoint viewpoint) {
    Map *turned = map_copy(map);
    transform_map(turned, side_seen_from(viewpoint, SIDE_NORTH),
                  side_seen_from(viewpoint, SIDE_EAST), (Point){0, 0});
    return turned;
}

Vec point_seen_from(const Map *map, Viewpoint viewpoint, Vec at) {
    return transform_point(map, side_seen_from(viewpoint, SIDE_NORTH),
                           side_seen_from(viewpoint, SIDE_EAST), (Point){0, 0}, at);
}

// `worths` is for each side: what would be seen by a viewer on that side.
static void weigh_things(const Map *map, double worths[SIDE_COUNT]) {
    FOR_EACH (const Feature, feature, map->features) {
        const Prop *prop = feature_prop(feature->kind, feature->prop);
        if (feature->facing == SIDE_NONE)
            continue;
        if (feature->kind == SYMBOL_STAIRS)
            worths[feature->facing] +=
                WORTH_OF_STAIRS *
                (feature->link == NONE || flight_leads_up(map->graph, feature) ? 1 : 0.3);
        else if (prop && prop->height > TALL_PROP && prop->size.x != prop->size.y)
            worths[feature->facing] += WORTH_OF_TALL_PROP;
    }
}

// A wall can stand if no floor lies close behind it. `depths` gets how far the level reaches along
// each diagonal.
static void weigh_level(const Map *map, int level, double worths[SIDE_COUNT], double depths[2]) {
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    Span spans[2] = {{G_MAXINT, G_MININT}, {G_MAXINT, G_MININT}};
    FOR_CELLS (cell, owners->bounds) {
        int space = grid_get(owners, cell);
        for (int i = 0; i < 2 && space != NONE; i++) {
            int along = i ? cell.x - cell.y : cell.x + cell.y;
            spans[i] = (Span){MIN(spans[i].first, along), MAX(spans[i].last, along)};
        }
        FOR_SIDES (side)
            if (space_is_roofed(map->graph, space) &&
                grid_is_all(owners, rect_between(point_step(cell, side), point_move(cell, side, 2)),
                            NONE))
                worths[side_opposite(side)] += WORTH_OF_WALL;
    }
    for (int i = 0; i < 2 && !rect_is_empty(owners->bounds); i++)
        depths[i] += spans[i].last - spans[i].first;
    FOR_EACH (const Opening, door, map->openings)
        if (door->level == level && level == graph_ground_level(map->graph) && door->link != NONE &&
            link_is_entrance(link_at(map->graph, door->link)))
            worths[grid_get(owners, door->cell) == NONE ? side_opposite(door->side) : door->side] +=
                WORTH_OF_FRONT_DOOR * door->width * door->width / 2.0;
}

// The dotted line of a flight between two levels.
typedef struct {
    Vec at;
    Span ranks; // of the levels at its ends
} FlightLine;

static FlightLine line_of_flight(const Graph *graph, const Feature *flight) {
    const Link *link = link_at(graph, flight->link);
    int one = level_rank(graph, space_at(graph, link->from)->floor.level);
    int other = level_rank(graph, space_at(graph, link->to)->floor.level);
    Box box = box_of_rect(flight->cells);
    FlightLine line = {box_centre(box), {MIN(one, other), MAX(one, other)}};
    // The line stands over the top step.
    if (flight->kind == SYMBOL_STAIRS && flight->facing != SIDE_NONE)
        line.at = vec_move(line.at, flight->facing,
                           -(side_is_east_or_west(flight->facing) ? box.w : box.h) / 2);
    return line;
}

// Two flights that lie one behind the other have their dotted lines run together, wherever both
// cross the gap between the same two levels. `depths` is as above, and gets the price of that.
static void weigh_flights(const Map *map, double depths[2]) {
    g_autoptr(GArray) lines = ARRAY_OF(FlightLine);
    FOR_EACH (const Feature, flight, map->features) {
        if (flight->link != NONE && link_is_inner(link_at(map->graph, flight->link)) &&
            !flight_leads_up(map->graph, flight))
            g_array_append_vals(lines, (FlightLine[]){line_of_flight(map->graph, flight)}, 1);
    }
    FOR_EACH (const FlightLine, one, lines) {
        for (const FlightLine *other = &AT(lines, FlightLine, 0); other < one; other++) {
            Vec apart = {one->at.x - other->at.x, one->at.y - other->at.y};
            bool share_gap =
                MAX(one->ranks.first, other->ranks.first) < MIN(one->ranks.last, other->ranks.last);
            for (int i = 0; i < 2 && share_gap; i++)
                depths[i] +=
                    fabs(i ? apart.x + apart.y : apart.x - apart.y) < 1.6 ? DEPTH_OF_MUDDLE : 0;
        }
    }
}

Viewpoint choose_viewpoint(const Map *map) {
    g_autoptr(Map) seen = map_view(map, &(View){.kind = VIEW_PLAYER});
    double worths[SIDE_COUNT] = {0};
    double depths[2] = {0};
    weigh_things(seen, worths);
    weigh_flights(seen, depths);
    for (int level = 1; level <= graph_deepest_level(seen->graph); level++)
        weigh_level(seen, level, worths, depths);
    Viewpoint best = VIEWPOINT_SE;
    double most = -INFINITY;
    for (Viewpoint viewpoint = 0; viewpoint < VIEWPOINT_COUNT; viewpoint++) {
        double worth = worths[side_turn(SIDE_EAST, (int)viewpoint)] +
                       worths[side_turn(SIDE_SOUTH, (int)viewpoint)] -
                       PRICE_OF_DEPTH * depths[viewpoint % 2];
        best = worth > most ? viewpoint : best;
        most = fmax(worth, most);
    }
    return best;
}

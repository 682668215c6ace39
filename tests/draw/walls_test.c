// The walls as a virtual tabletop gets them, which are those of the picture.
#include "draw/outline/walls.h"
#include "model/view.h"
#include "support/maps.h"

#include <jansson.h>

// In thousandths of a cell, as the file has them, so that the arithmetic is exact.
typedef struct {
    Point from, to;
} Segment;

static Point place_of(const json_t *point) {
    return (Point){(int)lround(1000 * json_number_value(json_object_get(point, "x"))),
                   (int)lround(1000 * json_number_value(json_object_get(point, "y")))};
}

static void add_segments(GArray *segments, const json_t *points) {
    for (size_t i = 1; i < json_array_size(points); i++) {
        Segment segment = {place_of(json_array_get(points, i - 1)),
                           place_of(json_array_get(points, i))};
        g_array_append_val(segments, segment);
    }
}

static int side_of(Segment segment, Point at) {
    gint64 area = (gint64)(segment.to.x - segment.from.x) * (at.y - segment.from.y) -
                  (gint64)(segment.to.y - segment.from.y) * (at.x - segment.from.x);
    return (area > 0) - (area < 0);
}

static bool straddles(Segment segment, Segment other) {
    return side_of(other, segment.from) * side_of(other, segment.to) < 0;
}

static void assert_none_cross(rollmap *rm, Map *map, const char *what, int seed) {
    g_autoptr(GString) text = write_map(rm, map, "uvtt");
    json_auto_t *scene = json_loads(text->str, 0, NULL);
    g_autoptr(GArray) segments = ARRAY_OF(Segment);
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(scene, "line_of_sight"), i, item)
        add_segments(segments, item);
    json_array_foreach (json_object_get(scene, "portals"), i, item)
        add_segments(segments, json_object_get(item, "bounds"));
    cr_assert_geq(segments->len, 3);
    FOR_EACH (const Segment, one, segments)
        for (const Segment *other = &AT(segments, Segment, 0); other < one; other++)
            if (straddles(*one, *other) && straddles(*other, *one))
                cr_assert_fail("%s, seed %d: walls cross near %d,%d", what, seed, one->from.x,
                               one->from.y);
}

Test(walls, none_cross_in_any_view) {
    static const char *const LINES[] = {"loops",
                                        "loops theme=mine",
                                        "loops theme=tomb style=station",
                                        "tunnels theme=mine",
                                        "five-room theme=mine",
                                        "seven-room",
                                        "ruin",
                                        "cluster theme=lair",
                                        "loops theme=tomb style=ink",
                                        "building theme=tower style=ink"};
    static const char *const VIEWS[] = {"gm", "table", "player"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s cell=2 only-level=1", LINES[i]);
        for (int seed = 1; seed <= 12; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            for (int view = 0; view < COUNT_OF(VIEWS); view++) {
                g_autoptr(rollmap) viewer =
                    workspace("%s cell=2 only-level=1 view=%s", LINES[i], VIEWS[view]);
                assert_none_cross(viewer, map, LINES[i], seed);
            }
        }
    }
}

// Every room has a way to every other, so that passages run under one another.
Test(walls, none_cross_between_crowded_rooms_of_any_shape) {
    static const char *const SHAPES[] = {"cave",    "round",   "triangle",
                                         "hexagon", "octagon", "half-round"};
    enum { ROOMS = 5 };
    g_autoptr(rollmap) rm = workspace("render cell=2 view=table");
    for (int seed = 0; seed < 2 * COUNT_OF(SHAPES); seed++) {
        g_autoptr(GString) graph = g_string_new("rooms:\n");
        for (int room = 0; room < ROOMS; room++)
            g_string_append_printf(graph, "  r%d: {size: %dx%d, shape: %s}\n", room,
                                   7 + (seed + room) % 4, 7 + room,
                                   SHAPES[room % 2 && seed % 2 ? 0 : seed / 2]);
        g_string_append(graph, "links:\n");
        for (int from = 0; from < ROOMS; from++)
            for (int to = 0; to < from; to++)
                g_string_append_printf(graph, "- r%d - r%d%s\n", from, to,
                                       (from + to + seed) % 3 ? "" : ": secret");
        g_autoptr(Map) map = read_map(rm, graph->str);
        assert_none_cross(rm, map, SHAPES[seed / 2], seed);
    }
}

Test(walls, a_pillar_in_a_wall_does_not_cross_it) {
    g_autoptr(rollmap) rm = workspace("render cell=2");
    g_autoptr(Map) map = read_map(rm, "rooms:\n  a: {size: 6x6, shape: triangle}\n");
    FOR_EACH (const Rect, cells, space_at(map->graph, 0)->floor.cells)
        FOR_CELLS (cell, *cells)
            map_add_feature(map, (Feature){.kind = SYMBOL_PILLAR,
                                           .level = 1,
                                           .cells = rect_of_cell(cell),
                                           .link = NONE});
    assert_none_cross(rm, map, "pillars", 0);
}

static double wall_length(const GArray *rings, int space) {
    double length = 0;
    FOR_EACH (const Ring, ring, rings)
        for (int i = 0; ring->space == space && i < length_of(ring->corners); i++)
            if (AT(ring->corners, Corner, i).edge == EDGE_WALL)
                length += vec_distance(ring_edge(ring, i).from, ring_edge(ring, i).to);
    return length;
}

Test(walls, a_room_has_the_same_wall_with_a_secret_passage_behind_it_as_without) {
    g_autoptr(rollmap) rm = workspace("loops theme=mine");
    int trimmed = 0;
    for (int seed = 1; seed <= 20; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Map) table = map_view(map, &(View){.kind = VIEW_TABLE});
        g_autoptr(GArray) with = outline_level(table, 1, false);
        FOR_EACH (const Ring, ring, with)
            trimmed += ring->is_trimmed;
        FOR_EACH (Space, space, table->graph->spaces)
            if (space->identity.kind == SPACE_PASSAGE)
                space->floor.level = 2;
        g_autoptr(GArray) without = outline_level(table, 1, false);
        FOR_EACH (const Ring, ring, without)
            cr_assert_float_eq(wall_length(with, ring->space), wall_length(without, ring->space),
                               0.005, "seed %d", seed);
    }
    cr_assert_gt(trimmed, 10, "too few passages ran into rooms for this to show anything");
}

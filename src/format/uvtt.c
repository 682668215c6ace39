// Universal VTT: one level's picture, with the lines that block sight. Those are taken from the
// same outlines and stamps as the picture is painted from.
#include "dice/random.h"
#include "draw/outline/meetings.h"
#include "draw/outline/thinning.h"
#include "format/formats.h"
#include "format/map_json.h"

#include <string.h>

// Foundry drops the corners of anything shorter.
static const double SHORTEST_SEGMENT = 0.31;
static const double PILLAR_SIDE = 0.36;

typedef enum { BLOCKS_ALL, BLOCKS_UNTIL_OPENED, BLOCKS_FEET, BLOCKS_NOTHING } Blocking;

typedef struct {
    Vec offset;
    json_t *lines, *portals;
} Scene;

// A gap onto no floor is closed like a window, so that the floor is enclosed.
static Blocking blocking_of(const Stamp *stamp) {
    static const Symbol DOORS[] = {SYMBOL_DOOR, SYMBOL_DOUBLE_DOOR, SYMBOL_CURTAIN,
                                   SYMBOL_PORTCULLIS};
    Symbol symbol = stamp->symbol;
    if (stamp->way.secret || symbol == SYMBOL_WALL || symbol == SYMBOL_FALSE_DOOR ||
        symbol == SYMBOL_CONCEALED)
        return BLOCKS_ALL;
    for (int i = 0; i < COUNT_OF(DOORS); i++)
        if (symbol == DOORS[i])
            return BLOCKS_UNTIL_OPENED;
    return symbol == SYMBOL_WINDOW || symbol == SYMBOL_ARROW_SLIT || stamp->is_outer
               ? BLOCKS_FEET
               : BLOCKS_NOTHING;
}

static json_t *point_json(Vec point, Vec offset) {
    return json_pack("{soso}", "x", number_json(round(1000 * (point.x + offset.x)) / 1000), "y",
                     number_json(round(1000 * (point.y + offset.y)) / 1000));
}

static void add_portal(const Scene *scene, Stroke span, bool is_closed) {
    double angle = atan2(span.to.y - span.from.y, span.to.x - span.from.x);
    json_array_append_new(scene->portals,
                          json_pack("{sos[oo]sosbsb}", "position",
                                    point_json(vec_between(span.from, span.to, 0.5), scene->offset),
                                    "bounds", point_json(span.from, scene->offset),
                                    point_json(span.to, scene->offset), "rotation",
                                    number_json(round(1e6 * fmod(angle + G_PI, G_PI)) / 1e6),
                                    "closed", is_closed, "freestanding", false));
}

// Clockwise from the top left, and round again.
static Vec corner_of(Box box, int index) {
    return (Vec){box.x + box.w * (index == 1 || index == 2),
                 box.y + box.h * (index == 2 || index == 3)};
}

static void add_box(const Scene *scene, Box box) {
    json_t *line = json_array();
    for (int i = 0; i <= SIDE_COUNT; i++)
        json_array_append_new(line, point_json(corner_of(box, i), scene->offset));
    json_array_append_new(scene->lines, line);
}

// Takes an array of Box. A pillar that stands in a wall is left to the wall, so that no lines
// cross.
static void add_pillars(const Scene *scene, const GArray *pillars, const GArray *walls) {
    g_autoptr(GArray) strokes = ARRAY_OF(Stroke);
    FOR_EACH (const Box, pillar, pillars)
        for (int i = 0; i < SIDE_COUNT; i++)
            g_array_append_vals(strokes,
                                &(Stroke){corner_of(*pillar, i), corner_of(*pillar, i + 1)}, 1);
    int first_wall = length_of(strokes);
    FOR_EACH (const WallLine, wall, walls)
        for (int i = 1; i < length_of(wall->points); i++)
            g_array_append_vals(
                strokes, &(Stroke){AT(wall->points, Vec, i - 1), AT(wall->points, Vec, i)}, 1);
    g_autoptr(GArray) meetings = find_meetings(strokes);
    g_autofree bool *is_in_wall = g_new0(bool, pillars->len + 1);
    FOR_EACH (const Meeting, meeting, meetings)
        if (meeting->stroke < first_wall && meeting->other >= first_wall)
            is_in_wall[meeting->stroke / SIDE_COUNT] = true;
    for (int i = 0; i < length_of(pillars); i++)
        if (!is_in_wall[i])
            add_box(scene, AT(pillars, Box, i));
}

static void add_line(const Scene *scene, const GArray *points) {
    json_t *line = json_array();
    FOR_EACH (const Vec, point, points)
        json_array_append_new(line, point_json(*point, scene->offset));
    json_array_append_new(scene->lines, line);
}

// Whether this is the first time. Two rooms share the wall between them.
static bool claim(GHashTable *claimed, Vec from, Vec to) {
    uint64_t key = hash_mix((uint64_t)place_key(from)) + hash_mix((uint64_t)place_key(to));
    return g_hash_table_add(claimed, g_memdup2(&key, sizeof key));
}

static GArray *rings_of_walls(const Plan *plan, GHashTable *claimed) {
    GArray *rings = rings_new();
    FOR_EACH (const Ring, ring, plan->rings) {
        GArray *corners = g_array_copy(ring->corners);
        for (int i = 0; i < length_of(corners); i++) {
            Corner *corner = &AT(corners, Corner, i);
            if (corner->edge != EDGE_WALL ||
                !claim(claimed, corner->at, AT(corners, Corner, (i + 1) % corners->len).at))
                corner->edge = EDGE_GAP;
        }
        rings_add(rings, ring->space, corners);
    }
    return rings;
}

static void add_walls(const Scene *scene, const Plan *plan) {
    g_autoptr(GHashTable) claimed =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) rings = rings_of_walls(plan, claimed);
    g_autoptr(GArray) partitions = ARRAY_OF(Stroke);
    g_autoptr(GArray) pillars = ARRAY_OF(Box);
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        Blocking blocking = stamp_is_on_wall(stamp) ? blocking_of(stamp) : BLOCKS_NOTHING;
        if (blocking == BLOCKS_ALL)
            g_array_append_vals(partitions, (Stroke[]){stamp_span(stamp)}, 1);
        else if (blocking != BLOCKS_NOTHING)
            add_portal(scene, stamp_span(stamp), blocking == BLOCKS_UNTIL_OPENED);
        else if (stamp->symbol == SYMBOL_PILLAR)
            g_array_append_vals(pillars,
                                (Box[]){box_around(stamp->centre, PILLAR_SIDE, PILLAR_SIDE)}, 1);
    }
    g_autoptr(GArray) walls = walls_from_rings(rings, partitions);
    walls_thin(walls, SHORTEST_SEGMENT);
    add_pillars(scene, pillars, walls);
    FOR_EACH (const WallLine, wall, walls)
        add_line(scene, wall->points);
}

static int collect(void *closure, const void *data, size_t size) {
    g_string_append_len(closure, data, (gssize)size);
    return 0;
}

bool write_uvtt(const Output *output, GError **error) {
    const Sheet *sheet = output->sheet;
    const PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, 0);
    g_autoptr(GString) png = g_string_new(NULL);
    Output picture = *output;
    picture.sink = (Sink){.write = collect, .closure = png};
    if (!write_png(&picture, error))
        return false;
    Scene scene = {.offset = placed->offset, .lines = json_array(), .portals = json_array()};
    if (placed->plan->surround == SURROUND_COUNTRY)
        add_box(&scene, box_of_rect(placed->frame));
    else
        add_walls(&scene, placed->plan);
    g_autofree char *image = g_base64_encode((const guchar *)png->str, png->len);
    json_auto_t *root =
        json_pack("{sfs{s{sisi}s{sisi}si}sos[]sos{sbss}s[]ss}", "format", 0.3, "resolution",
                  "map_origin", "x", 0, "y", 0, "map_size", "x", (int)sheet->width, "y",
                  (int)sheet->height, "pixels_per_grid", (int)output->cell_pixels, "line_of_sight",
                  scene.lines, "objects_line_of_sight", "portals", scene.portals, "environment",
                  "baked_lighting", true, "ambient_light", "ffffffff", "lights", "image", image);
    g_autoptr(GString) out = g_string_new(NULL);
    append_json(out, root);
    g_string_append_c(out, '\n');
    return sink_write(output->sink, out->str, out->len, error);
}

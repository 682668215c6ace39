#include "format/tabletop/scene_walls.h"

#include "dice/random.h"
#include "draw/outline/meetings.h"
#include "draw/outline/thinning.h"
#include "draw/symbols/object.h"

// Foundry's importer drops the corners of anything shorter.
static const double SHORTEST_SEGMENT = 0.31;
// A pillar's shaft is narrower than its foot, which stays in sight.
static const double PILLAR_SIDE = 0.36;
static const double SHAFT_SHARE = 0.54;

static GHashTable *places_new(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static bool add_place(GHashTable *places, uint64_t key) {
    return g_hash_table_add(places, g_memdup2(&key, sizeof key));
}

// The places of the doors and other openings that a plan shows.
static GHashTable *find_openings(const Plan *plan) {
    GHashTable *places = places_new();
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp_is_on_wall(stamp) && stamp->symbol != SYMBOL_WALL)
            add_place(places, place_key(stamp->centre));
    return places;
}

static bool is_secret_door(const Stamp *stamp) {
    return stamp->symbol != SYMBOL_WALL && (stamp->way.secret || stamp->symbol == SYMBOL_CONCEALED);
}

// Returns false where there is only a gap.
static bool choose_portal(const Stamp *stamp, bool is_secret, PortalKind *kind) {
    static const struct {
        Symbol symbol;
        PortalKind kind;
    } KINDS[] = {{SYMBOL_DOOR, PORTAL_DOOR},
                 {SYMBOL_DOUBLE_DOOR, PORTAL_DOOR},
                 {SYMBOL_CONCEALED, PORTAL_DOOR},
                 {SYMBOL_CURTAIN, PORTAL_CURTAIN},
                 {SYMBOL_PORTCULLIS, PORTAL_PORTCULLIS},
                 {SYMBOL_FALSE_DOOR, PORTAL_FALSE_DOOR},
                 {SYMBOL_WINDOW, PORTAL_WINDOW},
                 {SYMBOL_ARROW_SLIT, PORTAL_WINDOW}};
    *kind = is_secret ? PORTAL_SECRET_DOOR : PORTAL_WINDOW;
    for (int i = 0; !is_secret && i < COUNT_OF(KINDS); i++) {
        if (KINDS[i].symbol == stamp->symbol) {
            *kind = KINDS[i].kind;
            return true;
        }
    }
    return is_secret || (stamp->is_outer && !symbol_is(stamp->symbol, ROLE_DOORWAY));
}

// Each stamp on a wall becomes a portal, one of the partitions (of Stroke), or nothing. A secret
// door that the players have found is in their picture, and is secret no more.
static void sort_stamps(const Plan *shown, const Plan *known, GArray *portals, GArray *partitions) {
    g_autoptr(GHashTable) found = known && known != shown ? find_openings(shown) : places_new();
    FOR_EACH (const Stamp, stamp, (known ? known : shown)->stamps) {
        if (!stamp_is_on_wall(stamp))
            continue;
        gint64 place = place_key(stamp->centre);
        bool is_secret = is_secret_door(stamp) && !g_hash_table_contains(found, &place);
        Portal portal = {.span = stamp_span(stamp), .is_locked = stamp->way.lock != LOCK_NONE};
        if (stamp->symbol == SYMBOL_WALL ||
            (!known && (is_secret || stamp->symbol == SYMBOL_FALSE_DOOR)))
            g_array_append_val(partitions, portal.span);
        else if (choose_portal(stamp, is_secret, &portal.kind))
            g_array_append_val(portals, portal);
    }
}

// Two rooms share the wall between them, so the first to come claims it.
static GArray *rings_of_walls(const Plan *plan) {
    g_autoptr(GHashTable) claimed = places_new();
    GArray *rings = rings_new();
    FOR_EACH (const Ring, ring, plan->masonry ? plan->masonry->lines : plan->rings) {
        GArray *corners = g_array_copy(ring->corners);
        for (int i = 0; i < length_of(corners); i++) {
            Stroke edge = ring_edge(ring, i);
            uint64_t key =
                hash_mix((uint64_t)place_key(edge.from)) + hash_mix((uint64_t)place_key(edge.to));
            Corner *corner = &AT(corners, Corner, i);
            if (corner->edge != EDGE_WALL || !add_place(claimed, key))
                corner->edge = EDGE_GAP;
        }
        rings_add(rings, ring->space, corners);
    }
    return rings;
}

static void add_low_walls(GArray *lines, const Masonry *masonry) {
    g_autoptr(GArray) no_rings = rings_new();
    g_autoptr(GArray) strokes = ARRAY_OF(Stroke);
    append_all(strokes, masonry->low_walls);
    append_all(strokes, masonry->rails);
    g_autoptr(GArray) joined = walls_from_rings(no_rings, strokes);
    FOR_EACH (WallLine, line, joined) {
        g_array_ref(line->points);
        g_array_append_val(lines, *line);
    }
}

// Clockwise from the top left, and round again.
static Vec corner_of(Box box, int index) {
    return (Vec){box.x + box.w * (index == 1 || index == 2),
                 box.y + box.h * (index == 2 || index == 3)};
}

static void add_box(GArray *lines, Box box) {
    WallLine line = {.points = ARRAY_OF(Vec), .is_closed = true, .box = box};
    for (int i = 0; i <= SIDE_COUNT; i++)
        g_array_append_vals(line.points, (Vec[]){corner_of(box, i)}, 1);
    g_array_append_val(lines, line);
}

// Returns an array of Box. A style shows a pillar either by its symbol or as an object.
static GArray *find_pillars(const Plan *plan) {
    GArray *pillars = ARRAY_OF(Box);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp->symbol == SYMBOL_PILLAR)
            g_array_append_vals(pillars,
                                (Box[]){box_around(stamp->centre, PILLAR_SIDE, PILLAR_SIDE)}, 1);
    FOR_EACH (const Object, object, plan->objects) {
        double side =
            fmax(PILLAR_SIDE, SHAFT_SHARE * object->scale * fmin(object->size.x, object->size.y));
        if (object->prop->has_symbol && object->prop->symbol == SYMBOL_PILLAR &&
            !object->is_dressing)
            g_array_append_vals(pillars, (Box[]){box_around(object->centre, side, side)}, 1);
    }
    return pillars;
}

// A pillar that stands in a wall or in an earlier pillar is left to that, so that no lines cross.
static void add_pillars(GArray *lines, const Plan *plan) {
    g_autoptr(GArray) pillars = find_pillars(plan);
    g_autoptr(GArray) strokes = ARRAY_OF(Stroke);
    FOR_EACH (const WallLine, line, lines)
        for (int i = 1; i < length_of(line->points); i++)
            g_array_append_vals(
                strokes, &(Stroke){AT(line->points, Vec, i - 1), AT(line->points, Vec, i)}, 1);
    int first = length_of(strokes);
    FOR_EACH (const Box, pillar, pillars)
        for (int i = 0; i < SIDE_COUNT; i++)
            g_array_append_vals(strokes,
                                &(Stroke){corner_of(*pillar, i), corner_of(*pillar, i + 1)}, 1);
    g_autoptr(GArray) meetings = find_meetings(strokes);
    g_autofree bool *is_left_out = g_new0(bool, pillars->len + 1);
    FOR_EACH (const Meeting, meeting, meetings) {
        int pillar = (meeting->stroke - first) / SIDE_COUNT;
        if (meeting->stroke >= first && meeting->other < first + pillar * SIDE_COUNT)
            is_left_out[pillar] = true;
    }
    for (int i = 0; i < length_of(pillars); i++)
        if (!is_left_out[i])
            add_box(lines, AT(pillars, Box, i));
}

SceneWalls scene_walls_new(const Plan *shown, const Plan *known, Rect frame) {
    const Plan *plan = known ? known : shown;
    bool is_country = plan->surround == SURROUND_COUNTRY;
    SceneWalls walls = {.portals = ARRAY_OF(Portal)};
    g_autoptr(GArray) rings = is_country ? rings_new() : rings_of_walls(plan);
    g_autoptr(GArray) partitions = ARRAY_OF(Stroke);
    if (!is_country)
        sort_stamps(shown, known, walls.portals, partitions);
    walls.lines = walls_from_rings(rings, partitions);
    walls.low_lines.first = length_of(walls.lines);
    if (plan->masonry)
        add_low_walls(walls.lines, plan->masonry);
    walls.low_lines.last = length_of(walls.lines) - 1;
    walls_thin(walls.lines, SHORTEST_SEGMENT);
    // Open country has no walls, but some importers want at least one.
    if (is_country)
        add_box(walls.lines, box_of_rect(frame));
    else
        add_pillars(walls.lines, shown);
    return walls;
}

void scene_walls_clear(SceneWalls *walls) {
    g_array_unref(walls->lines);
    g_array_unref(walls->portals);
}

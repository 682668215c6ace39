// Segments run between the slots of a plan of three by three. A slot that one reaches becomes a
// junction, and the centre becomes a hall if a ladder or staircase stands there.
#include "base/union_find.h"
#include "generate/tunnel_level.h"

enum { PLAN = 3, SLOTS_APART = 2 };
static const Point CENTRE = {1, 1};
static const Way OPEN = {.kind = SYMBOL_OPEN};

typedef struct {
    TunnelLevel *tunnel_level;
    int junctions[PLAN][PLAN];
    // The segments east and south of each slot, end to end where several were rolled.
    GArray *runs[PLAN][PLAN][2];
    GArray *joints; // of int: spaces at which one part may be joined to another
} Seeds;

static void set_slot(const Seeds *seeds, int space, Point slot) {
    g_array_append_val(space_at(seeds->tunnel_level->generator->graph, space)->wish.slots, slot);
}

static Point spread(Point slot) {
    return (Point){SLOTS_APART * slot.x, SLOTS_APART * slot.y};
}

static int add_joint(Seeds *seeds, const char *type, Point place) {
    int space = tunnel_level_add_passage(seeds->tunnel_level, type, (Size){1, 1});
    set_slot(seeds, space, place);
    append_int(seeds->joints, space);
    return space;
}

static int junction_at(Seeds *seeds, Point slot) {
    int *junction = &seeds->junctions[slot.y][slot.x];
    if (*junction == NONE)
        *junction = add_joint(seeds, "junction", spread(slot));
    return *junction;
}

static void add_stair(const Seeds *seeds, int space, int face, Side side) {
    Stair stair = {
        .space = space, .kind = face == FACE_LADDER ? SYMBOL_LADDER : SYMBOL_STAIRS, .side = side};
    g_array_append_val(seeds->tunnel_level->stairs, stair);
    if (side != SIDE_NONE)
        *tunnel_level_walls(seeds->tunnel_level, space) |= 1 << side;
}

static void add_centre_stair(Seeds *seeds, int face) {
    int hall = junction_at(seeds, CENTRE);
    Space *space = space_at(seeds->tunnel_level->generator->graph, hall);
    space->wish.size = (Size){3, 3};
    add_stair(seeds, hall, face, SIDE_NONE);
}

// Below the top level there is no outside.
static void add_entrance(const Seeds *seeds, int space, Side edge) {
    if (!(*tunnel_level_walls(seeds->tunnel_level, space) >> edge & 1))
        tunnel_level_link(seeds->tunnel_level, space,
                          seeds->tunnel_level->level == 1 ? END_OUTSIDE : END_UNCHARTED, edge,
                          OPEN);
}

static int add_straight(Seeds *seeds, Point from, Side heading, bool ends_at_stair) {
    TunnelLevel *tunnel_level = seeds->tunnel_level;
    Point to = point_step(from, heading);
    junction_at(seeds, from);
    Tunnel tunnel = {.leg_count = 1, .heading = heading, .end = junction_at(seeds, to)};
    tunnel.end = ends_at_stair ? NONE : tunnel.end;
    tunnel.legs[0] = tunnel_level_add_tunnel(tunnel_level, "tunnel", heading,
                                             tunnel_level->generator->request->length);
    set_slot(seeds, tunnel.legs[0], point_step(spread(from), heading));
    Point first = side_is_forward(heading) ? from : to;
    append_int(seeds->runs[first.y][first.x][side_axis(heading)], tunnel.legs[0]);
    g_array_append_val(tunnel_level->tunnels, tunnel);
    return tunnel.legs[0];
}

// It comes in from the edge, turns left twice, and heads back.
static int add_u_turn(Seeds *seeds, Side edge) {
    TunnelLevel *tunnel_level = seeds->tunnel_level;
    Side inward = side_opposite(edge);
    Side across = side_turn(inward, -1);
    Point place = point_move(point_move(spread(CENTRE), edge, SLOTS_APART + 1), across, 1);
    Tunnel tunnel = {.leg_count = 2, .heading = inward};
    int bends[2];
    for (int i = 0; i < 2; i++) {
        tunnel.legs[i] = tunnel_level_add_tunnel(tunnel_level, "u-turn", inward,
                                                 tunnel_level->generator->request->length / 2);
        bends[i] = add_joint(seeds, "bend", point_move(place, across, i));
        tunnel_level_link(tunnel_level, tunnel.legs[i], bends[i], inward, OPEN);
    }
    tunnel_level_link(tunnel_level, bends[0], bends[1], across, OPEN);
    add_entrance(seeds, tunnel.legs[0], edge);
    tunnel.end = tunnel.legs[1];
    g_array_append_val(tunnel_level->tunnels, tunnel);
    return tunnel.legs[0];
}

static int add_landing(Seeds *seeds, const int *faces) {
    int landing =
        add_joint(seeds, "landing", point_step(point_step(spread(CENTRE), SIDE_SOUTH), SIDE_EAST));
    Side side = (Side)random_below(&seeds->tunnel_level->generator->dice, SIDE_COUNT);
    for (int i = 0; i < 2; i++)
        add_stair(seeds, landing, faces[i], side_turn(side, i));
    return landing;
}

static char *tell_segment(const int *faces) {
    static const char *const STAIRS[] = {"a ladder", "a staircase"};
    const char *start =
        faces[0] > SIDE_COUNT ? STAIRS[faces[0] - FACE_LADDER] : SIDE_NAMES[faces[0] - 1];
    const char *end =
        faces[1] > SIDE_COUNT ? STAIRS[faces[1] - FACE_LADDER] : SIDE_NAMES[faces[1] - 1];
    if (faces[0] > SIDE_COUNT)
        return g_strdup_printf(faces[1] > SIDE_COUNT ? "a landing between %s and %s"
                                                     : "from %s at the centre, heading %s",
                               start, end);
    if (faces[0] == faces[1])
        return g_strdup_printf("a U-turn at the %s edge", start);
    return g_strdup_printf(faces[1] > SIDE_COUNT ? "from the %s edge to %s at the centre"
                                                 : "from the %s edge, heading %s",
                           start, end);
}

// Returns its first space.
static int add_segment(Seeds *seeds, const int *faces) {
    bool starts_at_stair = faces[0] > SIDE_COUNT;
    bool ends_at_stair = faces[1] > SIDE_COUNT;
    Side edge = (Side)(faces[0] - 1);
    if (starts_at_stair && ends_at_stair)
        return add_landing(seeds, faces);
    if (faces[0] == faces[1])
        return add_u_turn(seeds, edge);
    Point from = starts_at_stair ? CENTRE : point_step(CENTRE, edge);
    int space = add_straight(
        seeds, from, ends_at_stair ? side_opposite(edge) : (Side)(faces[1] - 1), ends_at_stair);
    if (starts_at_stair || ends_at_stair)
        add_centre_stair(seeds, MAX(faces[0], faces[1]));
    if (!starts_at_stair)
        add_entrance(seeds, junction_at(seeds, from), edge);
    return space;
}

static void link_run(Seeds *seeds, Point slot, Side heading) {
    g_autoptr(GArray) run = seeds->runs[slot.y][slot.x][side_axis(heading)];
    for (int i = 0; run->len && i <= length_of(run); i++)
        tunnel_level_link(seeds->tunnel_level, i ? AT(run, int, i - 1) : junction_at(seeds, slot),
                          i < length_of(run) ? AT(run, int, i)
                                             : junction_at(seeds, point_step(slot, heading)),
                          heading, OPEN);
}

// Two free sides that face each other are best. Returns G_MAXINT if either joint has none.
static int price_join(const Seeds *seeds, int a, int b, Side *side) {
    int taken_a = *tunnel_level_walls(seeds->tunnel_level, a);
    int taken_b = *tunnel_level_walls(seeds->tunnel_level, b);
    int best = G_MAXINT;
    FOR_SIDES (way) {
        int price =
            point_distance(point_step(slot_of(seeds->tunnel_level->generator->graph, a), way),
                           slot_of(seeds->tunnel_level->generator->graph, b)) +
            (taken_b >> side_opposite(way) & 1 ? 3 : 0);
        if (!(taken_a >> way & 1) && taken_b != (1 << SIDE_COUNT) - 1 && price < best) {
            best = price;
            *side = way;
        }
    }
    return best;
}

static bool join_nearest_parts(Seeds *seeds, UnionFind *parts) {
    TunnelLevel *tunnel_level = seeds->tunnel_level;
    int best = G_MAXINT;
    int ends[2] = {0};
    Side best_side = SIDE_NONE;
    FOR_EACH (const int, a, seeds->joints) {
        FOR_EACH (const int, b, seeds->joints) {
            Side side = SIDE_NONE;
            bool is_apart = union_find_root(parts, *a - tunnel_level->first_space) !=
                            union_find_root(parts, *b - tunnel_level->first_space);
            int price = is_apart ? price_join(seeds, *a, *b, &side) : G_MAXINT;
            if (price < best) {
                best = price;
                best_side = side;
                ends[0] = *a;
                ends[1] = *b;
            }
        }
    }
    if (best == G_MAXINT)
        return false;
    Side far_side = tunnel_level_free_side(tunnel_level, ends[1], side_opposite(best_side));
    int taken = *tunnel_level_walls(tunnel_level, ends[1]);
    tunnel_level_link(tunnel_level, ends[0], ends[1], best_side, OPEN)->far_side = far_side;
    *tunnel_level_walls(tunnel_level, ends[1]) = taken | 1 << far_side;
    return union_find_join(parts, ends[0] - tunnel_level->first_space,
                           ends[1] - tunnel_level->first_space);
}

static void join_parts(Seeds *seeds) {
    const TunnelLevel *tunnel_level = seeds->tunnel_level;
    const Graph *graph = tunnel_level->generator->graph;
    g_autoptr(UnionFind) parts = union_find_new(space_count(graph) - tunnel_level->first_space);
    for (int i = tunnel_level->first_link; i < link_count(graph); i++)
        if (link_is_inner(link_at(graph, i)))
            union_find_join(parts, link_at(graph, i)->from - tunnel_level->first_space,
                            link_at(graph, i)->to - tunnel_level->first_space);
    for (bool has_joined = true; has_joined;)
        has_joined = join_nearest_parts(seeds, parts);
}

void roll_seed_tunnels(TunnelLevel *tunnel_level) {
    g_autoptr(GArray) joints = ARRAY_OF(int);
    Seeds seeds = {.tunnel_level = tunnel_level, .joints = joints};
    Rect plan = {0, 0, PLAN, PLAN};
    FOR_CELLS (slot, plan) {
        seeds.junctions[slot.y][slot.x] = NONE;
        seeds.runs[slot.y][slot.x][AXIS_X] = ARRAY_OF(int);
        seeds.runs[slot.y][slot.x][AXIS_Y] = ARRAY_OF(int);
    }
    for (int i = 0; i < tunnel_level->generator->request->segments; i++) {
        int faces[2];
        for (int die = 0; die < 2; die++)
            faces[die] =
                table_dice_roll(&tunnel_level->generator->table, FACE_COUNT, "tunnels.segment");
        g_autofree char *result = tell_segment(faces);
        tunnel_level_log(tunnel_level,
                         (Roll){.rule = "tunnels.segment",
                                .side = SIDE_NONE,
                                .faces = faces,
                                .face_count = 2,
                                .result = result},
                         add_segment(&seeds, faces));
    }
    FOR_CELLS (slot, plan) {
        link_run(&seeds, slot, SIDE_EAST);
        link_run(&seeds, slot, SIDE_SOUTH);
    }
    join_parts(&seeds);
}

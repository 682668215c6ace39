// Each level grows from its seed tunnels through a queue of doors, breadth first.
#include "generate/tunnels.h"

#include "generate/architecture.h"
#include "generate/spare_flights.h"
#include "generate/tunnel_level.h"
#include "model/walk.h"

enum { SIDE_DICE = 3, EXIT_DICE = 4, FIRST_UP_FACE = 5, NOT_ROLLED = 0 };

typedef struct {
    int space;
    Side side;
    int order;  // grows to the east or south; 0 for the only door in its wall
    int behind; // a face, or NOT_ROLLED
    const char *adjusted;
} TunnelDoor;

typedef struct {
    TunnelLevel tunnel_level;
    GArray *doors; // of TunnelDoor
    int rooms, wanted_rooms;
    bool has_entrance;
} Growth;

static const char *const BEHIND[] = {"room of kind 1", "room of kind 2", "room of kind 3",
                                     "room of kind 4", "tunnel",         "staircase"};
static const char *const EXITS[] = {"north door", "east door", "south door",
                                    "west door",  "ladder",    "staircase"};

// Logs the dice as rolled, and leaves the distinct ones at the front. Returns their count.
static int roll_distinct(TunnelLevel *tunnel_level, Roll roll, int space,
                         const char *const *meanings, int *distinct) {
    int faces[EXIT_DICE];
    int count = 0;
    g_autoptr(GString) result = g_string_new(NULL);
    for (int i = 0, seen = 0; i < roll.face_count; i++) {
        faces[i] = table_dice_roll(&tunnel_level->generator->table, FACE_COUNT, roll.rule);
        if (seen >> faces[i] & 1)
            continue;
        seen |= 1 << faces[i];
        g_string_append_printf(result, "%s%s", count ? ", " : "", meanings[faces[i] - 1]);
        distinct[count++] = faces[i];
    }
    roll.faces = faces;
    roll.result = result->str;
    tunnel_level_log(tunnel_level, roll, space);
    return count;
}

static int roll_one(TunnelLevel *tunnel_level, const char *rule, int space, Side side,
                    const char *const *meanings) {
    int face = 0;
    roll_distinct(tunnel_level, (Roll){.rule = rule, .side = side, .face_count = 1}, space,
                  meanings, &face);
    return face;
}

static Way pick_door(const TunnelLevel *tunnel_level) {
    return generator_pick_door(tunnel_level->generator,
                               tunnel_level->generator->request->theme->tunnels.doors);
}

static void add_stair(Growth *growth, Stair stair) {
    static const char *const DIRECTIONS[] = {"down", "down", "down", "down", "up", "up"};
    TunnelLevel *tunnel_level = &growth->tunnel_level;
    Way way = {.kind = stair.kind};
    if (!growth->has_entrance) {
        growth->has_entrance = true;
        tunnel_level_link(tunnel_level, stair.space, END_OUTSIDE, stair.side, way);
        return;
    }
    bool climbs = roll_one(tunnel_level, "tunnels.direction", stair.space, stair.side,
                           DIRECTIONS) >= FIRST_UP_FACE;
    int level = tunnel_level->level + (climbs ? -1 : 1);
    level = level >= 1 && level <= tunnel_level->generator->request->levels ? level : 0;
    // Behind a door, one that must line up with another level gets a hall to stand in.
    if (level && stair.side != SIDE_NONE) {
        int hall = tunnel_level_add_passage(tunnel_level, "stair-hall", (Size){3, 3});
        tunnel_level_link(tunnel_level, stair.space, hall, stair.side, (Way){.kind = SYMBOL_OPEN})
            ->order = stair.order;
        stair = (Stair){.space = hall, .side = SIDE_NONE};
    }
    Link *link = tunnel_level_link(tunnel_level, stair.space, END_UNCHARTED, stair.side, way);
    link->order = stair.order;
    link->climbs = climbs;
    link->reaches_level = level;
    link->is_central = stair.is_central;
}

static void queue_door(Growth *growth, TunnelDoor door) {
    *tunnel_level_walls(&growth->tunnel_level, door.space) |= 1 << door.side;
    g_array_append_val(growth->doors, door);
}

// `turn` is -1 for the left side and 1 for the right. A U-turn has the later doors on its way back.
static void roll_side(Growth *growth, const Tunnel *tunnel, int turn) {
    int faces[SIDE_DICE];
    Roll roll = {
        .rule = "tunnels.side", .side = side_turn(tunnel->heading, turn), .face_count = SIDE_DICE};
    int count = roll_distinct(&growth->tunnel_level, roll, tunnel->legs[0], BEHIND, faces);
    for (int i = 0; i < count; i++) {
        int leg = i * tunnel->leg_count / count;
        Side heading = side_turn(tunnel->heading, 2 * leg);
        queue_door(growth, (TunnelDoor){.space = tunnel->legs[leg],
                                        .side = side_turn(heading, turn),
                                        .order = side_is_forward(heading) ? i + 1 : SIDE_DICE - i,
                                        .behind = faces[i]});
    }
}

static void roll_along(Growth *growth, const Tunnel *tunnel) {
    TunnelLevel *tunnel_level = &growth->tunnel_level;
    roll_side(growth, tunnel, -1);
    roll_side(growth, tunnel, 1);
    if (tunnel->end == NONE || tunnel_level->generator->request->no_ends)
        return;
    int faces[2];
    for (int die = 0; die < 2; die++)
        faces[die] = table_dice_roll(&tunnel_level->generator->table, FACE_COUNT, "tunnels.end");
    bool goes_on = faces[0] == faces[1];
    tunnel_level_log(tunnel_level,
                     (Roll){.rule = "tunnels.end",
                            .side = SIDE_NONE,
                            .faces = faces,
                            .face_count = 2,
                            .result = goes_on ? BEHIND[faces[0] - 1] : "dead end"},
                     tunnel->legs[0]);
    Side side = tunnel_level_free_side(tunnel_level, tunnel->end,
                                       side_turn(tunnel->heading, 2 * (tunnel->leg_count - 1)));
    if (goes_on && side != SIDE_NONE)
        queue_door(growth, (TunnelDoor){.space = tunnel->end, .side = side, .behind = faces[0]});
}

static void pass_through(Growth *growth, const TunnelDoor *door, int space, Way way) {
    Link *link = tunnel_level_link(&growth->tunnel_level, door->space, space, door->side, way);
    link->order = door->order;
    link->adjusted = door->adjusted;
}

static void add_room(Growth *growth, const TunnelDoor *door, int face) {
    TunnelLevel *tunnel_level = &growth->tunnel_level;
    Generator *generator = tunnel_level->generator;
    int room = generator_add_room(generator, tunnel_level->level);
    generator_deal_room(generator, room, generator->request->theme->tunnels.rooms[face - 1]);
    growth->rooms++;
    pass_through(growth, door, room, pick_door(tunnel_level));
    int faces[EXIT_DICE];
    int count = roll_distinct(
        tunnel_level, (Roll){.rule = "tunnels.exits", .side = SIDE_NONE, .face_count = EXIT_DICE},
        room, EXITS, faces);
    for (int i = 0; i < count; i++) {
        bool is_ladder = faces[i] == FACE_LADDER;
        if (faces[i] > SIDE_COUNT)
            add_stair(growth, (Stair){.space = room,
                                      .kind = is_ladder ? SYMBOL_LADDER : SYMBOL_STAIRS,
                                      .side = SIDE_NONE,
                                      .is_central = is_ladder});
        else if ((Side)(faces[i] - 1) != side_opposite(door->side))
            queue_door(
                growth,
                (TunnelDoor){.space = room, .side = (Side)(faces[i] - 1), .behind = NOT_ROLLED});
    }
}

static void open_door(Growth *growth, TunnelDoor door) {
    TunnelLevel *tunnel_level = &growth->tunnel_level;
    int face = door.behind
                   ? door.behind
                   : roll_one(tunnel_level, "tunnels.behind", door.space, door.side, BEHIND);
    if (face == FACE_STAIRS) {
        add_stair(growth, (Stair){.space = door.space,
                                  .kind = SYMBOL_STAIRS,
                                  .side = door.side,
                                  .order = door.order});
    } else if (face == FACE_TUNNEL) {
        int space = tunnel_level_add_tunnel(tunnel_level, "tunnel", door.side,
                                            tunnel_level->generator->request->length / 2);
        // Between two tunnels there is no entry in the key to tell of a lock or a trap.
        Way way = pick_door(tunnel_level);
        pass_through(growth, &door, space,
                     space_at(tunnel_level->generator->graph, door.space)->identity.kind ==
                             SPACE_ROOM
                         ? way
                         : (Way){.kind = way.kind});
        roll_along(growth,
                   &(Tunnel){.legs = {space}, .leg_count = 1, .heading = door.side, .end = space});
    } else {
        add_room(growth, &door, face);
    }
}

// For tunnels that end before they have their rooms. The latest space is the farthest out.
static void add_door(Growth *growth) {
    TunnelLevel *tunnel_level = &growth->tunnel_level;
    Random *dice = &tunnel_level->generator->dice;
    TunnelDoor door = {.space = space_count(tunnel_level->generator->graph),
                       .side = SIDE_NONE,
                       .adjusted = "another door, as the tunnels ended early"};
    door.behind = random_between(dice, 1, TUNNEL_ROOM_FACES);
    Side first = (Side)random_below(dice, SIDE_COUNT);
    while (door.side == SIDE_NONE && door.space > tunnel_level->first_space)
        door.side = tunnel_level_free_side(tunnel_level, --door.space, first);
    door.side = door.side == SIDE_NONE ? first : door.side;
    queue_door(growth, door);
}

// The room next to a door's own along the same side of a tunnel, in the direction of the door.
static int find_room_next_door(const Graph *graph, const Buckets *links, const TunnelDoor *door) {
    const Link *way_in = link_at(graph, AT(bucket_at(links, door->space), int, 0));
    if (space_at(graph, door->space)->identity.kind != SPACE_ROOM || !way_in->order ||
        side_axis(way_in->side) == side_axis(door->side))
        return NONE;
    int wanted = way_in->order + (side_is_forward(door->side) ? 1 : -1);
    FOR_EACH (const int, index, bucket_at(links, way_in->from)) {
        const Link *link = link_at(graph, *index);
        if (link->from == way_in->from && link->side == way_in->side && link->order == wanted &&
            end_is_space(link->to))
            return space_at(graph, link->to)->identity.kind == SPACE_ROOM ? link->to : NONE;
    }
    return NONE;
}

// Orders count from 1 without the gaps that doors left over leave.
static void close_up_orders(const Graph *graph, const Buckets *links, int space) {
    FOR_SIDES (side) {
        int next = 1;
        for (int order = 1; order <= SIDE_DICE; order++) {
            FOR_EACH (const int, index, bucket_at(links, space)) {
                Link *link = link_at(graph, *index);
                if (link->from == space && link->side == side && link->order == order)
                    link->order = next++;
            }
        }
    }
}

static bool has_link_in_wall(const Graph *graph, const Buckets *links, int space, Side side) {
    FOR_EACH (const int, index, bucket_at(links, space))
        if ((link_first_space(link_at(graph, *index)) == space
                 ? link_at(graph, *index)->side
                 : link_at(graph, *index)->far_side) == side)
            return true;
    return false;
}

static void settle_left_over(Growth *growth, int first_door) {
    TunnelLevel *tunnel_level = &growth->tunnel_level;
    Graph *graph = tunnel_level->generator->graph;
    bool is_strict = tunnel_level->generator->request->strict;
    for (int i = first_door; is_strict && i < length_of(growth->doors); i++)
        pass_through(growth, &AT(growth->doors, TunnelDoor, i), END_UNCHARTED,
                     (Way){.kind = SYMBOL_DOOR});
    g_autoptr(Buckets) links = links_by_space(graph);
    for (int space = tunnel_level->first_space; space < space_count(graph); space++)
        close_up_orders(graph, links, space);
    for (int i = first_door; !is_strict && i < length_of(growth->doors); i++) {
        TunnelDoor door = AT(growth->doors, TunnelDoor, i);
        int room = find_room_next_door(graph, links, &door);
        if (has_link_in_wall(graph, links, door.space, door.side) && !door.order)
            continue;
        if (room == NONE || has_link_in_wall(graph, links, room, side_opposite(door.side))) {
            const char *before = space_at(graph, door.space)->identity.adjusted;
            space_at(graph, door.space)->identity.adjusted = graph_keep_printf(
                graph, "%s%s %s", before ? before : "doors left over are walled up",
                before ? "," : ":", SIDE_NAMES[door.side]);
            continue;
        }
        door.adjusted = "a door left over joins the next room";
        pass_through(growth, &door, room, pick_door(tunnel_level));
        link_at(graph, link_count(graph) - 1)->is_extra = true;
        buckets_add(links, door.space, link_count(graph) - 1);
        buckets_add(links, room, link_count(graph) - 1);
    }
}

static void grow_level(Generator *generator, int level) {
    const Request *request = generator->request;
    g_autoptr(GArray) walls = ARRAY_OF(int);
    g_autoptr(GArray) tunnels = ARRAY_OF(Tunnel);
    g_autoptr(GArray) stairs = ARRAY_OF(Stair);
    g_autoptr(GArray) doors = ARRAY_OF(TunnelDoor);
    Growth growth = {.tunnel_level = {.generator = generator,
                                      .level = level,
                                      .first_space = space_count(generator->graph),
                                      .first_link = link_count(generator->graph),
                                      .walls = walls,
                                      .tunnels = tunnels,
                                      .stairs = stairs},
                     .doors = doors,
                     .wanted_rooms = rooms_on_level(request->rooms, request->levels, level)};
    roll_seed_tunnels(&growth.tunnel_level);
    FOR_EACH (const Tunnel, tunnel, tunnels)
        roll_along(&growth, tunnel);
    growth.has_entrance = graph_entrance_count(generator->graph) > 0;
    FOR_EACH (const Stair, stair, stairs)
        add_stair(&growth, *stair);
    int next = 0;
    while (growth.rooms < growth.wanted_rooms && (next < length_of(doors) || !request->strict)) {
        if (next == length_of(doors))
            add_door(&growth);
        open_door(&growth, AT(doors, TunnelDoor, next++));
    }
    settle_left_over(&growth, next);
}

// The first room of a level, which is near its middle; or else its first space.
static int first_room_on(const Graph *graph, int level) {
    int first = NONE;
    for (int i = space_count(graph) - 1; i >= 0; i--)
        if (space_at(graph, i)->floor.level == level &&
            (space_at(graph, i)->identity.kind == SPACE_ROOM || first == NONE ||
             space_at(graph, first)->identity.kind != SPACE_ROOM))
            first = i;
    return first;
}

// Until the placer lands them, one flight between each two levels leads to a room near the middle,
// so that the whole can be walked.
static void tie_levels(Generator *generator, int upper) {
    Graph *graph = generator->graph;
    FOR_EACH (Link, link, graph->links) {
        int level = space_at(graph, link_first_space(link))->floor.level;
        if (link->reaches_level && MIN(level, link->reaches_level) == upper) {
            link->to = first_room_on(graph, link->reaches_level);
            return;
        }
    }
    if (generator->request->strict)
        return;
    int index = graph_add_link(graph, first_room_on(graph, upper), first_room_on(graph, upper + 1),
                               (Way){.kind = SYMBOL_STAIRS});
    link_at(graph, index)->reaches_level = upper + 1;
    link_at(graph, index)->adjusted = "stairs, as none joined these levels";
}

Graph *generate_tunnels(const Request *request, GError **error) {
    if (request->rooms < request->levels) {
        fail(error, ERROR_USAGE, "with %d levels, give --rooms from %d to %d", request->levels,
             request->levels, MOST_TUNNEL_ROOMS);
        return NULL;
    }
    Generator generator;
    if (!generator_start(&generator, request, error))
        return NULL;
    for (int level = 1; level <= request->levels; level++)
        grow_level(&generator, level);
    for (int level = 1; level < request->levels; level++)
        tie_levels(&generator, level);
    if (graph_room_count(generator.graph) < request->rooms)
        warn(request->warnings,
             "the tunnels ended after %d rooms; without --strict they would go on",
             graph_room_count(generator.graph));
    if (!request->strict)
        replace_spare_flights(&generator);
    generator_make_playable(&generator);
    apply_architecture(&generator, false);
    return generator_finish(&generator, error);
}

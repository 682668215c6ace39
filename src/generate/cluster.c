// Level by level: lay and roll the dice, read each wall from its faces, make sure of a way in and
// a way down, and turn walls into links. Last, open up what cannot be reached, and hand each
// event to its room.
#include "generate/cluster.h"

#include "base/limits.h"
#include "base/union_find.h"
#include "base/words.h"
#include "generate/cluster_push.h"
#include "generate/cluster_request.h"
#include "generate/cluster_shape.h"
#include "generate/letters.h"
#include "generate/playable.h"
#include "generate/waters.h"
#include "model/storeys.h"
#include "model/walk.h"

// What lies beyond a wall that has no room behind it.
enum { BEYOND_OUTSIDE = -2 };

typedef struct {
    int room;
    Side side;
    int beyond; // a room, BEYOND_OUTSIDE, or an enclosed gap counting down from below that
    WallResult result;
    const char *adjusted;
} Wall;

typedef struct {
    const Request *request;
    const ClusterTheme *theme;
    Graph *graph;
    Narrator *narrator;
    Random dice, shape;
    GArray *walls;  // of Wall: all levels so far
    int first_wall; // of the level in hand
    int level, ground_level, deepest_level;
    bool is_house;    // its cellars and upper storeys are unlike its ground floor
    bool is_arranged; // the theme may move dice and change their rooms
    int face_counts[FACE_COUNT + 1];
    int front_room; // or NONE
    Grid *slots;    // of the level in hand: a room, or what Wall.beyond holds
    int room_count;
} Cluster;

static bool is_built(const Request *request) {
    const Theme *theme = request->theme;
    return (theme->cluster.is_built || request->storeys > 1) && !theme->cluster.is_country &&
           !theme->hull.is_set;
}

// A letter counts by its place in the alphabet. SIDE_NONE is the top.
static int face_of(const Cluster *cluster, int room, Side side) {
    const Space *space = space_at(cluster->graph, room);
    if (cluster->request->letters)
        return space->identity.letters.text[side == SIDE_NONE ? 0 : 1 + side] - 'A' + 1;
    return side == SIDE_NONE ? space->identity.die.top : space->identity.die.sides[side];
}

static bool is_way(const Wall *wall, Role roles) {
    return wall->result.kind == WALL_WAY && symbol_is(wall->result.way.kind, roles);
}

// The rooms that the level in hand has in place of the ground floor's, or NULL.
static const GArray *own_rooms_of_level(const Cluster *cluster) {
    if (!cluster->is_house || cluster->level == cluster->ground_level)
        return NULL;
    return cluster->level < cluster->ground_level ? cluster->theme->upstairs
                                                  : cluster->theme->cellars;
}

static const RoomType *room_type_for(const Cluster *cluster, int face) {
    const GArray *own = own_rooms_of_level(cluster);
    if (own)
        return &AT(own, RoomType, (face - 1) % length_of(own));
    return cluster->request->letters ? &cluster->theme->letter_rooms[face - 1]
                                     : &cluster->theme->rooms[face];
}

static Cube roll_die(Cluster *cluster, const LaidDie *die) {
    if (die->typed_top)
        return cube_in_position((die->typed_top - 1) * SIDE_COUNT +
                                random_below(&cluster->dice, SIDE_COUNT));
    return die->cube.top ? die->cube : cube_roll(&cluster->dice);
}

static int add_room(Cluster *cluster, LaidDie die) {
    g_autofree char *id = g_strdup_printf("r%d", ++cluster->room_count);
    int room = graph_add_space(cluster->graph, id, SPACE_ROOM, cluster->level);
    Space *space = space_at(cluster->graph, room);
    Cube cube = space->identity.die = roll_die(cluster, &die);
    g_array_append_val(space->wish.slots, die.slot);
    const ClusterTheme *theme = cluster->theme;
    bool has_letters = cluster->request->letters;
    if (has_letters)
        space->identity.letters =
            *die.letters.text ? die.letters : letters_roll(theme, cube, &cluster->dice);
    int faces[1 + SIDE_COUNT] = {face_of(cluster, room, SIDE_NONE)};
    FOR_SIDES (side)
        faces[1 + side] = face_of(cluster, room, side);
    int room_face = die.room_face ? die.room_face : faces[0];
    room_type_apply(room_type_for(cluster, room_face), cluster->narrator, cluster->graph, room);
    const char *rolled = space->identity.type;
    if (die.room_face) {
        g_autofree char *slug = word_slug(theme->rooms[cube.top].name->text);
        rolled = graph_keep(cluster->graph,
                            theme->rooms[cube.top].type ? theme->rooms[cube.top].type : slug);
        space->identity.adjusted = graph_keep_printf(
            cluster->graph, "rolled as %s, and changed to suit how often each room occurs", rolled);
    }
    if (cluster->is_arranged && cluster->level == cluster->ground_level &&
        room_face == theme->sense.entrance && cluster->front_room == NONE)
        cluster->front_room = room;
    roll_log_add(cluster->graph->log,
                 (Roll){.rule = "cluster.die",
                        .subject = id,
                        .side = SIDE_NONE,
                        .faces = faces,
                        .face_count = COUNT_OF(faces),
                        .result = has_letters
                                      ? graph_keep_printf(cluster->graph, "%s: %s",
                                                          space->identity.letters.text, rolled)
                                      : rolled});
    return room;
}

static void roll_rooms(Cluster *cluster, GArray *dice) {
    if (cluster->is_arranged && !own_rooms_of_level(cluster)) {
        FOR_EACH (LaidDie, die, dice)
            die->cube = roll_die(cluster, die);
        retype_dice(dice, &cluster->theme->sense, cluster->level == cluster->ground_level,
                    cluster->face_counts);
        push_dice(dice, &cluster->theme->sense, &cluster->shape);
    }
    g_free(cluster->slots);
    Grid *slots = cluster->slots = cluster_grid(dice);
    FOR_EACH (const LaidDie, die, dice)
        grid_set(slots, die->slot, add_room(cluster, *die));
    int gap = BEYOND_OUTSIDE;
    FOR_CELLS (slot, slots->bounds)
        if (grid_get(slots, slot) == NONE)
            grid_flood(slots, slot, gap--);
}

// `other` is 0 for a face that looks outward.
static WallResult read_faces(const Cluster *cluster, int face, int other) {
    const ClusterTheme *theme = cluster->theme;
    if (!cluster->request->letters)
        return other ? theme->pairs[face][other] : theme->edges[face];
    char letters[] = {(char)('A' + face - 1), (char)(other ? 'A' + other - 1 : 0), '\0'};
    WallResult result =
        other ? letters_read_pair(theme, letters[0], letters[1]) : theme->letter_edges[face - 1];
    g_autofree char *words =
        result.kind == WALL_WAY ? way_words(result.way) : g_strdup(result.name);
    result.name = graph_keep_printf(cluster->graph, "%s: %s", letters, words);
    return result;
}

static void read_wall(Cluster *cluster, int room, Side side) {
    int beyond = grid_get(cluster->slots, point_step(slot_of(cluster->graph, room), side));
    if (end_is_space(beyond) && beyond < room)
        return;
    bool is_pair = end_is_space(beyond);
    int faces[] = {face_of(cluster, room, side),
                   is_pair ? face_of(cluster, beyond, side_opposite(side)) : 0};
    Wall wall = {.room = room,
                 .side = side,
                 .beyond = beyond,
                 .result = read_faces(cluster, faces[0], faces[1])};
    g_array_append_val(cluster->walls, wall);
    roll_log_add(cluster->graph->log,
                 (Roll){.rule = is_pair ? "cluster.pair" : "cluster.edge",
                        .subject = end_id(cluster->graph, room),
                        .side = side,
                        .other = is_pair ? end_id(cluster->graph, beyond) : NULL,
                        .faces = faces,
                        .face_count = is_pair ? 2 : 1,
                        .result = wall.result.name});
}

static Wall *wall_at(const Cluster *cluster, int index) {
    return &AT(cluster->walls, Wall, index);
}

static int room_area(const Cluster *cluster, int room) {
    Size size = space_at(cluster->graph, room)->wish.size;
    return size.w * size.h;
}

static Symbol plain_way_through(const Cluster *cluster, const Wall *wall) {
    bool is_river = wall->result.kind == WALL_FIXTURE && wall->result.way.kind == SYMBOL_RIVER;
    return !cluster->theme->is_country ? SYMBOL_DOOR : is_river ? SYMBOL_FORD : SYMBOL_TRAIL;
}

static void turn_into(Wall *wall, Symbol kind, const char *reason) {
    wall->result = (WallResult){.kind = WALL_WAY, .way.kind = kind};
    wall->adjusted = reason;
}

// The grandest room with an outer door has the main one. With none, it is the lowest outward face.
// A theme may say which room it must be, and then a door that is made for it faces south.
static int choose_main_entrance(Cluster *cluster) {
    int best = NONE;
    gint64 best_rank = G_MAXINT64;
    for (int i = 0; i < length_of(cluster->walls); i++) {
        const Wall *wall = wall_at(cluster, i);
        gint64 face = is_way(wall, ROLE_DOORWAY) ? 0 : face_of(cluster, wall->room, wall->side);
        if (wall->room == cluster->front_room)
            face -= LETTER_COUNT + (face == 0                  ? 2 * FACE_COUNT
                                    : wall->side == SIDE_SOUTH ? FACE_COUNT
                                                               : 0);
        gint64 rank = face * G_MAXINT - room_area(cluster, wall->room);
        if (wall->beyond == BEYOND_OUTSIDE && rank < best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    if (is_way(wall_at(cluster, best), ROLE_DOORWAY))
        return best;
    if (cluster->request->strict)
        return NONE;
    turn_into(wall_at(cluster, best), plain_way_through(cluster, wall_at(cluster, best)),
              cluster->front_room == NONE ? "made a door, as no outer face rolled one"
                                          : "made the front door, as this room rolled none");
    return best;
}

// Gives up a plain wall before a window, and a window before a door.
static void ensure_stairs(Cluster *cluster, int main_entrance) {
    static const int LOSS[] = {[WALL_SOLID] = 0, [WALL_FIXTURE] = 1, [WALL_WAY] = 2};
    Wall *best = NULL;
    for (int i = cluster->first_wall; i < length_of(cluster->walls); i++) {
        Wall *wall = wall_at(cluster, i);
        if (is_way(wall, ROLE_FLIGHT))
            return;
        if (wall->beyond != BEYOND_OUTSIDE || i == main_entrance)
            continue;
        int loss = best ? LOSS[wall->result.kind] - LOSS[best->result.kind] : -1;
        if (loss < 0 ||
            (loss == 0 && room_area(cluster, wall->room) > room_area(cluster, best->room)))
            best = wall;
    }
    if (best)
        turn_into(best, SYMBOL_STAIRS, "stairs added, as this level rolled none");
}

// A cellar has no windows, and an upper storey no door to the air.
static void suit_walls_to_level(const Cluster *cluster) {
    for (int i = cluster->first_wall; cluster->is_house && i < length_of(cluster->walls); i++) {
        Wall *wall = wall_at(cluster, i);
        Symbol kind = wall->result.way.kind;
        bool is_window = wall->result.kind == WALL_FIXTURE &&
                         (kind == SYMBOL_WINDOW || kind == SYMBOL_ARROW_SLIT);
        if (cluster->level > cluster->ground_level && is_window)
            wall->result = (WallResult){.kind = WALL_SOLID};
        if (cluster->level < cluster->ground_level && is_way(wall, ROLE_DOORWAY) &&
            !end_is_space(wall->beyond))
            wall->result = (WallResult){.kind = WALL_FIXTURE, .way.kind = SYMBOL_WINDOW};
    }
}

// A gap becomes a space once a door opens onto it.
static int courtyard_beyond(Cluster *cluster, const Wall *wall) {
    Point slot = point_step(slot_of(cluster->graph, wall->room), wall->side);
    if (end_is_space(grid_get(cluster->slots, slot)))
        return grid_get(cluster->slots, slot);
    Graph *graph = cluster->graph;
    g_autofree char *id = g_strdup_printf("c%d", space_count(graph) - cluster->room_count + 1);
    int yard = graph_add_space(graph, id, SPACE_PASSAGE, cluster->level);
    if (cluster->theme->courtyard.name)
        room_type_apply(&cluster->theme->courtyard, cluster->narrator, graph, yard);
    Space *space = space_at(graph, yard);
    space->identity.type = "courtyard";
    space->floor.shape = SHAPE_RECT;
    if (cluster->level == cluster->ground_level && is_built(cluster->request))
        space->floor.enclosure = ENCLOSURE_YARD;
    g_array_set_size(space->contents.notes, 0); // it has no entry in the key
    grid_flood(cluster->slots, slot, yard);
    FOR_CELLS (other, cluster->slots->bounds)
        if (grid_get(cluster->slots, other) == yard)
            g_array_append_val(space->wish.slots, other);
    return yard;
}

static void add_link(Cluster *cluster, const Wall *wall, int from, int to) {
    int index = graph_add_link(cluster->graph, from, to, wall->result.way);
    Link *link = link_at(cluster->graph, index);
    link->side = wall->side;
    link->adjusted = wall->adjusted;
    link->trap = narrate_text(cluster->narrator, wall->result.trap, cluster->graph);
    if (link->way.lock == LOCK_SEALED)
        link->opener = narrate_table(cluster->narrator, "seal", cluster->graph);
}

static bool is_drop_between_rooms(const Wall *wall) {
    return end_is_space(wall->beyond) && wall->result.kind == WALL_FIXTURE &&
           wall->result.way.kind == SYMBOL_DROP;
}

// Stairs lead to the uncharted until the next level is laid beneath them.
static void build_wall(Cluster *cluster, const Wall *wall) {
    if (is_drop_between_rooms(wall))
        return; // build_drops adds it, once it is known not to be needed as a door
    if (wall->result.kind == WALL_FIXTURE) {
        Fixture fixture = {.symbol = wall->result.way.kind, .side = wall->side};
        g_array_append_val(space_at(cluster->graph, wall->room)->wish.fixtures, fixture);
    } else if (wall->result.kind != WALL_WAY) {
        return;
    } else if (end_is_space(wall->beyond)) {
        add_link(cluster, wall, wall->room, wall->beyond);
    } else if (is_way(wall, ROLE_DOORWAY) && wall->beyond != BEYOND_OUTSIDE &&
               cluster->level >= cluster->ground_level) {
        add_link(cluster, wall, wall->room, courtyard_beyond(cluster, wall));
    } else if (is_way(wall, ROLE_DOORWAY) && cluster->level == cluster->ground_level) {
        add_link(cluster, wall, END_OUTSIDE, wall->room);
    } else {
        add_link(cluster, wall, wall->room, END_UNCHARTED);
    }
}

static bool is_loose_flight(const Cluster *cluster, const Link *link, int level) {
    return symbol_is(link->way.kind, ROLE_FLIGHT) && link->to == END_UNCHARTED &&
           space_at(cluster->graph, link->from)->floor.level == level;
}

static void land_stairs(const Cluster *cluster, int level, const Grid *rooms_beneath) {
    FOR_EACH (Link, link, cluster->graph->links) {
        if (!is_loose_flight(cluster, link, level))
            continue;
        int beneath = grid_get(rooms_beneath, slot_of(cluster->graph, link->from));
        if (end_is_space(beneath))
            link->to = beneath;
    }
}

static void build_level(Cluster *cluster, GArray *dice) {
    int first_room = space_count(cluster->graph);
    cluster->first_wall = length_of(cluster->walls);
    roll_rooms(cluster, dice);
    if (cluster->level > cluster->ground_level)
        land_stairs(cluster, cluster->level - 1, cluster->slots);
    for (int room = first_room; room < space_count(cluster->graph); room++)
        FOR_SIDES (side)
            read_wall(cluster, room, side);
    suit_walls_to_level(cluster);
    int main_entrance =
        cluster->level == cluster->ground_level ? choose_main_entrance(cluster) : NONE;
    if (cluster->level < cluster->deepest_level && !cluster->request->strict)
        ensure_stairs(cluster, main_entrance);
    if (main_entrance != NONE)
        build_wall(cluster, wall_at(cluster, main_entrance));
    for (int i = cluster->first_wall; i < length_of(cluster->walls); i++)
        if (i != main_entrance)
            build_wall(cluster, wall_at(cluster, i));
}

// Replaces the dice of the level above with those of the level in hand.
static void lay_lower_level(Cluster *cluster, GArray *dice, int count) {
    g_autoptr(Grid) above = cluster_grid(dice);
    g_autoptr(GArray) stairs = ARRAY_OF(Point);
    FOR_EACH (const Link, link, cluster->graph->links)
        if (is_loose_flight(cluster, link, cluster->level - 1))
            append_all(stairs, space_at(cluster->graph, link->from)->wish.slots);
    g_array_set_size(dice, 0);
    cluster_lay_beneath(dice, above, stairs, count);
    cluster_grow(dice, above, count, &cluster->shape);
}

static void open_wall(Cluster *cluster, const Wall *wall) {
    Wall opened = *wall;
    turn_into(&opened, plain_way_through(cluster, wall),
              "a wall opened, as rooms could not be reached");
    add_link(cluster, &opened, wall->room, wall->beyond);
}

// Each opened wall joins two parts, so there can be no fewer. A way round the outside joins
// nothing, and nor does a drop, which has no way back. A drop is given up only as a last resort.
static void open_fewest_walls(Cluster *cluster) {
    g_autoptr(UnionFind) parts = union_find_new(space_count(cluster->graph));
    FOR_EACH (const Link, link, cluster->graph->links)
        if (link_is_inner(link))
            union_find_join(parts, link->from, link->to);
    FOR_EACH (const Wall, wall, cluster->walls)
        if (end_is_space(wall->beyond) && !is_drop_between_rooms(wall) &&
            union_find_join(parts, wall->room, wall->beyond))
            open_wall(cluster, wall);
    FOR_EACH (Wall, wall, cluster->walls) {
        if (is_drop_between_rooms(wall) && union_find_join(parts, wall->room, wall->beyond)) {
            turn_into(wall, plain_way_through(cluster, wall),
                      "a wall opened in place of a drop, as rooms could not be reached");
            add_link(cluster, wall, wall->room, wall->beyond);
        }
    }
}

// A drop in a shared wall has a top and a foot: it leads one way, from the die laid first.
static void build_drops(Cluster *cluster) {
    FOR_EACH (const Wall, wall, cluster->walls) {
        if (!is_drop_between_rooms(wall))
            continue;
        Wall jump = *wall;
        jump.result.way.one_way = true;
        add_link(cluster, &jump, wall->room, wall->beyond);
    }
}

// Whether the wall's fixture has given way to a coast or a river, and its words with it.
static bool is_replaced(const Cluster *cluster, const Wall *wall) {
    FOR_EACH (const Fixture, fixture, space_at(cluster->graph, wall->room)->wish.fixtures)
        if (fixture->side == wall->side && fixture->symbol == wall->result.way.kind)
            return false;
    return wall->result.kind == WALL_FIXTURE && !is_drop_between_rooms(wall);
}

// An event between two rooms is in the one farther from the entrance.
static void tell_events(Cluster *cluster) {
    g_autofree int *distances = walk_distances(cluster->graph, END_OUTSIDE, WALK_SECRETS_TOO);
    FOR_EACH (const Wall, wall, cluster->walls) {
        if (wall->adjusted || is_replaced(cluster, wall))
            continue;
        // As unsigned numbers, NONE (out of reach) is farther than any distance.
        bool is_beyond = end_is_space(wall->beyond) &&
                         (unsigned)distances[wall->beyond] >= (unsigned)distances[wall->room];
        narrate_entry(cluster->narrator, &wall->result.entry, cluster->graph,
                      is_beyond ? wall->beyond : wall->room);
    }
}

static void build_storeys(Cluster *cluster, GArray *ground_dice, const int *counts) {
    g_autoptr(GArray) dice = g_array_ref(ground_dice);
    for (cluster->level = cluster->ground_level - 1; cluster->level >= 1; cluster->level--) {
        g_autoptr(GArray) beneath = dice;
        g_autoptr(Grid) rooms_beneath = g_steal_pointer(&cluster->slots);
        dice = cluster_lay_above(beneath, counts[cluster->level]);
        build_level(cluster, dice);
        land_stairs(cluster, cluster->level, rooms_beneath);
    }
}

// The ground floor is rolled first, then the storeys above it, and then the levels below.
static void build_levels(Cluster *cluster, GArray *dice, const int *counts) {
    cluster->level = cluster->ground_level;
    cluster_grow(dice, NULL, counts[cluster->level], &cluster->shape);
    build_level(cluster, dice);
    build_storeys(cluster, dice, counts);
    for (cluster->level = cluster->ground_level + 1; cluster->level <= cluster->deepest_level;
         cluster->level++) {
        lay_lower_level(cluster, dice, counts[cluster->level]);
        build_level(cluster, dice);
    }
    g_free(cluster->slots);
}

Graph *generate_cluster(const Request *request, GError **error) {
    if (!check_cluster_request(request, error))
        return NULL;
    g_autoptr(GArray) dice =
        request->dice ? cluster_parse(request->dice, request->letters, error) : ARRAY_OF(LaidDie);
    int counts[LIMIT_LEVELS + 1] = {0};
    if (!dice || !share_cluster_rooms(request, length_of(dice), counts, error))
        return NULL;
    g_autoptr(Graph) graph = graph_new();
    g_autoptr(Narrator) narrator = narrator_new(request->theme->tables, request->seed);
    narrator_deal_in_turn(narrator);
    g_autoptr(GArray) walls = ARRAY_OF(Wall);
    Cluster cluster = {.request = request,
                       .theme = &request->theme->cluster,
                       .graph = graph,
                       .narrator = narrator,
                       .dice = random_stream(request->seed, STREAM_DICE),
                       .shape = random_stream(request->seed, STREAM_SHAPE),
                       .walls = walls,
                       .ground_level = cluster_ground_level(request),
                       .deepest_level = cluster_ground_level(request) + request->levels - 1,
                       .is_house = is_built(request) && !request->strict,
                       .is_arranged = has_sense(&request->theme->cluster.sense) &&
                                      !request->strict && !request->dice && !request->letters,
                       .front_room = NONE};
    theme_name_graph(request->theme, narrator, graph);
    graph->placer = PLACER_CLUSTER;
    graph_set_level(
        graph, 1,
        (Level){.surround = cluster.theme->is_country ? SURROUND_COUNTRY : SURROUND_ROCK});
    build_levels(&cluster, dice, counts);
    if (is_built(request))
        graph_set_storeys(graph, cluster.ground_level);
    if (!request->strict)
        open_fewest_walls(&cluster);
    build_drops(&cluster);
    if (!request->strict)
        reveal_secret_doors(graph);
    if (!request->strict && cluster.theme->is_country)
        join_waters(graph);
    tell_events(&cluster);
    return narrator_check(narrator, error) ? g_steal_pointer(&graph) : NULL;
}

#include "generate/building.h"

#include "generate/playable.h"
#include "generate/room_counts.h"
#include "model/storeys.h"

enum {
    MOST_ON_A_LANDING = 8,
    FEWEST_FOR_A_PASSAGE = 3, // on the ground floor, where rooms may as well open on the hall
    LANDING_PERCENT = 15,     // of an upper storey's floor
};

typedef struct {
    int kind; // its place in the programme
    int storey;
    int parent; // the room that it opens on, END_OUTSIDE, or NONE for its storey's landing
    int space;  // or NONE for a passage that nothing opens on
    int children;
} PlannedRoom;

typedef struct {
    const BuildingTheme *programme;
    RoomCounts counts;
    Graph *graph;
    Narrator *narrator;
    Random dice;
    GArray *rooms;           // of PlannedRoom
    int areas[MOST_STOREYS]; // of the house on each storey, so far
    int stair_room;          // the space that the next flight starts in
} Household;

static PlannedRoom *planned_at(const Household *house, int index) {
    return &AT(house->rooms, PlannedRoom, index);
}

static const ProgrammeRoom *kind_of(const Household *house, const PlannedRoom *room) {
    return programme_room(house->programme, room->kind);
}

static int usual_area(const ProgrammeRoom *room) {
    SizeRange size = room->type.size;
    return (size.least.w + size.most.w) * (size.least.h + size.most.h) / 4;
}

// Of the rooms of a kind, the one with the fewest that open on it; or NONE.
static int least_busy(const Household *house, int kind) {
    int best = NONE;
    for (int i = 0; i < length_of(house->rooms); i++)
        if (planned_at(house, i)->kind == kind &&
            (best == NONE || planned_at(house, i)->children < planned_at(house, best)->children))
            best = i;
    return best;
}

// The emptiest, counting from below. What would overhang the ground floor comes down to it.
static int choose_upper_storey(const Household *house, int area) {
    int best = MIN(1, house->counts.storeys - 1);
    for (int storey = 2; storey < house->counts.storeys; storey++)
        best = house->areas[storey] < house->areas[best] ? storey : best;
    int usable =
        house->areas[0] * (house->programme->landing.name ? 100 - LANDING_PERCENT : 100) / 100;
    return house->areas[best] > 0 && house->areas[best] + area / 2 > usable ? 0 : best;
}

static int choose_storey(const Household *house, const PlannedRoom *room) {
    const ProgrammeRoom *kind = kind_of(house, room);
    int of_parent = end_is_space(room->parent) ? planned_at(house, room->parent)->storey : 0;
    switch (kind->storey) {
    case STOREY_CELLAR:
        return -1;
    case STOREY_LOFT:
        return MIN(of_parent + 1, house->counts.storeys - 1);
    case STOREY_TOP:
        return house->counts.storeys - 1;
    case STOREY_UPPER:
        return may_start_storey(house->programme, &house->counts, room->kind)
                   ? choose_upper_storey(house, usual_area(kind))
                   : of_parent;
    default:
        return 0;
    }
}

static void plan_room(Household *house, int kind) {
    const ProgrammeRoom *asked = programme_room(house->programme, kind);
    const ProgrammeLink *link = first_present(asked->parents, &house->counts);
    PlannedRoom room = {.kind = kind,
                        .parent = !link                       ? NONE
                                  : link->room == END_OUTSIDE ? END_OUTSIDE
                                                              : least_busy(house, link->room),
                        .space = NONE};
    room.storey = choose_storey(house, &room);
    int of_parent = end_is_space(room.parent) ? planned_at(house, room.parent)->storey : 0;
    // Only a cellar or a loft has stairs of its own.
    if (of_parent != room.storey && asked->storey != STOREY_CELLAR && asked->storey != STOREY_LOFT)
        room.parent = NONE;
    if (end_is_space(room.parent))
        planned_at(house, room.parent)->children++;
    if (room.storey >= 0 && asked->enclosure == ENCLOSURE_HOUSE && asked->storey != STOREY_LOFT)
        house->areas[room.storey] += usual_area(asked);
    g_array_append_val(house->rooms, room);
}

// The ground floor goes first, as it limits the others, and then what must be at the top.
static void plan_rooms(Household *house) {
    int kinds = length_of(house->programme->rooms);
    g_autofree bool *is_planned = g_new0(bool, kinds);
    static const ProgrammeStorey LAST_IN_PASS[] = {STOREY_GROUND, STOREY_TOP, STOREY_CELLAR};
    for (int pass = 0; pass < COUNT_OF(LAST_IN_PASS); pass++) {
        for (int kind = 0; kind < kinds; kind++) {
            const ProgrammeRoom *room = programme_room(house->programme, kind);
            const ProgrammeLink *parent = first_present(room->parents, &house->counts);
            bool is_due = room->storey == LAST_IN_PASS[pass] || pass + 1 == COUNT_OF(LAST_IN_PASS);
            if (is_planned[kind] || !is_due ||
                (parent && parent->room != END_OUTSIDE && !is_planned[parent->room]))
                continue;
            is_planned[kind] = true;
            for (int i = 0; i < house->counts.of_kind[kind]; i++)
                plan_room(house, kind);
        }
    }
}

static int add_space(Household *house, const RoomType *type, SpaceKind kind, int storey) {
    Graph *graph = house->graph;
    g_autofree char *id =
        g_strdup_printf("%s%d", kind == SPACE_ROOM ? "r" : "p", space_count(graph) + 1);
    int index = graph_add_space(graph, id, kind, house->counts.storeys - storey);
    room_type_apply(type, house->narrator, graph, index);
    return index;
}

static void add_spaces(Household *house) {
    for (int i = length_of(house->rooms) - 1; i >= 0; i--) {
        PlannedRoom *room = planned_at(house, i);
        if (kind_of(house, room)->is_passage && !room->children && end_is_space(room->parent))
            planned_at(house, room->parent)->children--;
    }
    FOR_EACH (PlannedRoom, room, house->rooms) {
        const ProgrammeRoom *kind = kind_of(house, room);
        if (kind->is_passage && !room->children)
            continue;
        room->space = add_space(house, &kind->type, kind->is_passage ? SPACE_PASSAGE : SPACE_ROOM,
                                room->storey);
        Space *space = space_at(house->graph, room->space);
        space->floor.enclosure = kind->enclosure;
        space->wish.windows = kind->windows;
        bool is_first = room == planned_at(house, 0) || room[-1].kind != room->kind;
        space->wish.resident = is_first ? kind->resident : NULL;
    }
}

// Between two levels a way is a flight, and within one it is none.
static int join(Household *house, int from, int to, Way way) {
    Link *link = link_at(house->graph, graph_add_link(house->graph, from, to, way));
    if (link_changes_level(house->graph, link) != symbol_is(way.kind, ROLE_FLIGHT)) {
        link->way.kind = symbol_is(way.kind, ROLE_FLIGHT) ? SYMBOL_DOOR : SYMBOL_STAIRS;
        link->way.has_trapdoor = false;
    }
    return link_count(house->graph) - 1;
}

static void open_room_on(Household *house, const PlannedRoom *room, int other) {
    const ProgrammeRoom *kind = kind_of(house, room);
    Way way = kind->doors->len
                  ? AT(kind->doors, Way, random_below(&house->dice, length_of(kind->doors)))
                  : (Way){.kind = SYMBOL_DOOR};
    Link *link = link_at(house->graph, join(house, other, room->space, way));
    link->has_porch = other == END_OUTSIDE && random_percent(&house->dice, kind->porch_percent);
}

static int find_hall(const Household *house) {
    FOR_EACH (const ProgrammeLink, link, house->programme->stair_rooms)
        FOR_EACH (const PlannedRoom, room, house->rooms)
            if (room->kind == link->room && room->space != NONE && room->storey == 0 &&
                room->parent != NONE)
                return room->space;
    FOR_EACH (const PlannedRoom, room, house->rooms)
        if (room->space != NONE && room->storey == 0 && room->parent != NONE &&
            kind_of(house, room)->enclosure == ENCLOSURE_HOUSE)
            return room->space;
    return planned_at(house, 0)->space;
}

// A landing is as long as its doors need.
static int add_landing(Household *house, int storey, int doors) {
    const BuildingTheme *programme = house->programme;
    const RoomType *type =
        storey > 0 || !programme->passage.name ? &programme->landing : &programme->passage;
    int index = add_space(house, type, SPACE_PASSAGE, storey);
    Size *size = &space_at(house->graph, index)->wish.size;
    *size = (Size){MAX(3 * MIN(doors, MOST_ON_A_LANDING) / 2, 4), MIN(size->w, size->h)};
    return index;
}

// The rooms of a storey that open on no other. They get landings if the theme has any and they are
// enough. Otherwise they open on the hall, or on the first of them, which the stairs come into.
static void link_storey(Household *house, int storey, int hall) {
    g_autoptr(GPtrArray) loose = g_ptr_array_new();
    FOR_EACH (PlannedRoom, room, house->rooms)
        if (room->storey == storey && room->parent == NONE && room->space != NONE)
            g_ptr_array_add(loose, room);
    int count = (int)loose->len;
    bool has_landing =
        house->programme->landing.name && count >= (storey == 0 ? FEWEST_FOR_A_PASSAGE : 2);
    int head = storey == 0 ? hall : NONE;
    for (int i = 0; i < count; i++) {
        const PlannedRoom *room = loose->pdata[i];
        int next = has_landing && i % MOST_ON_A_LANDING == 0 && i + 1 < count
                       ? add_landing(house, storey, count - i)
                   : head == NONE ? room->space
                                  : head;
        if (head == NONE) {
            join(house, storey > 0 ? house->stair_room : hall, next, house->programme->stairs);
            house->stair_room = storey > 0 ? next : house->stair_room;
        } else if (next != head) {
            join(house, head, next, (Way){.kind = SYMBOL_DOOR});
        }
        head = next;
        if (room->space != head)
            open_room_on(house, room, head);
    }
}

static bool are_linked(const Graph *graph, int a, int b) {
    FOR_EACH (const Link, link, graph->links)
        if ((link->from == a || link->to == a) && link_other_end(link, a) == b)
            return true;
    return false;
}

// A further way is made only within a storey, or as a flight to the next.
static void add_more_links(Household *house, const PlannedRoom *room) {
    FOR_EACH (const ProgrammeLink, link, kind_of(house, room)->more_links) {
        int other = link->room == END_OUTSIDE ? NONE : least_busy(house, link->room);
        if (link->room != END_OUTSIDE && (other == NONE || planned_at(house, other)->space == NONE))
            continue;
        int end = other == NONE ? END_OUTSIDE : planned_at(house, other)->space;
        int rise = ABS(room->storey - (other == NONE ? 0 : planned_at(house, other)->storey));
        if (end != room->space &&
            rise == (other != NONE && symbol_is(link->way.kind, ROLE_FLIGHT)) &&
            !are_linked(house->graph, room->space, end))
            graph_add_link(house->graph, end, room->space, link->way);
    }
}

static void add_links(Household *house) {
    FOR_EACH (const PlannedRoom, room, house->rooms)
        if (room->space != NONE && room->parent != NONE)
            open_room_on(house, room,
                         room->parent == END_OUTSIDE ? END_OUTSIDE
                                                     : planned_at(house, room->parent)->space);
    int hall = house->stair_room = find_hall(house);
    for (int storey = -1; storey < house->counts.storeys; storey++)
        link_storey(house, storey, hall);
    FOR_EACH (const PlannedRoom, room, house->rooms)
        if (room->space != NONE)
            add_more_links(house, room);
}

Graph *generate_building(const Request *request, GError **error) {
    g_autoptr(Graph) graph = graph_new();
    g_autoptr(Narrator) narrator = narrator_new(request->theme->tables, request->seed);
    g_autoptr(GArray) rooms = ARRAY_OF(PlannedRoom);
    Household house = {.programme = &request->theme->building,
                       .graph = graph,
                       .narrator = narrator,
                       .dice = random_stream(request->seed, STREAM_DICE),
                       .rooms = rooms};
    if (!roll_room_counts(request, &house.dice, graph->log, &house.counts, error))
        return NULL;
    theme_name_graph(request->theme, narrator, graph);
    graph->placer = PLACER_BUILDING;
    plan_rooms(&house);
    add_spaces(&house);
    add_links(&house);
    graph_set_storeys(graph, house.counts.storeys);
    reveal_secret_doors(graph);
    return narrator_check(narrator, error) ? g_steal_pointer(&graph) : NULL;
}

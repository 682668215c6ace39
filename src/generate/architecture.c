// Each pass takes the levels in turn: the ladder of sizes, mirrored wings, junctions, and the main
// way. Last, every link gets the spacing that suits it.
#include "generate/architecture.h"

#include "generate/ladder.h"
#include "generate/main_way.h"
#include "model/walk.h"

enum { COMPACT_SIDE = 7, COMPACT_BREADTH = 5, CAVE_WAY_WIDTH = 2, BUSIEST_WINGED_LINKS = 4 };

static int degree_of(const Architect *architect, int space) {
    return length_of(bucket_at(architect->links, space));
}

// The one link of a small built room that is in plain sight; or NULL.
static Link *link_of_wing(const Architect *architect, int room) {
    if (degree_of(architect, room) != 1 || architect->ranks[room] != RANK_SMALL ||
        is_cave(architect->graph, room))
        return NULL;
    Link *link = link_at(architect->graph, AT(bucket_at(architect->links, room), int, 0));
    return link_is_inner(link) && !link_changes_level(architect->graph, link) &&
                   !link->way.secret && !link_is_hinted(link) && link->to == room
               ? link
               : NULL;
}

// The wings leave by the two long walls, and the second takes the walls of the first.
static void mirror_wings(const Architect *architect, int stem, Link *const links[2]) {
    SpaceWish *middle = &space_at(architect->graph, stem)->wish;
    Space *wings[] = {space_at(architect->graph, links[0]->to),
                      space_at(architect->graph, links[1]->to)};
    Size sizes[] = {wings[0]->wish.size, wings[1]->wish.size};
    const Space *larger = wings[sizes[1].w * sizes[1].h > sizes[0].w * sizes[0].h];
    Size size = larger->wish.size;
    Shape shape = shape_points_somewhere(larger->floor.shape) ? SHAPE_RECT : larger->floor.shape;
    int gap = random_between(architect->random, 1, 3);
    for (int i = 0; i < 2; i++) {
        links[i]->from = stem;
        links[i]->side = side_turn(middle->size.w > middle->size.h ? SIDE_NORTH : SIDE_EAST, 2 * i);
        links[i]->far_side = side_opposite(links[i]->side);
        links[i]->spacing = (Spacing){.is_set = true, .least = gap, .wanted = gap};
        wings[i]->wish.size = size;
        wings[i]->floor.shape = shape;
        wings[i]->wish.carving = (Carving){.is_twin = i == 1, .twin = links[0]->to};
    }
}

// Where links may move, any two dead ends go to the greatest built room with walls to spare.
static void add_wings(Architect *architect) {
    int stem = NONE;
    FOR_EACH (const int, room, architect->rooms)
        if (architect->may_relink && architect->ranks[*room] != RANK_SMALL &&
            !is_cave(architect->graph, *room) &&
            degree_of(architect, *room) <= BUSIEST_WINGED_LINKS &&
            (stem == NONE || architect->ranks[*room] < architect->ranks[stem]))
            stem = *room;
    if (length_of(architect->rooms) > MOST_ROOMS_WITH_HINTS ||
        !architect_rolls(architect, HABIT_WINGS))
        return;
    g_autofree Link **waiting = g_new0(Link *, space_count(architect->graph));
    FOR_EACH (const int, room, architect->rooms) {
        Link *link = link_of_wing(architect, *room);
        // A lock stays where its key was chosen for.
        int middle = !link ? NONE : stem != NONE && !link->way.lock ? stem : link->from;
        if (middle == NONE || is_cave(architect->graph, middle))
            continue;
        if (waiting[middle]) {
            mirror_wings(architect, middle, (Link *[]){waiting[middle], link});
            return;
        }
        waiting[middle] = link;
    }
}

// Two of a room's ways now start at a junction outside it. The number of loops stays as it was.
static void add_junction(const Architect *architect, int room, const int moved[2]) {
    Graph *graph = architect->graph;
    g_autofree char *id = g_strdup_printf("junction-%d", space_count(graph) + 1);
    int junction = graph_add_space(graph, id, SPACE_PASSAGE, space_at(graph, room)->floor.level);
    space_at(graph, junction)->identity.type = "junction";
    space_at(graph, junction)->wish.size = (Size){1, 1};
    for (int i = 0; i < 2; i++) {
        Link *link = link_at(graph, moved[i]);
        link->to = link_other_end(link, room);
        link->from = junction;
    }
    graph_add_link(graph, junction, room, (Way){.kind = link_at(graph, moved[0])->way.kind});
}

static void add_junctions(Architect *architect) {
    const Graph *graph = architect->graph;
    FOR_EACH (const int, room, architect->rooms) {
        int moved[2];
        int count = 0;
        int inner = 0;
        FOR_EACH (const int, index, bucket_at(architect->links, *room)) {
            const Link *link = link_at(graph, *index);
            inner += link_is_free_way(graph, link);
            if (count < 2 && link_is_free_way(graph, link) && !link_is_hinted(link) &&
                !is_cave(graph, link->from) && !is_cave(graph, link->to) &&
                space_at(graph, link->from)->identity.kind == SPACE_ROOM &&
                (count == 0 ||
                 link_other_end(link, *room) != link_other_end(link_at(graph, moved[0]), *room)))
                moved[count++] = *index;
        }
        if (count == 2 && inner > 2 && architect->ranks[*room] != RANK_GREAT &&
            architect_rolls(architect, HABIT_JUNCTIONS))
            add_junction(architect, *room, moved);
    }
}

static bool is_plain_box(const Space *space) {
    return space->identity.kind == SPACE_ROOM && space->floor.shape == SHAPE_RECT &&
           !space->wish.carving.hall;
}

static Spacing spacing_of(const Architect *architect, int least, int fewest, int most) {
    return (Spacing){true, least, random_between(architect->random, fewest, most)};
}

static Spacing choose_spacing(const Architect *architect, const Link *link) {
    const Graph *graph = architect->graph;
    if (!link_is_inner(link))
        return link_is_entrance(link) && !link->way.secret ? spacing_of(architect, 3, 3, 3)
                                                           : (Spacing){0};
    const Space *from = space_at(graph, link->from);
    const Space *to = space_at(graph, link->to);
    if (is_cave(graph, link->from) || is_cave(graph, link->to))
        return spacing_of(architect, 3, 3, 4);
    if (from->identity.kind == SPACE_PASSAGE || to->identity.kind == SPACE_PASSAGE)
        return (Spacing){0};
    if (link->is_main)
        return spacing_of(architect, 3, 3, 7);
    bool may_share = is_plain_box(from) && is_plain_box(to) && link->way.kind != SYMBOL_OPEN;
    if (may_share && architect_rolls(architect, HABIT_SUITES))
        return spacing_of(architect, 0, 0, 0);
    // A secret passage has a mark at each end, and the two must not touch.
    if (link->way.secret)
        return may_share ? spacing_of(architect, 0, 0, 0) : spacing_of(architect, 2, 2, 4);
    return spacing_of(architect, 1, 1, 4);
}

static void space_links(const Architect *architect) {
    FOR_EACH (Link, link, architect->graph->links) {
        if (!link->spacing.is_set && !link->is_extra)
            link->spacing = choose_spacing(architect, link);
        bool is_natural =
            is_cave(architect->graph, link->from) || is_cave(architect->graph, link->to);
        if (is_natural && !link->way.secret)
            link->width = MAX(link->width, CAVE_WAY_WIDTH);
    }
}

static void make_compact(Graph *graph) {
    FOR_EACH (Space, space, graph->spaces) {
        Size size = space->wish.size;
        bool is_oblong = space->floor.shape == SHAPE_RECT || size.w != size.h;
        if (space->identity.kind == SPACE_ROOM)
            space->wish.size =
                (Size){MIN(size.w, is_oblong && size.w < size.h ? COMPACT_BREADTH : COMPACT_SIDE),
                       MIN(size.h, is_oblong && size.w >= size.h ? COMPACT_BREADTH : COMPACT_SIDE)};
    }
}

static void on_each_level(Architect *architect, void (*pass)(Architect *architect), int *chiefs) {
    const Graph *graph = architect->graph;
    g_autoptr(Buckets) links = architect->links = links_by_space(graph);
    for (int level = 1; level <= graph_deepest_level(graph); level++) {
        g_autoptr(GArray) rooms = architect->rooms = ARRAY_OF(int);
        for (int i = 0; i < space_count(graph); i++)
            if (space_at(graph, i)->floor.level == level &&
                space_at(graph, i)->identity.kind == SPACE_ROOM)
                append_int(rooms, i);
        architect->chief = chiefs[level];
        if (rooms->len)
            pass(architect);
        chiefs[level] = architect->chief;
    }
}

void apply_architecture(Generator *generator, bool may_relink) {
    Graph *graph = generator->graph;
    const Request *request = generator->request;
    if (request->is_compact)
        make_compact(graph);
    if (request->is_compact || request->theme->architecture.is_plain)
        return;

    g_autofree RoomRank *ranks = g_new0(RoomRank, space_count(graph));
    g_autofree int *chiefs = ints_new(graph_deepest_level(graph) + 1, NONE);
    Architect architect = {.graph = graph,
                           .theme = &request->theme->architecture,
                           .random = &generator->dice,
                           .may_relink = may_relink,
                           .ranks = ranks};
    on_each_level(&architect, size_rooms_by_ladder, chiefs);
    on_each_level(&architect, add_wings, chiefs);
    if (may_relink)
        on_each_level(&architect, add_junctions, chiefs);
    on_each_level(&architect, choose_main_way, chiefs);
    space_links(&architect);
}

// One search spreads from the chief room. The way in and the far end are then the best two spaces
// that it reached by different first links, so the two halves never meet.
#include "generate/main_way.h"

enum { FAIR_LINKS = 3, ROOMS_PER_EXTRA_LINK = 16 };

typedef struct {
    int space;
    int link;   // that it was reached by, or NONE at the chief
    int before; // its place in the search of the space before
    int branch; // the first link from the chief
    int depth;
} Reached;

static GArray *spread_from_chief(const Architect *architect) {
    const Graph *graph = architect->graph;
    GArray *reached = ARRAY_OF(Reached);
    g_autofree int *is_seen = ints_new(space_count(graph), false);
    g_array_append_vals(reached, &(Reached){architect->chief, NONE, NONE, NONE, 0}, 1);
    is_seen[architect->chief] = true;
    for (int i = 0; i < length_of(reached); i++) {
        Reached here = AT(reached, Reached, i);
        FOR_EACH (const int, index, bucket_at(architect->links, here.space)) {
            const Link *link = link_at(graph, *index);
            int next = link_other_end(link, here.space);
            if (!link_is_free_way(graph, link) || is_seen[next])
                continue;
            is_seen[next] = true;
            g_array_append_vals(
                reached, &(Reached){next, *index, i, i ? here.branch : *index, here.depth + 1}, 1);
        }
    }
    return reached;
}

// The first that was made is the main entrance. Returns NONE if the space has none.
static int find_entrance(const Architect *architect, int space) {
    FOR_EACH (const int, index, bucket_at(architect->links, space))
        if (link_is_entrance(link_at(architect->graph, *index)) &&
            !link_at(architect->graph, *index)->way.secret)
            return *index;
    return NONE;
}

static bool has_flight(const Architect *architect, int space) {
    FOR_EACH (const int, index, bucket_at(architect->links, space))
        if (link_changes_level(architect->graph, link_at(architect->graph, *index)))
            return true;
    return false;
}

// An entrance is best, then a flight, and then any space a fair walk away.
static int rate_end(const Architect *architect, const Reached *end, bool is_way_in) {
    int entrance = find_entrance(architect, end->space);
    int fair = FAIR_LINKS + length_of(architect->rooms) / ROOMS_PER_EXTRA_LINK;
    if (is_way_in && entrance != NONE)
        return G_MAXINT - entrance;
    bool leads_on = end->depth > 0 && (entrance != NONE || has_flight(architect, end->space));
    return 5 * leads_on - 4 * ABS(end->depth - fair);
}

// `other` is the end that is already chosen, or NULL.
static Reached choose_end(const Architect *architect, const GArray *reached, const Reached *other) {
    Reached best = {architect->chief, NONE, NONE, NONE, 0};
    FOR_EACH (const Reached, end, reached)
        if ((!other || end->branch != other->branch) &&
            rate_end(architect, end, !other) > rate_end(architect, &best, !other))
            best = *end;
    return best;
}

// A tunnel or a junction is a space of its own, and widens with its links. A room needs wall on
// both sides of the way, or it would look like more of it.
static void widen_space(Space *space, int width) {
    Size *size = &space->wish.size;
    int least = space->identity.kind == SPACE_PASSAGE ? width : width > 1 ? (width + 2) | 1 : 0;
    *size = (Size){MAX(size->w, least), MAX(size->h, least)};
}

static void make_main(const Architect *architect, Link *link, int width) {
    const Graph *graph = architect->graph;
    link->is_main = true;
    link->width = width;
    bool is_built = !is_cave(graph, link->from) && !is_cave(graph, link->to);
    bool is_plain_door = link->way.kind == SYMBOL_DOOR || link->way.kind == SYMBOL_DOUBLE_DOOR ||
                         link->way.kind == SYMBOL_CURTAIN || link->way.kind == SYMBOL_BREACH;
    if (is_plain_door && !way_needs_door(link->way) && architect_rolls(architect, HABIT_ARCHES))
        link->way.kind = is_built ? SYMBOL_ARCH : SYMBOL_OPEN;
    if (width > 1 && link->way.kind == SYMBOL_DOOR && is_built)
        link->way.kind = SYMBOL_DOUBLE_DOOR;
    if (architect->may_relink && link_is_inner(link) && is_built && !link->way.trapped &&
        architect_rolls(architect, HABIT_STEPS))
        link->way.kind = SYMBOL_STAIRS;
}

// The way in meets the great hall at a short wall, which can then be its foot. Where a procedure
// has said which way a link leaves, the layout has no such choice.
static void aim_at_foot(const Architect *architect, Link *approach) {
    const Space *chief = space_at(architect->graph, architect->chief);
    if (!chief->wish.carving.hall || chief->wish.carving.hall->is_hewn ||
        length_of(architect->rooms) > MOST_ROOMS_WITH_HINTS || link_is_hinted(approach))
        return;
    Axis axis = chief->wish.size.w > chief->wish.size.h ? AXIS_X : AXIS_Y;
    FOR_EACH (const int, index, bucket_at(architect->links, architect->chief)) {
        const Link *link = link_at(architect->graph, *index);
        if (link_is_hinted(link) && (link->side == SIDE_NONE || side_axis(link->side) == axis))
            return;
    }
    Side foot =
        side_turn(axis == AXIS_X ? SIDE_EAST : SIDE_NORTH, 2 * random_below(architect->random, 2));
    approach->is_approach = true;
    if (link_first_space(approach) == architect->chief)
        approach->side = foot;
    else
        approach->far_side = foot;
}

void choose_main_way(Architect *architect) {
    Span widths = architect->theme->main_width;
    // Rooms have odd sides, so an odd way meets them on their axis.
    int width = random_between(architect->random, widths.first, widths.last);
    width = MAX(width, random_between(architect->random, widths.first, widths.last));
    g_autoptr(GArray) reached = spread_from_chief(architect);
    Reached ends[2] = {choose_end(architect, reached, NULL)};
    ends[1] = choose_end(architect, reached, &ends[0]);
    int approach =
        ends[0].branch != NONE ? ends[0].branch : find_entrance(architect, architect->chief);
    if (approach != NONE)
        aim_at_foot(architect, link_at(architect->graph, approach));
    for (int i = 0; i < 2; i++) {
        int entrance = find_entrance(architect, ends[i].space);
        if (i == 0 && entrance != NONE)
            make_main(architect, link_at(architect->graph, entrance), width);
        for (const Reached *here = &ends[i]; here->link != NONE;
             here = &AT(reached, Reached, here->before)) {
            make_main(architect, link_at(architect->graph, here->link), width);
            widen_space(space_at(architect->graph, here->space), width);
        }
    }
}

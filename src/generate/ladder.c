// The rooms that the theme makes largest climb highest, so that no cell becomes a basilica.
#include "generate/ladder.h"

#include "base/heap.h"
#include "base/words.h"
#include "prop/group.h"
#include "theme/dungeon_theme.h"

#include <string.h>

enum {
    LEAST_RANKED_CELLS = 25,
    LEAST_SHAPED_CELLS = 25,
    AMPLE_CELLS = 45,          // any room so large is as fit to be great as another
    GRAND_INTERIOR_CELLS = 14, // are added for a room that has the furniture to be great
    ROOMS_SURE_OF_A_GREAT =
        10, // on an upper level; the deepest needs only FEWEST_ROOMS_WITH_A_GREAT
    FEWEST_ROOMS_WITH_A_GREAT = 4,
};

// A note in brackets is no part of a room's name.
static bool hall_names(const HallPattern *hall, const Space *room) {
    const char *name = room->identity.name ? room->identity.name : "";
    g_autofree char *plain = g_strchomp(g_strndup(name, strcspn(name, "(")));
    for (int i = 0; i < hall->room_count; i++)
        if (same_word(hall->rooms[i], plain))
            return true;
    return false;
}

// One of the halls that name the room, or else of those for any room of its shape; or NULL.
static const HallPattern *pick_hall(const Architect *architect, RoomRank rank, const Space *room) {
    const HallPattern *picked = NULL;
    int count = 0;
    for (int is_general = 0; is_general < 2 && !picked; is_general++)
        FOR_EACH (const HallPattern, hall, architect->theme->halls)
            if (hall->rank == rank &&
                (is_general ? !hall->room_count && hall->shapes >> room->floor.shape & 1
                            : hall->room_count && hall_names(hall, room)) &&
                random_below(architect->random, ++count) == 0)
                picked = hall;
    return picked;
}

// The new box lies the way that the old one did, as a procedure may have meant that.
static void set_box(const Architect *architect, Space *room, Size size) {
    Size old = room->wish.size;
    bool lies_east = old.w == old.h ? random_percent(architect->random, 50) : old.w > old.h;
    room->wish.size = lies_east == (size.w > size.h) ? size : (Size){size.h, size.w};
}

static bool raise_room(const Architect *architect, Space *room, RoomRank rank) {
    if (room->floor.shape == SHAPE_CAVE) {
        if (rank != RANK_SMALL)
            set_box(architect, room, architect->theme->cave_boxes[rank]);
        return true;
    }
    const HallPattern *hall = pick_hall(architect, rank, room);
    if (!hall)
        return false;
    if (hall->size_count)
        set_box(architect, room, hall->sizes[random_below(architect->random, hall->size_count)]);
    room->floor.shape = SHAPE_RECT;
    room->wish.carving.hall = hall;
    return true;
}

// A lobed cave fills less of its box than a round one, so the box grows to keep the floor.
static void shape_small_room(const Architect *architect, Space *room) {
    Size size = room->wish.size;
    if (room->floor.shape == SHAPE_CAVE)
        set_box(architect, room, (Size){MAX(size.w, size.h) + 3, MIN(size.w, size.h) + 2});
    else if (size.w * size.h >= LEAST_SHAPED_CELLS &&
             architect_rolls(architect, HABIT_SHAPED_ROOMS))
        raise_room(architect, room, RANK_SMALL);
}

static int count_wanted(const Architect *architect, RoomRank rank) {
    int count = length_of(architect->rooms);
    int every = architect->theme->rooms_per[rank];
    if (!every || (rank == RANK_GREAT && count < FEWEST_ROOMS_WITH_A_GREAT))
        return 0;
    int level = space_at(architect->graph, AT(architect->rooms, int, 0))->floor.level;
    bool is_sure = rank == RANK_LARGE || count >= ROOMS_SURE_OF_A_GREAT ||
                   level == graph_deepest_level(architect->graph);
    return MAX((count + random_below(architect->random, every)) / every, is_sure);
}

// A crossroads makes a good hall, and a plot's climax the best. Stairs and a way in need a plainer
// room.
static int rate_room(const Architect *architect, int index) {
    const Space *room = space_at(architect->graph, index);
    int rating = MIN(room->wish.size.w * room->wish.size.h, AMPLE_CELLS) +
                 random_below(architect->random, 16);
    rating += room->wish.interior && room->wish.interior->grand ? GRAND_INTERIOR_CELLS : 0;
    int free_ways = 0;
    FOR_EACH (const int, place, bucket_at(architect->links, index)) {
        const Link *link = link_at(architect->graph, *place);
        if (link->reaches_level || link_changes_level(architect->graph, link))
            rating -= 10;
        else if (link_is_entrance(link))
            rating -= 16;
        else if (link_is_free_way(architect->graph, link))
            free_ways++;
    }
    rating += free_ways ? 4 * free_ways : -AMPLE_CELLS / 2;
    return rating +
           (g_strcmp0(room->identity.type, PLOT_NAMES[PLOT_CLIMAX]) == 0 ? AMPLE_CELLS : 0);
}

void size_rooms_by_ladder(Architect *architect) {
    int wanted[RANK_SMALL];
    for (RoomRank rank = RANK_GREAT; rank < RANK_SMALL; rank++)
        wanted[rank] = count_wanted(architect, rank);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    FOR_EACH (const int, index, architect->rooms)
        heap_push(order, -rate_room(architect, *index), *index);
    architect->chief = NONE;
    for (HeapEntry next; heap_pop(order, &next);) {
        Space *room = space_at(architect->graph, next.item);
        RoomRank rank = wanted[RANK_GREAT]   ? RANK_GREAT
                        : wanted[RANK_LARGE] ? RANK_LARGE
                                             : RANK_SMALL;
        if (rank != RANK_SMALL && room->wish.size.w * room->wish.size.h >= LEAST_RANKED_CELLS &&
            raise_room(architect, room, rank)) {
            wanted[rank]--;
        } else {
            rank = RANK_SMALL;
            shape_small_room(architect, room);
        }
        architect->ranks[next.item] = rank;
        if (architect->chief == NONE || rank < architect->ranks[architect->chief])
            architect->chief = next.item;
        room->wish.carving.is_lobed = room->floor.shape == SHAPE_CAVE;
        room->wish.carving.has_alcoves = architect_rolls(architect, HABIT_ALCOVES);
        room->wish.carving.way_interior = architect->theme->ways;
        const NicheProps *props = &architect->theme->niches;
        if (props->count && architect->theme->percents[HABIT_ALCOVES])
            room->wish.carving.alcove_prop =
                props->choices[random_below(architect->random, props->count)];
    }
}

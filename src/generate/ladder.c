// The rooms that the theme makes largest climb highest, so that no cell becomes a basilica.
#include "generate/ladder.h"

#include "base/heap.h"

enum { LEAST_RANKED_CELLS = 25, FEWEST_ROOMS_WITH_A_GREAT = 4, LEAST_SHAPED_CELLS = 25 };

// Returns NULL if the theme has none for such a room.
static const HallPattern *pick_hall(const Architect *architect, RoomRank rank, Shape shape) {
    const HallPattern *picked = NULL;
    int count = 0;
    FOR_EACH (const HallPattern, hall, architect->theme->halls)
        if (hall->rank == rank && hall->shapes >> shape & 1 &&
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
    const HallPattern *hall = pick_hall(architect, rank, room->floor.shape);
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
        set_box(architect, room, (Size){MAX(size.w, size.h) + 2, MIN(size.w, size.h) + 1});
    else if (size.w * size.h >= LEAST_SHAPED_CELLS &&
             architect_rolls(architect, HABIT_SHAPED_ROOMS))
        raise_room(architect, room, RANK_SMALL);
}

void size_rooms_by_ladder(Architect *architect) {
    int count = length_of(architect->rooms);
    int wanted[RANK_SMALL];
    for (RoomRank rank = RANK_GREAT; rank < RANK_SMALL; rank++) {
        int every = architect->theme->rooms_per[rank];
        wanted[rank] = every ? MAX((count + random_below(architect->random, every)) / every, 1) : 0;
    }
    wanted[RANK_GREAT] *= count >= FEWEST_ROOMS_WITH_A_GREAT;
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    FOR_EACH (const int, index, architect->rooms) {
        Size size = space_at(architect->graph, *index)->wish.size;
        int links = length_of(bucket_at(architect->links, *index));
        heap_push(order, -(size.w * size.h + 3 * links + random_below(architect->random, 14)),
                  *index);
    }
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
    }
}

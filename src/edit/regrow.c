// The steps "reroll" and "regrow". A regrown room keeps its id, its number, its people and what it
// is joined to, so that keys, locks and the rest of the map still hold.
#include "edit/actions.h"

#include "edit/cave_changes.h"
#include "edit/refurnish.h"
#include "edit/room_boxes.h"
#include "edit/transaction.h"

enum { FREE_TRIES = 3, MOST_TRIES = 6, LEAST_SIDE = 3, MOST_HALL_GROWTH = 2 };

bool reroll_rooms(Editor *editor, const Step *step, GError **error) {
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    if (!rooms)
        return false;
    const Theme *theme = NULL;
    g_autoptr(Restocker) restocker = NULL;
    g_autofree bool *is_rerolled = g_new0(bool, space_count(editor->map->graph));
    FOR_EACH (const int, room, rooms) {
        if (!restocker || editor_theme(editor, *room) != theme) {
            g_clear_pointer(&restocker, restocker_free);
            restocker = editor_restocker(editor, *room);
            theme = editor_theme(editor, *room);
        }
        RestockAim aim = restock_aim_at(editor_space(editor, *room));
        Figure figure;
        if (!restock_room(restocker, *room, &aim, &figure, error))
            return false;
        is_rerolled[*room] = true;
        HallDesign hall = recognise_hall(editor, *room);
        furnish_as_hall(editor, *room, &hall);
    }
    replace_furniture(editor, is_rerolled);
    return true;
}

typedef struct {
    const char *id;
    int tries; // so far
} Regrowth;

// Later tries ask for less: a size near the old one, and at last the old box itself.
static RestockAim aim_for_try(Editor *editor, const Space *room, int tries) {
    RestockAim aim = restock_aim_at(room);
    bool is_built = graph_shares_walls(editor->map->graph);
    if (tries + 1 == MOST_TRIES || (is_built && tries > 0))
        return aim;
    aim.shape = room->floor.shape == SHAPE_CAVE ? SHAPE_CAVE : SHAPE_RECT;
    if (tries < FREE_TRIES && !is_built && !room->wish.corridor.breadth) {
        aim.size = (Size){0, 0};
        return aim;
    }
    int narrower = aim.size.w - random_between(&editor->random, is_built ? -1 : 0, 2);
    int shorter = aim.size.h - random_between(&editor->random, is_built ? -1 : 0, 2);
    aim.size = (Size){MAX(narrower, MIN(aim.size.w, LEAST_SIDE)),
                      MAX(shorter, MIN(aim.size.h, LEAST_SIDE))};
    return aim;
}

// In a building, a wall that another room shares is that room's too, and stays.
static Size keep_shared_walls(Editor *editor, const Space *room, Size size) {
    const Grid *owners = editor_site(editor, room->floor.level)->owners;
    Rect bounds = space_bounds(room);
    bool is_shared[SIDE_COUNT];
    FOR_SIDES (side)
        is_shared[side] = !grid_is_all(owners, rect_move(rect_edge(bounds, side), side, 1), NONE);
    return (Size){is_shared[SIDE_EAST] && is_shared[SIDE_WEST] ? bounds.w : size.w,
                  is_shared[SIDE_NORTH] && is_shared[SIDE_SOUTH] ? bounds.h : size.h};
}

// A hall becomes another of its rank, and a lobed cave gets other lobes, so that the level keeps
// its ladder of sizes. The last try keeps the old walls. Returns the cave's floor, or NULL.
static Grid *wish_for_carving(Editor *editor, BoxWish *wish, int tries) {
    Rect old = space_bounds(editor_space(editor, wish->room));
    HallDesign hall = recognise_hall(editor, wish->room);
    wish->old_hall = hall.pattern;
    int growth = tries < FREE_TRIES - 1 ? MOST_HALL_GROWTH : 0;
    bool is_last = tries + 1 == MOST_TRIES;
    if (!is_last)
        wish->hall = roll_hall_like(editor, &hall, (Size){old.w + growth, old.h + growth});
    if (!wish->hall.pattern && hall.pattern && (is_last || hall.pattern->rank != RANK_SMALL))
        wish->hall = resize_hall(editor, &hall, (Size){old.w, old.h});
    if (!is_lobed_cave(editor, wish->room))
        return NULL;
    wish->stays_in_place = true;
    return is_last ? space_grid(editor_space(editor, wish->room), 0)
                   : carve_cave_anew(editor, wish->room);
}

static bool regrow_room(Editor *editor, const void *what, GError **error) {
    const Regrowth *regrowth = what;
    int index = editor_space_with_id(editor, regrowth->id);
    const Space *room = editor_space(editor, index);
    RestockAim aim = aim_for_try(editor, room, regrowth->tries);
    if (graph_shares_walls(editor->map->graph))
        aim.size = keep_shared_walls(editor, room, aim.size);
    BoxWish wish = {
        .room = index, .digs_anew = true, .needs_neat_ways = regrowth->tries + 1 < MOST_TRIES};
    g_autoptr(Grid) cave = wish_for_carving(editor, &wish, regrowth->tries);
    wish.cave = cave;
    if (cave || wish.hall.pattern) {
        Rect box = cave ? cave->bounds : wish.hall.hall.box;
        aim.size = (Size){box.w, box.h};
    }
    g_autoptr(Restocker) restocker = editor_restocker(editor, index);
    Figure figure;
    if (!restock_room(restocker, index, &aim, &figure, error))
        return false;
    editor_space(editor, index)->identity.adjusted = "grown again";
    // The old furniture goes now, and the new is ordered once the walls stand.
    refurnish_space(editor, index);
    g_array_set_size(editor->orders, 0);
    bool is_turned = !aim.size.w && random_percent(&editor->random, 50);
    wish.size = is_turned ? (Size){figure.size.h, figure.size.w} : figure.size;
    wish.shape = figure.shape;
    Rect old = space_bounds(room);
    if (!aim.size.w && wish.shape == room->floor.shape && wish.size.w == old.w &&
        wish.size.h == old.h)
        return refuse(error, "the new room would have the walls of the old");
    if (!give_room_a_box(editor, &wish, error))
        return false;
    index = editor_space_with_id(editor, regrowth->id);
    refurnish_space(editor, index);
    furnish_as_hall(editor, index, &wish.hall);
    return true;
}

bool regrow_rooms(Editor *editor, const Step *step, GError **error) {
    g_autoptr(GPtrArray) ids = editor_find_room_ids(editor, step, error);
    for (guint i = 0; ids && i < ids->len; i++) {
        g_autoptr(GError) last_error = NULL;
        Regrowth regrowth = {.id = ids->pdata[i]};
        for (; regrowth.tries < MOST_TRIES; regrowth.tries++) {
            g_clear_error(&last_error);
            if (editor_attempt(editor, regrow_room, &regrowth, &last_error))
                break;
        }
        if (last_error) {
            g_propagate_error(error, g_steal_pointer(&last_error));
            return false;
        }
    }
    return ids != NULL;
}

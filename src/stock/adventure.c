// The plot comes after the walls and the furniture, so it moves none of them, and its words can
// speak of what is really drawn. Each pass puts its notes in the rooms that say least so far.
#include "stock/adventure.h"

#include "base/limits.h"
#include "base/words.h"
#include "furnish/retell.h"
#include "model/ids.h"
#include "model/walk.h"
#include "stock/clues.h"
#include "stock/factions.h"
#include "stock/foe_room.h"
#include "stock/handouts.h"
#include "stock/hearsay.h"
#include "stock/hiding.h"
#include "stock/household.h"
#include "stock/leaders.h"
#include "stock/namesakes.h"
#include "stock/numerals.h"
#include "stock/people.h"
#include "stock/room_names.h"
#include "stock/trap_notes.h"

enum {
    ROOMS_FOR_EACH_SIGN = 5,
    MOST_SIGNS = 6,
    FEWEST_CELLS_FOR_CREATURES = 9,
    ROOMS_FOR_EACH_TREASURE = 4,
    ROOMS_FOR_EACH_TRAP = 7
};

// A procedure's climax has a foe of its own in its words, which the plot's replaces. It keeps its
// name, since that is what is drawn.
static void seat_foe(Plotter *plotter) {
    Space *room = plotter_space(plotter, plotter->foe);
    for (int i = length_of(room->contents.notes) - 1; is_climax(room) && i >= 0; i--)
        if (!AT(room->contents.notes, Note, i).about)
            g_array_remove_index(room->contents.notes, i);
    room->wish.is_deserted = true;
    plotter_give_room(plotter, "foe", plotter->foe, (Note){0});
    plotter_add_line(plotter, "foe",
                     (StoryLine){.kind = STORY_FOE, .note.about = room->identity.id});
    if (!plotter_tell(plotter, "climax", plotter->foe,
                      (Note){.role = NOTE_ENCOUNTER, .about = room->identity.id}))
        plotter_tell(plotter, "foe", plotter->foe,
                     (Note){.role = NOTE_ENCOUNTER, .about = room->identity.id});
}

static bool is_empty_of_life(const Space *space) {
    FOR_EACH (const Note, note, space->contents.notes)
        if (note->role == NOTE_ENCOUNTER)
            return false;
    return !space->wish.is_deserted && !space->contents.faction &&
           space->identity.kind == SPACE_ROOM;
}

static bool has_space_to_spare(const Plotter *plotter, int room) {
    return plotter_load(plotter, room) < FULL_LOAD;
}

// Creatures get commoner with depth, as well as worse.
static void stock_encounters(Plotter *plotter, int depth) {
    g_autoptr(GArray) rooms = plotter_quiet_rooms(plotter, depth);
    int wanted = (length_of(rooms) * MIN(8 + 9 * depth, 40) + 99) / 100;
    FOR_EACH (const int, room, rooms) {
        Space *space = plotter_space(plotter, *room);
        if (wanted > 0 && is_empty_of_life(space) && has_space_to_spare(plotter, *room) &&
            space_cell_count(space) >= FEWEST_CELLS_FOR_CREATURES &&
            plotter_tell_new(plotter, "encounter", *room, (Note){.role = NOTE_ENCOUNTER})) {
            space->wish.is_deserted = true;
            wanted--;
        }
    }
}

// Whether a treasure, a key or the foe's weakness is hidden there already, or the room's own words
// speak of money. `coins` may be NULL.
static bool has_find(const Space *space, const char *coins) {
    FOR_EACH (const Note, note, space->contents.notes)
        if (note->role == NOTE_TREASURE || (note->secret && note->about && !note->role) ||
            (coins && !note->role && text_has_word(note->text, coins)))
            return true;
    return false;
}

// Each depth gets one, however full its rooms are.
static void stock_treasures(Plotter *plotter, int depth) {
    g_autoptr(GArray) rooms = plotter_quiet_rooms(plotter, depth);
    const char *coins = narrate_table(plotter->narrator, "coins", plotter->graph);
    int count = 0;
    FOR_EACH (const int, room, rooms) {
        if (count * ROOMS_FOR_EACH_TREASURE >= length_of(rooms) ||
            has_find(plotter_space(plotter, *room), coins) ||
            (count > 0 && !has_space_to_spare(plotter, *room)))
            continue;
        narrator_give(plotter->narrator, "spot",
                      (Note[]){find_hiding_place(plotter, *room, false)});
        count += plotter_tell_new(
            plotter, "treasure", *room,
            (Note){.secret = true, .role = NOTE_TREASURE, .value = give_value(plotter, *room, 1)});
    }
    plotter_give_text(plotter, "spot", NULL);
}

// A trap whose mark has been ordered, with what its room had before it.
typedef struct {
    int room, notes, features;
} SetTrap;

static int count_features(const Plotter *plotter, int room) {
    int count = 0;
    FOR_EACH (const int, index, bucket_at(plotter->features, room))
        count++;
    return count;
}

// A room may have no floor left for the mark, and the key must not tell of what is not drawn.
static void draw_traps(Plotter *plotter, const GArray *traps) {
    if (traps->len)
        plotter_place_orders(plotter);
    FOR_EACH (const SetTrap, trap, traps) {
        if (count_features(plotter, trap->room) > trap->features)
            continue;
        Space *space = plotter_space(plotter, trap->room);
        g_array_set_size(space->contents.notes, trap->notes);
        space->wish.is_deserted = false;
    }
}

// Nobody lives with a trap, and the first depth has only what its doors and rooms bring.
static void stock_traps(Plotter *plotter, int depth) {
    g_autoptr(GArray) rooms = plotter_quiet_rooms(plotter, depth);
    g_autoptr(GArray) traps = ARRAY_OF(SetTrap);
    int wanted =
        depth == 1 ? 0 : (length_of(rooms) + ROOMS_FOR_EACH_TRAP / 2) / ROOMS_FOR_EACH_TRAP;
    FOR_EACH (const int, room, rooms) {
        Space *space = plotter_space(plotter, *room);
        SetTrap trap = {*room, length_of(space->contents.notes), count_features(plotter, *room)};
        guint orders = plotter->orders->len;
        if (wanted > 0 && is_empty_of_life(space) && !count_traps(space) &&
            has_space_to_spare(plotter, *room) &&
            plotter_tell_new(plotter, "room-trap", *room, (Note){.role = NOTE_TRAP})) {
            g_array_append_vals(traps, &trap, plotter->orders->len > orders);
            space->wish.is_deserted = true;
            wanted--;
        }
    }
    draw_traps(plotter, traps);
}

// They show what went wrong, so that the premise can be pieced together from the rooms.
static void leave_signs(Plotter *plotter) {
    g_autoptr(GArray) rooms = plotter_quiet_rooms(plotter, 0);
    int wanted =
        MIN((length_of(rooms) + ROOMS_FOR_EACH_SIGN - 1) / ROOMS_FOR_EACH_SIGN, MOST_SIGNS);
    for (int i = 0; i < MIN(wanted, length_of(rooms)); i++)
        if (i == 0 || has_space_to_spare(plotter, AT(rooms, int, i)))
            plotter_tell_new(plotter, "sign", AT(rooms, int, i), (Note){0});
}

// Maps with seeds that follow each other go through all the plots.
static const Tables *plot_of(const Plotter *plotter) {
    const GPtrArray *plots = plotter->theme->plots;
    return plots->pdata[plotter->request->seed % plots->len];
}

static void begin_plot(Plotter *plotter) {
    narrator_set_scope(plotter->narrator, SCOPE_PLOT, plot_of(plotter));
    tell_rooms_apart(plotter);
    plotter->foe = choose_foe_room(plotter);
    if (!plotter->request->has_title)
        plotter->graph->title = narrate_table(plotter->narrator, "title", plotter->graph);
    seat_foe(plotter);
}

static void stock_plot(Plotter *plotter) {
    bool is_large = length_of(plotter->rooms) >= FEWEST_ROOMS_FOR_FACTIONS;
    begin_plot(plotter);
    if (is_large)
        settle_factions(plotter);
    for (int depth = 1; is_large && depth <= LIMIT_LEVELS; depth++) {
        stock_encounters(plotter, depth);
        stock_traps(plotter, depth);
    }
    g_autoptr(GArray) leads = hide_things(plotter);
    make_room_for_leaders(plotter);
    spread_traps(plotter);
    lay_clues(plotter, leads);
    leave_signs(plotter);
    for (int depth = 1; is_large && depth <= LIMIT_LEVELS; depth++)
        stock_treasures(plotter, depth);

    narrator_set_depth(plotter->narrator, 1);
    plotter_add_line(plotter, "premise", (StoryLine){.kind = STORY_PREMISE});
    plotter_add_line(plotter, "hook", (StoryLine){.kind = STORY_HOOK});
    if (is_large) {
        list_rumours(plotter);
        list_wanderers(plotter);
    }
    plotter_place_orders(plotter);
    spell_opening_numbers(plotter);
}

void make_way_for_plot(Graph *graph, const Request *request) {
    const AdventureTheme *theme = &request->voice->adventure;
    if (request->has_adventure && theme->is_wanted && theme->plots->len && !theme->keeps_stock)
        take_back_rolls(graph, request->theme->dungeon.stock.lasting);
}

static bool people_map(Graph *graph, const Request *request, const PlotBounds *plot,
                       GError **error) {
    Request in_tone = *request;
    in_tone.theme = request->voice ? request->voice : request->theme;
    return !request->people || people_graph(graph, &in_tone, plot, error);
}

static bool people_plot(const Plotter *plotter, GError **error) {
    g_autoptr(GHashTable) names = list_names_in_use(plotter->graph, plot_of(plotter));
    g_autofree int *loads = ints_new(space_count(plotter->graph), 0);
    g_autofree int *steps = walk_distances(plotter->graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    FOR_EACH (const int, room, plotter->rooms)
        loads[*room] = steps[*room] == NONE ? SHUT_AWAY : plotter_load(plotter, *room);
    return people_map(plotter->graph, plotter->request, &(PlotBounds){names, loads}, error);
}

// A building of a town gets its ids, and its part in a trouble, with the town.
static bool stock_building_of_town(Map *house, const Request *request, GError **error) {
    if (!people_map(house->graph, request, NULL, error))
        return false;
    if (!request->has_adventure || !request->voice->adventure.is_wanted)
        return true;
    g_autoptr(Plotter) plotter = plotter_new(house, request);
    give_wishes(plotter);
    note_household(plotter);
    return narrator_check(plotter->narrator, error);
}

bool stock_map(Map *map, const Request *request, GError **error) {
    if (!request->voice)
        return people_map(map->graph, request, NULL, error);
    if (request->people_so_far)
        return stock_building_of_town(map, request, error);
    map_give_ids(map);
    g_autoptr(Plotter) plotter = plotter_new(map, request);
    const AdventureTheme *theme = plotter->theme;
    bool is_wanted = request->has_adventure && theme->is_wanted && plotter->rooms->len;
    bool has_plot = is_wanted && theme->plots->len;
    if (has_plot)
        stock_plot(plotter);
    tie_notes_to_furniture(plotter);
    if (!(has_plot ? people_plot(plotter, error) : people_map(map->graph, request, NULL, error)))
        return false;
    if (is_wanted && !has_plot && theme->troubles->len)
        stir_trouble(plotter);
    if (is_wanted)
        add_handouts(plotter);
    if (has_plot || (is_wanted && theme->troubles->len))
        give_wishes(plotter);
    return narrator_check(plotter->narrator, error);
}

bool stock_town(Map *town, const Request *request, GError **error) {
    g_autoptr(Plotter) plotter = plotter_new(town, request);
    tie_notes_to_furniture(plotter);
    if (request->has_adventure && plotter->theme->is_wanted) {
        stir_trouble(plotter);
        add_handouts(plotter);
        give_wishes(plotter);
    }
    return narrator_check(plotter->narrator, error);
}

#include "stock/clues.h"

#include "base/words.h"
#include "model/exits.h"
#include "model/walk.h"
#include "stock/hiding.h"

enum {
    FEWEST_CLUES = 3,
    MOST_CLUES = 6,
    ROOMS_FOR_EACH_CLUE = 5,
    HOARD_FACTOR = 5,
    LEAST_HOARD_DEPTH = 2,
    MOST_WORTH = 100000000
};

int give_value(Plotter *plotter, int room, int factor) {
    narrator_set_depth(plotter->narrator, plotter->depths[room]);
    const char *worth = narrate_table(plotter->narrator, "worth", plotter->graph);
    int value = 0;
    if (worth && parse_int(worth, 1, MOST_WORTH, &value))
        value *= factor;
    plotter_give_text(plotter, "value", value ? digits_of(value).text : NULL);
    return value;
}

static void add_lead(GArray *leads, const char *table, int room, Note speaks_of) {
    g_array_append_vals(leads, &(Lead){table, room, speaks_of}, 1);
}

// Whether every party would pass through it on its way to the foe.
static bool is_on_only_route(const Plotter *plotter, int room) {
    g_autofree int *steps = walk_distances_without(plotter->graph, room, WALK_OPEN_WAYS);
    return steps[plotter->foe] == NONE;
}

// Far in, but not on the foe's doorstep, where it would take no finding; in a room that says
// little.
static int choose_bane_room(Plotter *plotter) {
    g_autofree int *steps =
        walk_distances_without(plotter->graph, plotter->foe, WALK_UNLOCKED_WAYS);
    g_autofree int *from_foe = walk_distances(plotter->graph, plotter->foe, WALK_SECRETS_TOO);
    g_autofree bool *holds_key = g_new0(bool, space_count(plotter->graph));
    FOR_EACH (const Link, link, plotter->graph->links)
        if (link->way.lock && link->key != NONE)
            holds_key[link->key] = true;
    int best = NONE;
    int best_rating = G_MININT;
    FOR_EACH (const int, room, plotter->rooms) {
        int rating = 500 * (steps[*room] != NONE) +
                     40 * MIN(plotter->distances[*room], plotter->distances[plotter->foe] - 1) +
                     200 * (plotter->distances[*room] > 1) +
                     40 * (find_hiding_place(plotter, *room, false).text != NULL) -
                     (from_foe[*room] == 1 ? 80 + 220 * is_on_only_route(plotter, *room) : 0) -
                     80 * holds_key[*room] - plotter_load(plotter, *room) / 2 +
                     random_below(&plotter->random, 50);
        if (*room != plotter->foe && rating > best_rating) {
            best = *room;
            best_rating = rating;
        }
    }
    return best == NONE ? plotter->foe : best;
}

// A procedure's own reward; or else a quiet room that lies behind the foe's, whose entry is long
// enough, or next to it; or else the foe's. It comes nearer the way in only from a very long entry.
static int choose_hoard_room(const Plotter *plotter, int bane_room) {
    FOR_EACH (const int, room, plotter->rooms)
        if (g_strcmp0(plotter_space(plotter, *room)->identity.type, PLOT_NAMES[PLOT_REWARD]) == 0)
            return *room;
    g_autofree int *steps = walk_distances_without(plotter->graph, plotter->foe, WALK_SECRETS_TOO);
    // The hook may ask for it, so no secret door may hide it.
    g_autofree int *open = walk_distances(plotter->graph, END_OUTSIDE, WALK_OPEN_WAYS);
    g_autofree int *from_foe = walk_distances(plotter->graph, plotter->foe, WALK_OPEN_WAYS);
    int best = plotter->foe;
    int best_load = plotter_load(plotter, best);
    bool is_overfull = best_load > HEAVY_LOAD + FULL_LOAD;
    FOR_EACH (const int, room, plotter->rooms) {
        bool is_behind = steps[*room] == NONE;
        bool is_beside =
            from_foe[*room] == 1 && *room != bane_room &&
            (is_overfull || plotter->distances[*room] >= plotter->distances[plotter->foe]);
        int load = plotter_load(plotter, *room) + (is_behind ? 0 : FULL_LOAD / 2);
        if ((is_behind || is_beside) && open[*room] != NONE &&
            !plotter_space(plotter, *room)->contents.faction && load < best_load) {
            best = *room;
            best_load = load;
        }
    }
    return best;
}

// The numbered end of a link that is nearer the way in, or with `is_far` the other; or NONE.
static int find_end(const Plotter *plotter, const Link *link, bool is_far) {
    if (!link_is_inner(link) && is_far)
        return NONE;
    bool is_from_near = link_is_inner(link)
                            ? plotter->distances[link->from] <= plotter->distances[link->to]
                            : end_is_space(link->from);
    int end = is_from_near != is_far ? link->from : link->to;
    return plotter_space(plotter, end)->identity.number && plotter->distances[end] != NONE ? end
                                                                                           : NONE;
}

static bool has_key(const Plotter *plotter, const Link *link) {
    return link->way.lock && link->key != NONE &&
           plotter_space(plotter, link->key)->identity.number;
}

// A cluster's dice lock doors without saying where the keys are.
static void leave_missing_keys(Plotter *plotter) {
    g_autofree int *steps = walk_distances(plotter->graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    g_autoptr(GArray) rooms = plotter_quiet_rooms(plotter, 0);
    int count = length_of(rooms);
    if (count < 1)
        return;
    int next = 0;
    FOR_EACH (Link, link, plotter->graph->links) {
        bool lacks_key = link->way.lock && link->way.lock != LOCK_SEALED && link->key == NONE;
        for (int tries = 0; lacks_key && link->key == NONE && tries < 2 * count; tries++) {
            int room = AT(rooms, int, next++ % count);
            // A key beside its own door is the last resort.
            bool is_beside = (room == link->from || room == link->to) && tries < count;
            link->key = steps[room] == NONE || is_beside ? NONE : room;
        }
    }
}

// A passage has its door at one end, and may be open at the other.
static bool is_open_at(const Plotter *plotter, const Exits *exits, const Link *link, int room) {
    FOR_EACH (const Exit, way_out, exits->by_space[room])
        if (way_out->link != NONE && link_at(plotter->graph, way_out->link) == link)
            return way_out->kind == SYMBOL_OPEN;
    return false;
}

static void give_lock(Plotter *plotter, int room, int other, Note speaks_of) {
    plotter_give_room(plotter, "lock", room, speaks_of);
    plotter_give_room(plotter, "unlocked", other, speaks_of);
}

// The lock is named for the room in whose doorway it is drawn.
static void hide_key(Plotter *plotter, const Exits *exits, const Link *link, Lead *lead) {
    int near = find_end(plotter, link, false);
    int far = find_end(plotter, link, true);
    Note speaks_of = give_hiding_place(plotter, "key", link->key, link->id);
    plotter_give_text(plotter, "key.name",
                      link_opener(link)
                          ? link_opener(link)
                          : narrate_table(plotter->narrator, "plain-key", plotter->graph));
    const char *lock = link->way.lock == LOCK_SEALED         ? "sealed-door"
                       : link->way.kind == SYMBOL_PORTCULLIS ? "locked-gate"
                                                             : "locked-door";
    plotter_give_text(plotter, "lock.name", narrate_table(plotter->narrator, lock, plotter->graph));
    bool is_far = near == NONE || (far != NONE && is_open_at(plotter, exits, link, near));
    int door = is_far ? far : near;
    int other = is_far ? near : far;
    give_lock(plotter, door, other, speaks_of);
    speaks_of.secret = true;
    bool is_told = find_place_of_keys(plotter, link->key) &&
                   plotter_tell(plotter, "another-key", link->key, speaks_of);
    // This one names both rooms, which read best in the order of their numbers.
    if (other != NONE && plotter_space(plotter, other)->identity.number <
                             plotter_space(plotter, door)->identity.number)
        give_lock(plotter, other, door, speaks_of);
    if (!is_told && !plotter_tell(plotter, "hidden-key", link->key, speaks_of))
        plotter_tell(plotter, "hidden-key-out", link->key, speaks_of);
    give_lock(plotter, door, other, speaks_of);
    *lead = (Lead){"key-clue", link->key, {.about = speaks_of.about, .lock = link->id}};
}

// Whether there is no walking round it. `steps` are those of a party with no keys.
static bool bars_the_way(const Link *link, const int *steps) {
    return link_is_inner(link) && (steps[link->from] == NONE || steps[link->to] == NONE);
}

static void take_back_key(Plotter *plotter) {
    plotter_give_text(plotter, "key.name", NULL);
    plotter_give_text(plotter, "key.place", NULL);
    plotter_give_text(plotter, "lock.name", NULL);
    plotter_give_room(plotter, "key", NONE, (Note){0});
    plotter_give_room(plotter, "lock", NONE, (Note){0});
    plotter_give_room(plotter, "unlocked", NONE, (Note){0});
}

// Only a lock that bars the way is worth a clue or a rumour, so the last of those stays given.
static void hide_keys(Plotter *plotter, GArray *leads) {
    g_autofree int *steps = walk_distances(plotter->graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    g_autoptr(Exits) exits = exits_new(plotter->map);
    FOR_EACH (const Link, link, plotter->graph->links)
        if (has_key(plotter, link) && !bars_the_way(link, steps))
            hide_key(plotter, exits, link, &(Lead){0});
    take_back_key(plotter);
    Lead lead = {0};
    FOR_EACH (const Link, link, plotter->graph->links)
        if (has_key(plotter, link) && bars_the_way(link, steps))
            hide_key(plotter, exits, link, &lead);
    g_array_append_vals(leads, &lead, lead.table != NULL);
}

// The deepest of those that pass the test, so that there is room for a clue before it; or NULL.
static const Link *find_way(const Plotter *plotter, bool is_trap) {
    const Link *best = NULL;
    FOR_EACH (const Link, link, plotter->graph->links) {
        int near = find_end(plotter, link, false);
        bool suits = is_trap ? link->way.trapped && link->trap && !link->way.secret
                             : link->way.secret && find_end(plotter, link, true) != NONE;
        if (suits && near != NONE &&
            (!best ||
             plotter->distances[near] > plotter->distances[find_end(plotter, best, false)]))
            best = link;
    }
    return best;
}

static void give_ways(Plotter *plotter, GArray *leads) {
    const Link *door = find_way(plotter, false);
    if (door) {
        plotter_give_room(plotter, "door", find_end(plotter, door, false),
                          (Note){.about = door->id});
        plotter_give_room(plotter, "beyond", find_end(plotter, door, true),
                          (Note){.about = door->id});
        add_lead(leads, "door-clue", find_end(plotter, door, false), (Note){.about = door->id});
    }
    const Link *snare = find_way(plotter, true);
    if (snare) {
        narrator_give(plotter->narrator, "snare", &(Note){.text = snare->trap, .about = snare->id});
        plotter_give_room(plotter, "snare", find_end(plotter, snare, false),
                          (Note){.about = snare->id});
        add_lead(leads, "trap-clue", find_end(plotter, snare, false), (Note){.about = snare->id});
    }
}

static void hide_bane(Plotter *plotter, int room, GArray *leads) {
    Note speaks_of = give_hiding_place(plotter, "bane", room, NULL);
    if (!plotter_add_line(plotter, "bane",
                          (StoryLine){.kind = STORY_WEAKNESS,
                                      .name = plotter_space(plotter, room)->identity.id,
                                      .note = speaks_of}))
        return;
    add_lead(leads, "bane-clue", room, speaks_of);
    speaks_of.secret = true;
    plotter_tell(plotter, "hidden-bane", room, speaks_of);
}

static void hide_hoard(Plotter *plotter, int room, GArray *leads) {
    // A lock may put it near the way in, and it is worth no less for that.
    plotter->depths[room] = MAX(plotter->depths[room], LEAST_HOARD_DEPTH);
    Note speaks_of = give_hiding_place(plotter, "hoard", room, NULL);
    Note hoard = {.secret = true,
                  .role = NOTE_TREASURE,
                  .about = speaks_of.about,
                  .value = give_value(plotter, room, HOARD_FACTOR)};
    if (plotter_tell(plotter, "hoard", room, hoard))
        add_lead(leads, "hoard-clue", room, speaks_of);
}

GArray *hide_things(Plotter *plotter) {
    GArray *leads = ARRAY_OF(Lead);
    leave_missing_keys(plotter);
    bool has_bane =
        plotter->foe != NONE && narrate_table(plotter->narrator, "bane", plotter->graph);
    int bane_room = has_bane ? choose_bane_room(plotter) : NONE;
    int hoard_room = plotter->foe == NONE ? NONE : choose_hoard_room(plotter, bane_room);
    g_autoptr(GArray) rooms = ARRAY_OF(int);
    g_array_append_vals(rooms, &bane_room, bane_room != NONE);
    g_array_append_vals(rooms, &hoard_room, hoard_room != NONE);
    FOR_EACH (const Link, link, plotter->graph->links)
        g_array_append_vals(rooms, &link->key, has_key(plotter, link));
    make_hiding_places(plotter, rooms);
    if (bane_room != NONE)
        hide_bane(plotter, bane_room, leads);
    hide_keys(plotter, leads);
    give_ways(plotter, leads);
    if (hoard_room != NONE)
        hide_hoard(plotter, hoard_room, leads);
    if (plotter->foe != NONE)
        add_lead(leads, "foe-clue", plotter->foe,
                 (Note){.about = plotter_space(plotter, plotter->foe)->identity.id});
    return leads;
}

static bool has_clue(const Space *space) {
    FOR_EACH (const Note, note, space->contents.notes)
        if (note->role == NOTE_CLUE)
            return true;
    return false;
}

// A room that is reached with no key and no search, without passing what the clue leads to, and
// that lies no farther in; or NONE.
static int choose_clue_room(Plotter *plotter, int target) {
    enum { NEAR_ENOUGH = 3 };
    g_autofree int *steps = walk_distances_without(plotter->graph, target, WALK_UNLOCKED_WAYS);
    int best = NONE;
    int best_rating = G_MININT;
    FOR_EACH (const int, room, plotter->rooms) {
        const Space *space = plotter_space(plotter, *room);
        int before = plotter->distances[target] - plotter->distances[*room];
        if (steps[*room] == NONE || before < 0 || *room == plotter->foe)
            continue;
        int rating =
            200 * (before > 0) +
            100 * (space->identity.number < plotter_space(plotter, target)->identity.number) -
            15 * MAX(before - NEAR_ENOUGH, 0) - 150 * has_clue(space) -
            plotter_load(plotter, *room) / 2 - 300 * (plotter_load(plotter, *room) > FULL_LOAD) +
            random_below(&plotter->random, 40);
        if (rating > best_rating) {
            best = *room;
            best_rating = rating;
        }
    }
    return best;
}

// Where there are few leads, some get a second clue. A trap is not worth one.
void lay_clues(Plotter *plotter, const GArray *leads) {
    int rooms = length_of(plotter->rooms);
    int wanted = rooms < FEWEST_ROOMS_FOR_FACTIONS
                     ? 1
                     : CLAMP(rooms / ROOMS_FOR_EACH_CLUE, FEWEST_CLUES, MOST_CLUES);
    int lead_count = length_of(leads);
    for (int i = 0, count = 0; lead_count > 0 && count < wanted && i < FEWEST_CLUES * lead_count;
         i++) {
        const Lead *lead = &AT(leads, Lead, i % lead_count);
        if (i >= lead_count && g_str_equal(lead->table, "trap-clue"))
            continue;
        int room = choose_clue_room(plotter, lead->room);
        if (room != NONE && count >= FEWEST_CLUES && plotter_load(plotter, room) > HEAVY_LOAD)
            continue;
        Note clue = {.secret = true,
                     .role = NOTE_CLUE,
                     .about = lead->speaks_of.about,
                     .lock = lead->speaks_of.lock};
        count += room != NONE && plotter_tell_new(plotter, lead->table, room, clue);
    }
}

#include "stock/factions.h"

#include "model/walk.h"

enum { ROOMS_FOR_A_THIRD = 20, ROOMS_FOR_EACH_POST = 12, MOST_POSTS = 4, POST_REACH = 3 };

static void give_faction(Plotter *plotter, const char *name, int index) {
    narrator_set_scope(plotter->narrator, SCOPE_FACTION, plotter->factions->pdata[index]);
    g_autofree char *prize = g_strconcat(name, ".prize", NULL);
    plotter_give_text(plotter, name, narrate_table(plotter->narrator, "name", plotter->graph));
    plotter_give_text(plotter, prize, narrate_table(plotter->narrator, "prize", plotter->graph));
    plotter_give_room(plotter, name, AT(plotter->camps, int, index), (Note){0});
}

void speak_of_faction(Plotter *plotter, int index) {
    give_faction(plotter, "rival", (index + 1) % (int)plotter->factions->len);
    give_faction(plotter, "faction", index);
}

void leave_faction_tables(Plotter *plotter) {
    narrator_set_scope(plotter->narrator, SCOPE_FACTION, NULL);
}

// Far from the other camps and from the foe, in a room that is fit to live in: not shut away, and
// not on the doorstep. `apart` holds each space's distance from the nearest of those.
static int choose_camp(Plotter *plotter, const int *apart) {
    g_autofree int *steps = walk_distances(plotter->graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    enum { FAR_ENOUGH = 4, LARGE_ENOUGH = 40, MOST_KEPT_FOR_CLUES = 4 };
    // Where few rooms need no key, those are wanted for the clues.
    int open = 0;
    FOR_EACH (const int, room, plotter->rooms)
        open += steps[*room] != NONE;
    bool has_few_open = open <= MOST_KEPT_FOR_CLUES;
    int best = NONE;
    int best_rating = G_MININT;
    FOR_EACH (const int, room, plotter->rooms) {
        const Space *space = plotter_space(plotter, *room);
        int rating = 40 * MIN(apart[*room], FAR_ENOUGH) +
                     2 * MIN(space_cell_count(space), LARGE_ENOUGH) - 300 * is_cramped(space) -
                     plotter_load(plotter, *room) / 3 -
                     200 * (space->wish.is_deserted || space->identity.kind != SPACE_ROOM) -
                     150 * ((steps[*room] == NONE) != has_few_open) -
                     90 * (plotter->distances[*room] <= 1) + random_below(&plotter->random, 20);
        if (apart[*room] > 0 && rating > best_rating) {
            best = *room;
            best_rating = rating;
        }
    }
    return best;
}

static void keep_apart_from(const Plotter *plotter, int room, int *apart) {
    g_autofree int *distances = walk_distances(plotter->graph, room, WALK_SECRETS_TOO);
    for (int i = 0; i < space_count(plotter->graph); i++)
        apart[i] = distances[i] == NONE ? apart[i] : MIN(apart[i], distances[i]);
}

// Outward from its camp, by the ways that need no key and no search, and never through what others
// hold. They hold only the rooms where they keep a post, so that each one's entry shows them.
static void spread_faction(Plotter *plotter, const Buckets *links, int camp) {
    const char *name = plotter_space(plotter, camp)->contents.faction;
    int wanted = CLAMP(length_of(plotter->rooms) / ROOMS_FOR_EACH_POST, 1, MOST_POSTS);
    int rooms_left = POST_REACH * wanted;
    g_autofree bool *is_met = g_new0(bool, space_count(plotter->graph));
    g_autoptr(GArray) queue = ARRAY_OF(int);
    append_int(queue, camp);
    for (int i = 0; i < length_of(queue); i++) {
        FOR_EACH (const int, index, bucket_at(links, AT(queue, int, i))) {
            const Link *link = link_at(plotter->graph, *index);
            int next = link_follow(link, AT(queue, int, i));
            if (!wanted || !rooms_left || next == NONE || link->way.secret || link->way.lock ||
                link->way.one_way || is_met[next] || next == plotter->foe ||
                plotter_space(plotter, next)->contents.faction)
                continue;
            is_met[next] = true;
            append_int(queue, next);
            Space *space = plotter_space(plotter, next);
            rooms_left -= space->identity.number > 0;
            if (space->identity.number && !space->wish.is_deserted &&
                plotter_load(plotter, next) < FULL_LOAD &&
                plotter_tell_new(plotter, "post", next, (Note){.role = NOTE_ENCOUNTER})) {
                space->contents.faction = name;
                wanted--;
            }
        }
    }
}

static void choose_factions(Plotter *plotter) {
    const GPtrArray *all = plotter->theme->factions;
    int count = MIN(length_of(plotter->rooms) >= ROOMS_FOR_A_THIRD ? 3 : 2, (int)all->len);
    g_autofree int *order = random_order(&plotter->random, (int)all->len);
    g_autofree int *apart = ints_new(space_count(plotter->graph), G_MAXINT);
    keep_apart_from(plotter, plotter->foe, apart);
    for (int i = 0; i < count; i++) {
        int camp = choose_camp(plotter, apart);
        keep_apart_from(plotter, camp, apart);
        append_int(plotter->camps, camp);
        g_ptr_array_add(plotter->factions, all->pdata[order[i]]);
        narrator_set_scope(plotter->narrator, SCOPE_FACTION, all->pdata[order[i]]);
        plotter_space(plotter, camp)->contents.faction =
            narrate_table(plotter->narrator, "name", plotter->graph);
        plotter_space(plotter, camp)->wish.is_deserted = true;
    }
}

void settle_factions(Plotter *plotter) {
    if (plotter->theme->factions->len < 2)
        return;
    choose_factions(plotter);
    g_autoptr(Buckets) links = links_by_space(plotter->graph);
    for (int i = 0; i < length_of(plotter->camps); i++) {
        int camp = AT(plotter->camps, int, i);
        const Space *space = plotter_space(plotter, camp);
        speak_of_faction(plotter, i);
        plotter_add_line(plotter, "wants",
                         (StoryLine){.kind = STORY_FACTION,
                                     .name = space->contents.faction,
                                     .note.about = space->identity.id});
        plotter_tell(plotter, "camp", camp,
                     (Note){.role = NOTE_ENCOUNTER, .about = space->identity.id});
        spread_faction(plotter, links, camp);
    }
    speak_of_faction(plotter, 0);
    leave_faction_tables(plotter);
}

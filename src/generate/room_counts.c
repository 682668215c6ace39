#include "generate/room_counts.h"

// With --rooms alone, an upper storey is worth having for this many, and is added for this many.
enum { FEWEST_FOR_A_STOREY = 4, MOST_FOR_A_STOREY = 14 };

const ProgrammeLink *first_present(const GArray *links, const RoomCounts *counts) {
    FOR_EACH (const ProgrammeLink, link, links)
        if (link->room == END_OUTSIDE || counts->of_kind[link->room] > 0)
            return link;
    return NULL;
}

static bool is_upstairs(const ProgrammeRoom *room) {
    return room->storey == STOREY_UPPER || room->storey == STOREY_TOP;
}

bool may_start_storey(const BuildingTheme *programme, const RoomCounts *counts, int kind) {
    const ProgrammeRoom *room = programme_room(programme, kind);
    const ProgrammeLink *parent = first_present(room->parents, counts);
    return is_upstairs(room) && !room->is_passage &&
           (!parent || parent->room == END_OUTSIDE ||
            !is_upstairs(programme_room(programme, parent->room)));
}

static bool may_occur(const BuildingTheme *programme, const RoomCounts *counts, int kind) {
    const ProgrammeRoom *room = programme_room(programme, kind);
    const ProgrammeLink *parent = first_present(room->parents, counts);
    bool needs_height = room->storey == STOREY_TOP || room->storey == STOREY_LOFT;
    return room->count.last > 0 && (!needs_height || counts->storeys > 1) &&
           (parent || !room->parents->len);
}

// A room goes with the last one that it could open on.
static void drop_orphans(const BuildingTheme *programme, RoomCounts *counts) {
    for (int kind = 0; kind < length_of(programme->rooms); kind++)
        counts->of_kind[kind] = may_occur(programme, counts, kind) ? counts->of_kind[kind] : 0;
}

static int count_rooms(const BuildingTheme *programme, const RoomCounts *counts) {
    int total = 0;
    for (int kind = 0; kind < length_of(programme->rooms); kind++)
        total += programme_room(programme, kind)->is_passage ? 0 : counts->of_kind[kind];
    return total;
}

static int count_empty_storeys(const BuildingTheme *programme, const RoomCounts *counts) {
    int filled = 1;
    bool has_top = false;
    for (int kind = 0; kind < length_of(programme->rooms); kind++) {
        int count = may_start_storey(programme, counts, kind) ? counts->of_kind[kind] : 0;
        if (programme_room(programme, kind)->storey == STOREY_TOP)
            has_top |= count > 0;
        else
            filled += count;
    }
    return MAX(counts->storeys - filled - has_top, 0);
}

// How gladly one more of a kind is added; NONE for not at all. A kind that the theme has only once
// is never doubled, but to fill a storey.
static int rate_adding(const BuildingTheme *programme, const RoomCounts *counts, int kind,
                       bool fills_storey) {
    const ProgrammeRoom *room = programme_room(programme, kind);
    int count = counts->of_kind[kind];
    if (!may_occur(programme, counts, kind) || (room->is_passage && count > 0) ||
        (room->storey == STOREY_LOFT && count > 0))
        return NONE;
    if (fills_storey &&
        (!may_start_storey(programme, counts, kind) || (room->storey == STOREY_TOP && count > 0)))
        return NONE;
    if (count < room->count.last)
        return 3000 + (count < room->count.first ? room->percent * 10 : 0) - count;
    if (room->count.last > 1 && room->enclosure != ENCLOSURE_TOWER)
        return 2000 - 10 * count / room->count.last;
    return fills_storey ? 1000 - count : NONE;
}

static bool add_room(const BuildingTheme *programme, RoomCounts *counts, bool fills_storey) {
    int best = NONE;
    int best_rating = NONE;
    for (int kind = 0; kind < length_of(programme->rooms); kind++) {
        int rating = rate_adding(programme, counts, kind, fills_storey);
        best = rating > best_rating ? kind : best;
        best_rating = MAX(rating, best_rating);
    }
    if (best != NONE)
        counts->of_kind[best]++;
    return best != NONE;
}

// What the theme leaves to chance goes first, and then the rest, each from the end of the list.
static bool take_room(const BuildingTheme *programme, RoomCounts *counts) {
    for (int takes_any = 0; takes_any < 2; takes_any++) {
        for (int kind = length_of(programme->rooms) - 1; kind >= 0; kind--) {
            const ProgrammeRoom *room = programme_room(programme, kind);
            int least = kind == 0 ? 1 : takes_any || room->percent < 100 ? 0 : room->count.first;
            if (counts->of_kind[kind] <= least || room->is_passage)
                continue;
            RoomCounts fewer = *counts;
            fewer.of_kind[kind]--;
            drop_orphans(programme, &fewer);
            if (count_empty_storeys(programme, &fewer) == 0) {
                *counts = fewer;
                return true;
            }
        }
    }
    return false;
}

int roll_span(Span span, Random *dice, RollLog *log, const char *rule, const char *what) {
    int face = 1 + random_below(dice, span.last - span.first + 1);
    g_autofree char *result = g_strdup_printf("%s: %d", what, span.first + face - 1);
    if (span.last > span.first)
        roll_log_add(log, (Roll){.rule = rule,
                                 .side = SIDE_NONE,
                                 .faces = &face,
                                 .face_count = 1,
                                 .result = result});
    return span.first + face - 1;
}

static bool roll_chance(const ProgrammeRoom *room, Random *dice, RollLog *log) {
    int face = 1 + random_below(dice, 100);
    g_autofree char *result =
        g_strdup_printf("%s: %s", room->id, face <= room->percent ? "yes" : "no");
    if (room->percent < 100)
        roll_log_add(log, (Roll){.rule = "building.chance",
                                 .side = SIDE_NONE,
                                 .faces = &face,
                                 .face_count = 1,
                                 .result = result});
    return face <= room->percent;
}

static int choose_storeys(const Request *request, Random *dice, RollLog *log) {
    Span usual = request->theme->building.storeys;
    if (request->storeys)
        return request->storeys;
    int storeys = roll_span(usual, dice, log, "building.storeys", "storeys");
    if (!request->rooms_given)
        return storeys;
    storeys = MAX(storeys, MIN(1 + request->rooms / MOST_FOR_A_STOREY, usual.last + 1));
    return MIN(storeys, MAX(1 + (request->rooms - 1) / FEWEST_FOR_A_STOREY,
                            MIN(usual.first, request->rooms)));
}

static bool meet_room_count(const BuildingTheme *programme, int wanted, RoomCounts *counts,
                            GError **error) {
    while (count_rooms(programme, counts) > wanted)
        if (!take_room(programme, counts))
            return fail(error, ERROR_USAGE, "with %d storeys, --rooms must be at least %d",
                        counts->storeys, count_rooms(programme, counts));
    while (count_rooms(programme, counts) < wanted)
        if (!add_room(programme, counts, false))
            return fail(
                error, ERROR_USAGE,
                "this theme has at most %d rooms; give one of them a 'count' such as 1-4 to allow more",
                count_rooms(programme, counts));
    return true;
}

bool roll_room_counts(const Request *request, Random *dice, RollLog *log, RoomCounts *counts,
                      GError **error) {
    const BuildingTheme *programme = &request->theme->building;
    *counts = (RoomCounts){.storeys = choose_storeys(request, dice, log)};
    for (int kind = 0; kind < length_of(programme->rooms); kind++) {
        const ProgrammeRoom *room = programme_room(programme, kind);
        if (may_occur(programme, counts, kind) && roll_chance(room, dice, log))
            counts->of_kind[kind] = roll_span(room->count, dice, log, "building.count", room->id);
    }
    while (count_empty_storeys(programme, counts) > 0) {
        if (add_room(programme, counts, true))
            continue;
        if (request->storeys)
            return fail(error, ERROR_USAGE,
                        "this theme has no rooms for %d storeys; give one of them 'storey: upper'",
                        request->storeys);
        counts->storeys--;
        drop_orphans(programme, counts);
    }
    int rolled = count_rooms(programme, counts);
    return meet_room_count(programme,
                           request->rooms_given ? request->rooms : MIN(rolled, MOST_BUILDING_ROOMS),
                           counts, error);
}

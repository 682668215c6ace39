// How many storeys a building has, and how many rooms of each kind in its programme.
#ifndef ROLLMAP_GENERATE_ROOM_COUNTS_H
#define ROLLMAP_GENERATE_ROOM_COUNTS_H

#include "generate/request.h"

typedef struct {
    int storeys;
    int of_kind[MOST_BUILDING_ROOMS];
} RoomCounts;

// Rolls them, and then adds or takes rooms to meet the request.
bool roll_room_counts(const Request *request, Random *dice, RollLog *log, RoomCounts *counts,
                      GError **error);
// The die has a face for each number of the span. A roll that could go only one way is not logged.
int roll_span(Span span, Random *dice, RollLog *log, const char *rule, const char *what);
// The first of `links` whose room there is, or NULL.
const ProgrammeLink *first_present(const GArray *links, const RoomCounts *counts);
// Whether such a room can be the only one on an upper storey.
bool may_start_storey(const BuildingTheme *programme, const RoomCounts *counts, int kind);

#endif

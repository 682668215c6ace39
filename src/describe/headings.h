// The words round a map and on it, other than the key. The caller frees each result.
#ifndef ROLLMAP_DESCRIBE_HEADINGS_H
#define ROLLMAP_DESCRIBE_HEADINGS_H

#include "describe/phrases.h"
#include "model/map.h"

char *describe_title(const Graph *graph, const Phrases *phrases);
// What kind of place it is, as in "A castle". NULL gives an empty text.
char *describe_place(const char *place, const Phrases *phrases);
// The name that a level was given, translated if it is a usual one; or NULL.
const char *describe_storey(const Graph *graph, int level, const Phrases *phrases);
char *describe_subtitle(const Graph *graph, const Phrases *phrases);
// The command that makes the map again in this `version`, or NULL. `look` holds more of
// SourceOption. Another version's command may give another map now, so it is told as history.
char *describe_command(const Graph *graph, const GArray *look, const char *version,
                       const Phrases *phrases);
// Where a flight leads, by its link or its slope.
char *describe_flight(const Graph *graph, const Feature *flight, bool by_number,
                      const Phrases *phrases);
// What a flight is, and the rooms at its top and its foot, as in "stairs, 5 to 6".
char *describe_link_between_levels(const Graph *graph, int index, bool by_number,
                                   const Phrases *phrases);
// A length with as few decimals as it needs, whatever the locale.
char *describe_length(double length);
// Such a length in the phrases' language, with its unit unless that is NULL.
char *describe_measure(const char *length, const char *unit, const Phrases *phrases);

// "One square is 5 ft".
char *describe_scale(const Graph *graph, const Phrases *phrases);

#endif

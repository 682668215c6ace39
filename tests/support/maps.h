// Makes maps for tests through the public API, and opens them up.
#ifndef ROLLMAP_TESTS_SUPPORT_MAPS_H
#define ROLLMAP_TESTS_SUPPORT_MAPS_H

#include "api/workspace.h"

#include <criterion/criterion.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(rollmap, rollmap_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rollmap_map, rollmap_map_free)

// A workspace set up from a line such as "cluster rooms=40 strict", quoted as for a shell.
rollmap *workspace(const char *line_format, ...) G_GNUC_PRINTF(1, 2);
// These fail the test on any error.
Map *roll_map(rollmap *rm, int seed);
Cast *roll_cast(rollmap *rm, int seed);
Map *read_map(rollmap *rm, const char *text);
GString *write_map(rollmap *rm, Map *map, const char *format);

// The message with which reading is refused; it lasts as long as the workspace's last error.
const char *read_error(rollmap *rm, const char *text);

// Fails the test unless the map's geometry is sound and its rooms are numbered from 1.
void assert_sound(const Map *map, int seed);
// Also requires what every default map promises: all of it can be reached, and most of it openly.
void assert_playable(const Map *map, int seed);
void assert_contains(const char *text, const char *part);
// Fails the test unless `hits` of `trials` is within 4.5 standard deviations of the odds.
void assert_odds(int hits, int trials, double odds, const char *what);

// The index of the space with an id; fails the test if there is none.
int space_named(const Graph *graph, const char *id);
// The link between two ends, either way round, or NULL.
const Link *link_between(const Graph *graph, int a, int b);
// A link's opening in a space's wall, as seen from inside that space.
Opening door_of(const Map *map, int link, int space);
int count_crossings(const Map *map);
// The share of the top level's bounds that is floor.
double measure_fill(const Map *map);
// The text of a file in tests/fixtures.
char *fixture(const char *name);

#endif

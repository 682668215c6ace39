// What every house keeps to, and ways to look into one. `what` names the map when a test fails.
#ifndef ROLLMAP_TESTS_SUPPORT_HOUSES_H
#define ROLLMAP_TESTS_SUPPORT_HOUSES_H

#include "support/maps.h"

// 0 is the ground floor, 1 lies above it and -1 is a cellar.
int storey_of(const Graph *graph, int space);
// The ground floor and those above it.
int count_storeys(const Graph *graph);
int count_of_type(const Graph *graph, const char *type);
// The first space of a type, or NONE.
int find_of_type(const Graph *graph, const char *type);
// The space that the first way in leads to.
int front_room(const Graph *graph);
// Windows and arrow slits on the storeys from `lowest` to `highest`.
int count_windows(const Map *map, int lowest, int highest);

// Every cell above the ground has a roofed one beneath it.
void assert_floors_are_borne(const Map *map, const char *what);
// The two ends of each flight between two rooms are at the same cells.
void assert_flights_line_up(const Map *map, const char *what);
// Each window is above the ground, with a room on one side and the open air on the other.
void assert_windows_look_out(const Map *map, const char *what);
// All three of those.
void assert_stands_as_a_house(const Map *map, const char *what);
// Its map file is read without a warning, and written again to the byte.
void assert_reads_back(Map *map, const char *what);

// Makes `text` the workspace's file of that name, and returns the workspace.
rollmap *with_file(rollmap *rm, const char *name, const char *text);
// The message with which rolling is refused; it lasts as long as the workspace's last error.
const char *roll_error(rollmap *rm, rollmap_status expected);

#endif

#include "api/confinement.h"

enum {
    LINKS_FOR_A_ROOM = 3,
    CELLS_FOR_A_ROOM = 1000,
    ASKED_CELLS_FOR_A_ROOM = 200,
    MOST_PAGES = 300,
    MOST_MEGAPIXELS = 100
};

void rollmap_confine(rollmap *rm, int most_rooms) {
    rm->most_rooms = CLAMP(most_rooms, 1, G_MAXINT / CELLS_FOR_A_ROOM);
    rm->provider.is_closed = true;
}

void rollmap_give_file(rollmap *rm, const char *name, const void *data, size_t size) {
    g_hash_table_insert(rm->provider.files, g_strdup(name), g_bytes_new(data, size));
    workspace_forget_files(rm);
}

GString *workspace_read_file(const rollmap *rm, const char *path, GError **error) {
    if (!rm->provider.is_closed)
        return read_file(path, error);
    fail(error, ERROR_USAGE, "no file may be opened here");
    return NULL;
}

static bool check(double count, int most, const char *what, GError **error) {
    return most == 0 || count <= most ||
           fail(error, ERROR_USAGE,
                "this passes the limit here of %d %s; the command line takes more", most, what);
}

bool confined_graph_fits(const rollmap *rm, const Graph *graph, GError **error) {
    double cells = 0;
    FOR_EACH (const Space, space, graph->spaces)
        cells += space->wish.size.w * space->wish.size.h;
    return check(graph_room_count(graph), rm->most_rooms, "rooms", error) &&
           check(MAX(link_count(graph), space_count(graph)), LINKS_FOR_A_ROOM * rm->most_rooms,
                 "links or spaces", error) &&
           check(cells, ASKED_CELLS_FOR_A_ROOM * rm->most_rooms, "cells of floor", error);
}

bool confined_rooms_fit(const rollmap *rm, int rooms, GError **error) {
    return check(rooms, rm->most_rooms, "rooms", error);
}

int confined_cells(const rollmap *rm) {
    return CELLS_FOR_A_ROOM * rm->most_rooms;
}

bool confined_map_fits(const rollmap *rm, const Map *map, GError **error) {
    return check(graph_room_count(map->graph), rm->most_rooms, "rooms", error) &&
           check(map_area(map), confined_cells(rm), "cells", error);
}

bool confined_output_fits(const rollmap *rm, guint pages, double pixels, GError **error) {
    return !rm->most_rooms || (check(pages, MOST_PAGES, "pages", error) &&
                               check(pixels / 1e6, MOST_MEGAPIXELS, "million pixels", error));
}

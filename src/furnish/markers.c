// A person can be walked past, so a marker is underfoot and needs only a cell of its own.
#include "furnish/markers.h"

#include "base/limits.h"
#include "dice/random.h"
#include "model/storeys.h"
#include "place/shared/site.h"
#include <math.h>

// The cells of a room on which a marker would cover some dressing hold 0.
static Grid *find_dressed_cells(const Site *site, Rect bounds) {
    static const double MARGIN = 0.15; // by which a marker falls short of its cell's edges
    Grid *dressed = grid_new(bounds);
    FOR_EACH (const Dressing, dressing, site->map->dressing) {
        if (dressing->level != site->level || !rect_has(bounds, dressing_cell(dressing)))
            continue;
        Vec extent = turned_extent(dressing_size(dressing), dressing->angle);
        Vec reach = {fmax(extent.x / 2 - MARGIN, 0), fmax(extent.y / 2 - MARGIN, 0)};
        Vec at = dressing->at;
        grid_fill(dressed,
                  rect_between((Point){(int)floor(at.x - reach.x), (int)floor(at.y - reach.y)},
                               (Point){(int)floor(at.x + reach.x), (int)floor(at.y + reach.y)}),
                  0);
    }
    return dressed;
}

// Best is open floor a little way from the middle, where the room's number goes.
static int rate_cell(const Site *site, int space, Rect cell) {
    Rect bounds = space_bounds(space_at(site->map->graph, space));
    int off_centre = centres_apart(cell, bounds);
    return -4 * ABS(off_centre - 4) - (off_centre < 3 ? 12 : 0) -
           (site_is_free(site, cell, space) ? 0 : 30) -
           (site_has(site, cell, CELL_SIDES | CELL_CUT) ? 60 : 0) -
           (site_has(site, cell, CELL_DRESSED) ? 80 : 0) -
           (site_has(site, rect_grow(cell, 1), CELL_TAKEN) ? 3 : 0) -
           (grid_is_all(site->owners, rect_grow(cell, 1), space) ? 0 : 14);
}

// In a house, whoever comes first keeps the counter. The result is empty if there is none to keep.
static Rect find_place_behind_counter(const Site *site, int space) {
    Rect behind = {0};
    FOR_EACH (const Feature, feature, site->map->features) {
        if (feature->level != site->level || feature->secret ||
            grid_get(site->owners, (Point){feature->cells.x, feature->cells.y}) != space)
            continue;
        if (feature->kind == SYMBOL_PERSON)
            return (Rect){0};
        if (feature->kind == SYMBOL_COUNTER && rect_is_empty(behind))
            behind = rect_move(feature->cells, feature->facing, -1);
    }
    return behind;
}

bool add_marker(Site *site, int space, Letter letter, Random *random) {
    Rect bounds = space_bounds(space_at(site->map->graph, space));
    Feature marker = {.kind = SYMBOL_PERSON,
                      .facing = SIDE_SOUTH,
                      .underfoot = true,
                      .link = NONE,
                      .letter = letter};
    g_autoptr(Grid) dressed = find_dressed_cells(site, bounds);
    Rect post =
        graph_ground_level(site->map->graph) ? find_place_behind_counter(site, space) : (Rect){0};
    int best = G_MININT;
    FOR_CELLS (cell, bounds) {
        if (grid_get(site->owners, cell) != space ||
            site_has(site, rect_of_cell(cell), CELL_TAKEN | CELL_COURSE))
            continue;
        int rating = rate_cell(site, space, rect_of_cell(cell)) + random_below(random, 6) -
                     (grid_get(dressed, cell) == 0 ? 45 : 0) -
                     (rect_is_empty(post) ? 0
                                          : (rect_has(post, cell) ? -300 : 0) +
                                                16 * centres_apart(post, rect_of_cell(cell)));
        marker.cells = rating > best ? rect_of_cell(cell) : marker.cells;
        best = MAX(best, rating);
    }
    if (best != G_MININT)
        site_add_feature(site, marker);
    return best != G_MININT;
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const Space *const *)a)->identity.number -
           (*(const Space *const *)b)->identity.number;
}

void place_markers(Map *map, uint64_t seed) {
    g_autoptr(GPtrArray) peopled = g_ptr_array_new();
    FOR_EACH (Space, space, map->graph->spaces)
        if (space->contents.people->len)
            g_ptr_array_add(peopled, space);
    g_ptr_array_sort(peopled, compare_numbers);
    Site *sites[LIMIT_LEVELS + 1] = {0};
    int count = 0;
    for (guint i = 0; i < peopled->len; i++) {
        Space *space = peopled->pdata[i];
        int index = (int)(space - space_at(map->graph, 0));
        Random random = random_stream(seed + (uint64_t)index, STREAM_PEOPLE);
        if (!sites[space->floor.level])
            sites[space->floor.level] = site_new(map, space->floor.level);
        FOR_EACH (Person, person, space->contents.people)
            if (add_marker(sites[space->floor.level], index, letter_of(count), &random))
                person->letter = letter_of(count++);
    }
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        g_clear_pointer(&sites[level], site_free);
}

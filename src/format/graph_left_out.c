// What was typed in a graph, and found no place on its map.
#include "format/graph_yaml.h"

#include "model/exits.h"
#include "model/label.h"

#define MEND "give the room a larger 'size', or put less in it"

static bool same_position(Position a, Position b) {
    return a.line == b.line && a.column == b.column;
}

// "4 barrels" is four furnishings in a row, and gets one warning.
static void warn_of_furniture(const Graph *graph, int index, const char *file, Warnings *warnings) {
    const Space *space = space_at(graph, index);
    Rect bounds = space_bounds(space);
    int left_out = 0;
    for (int i = 0; i < length_of(space->wish.furnishings); i++) {
        const Furnishing *piece = &AT(space->wish.furnishings, Furnishing, i);
        left_out += piece->typed_at.line ? piece->left_out : 0;
        if (i + 1 < length_of(space->wish.furnishings) &&
            same_position(piece->typed_at, piece[1].typed_at))
            continue;
        g_autofree char *count =
            left_out > 1 ? g_strdup_printf(" %d times", left_out) : g_strdup("");
        if (left_out > 0)
            source_warn(file, piece->typed_at, warnings,
                        "'%s' is left out%s, as %s has no place for it in %dx%d cells; " MEND,
                        furnishing_name(piece), count, label_of_end(graph, index).text, bounds.w,
                        bounds.h);
        left_out = 0;
    }
}

// The side of the largest square, up to `most`, that fits in a passage.
static int passage_width(const Space *passage, int most) {
    g_autoptr(Grid) cells = space_grid(passage, 0);
    int width = 1;
    FOR_CELLS (cell, cells->bounds)
        while (width < most && grid_is_all(cells, (Rect){cell.x, cell.y, width + 1, width + 1}, 0))
            width++;
    return width;
}

static void warn_of_narrow_ways(const Map *map, const char *file, Warnings *warnings) {
    const Graph *graph = map->graph;
    g_autofree int *widths = ints_new(link_count(graph), 1);
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->link != NONE)
            widths[opening->link] = MAX(widths[opening->link], opening->width);
    FOR_EACH (const Space, space, graph->spaces) {
        int link = space->floor.dug_for;
        if (link != NONE && widths[link] < link_at(graph, link)->width)
            widths[link] = MAX(widths[link], passage_width(space, link_at(graph, link)->width));
    }
    for (int i = 0; i < link_count(graph); i++)
        if (widths[i] < link_at(graph, i)->width)
            warn(
                warnings,
                "%s: %s has room to be %d wide, not %d; give its rooms a larger 'size', or make it an arch",
                file, label_of_link(graph, i).text, widths[i], link_at(graph, i)->width);
}

static void warn_of_missing_windows(const Map *map, const char *file, Warnings *warnings) {
    const Graph *graph = map->graph;
    g_autoptr(Exits) exits = exits_new(map);
    for (int i = 0; i < space_count(graph); i++) {
        const SpaceWish *wish = &space_at(graph, i)->wish;
        int windows[SIDE_COUNT + 1] = {0};
        int count = 0;
        FOR_EACH (const Exit, way_out, exits->by_space[i]) {
            windows[way_out->side] += way_out->link == NONE;
            count += way_out->link == NONE;
        }
        bool is_short = wish->windows.kind >= WINDOWS_WANTED && count < MAX(wish->windows.count, 1);
        FOR_EACH (const Fixture, fixture, wish->fixtures)
            is_short |= windows[fixture->side] == 0;
        if (is_short)
            warn(
                warnings,
                "%s: %s has too little outer wall above the ground for the windows that it asks for; try another --seed",
                file, label_of_end(graph, i).text);
    }
}

static void warn_of_wrong_sides(const Map *map, const char *file, Warnings *warnings) {
    const Graph *graph = map->graph;
    g_autoptr(Exits) exits = exits_new(map);
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        FOR_EACH (const Exit, way_out, exits->by_space[link_first_space(link)])
            if (way_out->link == i && link->side != SIDE_NONE && way_out->side != SIDE_NONE &&
                way_out->side != link->side)
                warn(warnings, "%s: %s is in the %s wall, not the %s; try another --seed", file,
                     label_of_link(graph, i).text, SIDE_NAMES[way_out->side],
                     SIDE_NAMES[link->side]);
    }
}

void warn_of_left_out(const Map *map, const char *file, Warnings *warnings) {
    const Graph *graph = map->graph;
    warn_of_narrow_ways(map, file, warnings);
    if (graph->placer == PLACER_BUILDING) {
        warn_of_missing_windows(map, file, warnings);
        warn_of_wrong_sides(map, file, warnings);
    }
    for (int i = 0; i < space_count(graph); i++) {
        warn_of_furniture(graph, i, file, warnings);
        FOR_EACH (const Person, person, space_at(graph, i)->contents.people)
            if (person->typed_at.line && !*person->letter.text)
                source_warn(
                    file, person->typed_at, warnings,
                    "this person is in the key but gets no marker, as %s has no free cell; " MEND,
                    label_of_end(graph, i).text);
    }
}

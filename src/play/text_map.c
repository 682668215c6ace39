// A cell is two characters: its floor with its south edge, and then its east edge.
#include "play/text_map.h"

#include "model/footing.h"
#include "play/party_map.h"

enum { WINDOW_COLUMNS = 35, WINDOW_ROWS = 17 };

typedef struct {
    const Grid *owners;
    Grid *south, *east; // a character for each edge that has an opening, and for what is on a cell
} Sketcher;

static void mark_opening(const Sketcher *sketcher, const Opening *opening) {
    Rect cells = rect_move(opening_cells(opening), opening->side, !side_is_forward(opening->side));
    bool is_gap = opening->kind == SYMBOL_OPEN || opening->kind == SYMBOL_ARCH ||
                  symbol_info(opening->kind)->is_border;
    Grid *edges = side_is_east_or_west(opening->side) ? sketcher->east : sketcher->south;
    FOR_CELLS (cell, cells)
        if (opening->link != NONE && (!is_gap || grid_get(edges, cell) == NONE))
            grid_set(edges, cell, is_gap ? ' ' : '+');
}

// These take the place of a cell's south edge.
static void mark_courses(const Sketcher *sketcher, const Map *view, int level) {
    g_autoptr(Grid) footing = map_footing(view, level, sketcher->owners);
    FOR_CELLS (cell, footing->bounds) {
        int bits = grid_get(footing, cell);
        if (bits & FOOTING_GAP)
            grid_set(sketcher->south, cell, bits & FOOTING_VOID ? '#' : '~');
        else if (bits & (FOOTING_BRIDGE | FOOTING_RAILS))
            grid_set(sketcher->south, cell, bits & FOOTING_BRIDGE ? '=' : ':');
    }
}

static char edge_at(const Sketcher *sketcher, Point cell, Side side) {
    int mark = grid_get(side == SIDE_EAST ? sketcher->east : sketcher->south, cell);
    bool is_wall =
        grid_get(sketcher->owners, cell) != grid_get(sketcher->owners, point_step(cell, side));
    return (char)(mark != NONE ? mark : !is_wall ? ' ' : side == SIDE_EAST ? '|' : '_');
}

static bool has_south_wall(const Sketcher *sketcher, Point cell) {
    return grid_get(sketcher->owners, cell) !=
           grid_get(sketcher->owners, point_step(cell, SIDE_SOUTH));
}

static void append_row(GString *out, const Sketcher *sketcher, Rect row) {
    g_autoptr(GString) line = g_string_new("    ");
    FOR_CELLS (cell, row) {
        char east = edge_at(sketcher, cell, SIDE_EAST);
        bool runs_on = east == ' ' && has_south_wall(sketcher, cell) &&
                       has_south_wall(sketcher, point_step(cell, SIDE_EAST));
        g_string_append_c(line, edge_at(sketcher, cell, SIDE_SOUTH));
        g_string_append_c(line, runs_on ? '_' : east);
    }
    if (*g_strchomp(line->str))
        g_string_append_printf(out, "%s\n", line->str);
}

char *game_text_map(const Game *game) {
    g_autoptr(Map) view = game_view(game, true);
    GString *out = g_string_new(NULL);
    const Feature *party =
        view->features->len ? feature_at(view, length_of(view->features) - 1) : NULL;
    if (!party || party->kind != SYMBOL_PERSON)
        return g_string_free(out, FALSE);
    g_autoptr(Grid) owners = map_owners(view, party->level, 1);
    g_autoptr(Grid) south = grid_new(owners->bounds);
    g_autoptr(Grid) east = grid_new(owners->bounds);
    Sketcher sketcher = {.owners = owners, .south = south, .east = east};
    mark_courses(&sketcher, view, party->level);
    FOR_EACH (const Opening, opening, view->openings)
        if (opening->level == party->level)
            mark_opening(&sketcher, opening);
    FOR_EACH (const Feature, feature, view->features)
        if (feature->level == party->level && (feature == party || feature->link != NONE))
            grid_set(south, (Point){feature->cells.x, feature->cells.y},
                     feature == party                        ? '@'
                     : flight_leads_up(view->graph, feature) ? '<'
                                                             : '>');
    Rect all = owners->bounds;
    Rect window = {
        MAX(MIN(party->cells.x - WINDOW_COLUMNS / 2, all.x + all.w - WINDOW_COLUMNS), all.x),
        MAX(MIN(party->cells.y - WINDOW_ROWS / 2, all.y + all.h - WINDOW_ROWS), all.y),
        WINDOW_COLUMNS, WINDOW_ROWS};
    for (int y = window.y; y < window.y + window.h; y++)
        append_row(out, &sketcher, (Rect){window.x, y, window.w, 1});
    return g_string_free(out, FALSE);
}

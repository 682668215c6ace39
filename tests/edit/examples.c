#include "edit/examples.h"

static const char LODGE[] = "tests/fixtures/lodge.json";

Map *edit_lodge(const char *steps, const char *warnings) {
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) lodge = open_map(LODGE);
    Map *edited = edit_map(rm, lodge, steps);
    g_autofree char *heard = take_warnings(rm);
    cr_expect_str_eq(heard, warnings, "%s: %s", steps, heard);
    return edited;
}

void expect_refusal(const char *step, const char *reason) {
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(Map) lodge = open_map(LODGE);
    g_autoptr(Map) edited = try_steps(rm, lodge, step);
    g_autofree char *message = g_strdup_printf("'%s': %s", step, reason);
    cr_assert_null(edited, "%s was done", step);
    cr_expect_str_eq(rollmap_error(rm), message, "%s", rollmap_error(rm));
}

static void expect_text(const GString *text, const char *expected) {
    cr_expect_str_eq(text->str, expected, "\"%s\"\n  should be \"%s\"", text->str, expected);
}

static GString *next_item(GString *text) {
    return g_string_append(text, text->len ? "; " : "");
}

static void append_cells(GString *text, const Space *space) {
    FOR_EACH (const Rect, cells, space->floor.cells)
        g_string_append_printf(next_item(text), "%d,%d %dx%d", cells->x, cells->y, cells->w,
                               cells->h);
}

void expect_floor(const Map *map, int room, const char *expected) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_cells(text, room_numbered(map, room));
    expect_text(text, expected);
}

static bool holds(const Space *room, int level, Point cell) {
    g_autoptr(Grid) floor = space_grid(room, 0);
    return level == room->floor.level && grid_get(floor, cell) == 0;
}

static void append_angle(GString *text, double angle) {
    if (angle != 0)
        g_string_append_printf(text, " turned %g", angle);
}

void expect_things(const Map *map, int room, const char *expected) {
    const Space *space = room_numbered(map, room);
    g_autoptr(GString) text = g_string_new(NULL);
    FOR_EACH (const Feature, piece, map->features) {
        if (piece->link != NONE ||
            !holds(space, piece->level, (Point){piece->cells.x, piece->cells.y}))
            continue;
        g_string_append_printf(next_item(text), "%s %d,%d %s", feature_name(piece), piece->cells.x,
                               piece->cells.y, SIDE_NAMES[piece->facing]);
        if (piece->offset.x != 0 || piece->offset.y != 0)
            g_string_append_printf(text, " off %g,%g", piece->offset.x, piece->offset.y);
        append_angle(text, piece->angle);
    }
    FOR_EACH (const Dressing, thing, map->dressing) {
        if (!holds(space, thing->level, dressing_cell(thing)))
            continue;
        g_string_append_printf(next_item(text), "%s %g,%g", thing->prop->name, thing->at.x,
                               thing->at.y);
        append_angle(text, thing->angle);
    }
    expect_text(text, expected);
}

static void append_way(GString *text, const Map *map, int index) {
    const Link *link = link_at(map->graph, index);
    g_string_append_printf(text, "%s%s%s from %s to %s", link->way.secret ? "secret " : "",
                           link->way.lock ? "locked " : "", symbol_name(link->way.kind),
                           end_id(map->graph, link->from), end_id(map->graph, link->to));
    FOR_EACH (const Space, space, map->graph->spaces)
        if (space->floor.dug_for == index)
            append_cells(text, space);
    FOR_EACH (const Opening, door, map->openings)
        if (door->link == index)
            g_string_append_printf(next_item(text), "%s %s of %d,%d", symbol_name(door->kind),
                                   SIDE_NAMES[door->side], door->cell.x, door->cell.y);
    FOR_EACH (const Feature, flight, map->features)
        if (flight->link == index)
            g_string_append_printf(next_item(text), "%s %d,%d", symbol_name(flight->kind),
                                   flight->cells.x, flight->cells.y);
}

void expect_way(const Map *map, const char *id, const char *expected) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < link_count(map->graph); i++)
        if (g_str_equal(link_at(map->graph, i)->id, id))
            append_way(text, map, i);
    expect_text(text, expected);
}

void expect_words(const Map *map, int room, const char *expected) {
    const Space *space = room_numbered(map, room);
    g_autoptr(GString) text = g_string_new(space->identity.name);
    FOR_EACH (const Note, note, space->contents.notes)
        g_string_append_printf(next_item(text), note->secret ? "[%s]" : "%s", note->text);
    expect_text(text, expected);
}

int count_things(const Map *map, int room, const char *name) {
    const Space *space = room_numbered(map, room);
    int count = 0;
    FOR_EACH (const Feature, piece, map->features)
        count += g_str_equal(feature_name(piece), name) &&
                 holds(space, piece->level, (Point){piece->cells.x, piece->cells.y});
    FOR_EACH (const Dressing, thing, map->dressing)
        count += g_str_equal(thing->prop->name, name) &&
                 holds(space, thing->level, dressing_cell(thing));
    return count;
}

#include "support/maps.h"
#include "support/pictures.h"
#include "support/scenes.h"
#include "support/shell.h"

#include "draw/outline/box.h"
#include "model/space_figure.h"
#include "model/storeys.h"

#include <jansson.h>

TestSuite(uvtt, .init = scratch_open, .fini = scratch_close);

// Of the grid on which the lines are drawn to test them.
enum { FINE = 10, BLOCKED = 1, OUTSIDE };

static Vec point_of(const json_t *point) {
    return (Vec){json_number_value(json_object_get(point, "x")),
                 json_number_value(json_object_get(point, "y"))};
}

static void draw_line(Grid *grid, const json_t *points) {
    for (size_t i = 1; i < json_array_size(points); i++) {
        Vec from = point_of(json_array_get(points, i - 1));
        Vec to = point_of(json_array_get(points, i));
        int steps = (int)(3 * FINE * vec_distance(from, to)) + 1;
        for (int step = 0; step <= steps; step++) {
            Vec at = vec_between(from, to, (double)step / steps);
            grid_set(grid, (Point){(int)lround(FINE * at.x), (int)lround(FINE * at.y)}, BLOCKED);
        }
    }
}

static Grid *draw_scene(const json_t *scene) {
    Vec size = point_of(json_object_get(json_object_get(scene, "resolution"), "map_size"));
    Grid *grid = grid_new((Rect){-1, -1, FINE * (int)size.x + 3, FINE * (int)size.y + 3});
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(scene, "line_of_sight"), i, item)
        draw_line(grid, item);
    json_array_foreach (json_object_get(scene, "portals"), i, item)
        draw_line(grid, json_object_get(item, "bounds"));
    return grid;
}

// An open way off the map has nothing in it, which is checked. It is then shut, to keep the flood
// out.
static void shut_open_ways(Grid *grid, const Map *map, int level, Vec offset) {
    g_autoptr(Grid) owners = map_owners(map, level, 1);
    FOR_EACH (const Opening, opening, map->openings) {
        if (opening->level != level || !is_open_way(map, opening) ||
            (grid_get(owners, opening->cell) != NONE &&
             grid_get(owners, point_step(opening->cell, opening->side)) != NONE))
            continue;
        Vec middle = vec_towards(middle_of_opening(opening), offset, 1);
        Point fine = {(int)lround(FINE * middle.x), (int)lround(FINE * middle.y)};
        cr_assert_eq(grid_get(grid, fine), NONE);
        for (int i = -FINE * opening->width / 2; i <= FINE * opening->width / 2; i++)
            grid_set(grid, point_move(fine, side_turn(opening->side, 1), i), BLOCKED);
    }
}

// A curved wall cuts through the outer cells of its room, so those need only be partly inside.
static bool is_enclosed(const Grid *grid, Point cell, bool wholly) {
    Rect inside = {FINE * cell.x + 1, FINE * cell.y + 1, FINE - 1, FINE - 1};
    int outside = 0;
    FOR_CELLS (fine, inside)
        outside += grid_get(grid, fine) == OUTSIDE;
    return wholly ? outside == 0 : outside < inside.w * inside.h;
}

// Whether the walls of its space run along a cell's edges, if they touch it at all.
static bool is_whole_cell(const Space *space, Point cell) {
    for (int corner = 0; space->floor.outline->len && corner < 4; corner++)
        if (!outline_has(space, (Vec){cell.x + (corner & 1 ? 0.99 : 0.01),
                                      cell.y + (corner & 2 ? 0.99 : 0.01)}))
            return false;
    return shape_is_square_cut(space->floor.shape);
}

static void assert_encloses(const Map *map, const json_t *scene, Vec offset, const char *what) {
    const int level = 1;
    g_autoptr(Grid) grid = draw_scene(scene);
    if (!level_is_country(map->graph, level))
        shut_open_ways(grid, map, level, offset);
    grid_flood(grid, (Point){-1, -1}, OUTSIDE);
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Rect, rect, space->floor.cells)
            FOR_CELLS (cell, *rect)
                if (space->floor.level == level &&
                    !is_enclosed(grid, (Point){cell.x + (int)offset.x, cell.y + (int)offset.y},
                                 is_whole_cell(space, cell)))
                    cr_assert_fail("%s: level %d lies open at %d,%d", what, level, cell.x, cell.y);
}

Test(uvtt, only_open_ways_lead_from_the_floor_off_the_map) {
    static const char *const LINES[] = {
        "cluster", "cluster theme=wilderness", "tunnels", "five-room", "seven-room",
        "loops",   "loops theme=mine",         "ruin",    "building",  "building theme=castle"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        for (int seed = 1; seed <= 6; seed++) {
            g_autoptr(rollmap) rm = workspace("%s cell=2 only-level=1", LINES[i]);
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autoptr(GString) text = write_map(rm, map, "uvtt");
            json_auto_t *scene = json_loads(text->str, 0, NULL);
            g_autofree char *what = g_strdup_printf("%s, seed %d", LINES[i], seed);
            assert_encloses(map, scene, scene_offset(rm, map), what);
        }
    }
}

static int brightness_at(Vec point, int pixels) {
    return (
        int)(pixel_at("m-1-vtt.png", (Point){(int)(point.x * pixels), (int)(point.y * pixels)}) &
             0xFF);
}

Test(uvtt, lines_lie_on_the_pictures_walls_and_doors) {
    run_ok("rollmap loops --seed 4 --levels 2 --rooms 14 --cell 24 -o m.dd2vtt");
    cr_assert_str_eq(run_ok("echo *").out, "m-1-vtt.png m-1.dd2vtt m-2-vtt.png m-2.dd2vtt\n");
    json_auto_t *scene = json_loads(scratch_read("m-1.dd2vtt"), 0, NULL);
    int pixels = 0;
    Size cells = {0};
    cr_assert_eq(json_unpack(scene, "{s{s{sisi}si}}", "resolution", "map_size", "x", &cells.w, "y",
                             &cells.h, "pixels_per_grid", &pixels),
                 0);
    cr_assert(picture_size("m-1-vtt.png").w == cells.w * pixels &&
              picture_size("m-2-vtt.png").h == cells.h * pixels);
    run_ok("sed 's/.*\"image\": \"//; s/\".*//' m-1.dd2vtt | base64 -d | cmp - m-1-vtt.png");
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(scene, "line_of_sight"), i, item) {
        Vec middle =
            vec_between(point_of(json_array_get(item, 0)), point_of(json_array_get(item, 1)), 0.5);
        cr_assert_lt(brightness_at(middle, pixels), 100, "no wall at %g,%g", middle.x, middle.y);
    }
    cr_assert_gt(i, 5);
    int leaves = 0;
    json_array_foreach (json_object_get(scene, "portals"), i, item) {
        const json_t *bounds = json_object_get(item, "bounds");
        Vec leaf = vec_between(point_of(json_array_get(bounds, 0)),
                               point_of(json_array_get(bounds, 1)), 0.4);
        leaves += brightness_at(leaf, pixels) > 200;
        cr_assert_lt(brightness_at(point_of(json_array_get(bounds, 0)), pixels), 100);
    }
    cr_assert_gt(leaves, 0);
}

Test(uvtt, a_secret_door_is_wall_and_an_archway_a_gap) {
    scratch_write("g", "(1,1)fdv.fd.fdvvvv.fwvvv.f\n");
    const char *text =
        run_ok("rollmap render g -o - --format uvtt | cut -d'\"' -f1-200 | sed 's/\"image.*//'")
            .out;
    assert_contains(
        text,
        "{\"format\": 0.3, \"resolution\": {\"map_origin\": {\"x\": 0, \"y\": 0}, \"map_size\": {\"x\": 9, \"y\": 5}, \"pixels_per_grid\": 100}");
    json_auto_t *scene = json_loads(run_ok("rollmap render g -o - --format uvtt").out, 0, NULL);
    g_autoptr(Grid) grid = draw_scene(scene);
    cr_assert_eq(grid_get(grid, (Point){3 * FINE, 25}), BLOCKED);
    cr_assert_eq(grid_get(grid, (Point){5 * FINE, 25}), NONE);
    const json_t *portals = json_object_get(scene, "portals");
    cr_assert_eq(json_array_size(portals), 2);
    cr_assert(json_is_true(json_object_get(json_array_get(portals, 0), "closed")));
    cr_assert(json_is_false(json_object_get(json_array_get(portals, 1), "closed")));
    cr_assert_eq(run("rollmap render g --width 500 -o g.uvtt").status, 2);
}

Test(uvtt, its_lights_are_foundrys_and_only_paint_is_baked) {
    run_ok(
        "rollmap building --theme tavern --seed 3 -o m.json\n"
        "for look in 'ink --light lamps' painted 'painted --light none'; do\n"
        "  rollmap render m.json --style $look --only-level 2 --cell 20 --format uvtt -o - >\"$look.uvtt\"\n"
        "done\n"
        "rollmap render m.json --style ink --only-level 2 --cell 20 --format foundry -o ink.json");
    json_auto_t *ink = json_loads(scratch_read("ink --light lamps.uvtt"), 0, NULL);
    json_auto_t *foundry = json_loads(scratch_read("ink.json"), 0, NULL);
    cr_assert_gt(json_array_size(json_object_get(ink, "lights")), 3);
    cr_assert_eq(json_array_size(json_object_get(ink, "lights")),
                 json_array_size(json_object_get(foundry, "lights")));
    size_t i = 0;
    json_t *light = NULL;
    json_array_foreach (json_object_get(ink, "lights"), i, light) {
        const json_t *same = json_array_get(json_object_get(foundry, "lights"), i);
        Vec at = {0};
        double range = 0;
        double intensity = 0;
        const char *colour = NULL;
        int has_shadows = 0;
        cr_assert_eq(json_unpack(light, "{s{sFsF}sFsFsssb!}", "position", "x", &at.x, "y", &at.y,
                                 "range", &range, "intensity", &intensity, "color", &colour,
                                 "shadows", &has_shadows),
                     0);
        cr_assert(g_regex_match_simple("^ff[0-9a-f]{6}$", colour, 0, 0) && has_shadows &&
                  intensity == 1);
        cr_assert_lt(vec_distance((Vec){20 * at.x, 20 * at.y}, point_of(same)), 1);
        cr_assert_float_eq(
            5 * range, json_number_value(json_object_get(json_object_get(same, "config"), "dim")),
            0.02);
    }
    assert_contains(scratch_read("ink --light lamps.uvtt"),
                    "{\"baked_lighting\": false, \"ambient_light\": \"ff8");
    assert_contains(scratch_read("painted.uvtt"),
                    "{\"baked_lighting\": true, \"ambient_light\": \"ffffffff\"}");
    assert_contains(scratch_read("painted --light none.uvtt"), "\"baked_lighting\": false");
    assert_contains(scratch_read("painted.uvtt"), "\"image\": \"UklGR");
}

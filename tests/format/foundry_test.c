// Foundry's scenes and journals, held to the map, to the picture and to the published types.
#include "draw/line/lamps.h"
#include "support/pictures.h"
#include "support/scenes.h"
#include "support/shell.h"

#include <jansson.h>
#include <string.h>

TestSuite(foundry, .init = scratch_open, .fini = scratch_close);

enum { CELL = 40, BLOCKS = 20, DOOR = 1, SECRET_DOOR = 2, LOCKED = 2 };

typedef struct {
    Stroke span; // in the map's cells
    int move, sight, door, state;
} SceneWall;

static json_t *scene_of(rollmap *rm, Map *map) {
    g_autoptr(GString) text = write_map(rm, map, "foundry");
    return json_loads(text->str, 0, NULL);
}

static GArray *walls_of(const json_t *scene, Vec offset) {
    GArray *walls = ARRAY_OF(SceneWall);
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(scene, "walls"), i, item) {
        SceneWall wall = {0};
        double c[4] = {0};
        cr_assert_eq(json_unpack(item, "{s[FFFF]sisisisi}", "c", &c[0], &c[1], &c[2], &c[3], "move",
                                 &wall.move, "sight", &wall.sight, "door", &wall.door, "ds",
                                 &wall.state),
                     0);
        wall.span = (Stroke){{c[0] / CELL - offset.x, c[1] / CELL - offset.y},
                             {c[2] / CELL - offset.x, c[3] / CELL - offset.y}};
        g_array_append_val(walls, wall);
    }
    return walls;
}

static double turn_of(Stroke stroke, Vec point) {
    return (stroke.to.x - stroke.from.x) * (point.y - stroke.from.y) -
           (stroke.to.y - stroke.from.y) * (point.x - stroke.from.x);
}

// Counts the walls that a path crosses, and gives the last.
static int walls_across(const GArray *walls, Stroke path, SceneWall *last) {
    int count = 0;
    FOR_EACH (const SceneWall, wall, walls) {
        if ((turn_of(path, wall->span.from) > 0) == (turn_of(path, wall->span.to) > 0) ||
            turn_of(wall->span, path.from) * turn_of(wall->span, path.to) >= 0)
            continue;
        *last = *wall;
        count++;
    }
    return count;
}

static Stroke path_through(const Opening *opening) {
    Vec middle = middle_of_opening(opening);
    return (Stroke){vec_move(middle, opening->side, -0.1), vec_move(middle, opening->side, 0.1)};
}

typedef struct {
    int open, secret, locked, see_through;
} Tally;

static void check_opening(const Map *map, const Opening *opening, const GArray *walls,
                          Tally *tally) {
    Way way = opening->link == NONE ? (Way){0} : link_at(map->graph, opening->link)->way;
    Symbol kind = opening->kind;
    SceneWall wall = {0};
    int count = walls_across(walls, path_through(opening), &wall);
    bool is_window = kind == SYMBOL_WINDOW || kind == SYMBOL_ARROW_SLIT;
    bool is_door = kind == SYMBOL_DOOR || kind == SYMBOL_DOUBLE_DOOR || kind == SYMBOL_PORTCULLIS;
    if (is_open_way(map, opening)) {
        cr_assert_eq(count, 0);
        tally->open++;
    } else if (way.secret) {
        cr_assert(count == 1 && wall.door == SECRET_DOOR && wall.sight == BLOCKS &&
                  wall.move == BLOCKS);
        tally->secret++;
    } else if (is_window || is_door) {
        cr_assert(count == 1 && wall.door == (is_door ? DOOR : 0) && wall.move == BLOCKS);
        cr_assert_eq(wall.sight, is_window || kind == SYMBOL_PORTCULLIS ? 0 : BLOCKS);
        cr_assert_eq(wall.state, way.lock == LOCK_NONE ? 0 : LOCKED);
        cr_assert_float_eq(vec_distance(wall.span.from, wall.span.to), opening->width, 0.01);
        tally->locked += wall.state == LOCKED;
        tally->see_through += !wall.sight;
    }
}

Test(foundry, each_opening_of_the_map_has_its_kind_of_wall) {
    static const char *const LINES[] = {"loops",   "loops theme=mine style=ink", "cluster", "ruin",
                                        "tunnels", "building style=ink"};
    Tally tally = {0};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        for (int seed = 1; seed <= 5; seed++) {
            g_autoptr(rollmap) rm = workspace("%s cell=%d only-level=1", LINES[i], CELL);
            g_autoptr(Map) map = roll_map(rm, seed);
            json_auto_t *scene = scene_of(rm, map);
            g_autoptr(GArray) walls = walls_of(scene, scene_offset(rm, map));
            FOR_EACH (const Opening, opening, map->openings)
                if (opening->level == 1)
                    check_opening(map, opening, walls, &tally);
        }
    }
    cr_assert(tally.open > 20 && tally.secret > 5 && tally.locked > 5 && tally.see_through > 20);
}

static const char GRAPH[] =
    "links:\n- outside - hall: arch\n- hall - vault: locked door\n"
    "- hall - cell: portcullis\n- hall - crypt: secret door\n- vault - niche: curtain\n";

static int count_doors(const char *options, bool is_found, int door, int state) {
    g_autoptr(rollmap) reader = workspace("render seed=1");
    g_autoptr(Map) map = read_map(reader, GRAPH);
    g_autoptr(rollmap) rm = workspace("render cell=%d %s", CELL, options);
    if (is_found) {
        g_autofree char *rooms = g_strdup_printf(
            "1:%d", space_at(map->graph, space_named(map->graph, "crypt"))->identity.number);
        cr_assert_eq(rollmap_set(rm, "found", rooms), ROLLMAP_OK);
    }
    json_auto_t *scene = scene_of(rm, map);
    g_autoptr(GArray) walls = walls_of(scene, (Vec){0, 0});
    int count = 0;
    FOR_EACH (const SceneWall, wall, walls)
        count += wall->door == door && wall->state == state;
    return count;
}

Test(foundry, only_the_gms_walls_know_secrets_and_locks) {
    cr_assert(count_doors("", false, SECRET_DOOR, 0) > 0 &&
              count_doors("", false, DOOR, LOCKED) > 0);
    cr_assert_eq(count_doors("view=gm", false, SECRET_DOOR, 0),
                 count_doors("", false, SECRET_DOOR, 0));
    cr_assert_eq(count_doors("view=player", false, SECRET_DOOR, 0) +
                     count_doors("view=player", false, DOOR, LOCKED),
                 0);
    cr_assert_eq(count_doors("reveal=1", false, SECRET_DOOR, 0) +
                     count_doors("reveal=1", false, DOOR, LOCKED),
                 0);
    cr_assert_eq(count_doors("", true, SECRET_DOOR, 0), 0);
    cr_assert_gt(count_doors("", true, DOOR, 0), count_doors("", false, DOOR, 0));
}

Test(foundry, what_players_get_is_the_same_without_the_secret) {
    scratch_write("g.yaml", GRAPH);
    run_ok(
        "rollmap render g.yaml --seed 1 -o with.json\n"
        "crypt=$(rollmap render with.json --format md -o - | sed -n 's/^[*]*\\([0-9]\\). Crypt.*/\\1/p')\n"
        "rollmap edit with.json \"remove $crypt\" -o without.json\n"
        "for map in with without; do\n"
        "  mkdir $map; rollmap render $map.json --view player --style ink --cell 20 --format foundry -o $map/m.json\n"
        "done\n"
        "diff -r with without");
    cr_assert_str_eq(run_ok("cd with; echo *").out, "m-vtt.png m.json\n");
}

static int brightness_at(cairo_surface_t *picture, Vec at, Vec offset) {
    const unsigned char *row =
        cairo_image_surface_get_data(picture) +
        (size_t)((at.y + offset.y) * CELL) * cairo_image_surface_get_stride(picture);
    uint32_t pixel = 0;
    memcpy(&pixel, row + 4 * (size_t)((at.x + offset.x) * CELL), sizeof pixel);
    return (int)(pixel >> 8 & 255);
}

static cairo_surface_t *picture_of(rollmap *rm, Map *map) {
    g_autoptr(GString) png = write_map(rm, map, "vtt-png");
    cr_assert(g_file_set_contents(scratch_path("m.png"), png->str, (gssize)png->len, NULL));
    return cairo_image_surface_create_from_png(scratch_path("m.png"));
}

// A secret door is painted as the wall that it seems to be.
Test(foundry, walls_and_secret_doors_lie_on_ink_and_doors_do_not) {
    enum { INK = 110 };
    int secret = 0;
    int leaves = 0;
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(rollmap) rm = workspace("cluster cell=%d only-level=1", CELL);
        g_autoptr(Map) map = roll_map(rm, seed);
        Vec offset = scene_offset(rm, map);
        json_auto_t *scene = scene_of(rm, map);
        g_autoptr(GArray) walls = walls_of(scene, offset);
        cairo_surface_t *picture = picture_of(rm, map);
        cr_assert_eq(cairo_image_surface_get_width(picture),
                     json_integer_value(json_object_get(scene, "width")));
        cr_assert_eq(cairo_image_surface_get_height(picture),
                     json_integer_value(json_object_get(scene, "height")));
        FOR_EACH (const SceneWall, wall, walls) {
            Vec at = vec_between(wall->span.from, wall->span.to, 0.4);
            bool is_pillar = vec_distance(wall->span.from, wall->span.to) < 0.5;
            if (wall->door != DOOR && wall->sight == BLOCKS && !is_pillar)
                cr_assert_lt(brightness_at(picture, at, offset), INK, "seed %d: %g,%g", seed, at.x,
                             at.y);
            secret += wall->door == SECRET_DOOR;
            leaves += wall->door == DOOR && brightness_at(picture, at, offset) > 2 * INK;
        }
        cairo_surface_destroy(picture);
    }
    cr_assert(secret > 0 && leaves > 10, "%d secret doors, %d leaves", secret, leaves);
}

static Vec place_of_light(const json_t *light, Vec offset) {
    return (Vec){json_number_value(json_object_get(light, "x")) / CELL - offset.x,
                 json_number_value(json_object_get(light, "y")) / CELL - offset.y};
}

// Whether some light has no wall between it and the lamp, and reaches as far as the lamp does.
static bool is_covered(const Lamp *lamp, const json_t *lights, const GArray *walls, Vec offset) {
    size_t i = 0;
    json_t *light = NULL;
    SceneWall wall;
    json_array_foreach (lights, i, light) {
        Vec at = place_of_light(light, offset);
        double reach =
            json_number_value(json_object_get(json_object_get(light, "config"), "dim")) / 5;
        if (vec_distance(at, lamp->at) + lamp->reach < reach + 0.05 &&
            !walls_across(walls, (Stroke){at, lamp->at}, &wall))
            return true;
    }
    return false;
}

Test(foundry, lights_stand_on_the_floor_and_cover_every_lamp) {
    static const char *const LINES[] = {"building theme=chapel", "cluster theme=tavern",
                                        "loops theme=tomb"};
    size_t lamp_count = 0;
    size_t light_count = 0;
    for (int i = 0; i < 4 * COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s style=ink cell=%d only-level=1", LINES[i / 4], CELL);
        g_autoptr(Map) map = roll_map(rm, i);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        const PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, 0);
        g_autoptr(GArray) lamps = lamps_of_plan(placed->plan);
        g_autoptr(Grid) owners = map_owners(map, 1, 0);
        json_auto_t *scene = scene_of(rm, map);
        g_autoptr(GArray) walls = walls_of(scene, placed->offset);
        const json_t *lights = json_object_get(scene, "lights");
        for (size_t j = 0; j < json_array_size(lights); j++)
            cr_assert_neq(grid_get(owners, vec_cell(place_of_light(json_array_get(lights, j),
                                                                   placed->offset))),
                          NONE);
        FOR_EACH (const Lamp, lamp, lamps)
            cr_assert(is_covered(lamp, lights, walls, placed->offset), "%s, seed %d", LINES[i / 4],
                      i);
        lamp_count += lamps->len;
        light_count += json_array_size(lights);
    }
    cr_assert(light_count > 30 && light_count < lamp_count);
}

// Nothing but a flame is magenta.
Test(foundry, a_light_lies_on_its_flame_in_the_picture) {
    const char *style = scratch_write("s.yaml", "extend: ink\ncolours: {flame: '#ff00ff'}\n");
    g_autoptr(rollmap) rm = workspace("render seed=1 cell=%d style=%s", CELL, style);
    g_autoptr(Map) map = read_map(
        rm, "rooms:\n  hall: {size: 9x9, features: [3 brazier]}\nlinks: [outside - hall]\n");
    json_auto_t *scene = scene_of(rm, map);
    cairo_surface_destroy(picture_of(rm, map));
    int flames = 0;
    size_t i = 0;
    json_t *light = NULL;
    json_array_foreach (json_object_get(scene, "lights"), i, light) {
        uint32_t pixel =
            pixel_at("m.png", (Point){(int)json_integer_value(json_object_get(light, "x")),
                                      (int)json_integer_value(json_object_get(light, "y"))});
        flames += (int)(pixel & 255) - (int)(pixel >> 8 & 255) > 60;
    }
    cr_assert_geq(flames, 3);
}

Test(foundry, a_pillar_blocks_sight_as_a_symbol_and_as_an_object) {
    static const char *const STYLES[] = {"gridmapper", "ink", "painted"};
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        g_autoptr(rollmap) rm = workspace("render seed=1 cell=%d style=%s", CELL, STYLES[i]);
        g_autoptr(Map) map = read_map(
            rm, "rooms:\n  hall: {size: 9x9, features: [4 pillar]}\nlinks: [outside - hall]\n");
        json_auto_t *scene = scene_of(rm, map);
        g_autoptr(GArray) walls = walls_of(scene, scene_offset(rm, map));
        int pillars = 0;
        FOR_EACH (const Feature, feature, map->features) {
            if (feature->kind != SYMBOL_PILLAR)
                continue;
            Vec middle = box_centre(box_of_rect(feature->cells));
            SceneWall wall = {0};
            cr_assert_eq(walls_across(walls,
                                      (Stroke){vec_move(middle, SIDE_WEST, 0.45),
                                               vec_move(middle, SIDE_EAST, 0.45)},
                                      &wall),
                         2);
            pillars += wall.sight == BLOCKS;
        }
        cr_assert_geq(pillars, 4, "%s", STYLES[i]);
    }
}

Test(foundry, no_scene_starts_black_and_none_is_lit_twice) {
    static const struct {
        const char *line;
        bool is_dark, has_bright_lamps;
    } CASES[] = {{"loops style=ink", true, true},
                 {"loops style=ink light=day", false, true},
                 {"loops style=painted", false, false},
                 {"loops style=painted light=none", true, true},
                 {"cluster theme=tavern style=painted light=day", false, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = workspace("%s only-level=1", CASES[i].line);
        g_autoptr(Map) map = roll_map(rm, 4);
        json_auto_t *scene = scene_of(rm, map);
        double darkness = 0;
        double bright = 0;
        int is_lit = false;
        cr_assert_eq(json_unpack(scene, "{s{sFs{sb}}s[{s{sF}}]}", "environment", "darknessLevel",
                                 &darkness, "globalLight", "enabled", &is_lit, "lights", "config",
                                 "bright", &bright),
                     0);
        cr_assert(is_lit && darkness < 0.75 && (darkness > 0) == CASES[i].is_dark, "%s",
                  CASES[i].line);
        cr_assert_eq(bright > 0, CASES[i].has_bright_lamps, "%s", CASES[i].line);
    }
}

Test(foundry, every_field_has_its_published_type) {
    run_ok(
        "for how in 'loops --levels 2 --style ink' 'building --units m --style painted' 'ruin --view gm' \\\n"
        "    'cluster --theme wilderness' 'town --places tavern,smithy --building 2' 'tunnels --reveal 1'; do\n"
        "  rollmap $how --seed 2 --cell 20 --format foundry -o {generator}.json\n"
        "done\n"
        "jsonschema $(printf -- '-i %s ' *.json) $ROOT/tests/fixtures/foundry.schema.json");
    assert_contains(scratch_read("building-1.json"),
                    "\"size\": 20, \"distance\": 1.5, \"units\": \"m\"");
}

Test(foundry, the_journal_has_the_whole_key_as_text) {
    run_ok(
        "rollmap five-room --seed 1 -o m.json\n"
        "rollmap edit m.json 'name 2: Den' 'secret 2: <b>A & B</b> [[/r 1d6]] @Macro[x].' --cell 20 --format foundry -o s.json");
    json_auto_t *journal = json_loads(scratch_read("s-journal.json"), 0, NULL);
    cr_assert_geq(json_array_size(json_object_get(journal, "pages")), 5);
    assert_contains(scratch_read("s-journal.json"), "\"name\": \"2. Den\"");
    assert_contains(scratch_read("s-journal.json"),
                    "<em>&lt;b&gt;A &amp; B&lt;/b&gt; <wbr>[<wbr>[/r 1d6]] @Macro<wbr>[x].</em>");
    cr_assert_null(strstr(scratch_read("s.json"), "Den"));
    assert_contains(scratch_read("s.json"),
                    "\"text\": \"2\", \"fontSize\": 15, \"strokeWidth\": 0, \"hidden\": true");
    assert_contains(run("rollmap render s.json -o a.png").err, "a document for Foundry");
}

// One level as a scene, for Foundry's "Import Data". It names its picture and does not hold it.
// Only the GM sees a scene's walls, so they may know the secrets that the picture hides.
#include "format/map_json.h"
#include "format/tabletop/foundry.h"
#include "format/tabletop/scene_lights.h"
#include "format/tabletop/scene_picture.h"
#include "format/tabletop/scene_walls.h"

// Foundry's own numbers.
typedef enum { FOUNDRY_PASSES = 0, FOUNDRY_BLOCKS = 20 } FoundryRestriction;
typedef enum { FOUNDRY_NO_DOOR, FOUNDRY_DOOR, FOUNDRY_SECRET_DOOR } FoundryDoor;
enum { FOUNDRY_SHUT = 0, FOUNDRY_LOCKED = 2, FOUNDRY_SQUARE_GRID = 1 };

static const double LAMP_ALPHA = 0.3; // at Foundry's usual 0.5, colour drowns the map
static const double GRID_ALPHA = 0.2;

typedef struct {
    FoundryDoor door;
    FoundryRestriction feet, sight;
} FoundryWall;

static const FoundryWall PLAIN_WALL = {FOUNDRY_NO_DOOR, FOUNDRY_BLOCKS, FOUNDRY_BLOCKS};
// Players see a handle on each door, so a false one must be a door too: one that stays locked.
static const FoundryWall PORTAL_WALLS[] = {
    [PORTAL_DOOR] = {FOUNDRY_DOOR, FOUNDRY_BLOCKS, FOUNDRY_BLOCKS},
    [PORTAL_CURTAIN] = {FOUNDRY_DOOR, FOUNDRY_PASSES, FOUNDRY_BLOCKS},
    [PORTAL_PORTCULLIS] = {FOUNDRY_DOOR, FOUNDRY_BLOCKS, FOUNDRY_PASSES},
    [PORTAL_WINDOW] = {FOUNDRY_NO_DOOR, FOUNDRY_BLOCKS, FOUNDRY_PASSES},
    [PORTAL_SECRET_DOOR] = {FOUNDRY_SECRET_DOOR, FOUNDRY_BLOCKS, FOUNDRY_BLOCKS},
    [PORTAL_FALSE_DOOR] = {FOUNDRY_DOOR, FOUNDRY_BLOCKS, FOUNDRY_BLOCKS},
};

static const PlacedPlan *placed_plan(const Output *output) {
    return &AT(output->sheet->plans, PlacedPlan, 0);
}

static Point pixel_of(const Output *output, Vec at) {
    Vec offset = placed_plan(output)->offset;
    return (Point){(int)lround((at.x + offset.x) * output->cell_pixels),
                   (int)lround((at.y + offset.y) * output->cell_pixels)};
}

static void add_wall(json_t *walls, const Output *output, Stroke span, FoundryWall wall,
                     bool is_locked) {
    Point from = pixel_of(output, span.from);
    Point to = pixel_of(output, span.to);
    if (point_equal(from, to))
        return;
    bool is_solid = wall.feet == FOUNDRY_BLOCKS && wall.sight == FOUNDRY_BLOCKS;
    json_array_append_new(
        walls,
        json_pack("{s[iiii]sisisisisisi}", "c", from.x, from.y, to.x, to.y, "move", wall.feet,
                  "sight", wall.sight, "light", wall.sight, "sound",
                  is_solid ? FOUNDRY_BLOCKS : FOUNDRY_PASSES, "door", wall.door, "ds",
                  is_locked && wall.door != FOUNDRY_NO_DOOR ? FOUNDRY_LOCKED : FOUNDRY_SHUT));
}

static json_t *walls_json(const Output *output) {
    const PlacedPlan *placed = placed_plan(output);
    PlanOptions options = plan_options_of(output->options);
    options.no_labels = true;
    Plan *known = output->gm_map ? plan_new(output->gm_map, placed->plan->level, &options) : NULL;
    g_auto(SceneWalls) walls =
        scene_walls_new(placed->plan, known ? known : placed->plan, placed->frame);
    g_clear_pointer(&known, plan_free);
    json_t *list = json_array();
    for (int i = 0; i < length_of(walls.lines); i++) {
        const GArray *points = AT(walls.lines, WallLine, i).points;
        FoundryWall wall = span_has(walls.low_lines, i) ? PORTAL_WALLS[PORTAL_WINDOW] : PLAIN_WALL;
        for (int j = 1; j < length_of(points); j++)
            add_wall(list, output, (Stroke){AT(points, Vec, j - 1), AT(points, Vec, j)}, wall,
                     false);
    }
    FOR_EACH (const Portal, portal, walls.portals)
        add_wall(list, output, portal->span, PORTAL_WALLS[portal->kind],
                 portal->is_locked || portal->kind == PORTAL_FALSE_DOOR);
    return list;
}

static json_t *hundredths_json(double number) {
    return number_json(round(100 * number) / 100);
}

// Radii are in the grid's units. Bright light would bleach a pool of light that is painted already.
static json_t *lights_json(const Output *output, const SceneLights *lights) {
    json_t *list = json_array();
    FOR_EACH (const Lamp, lamp, lights->lamps) {
        double radius = lamp->reach * output->map->graph->cell_size;
        json_t *config = json_pack("{sosossso}", "dim", hundredths_json(radius), "bright",
                                   hundredths_json(lights->is_baked ? 0 : radius / 2), "color",
                                   colour_code(lamp->colour).text, "alpha",
                                   hundredths_json(LAMP_ALPHA * lights->strength));
        if (lamp->is_flame)
            json_object_set_new(config, "animation",
                                json_pack("{sssisi}", "type", "torch", "speed", 2, "intensity", 2));
        Point at = pixel_of(output, lamp->at);
        json_array_append_new(
            list, json_pack("{sisisbso}", "x", at.x, "y", at.y, "walls", true, "config", config));
    }
    return list;
}

// Without global light, a token that carries no torch would see nothing at all.
static json_t *environment_json(const SceneLights *lights) {
    return json_pack("{sos{sbsb}}", "darknessLevel", hundredths_json(lights->darkness),
                     "globalLight", "enabled", true, "bright", lights->is_day);
}

// The table's picture has no numbers, so the GM gets them as hidden text, to find rooms in the key.
static json_t *numbers_json(const Output *output) {
    enum { SMALLEST_FONT = 8, LARGEST_FONT = 256, BOX_CELLS = 3 };
    json_t *list = json_array();
    if (!output->gm_map || output->options->no_numbers)
        return list;
    int cell_pixels = (int)output->cell_pixels;
    FOR_EACH (const Space, space, output->gm_map->graph->spaces) {
        if (space->floor.level != placed_plan(output)->plan->level || !space->identity.number)
            continue;
        g_autoptr(Grid) cells = space_grid(space, 0);
        Point middle = {0};
        grid_find_central(cells, 0, &middle);
        Point corner = pixel_of(output, (Vec){middle.x + 0.5 - BOX_CELLS / 2.0, middle.y});
        json_array_append_new(
            list, json_pack("{sisis{sssisi}sosisisb}", "x", corner.x, "y", corner.y, "shape",
                            "type", "r", "width", BOX_CELLS * cell_pixels, "height", cell_pixels,
                            "text", json_sprintf("%d", space->identity.number), "fontSize",
                            CLAMP(3 * cell_pixels / 4, SMALLEST_FONT, LARGEST_FONT), "strokeWidth",
                            0, "hidden", true));
    }
    return list;
}

static json_t *grid_json(const Output *output) {
    const Graph *graph = output->map->graph;
    return json_pack("{sisisossso}", "type", FOUNDRY_SQUARE_GRID, "size", (int)output->cell_pixels,
                     "distance", number_json(graph->cell_size), "units", graph->cell_unit, "alpha",
                     number_json(placed_plan(output)->plan->has_grid ? 0 : GRID_ALPHA));
}

static json_t *named_scene(const Output *output) {
    const Graph *graph = output->map->graph;
    g_autofree char *level = level_name(graph, output->options, placed_plan(output)->plan->level);
    g_autofree char *name = graph_deepest_level(graph) > 1
                                ? g_strconcat(output->sheet->title, ": ", level, NULL)
                                : g_strdup(output->sheet->title);
    return foundry_document(name, level);
}

static bool check_picture_path(const Output *output, GError **error) {
    if (!output->image_url)
        warn(
            output->warnings,
            "this scene names no picture; write one with --format %s, and give its path as --image-url",
            scene_picture_format(output->sheet->style, output->sheet->is_transparent)->name);
    return !output->image_url ||
           g_regex_match_simple("\\.(png|jpe?g|webp|avif)(\\?.*)?$", output->image_url,
                                G_REGEX_CASELESS, 0) ||
           fail(
               error, ERROR_USAGE,
               "Foundry takes '%s' for no picture; --image-url must end in .png, .jpg or .webp, or beside -o FILE in /",
               output->image_url);
}

bool write_foundry_scene(const Output *output, GError **error) {
    const Sheet *sheet = output->sheet;
    if (!check_picture_path(output, error))
        return false;
    warn_of_scene_size(output);
    g_auto(SceneLights) lights =
        scene_lights_new(output->map, placed_plan(output)->plan, sheet->style);
    json_auto_t *scene = named_scene(output);
    json_object_set_new(scene, "width", json_integer(pixels_of(sheet->width, output->cell_pixels)));
    json_object_set_new(scene, "height",
                        json_integer(pixels_of(sheet->height, output->cell_pixels)));
    // Padding would shift every position.
    json_object_set_new(scene, "padding", json_integer(0));
    json_object_set_new(scene, "background", json_pack("{ss?}", "src", output->image_url));
    json_object_set_new(scene, "grid", grid_json(output));
    json_object_set_new(scene, "tokenVision", json_true());
    json_object_set_new(scene, "fog", json_pack("{sb}", "exploration", true));
    json_object_set_new(scene, "environment", environment_json(&lights));
    json_object_set_new(scene, "walls", walls_json(output));
    json_object_set_new(scene, "lights", lights_json(output, &lights));
    json_object_set_new(scene, "drawings", numbers_json(output));
    return sink_write_json(output->sink, scene, error);
}

// Universal VTT: one level's picture, with its walls, doors and lights. It has no word for a secret
// or a lock, so it knows only what the picture shows.
#include "format/map_json.h"
#include "format/tabletop/scene_lights.h"
#include "format/tabletop/scene_picture.h"
#include "format/tabletop/scene_walls.h"

enum { MOST_IMAGE_MEBIBYTES = 24 }; // in Owlbear Rodeo's importer

static json_t *rounded_json(double number) {
    return number_json(round(1000 * number) / 1000);
}

static json_t *point_json(Vec point, Vec offset) {
    return json_pack("{soso}", "x", rounded_json(point.x + offset.x), "y",
                     rounded_json(point.y + offset.y));
}

static json_t *lines_json(const SceneWalls *walls, Vec offset) {
    json_t *lines = json_array();
    FOR_EACH (const WallLine, line, walls->lines) {
        json_t *points = json_array();
        FOR_EACH (const Vec, point, line->points)
            json_array_append_new(points, point_json(*point, offset));
        json_array_append_new(lines, points);
    }
    return lines;
}

// Most importers take a portal that is not closed for a window.
static json_t *portals_json(const SceneWalls *walls, Vec offset) {
    json_t *portals = json_array();
    FOR_EACH (const Portal, portal, walls->portals) {
        Stroke span = portal->span;
        double angle = atan2(span.to.y - span.from.y, span.to.x - span.from.x);
        json_array_append_new(
            portals, json_pack("{sos[oo]sosbsb}", "position",
                               point_json(vec_between(span.from, span.to, 0.5), offset), "bounds",
                               point_json(span.from, offset), point_json(span.to, offset),
                               "rotation", number_json(round(1e6 * fmod(angle + G_PI, G_PI)) / 1e6),
                               "closed", portal->kind != PORTAL_WINDOW, "freestanding", false));
    }
    return portals;
}

// As AARRGGBB.
static json_t *colour_json(Colour colour) {
    return json_sprintf("ff%s", colour_code(colour).text + 1);
}

static json_t *lights_json(const SceneLights *lights, Vec offset) {
    json_t *list = json_array();
    FOR_EACH (const Lamp, lamp, lights->lamps)
        json_array_append_new(
            list, json_pack("{sososososb}", "position", point_json(lamp->at, offset), "range",
                            rounded_json(lamp->reach), "intensity", rounded_json(lights->strength),
                            "color", colour_json(lamp->colour), "shadows", true));
    return list;
}

static json_t *environment_json(const SceneLights *lights) {
    Colour ambient = colour_mix((Colour){255, 255, 255}, (Colour){0, 0, 0}, lights->darkness);
    return json_pack("{sbso}", "baked_lighting", lights->is_baked, "ambient_light",
                     colour_json(ambient));
}

static int collect(void *closure, const void *data, size_t size) {
    g_string_append_len(closure, data, (gssize)size);
    return 0;
}

// The format holds a PNG or a WebP, and paint is too large as PNG. Returns NULL on failure.
static char *image_in_base64(const Output *output, GError **error) {
    g_autoptr(GString) image = g_string_new(NULL);
    Output picture = *output;
    picture.sink = (Sink){.write = collect, .closure = image};
    if (!(output->sheet->style->effects[EFFECT_PAINTED] ? write_webp : write_png)(&picture, error))
        return NULL;
    warn_of_scene_size(output);
    if (image->len > MOST_IMAGE_MEBIBYTES << 20)
        warn(
            output->warnings,
            "the picture in this file passes the %d MB that Owlbear Rodeo's importer takes as it is; use a smaller --cell",
            MOST_IMAGE_MEBIBYTES);
    return g_base64_encode((const guchar *)image->str, image->len);
}

bool write_uvtt(const Output *output, GError **error) {
    const Sheet *sheet = output->sheet;
    const PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, 0);
    g_autofree char *image = image_in_base64(output, error);
    if (!image)
        return false;
    if (output->cell_pixels != USUAL_SQUARE_PIXELS)
        warn(
            output->warnings,
            "a square has %.0f pixels, and Foundry 14's importer takes it for %d; give it that number as its custom grid",
            output->cell_pixels, USUAL_SQUARE_PIXELS);
    g_auto(SceneWalls) walls = scene_walls_new(placed->plan, NULL, placed->frame);
    g_auto(SceneLights) lights = scene_lights_new(output->map, placed->plan, sheet->style);
    json_auto_t *root = json_pack("{sf}", "format", 0.3);
    json_object_set_new(root, "resolution",
                        json_pack("{s{sisi}s{sisi}si}", "map_origin", "x", 0, "y", 0, "map_size",
                                  "x", (int)sheet->width, "y", (int)sheet->height,
                                  "pixels_per_grid", (int)output->cell_pixels));
    json_object_set_new(root, "line_of_sight", lines_json(&walls, placed->offset));
    json_object_set_new(root, "objects_line_of_sight", json_array());
    json_object_set_new(root, "portals", portals_json(&walls, placed->offset));
    json_object_set_new(root, "environment", environment_json(&lights));
    json_object_set_new(root, "lights", lights_json(&lights, placed->offset));
    json_object_set_new(root, "image", json_string(image));
    return sink_write_json(output->sink, root, error);
}

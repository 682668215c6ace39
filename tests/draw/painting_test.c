// Holds a painting's pixels to its promises: no seam, no repeat, and no secret.
#include "api/write.h"
#include "draw/canvas/lamplight.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/stretches.h"
#include "draw/symbols/object.h"
#include "support/scenes.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static const char *const PLACES[] = {"loops theme=tomb",
                                     "loops theme=sewer",
                                     "cluster theme=lair",
                                     "loops theme=mine",
                                     "loops theme=station",
                                     "ruin",
                                     "building theme=tavern only-level=1",
                                     "building theme=tavern only-level=2",
                                     "cluster theme=wilderness"};

// `pixels` counts from the sheet's corner.
static cairo_surface_t *paint_part(const Sheet *sheet, Rect pixels, int cell_pixels) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.w, pixels.h);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, -pixels.x, -pixels.y);
    cairo_scale(cr, cell_pixels, cell_pixels);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        sheet_paint(sheet, cr, layer);
    cr_assert_eq(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

// The mean of red, green and blue over some pixels.
static double brightness(cairo_surface_t *image, Rect pixels) {
    double sum = 0;
    FOR_CELLS (pixel, pixels) {
        uint32_t packed = 0;
        memcpy(&packed,
               cairo_image_surface_get_data(image) +
                   (ptrdiff_t)pixel.y * cairo_image_surface_get_stride(image) +
                   (ptrdiff_t)4 * pixel.x,
               sizeof packed);
        sum += (packed >> 16 & 255) + (packed >> 8 & 255) + (packed & 255);
    }
    return sum / (3.0 * pixels.w * pixels.h);
}

typedef struct {
    double worst, mean;
} Gap;

// Between blocks of `block` pixels of the first picture, and blocks `zoom` times as large of the
// second, which start at `corner`.
static Gap gap_between(cairo_surface_t *one, cairo_surface_t *other, Point corner, int zoom,
                       int block) {
    Rect blocks = {0, 0, cairo_image_surface_get_width(one) / block,
                   cairo_image_surface_get_height(one) / block};
    Gap gap = {0};
    FOR_CELLS (at, blocks) {
        double own = fabs(
            brightness(one, (Rect){block * at.x, block * at.y, block, block}) -
            brightness(other, (Rect){corner.x + zoom * block * at.x, corner.y + zoom * block * at.y,
                                     zoom * block, zoom * block}));
        gap = (Gap){fmax(gap.worst, own), gap.mean + own / (blocks.w * blocks.h)};
    }
    return gap;
}

static Rect middle_of_sheet(const Sheet *sheet, int cells, int cell_pixels) {
    return (Rect){((int)sheet->width - cells) / 2 * cell_pixels,
                  ((int)sheet->height - cells) / 2 * cell_pixels, cells * cell_pixels,
                  cells * cell_pixels};
}

// The sewer has a channel near a shallow flood, whose depth it must not take.
Test(painting, a_part_painted_alone_matches_the_whole) {
    enum { CELL = 12, PART = 97 };
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        g_autoptr(rollmap) rm = workspace("%s style=painted", PLACES[i]);
        g_autoptr(Map) map = roll_map(rm, 37 + i);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        Rect all = {0, 0, (int)sheet->width * CELL, (int)sheet->height * CELL};
        g_autoptr(cairo_surface_t) whole = paint_part(sheet, all, CELL);
        FOR_CELLS (place, ((Rect){0, 0, (all.w - 5) / PART, (all.h - 5) / PART})) {
            Point corner = {PART * place.x + 5, PART * place.y + 3};
            g_autoptr(cairo_surface_t) part =
                paint_part(sheet, (Rect){all.x + corner.x, all.y + corner.y, PART, PART}, CELL);
            Gap gap = gap_between(part, whole, corner, 1, 2);
            cr_expect_leq(gap.worst, 6, "%s, part %d,%d: %g", PLACES[i], place.x, place.y,
                          gap.worst);
        }
    }
}

Test(painting, it_is_the_same_picture_at_any_size) {
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        g_autoptr(rollmap) rm = workspace("%s style=painted", PLACES[i]);
        g_autoptr(Map) map = roll_map(rm, 21 + i);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        g_autoptr(cairo_surface_t) small = paint_part(sheet, middle_of_sheet(sheet, 8, 30), 30);
        g_autoptr(cairo_surface_t) large =
            paint_part(sheet, rect_grow(middle_of_sheet(sheet, 8, 90), 30), 90);
        double same = gap_between(small, large, (Point){30, 30}, 3, 3).mean;
        double shifted = gap_between(small, large, (Point){45, 45}, 3, 3).mean;
        cr_expect(same < 3 && same < shifted / 4, "%s: %g, and %g when shifted", PLACES[i], same,
                  shifted);
    }
}

// One of its two copies does repeat, which gives a little over a half.
Test(painting, no_texture_repeats_within_two_hundred_cells) {
    enum { CELL = 16, LENGTH = 400 * CELL, ROWS = 8, WINDOW = LENGTH / 2 };
    g_autofree float *values = g_new(float, (size_t)LENGTH *ROWS);
    for (Texture texture = 0; texture < TEXTURE_COUNT; texture++) {
        texture_fill(texture, (TilePixels){{-3, 5}, CELL, LENGTH, ROWS}, values);
        double best = 0;
        double own = 0;
        for (int shift = 0; shift < WINDOW; shift += shift ? 1 : 3 * CELL) {
            double sum = 0;
            for (int x = 0; x < WINDOW; x++)
                sum += values[x] * values[x + shift];
            own = shift ? own : sum;
            best = shift ? fmax(best, sum / own) : 0;
        }
        cr_expect(own > 0 && best < 0.85, "texture %d: %g", texture, best);
    }
}

static Map *read_hall(rollmap *rm, bool has_secret_way) {
    g_autofree char *text = g_strdup_printf(
        "{\"format\": \"rollmap\", \"version\": 1, \"levels\": [{\"level\": 1, \"surround\": \"rock\"}], \"spaces\": ["
        "{\"id\": \"hall\", \"kind\": \"room\", \"number\": 1, \"level\": 1, \"cells\": [[0, 0, 5, 5]]}%s],"
        "\"links\": [{\"id\": \"in\", \"from\": \"outside\", \"to\": \"hall\", \"kind\": \"door\"}%s],"
        "\"openings\": [{\"kind\": \"door\", \"level\": 1, \"x\": 0, \"y\": 2, \"side\": \"west\", \"link\": \"in\"}%s],"
        "\"features\": [], \"dressing\": [%s]}",
        has_secret_way
            ? ", {\"id\": \"behind\", \"kind\": \"passage\", \"level\": 1, \"cells\": [[5, 2, 4, 1]]}"
            : "",
        has_secret_way
            ? ", {\"id\": \"way\", \"from\": \"hall\", \"to\": \"behind\", \"kind\": \"door\", \"secret\": true}"
            : "",
        has_secret_way
            ? ", {\"kind\": \"door\", \"level\": 1, \"x\": 4, \"y\": 2, \"side\": \"east\", \"link\": \"way\"}"
            : "",
        has_secret_way ? "{\"kind\": \"great-brazier\", \"level\": 1, \"x\": 6.2, \"y\": 2.5}"
                       : "");
    return read_map(rm, text);
}

// Up to the wall's line, which is as far as a tabletop lets players see.
Test(painting, a_room_looks_the_same_with_a_lit_secret_passage_behind_its_wall) {
    enum { CELL = 50 };
    g_autoptr(rollmap) rm = workspace("render style=painted");
    cairo_surface_t *pictures[2];
    cairo_surface_t *beyond[2];
    for (int has_secret = 0; has_secret < 2; has_secret++) {
        g_autoptr(Map) map = read_hall(rm, has_secret);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        Vec offset = scene_offset(rm, map);
        pictures[has_secret] = paint_part(
            sheet, (Rect){(int)offset.x * CELL, (int)offset.y * CELL, 5 * CELL, 5 * CELL}, CELL);
        beyond[has_secret] = paint_part(
            sheet, (Rect){((int)offset.x + 6) * CELL, ((int)offset.y + 2) * CELL, CELL, CELL},
            CELL);
    }
    cr_expect_leq(gap_between(pictures[0], pictures[1], (Point){0}, 1, 1).worst, 3);
    cr_expect_gt(gap_between(beyond[0], beyond[1], (Point){0}, 1, 1).mean, 30);
    for (int i = 0; i < 2; i++) {
        cairo_surface_destroy(pictures[i]);
        cairo_surface_destroy(beyond[i]);
    }
}

Test(painting, the_players_picture_is_the_same_with_and_without_a_secret) {
    g_autoptr(rollmap) rm = workspace("render style=painted view=player cell=20 no-command");
    g_autoptr(Map) plain = read_hall(rm, false);
    g_autoptr(Map) secret = read_hall(rm, true);
    g_autoptr(GString) one = write_map(rm, plain, "png");
    g_autoptr(GString) other = write_map(rm, secret, "png");
    cr_assert(g_string_equal(one, other));
}

static const Object *object_named(const Sheet *sheet, const char *name) {
    FOR_EACH (const Object, object, AT(sheet->plans, PlacedPlan, 0).plan->objects)
        if (g_str_equal(object->prop->name, name))
            return object;
    return NULL;
}

Test(painting, a_banner_hangs_clear_of_an_urn_and_a_drain_lies_square) {
    g_autoptr(rollmap) rm = workspace("render style=painted");
    g_autoptr(Map) map = read_map(
        rm,
        "{\"format\": \"rollmap\", \"version\": 1, \"levels\": [{\"level\": 1, \"surround\": \"rock\"}], \"spaces\": ["
        "{\"id\": \"hall\", \"kind\": \"room\", \"number\": 1, \"level\": 1, \"cells\": [[0, 0, 5, 5]]}],"
        "\"links\": [{\"id\": \"in\", \"from\": \"outside\", \"to\": \"hall\", \"kind\": \"door\"}],"
        "\"openings\": [{\"kind\": \"door\", \"level\": 1, \"x\": 0, \"y\": 2, \"side\": \"west\", \"link\": \"in\"}],"
        "\"features\": [], \"dressing\": [{\"kind\": \"urn\", \"level\": 1, \"x\": 2.5, \"y\": 0.4},"
        "{\"kind\": \"banner\", \"level\": 1, \"x\": 2.5, \"y\": 0.25},"
        "{\"kind\": \"floor-drain\", \"level\": 1, \"x\": 2.5, \"y\": 3, \"angle\": 40}]}");
    g_autoptr(Sheet) sheet = scene_sheet(rm, map);
    cr_expect_not(box_overlaps(object_box(object_named(sheet, "banner")),
                               object_box(object_named(sheet, "urn"))));
    cr_expect_eq(object_named(sheet, "floor-drain")->angle, 0);
}

static bool is_secret_door(const Map *map, const Opening *opening) {
    return opening->level == 1 && opening->link != NONE &&
           link_at(map->graph, opening->link)->way.secret;
}

// The most light that a strong lamp in one cell throws on the floor of the next. A cave's wall may
// bulge into that, so only its far half counts.
static double light_from(const Sheet *sheet, Point lamp, Point seen) {
    enum { HALF = SAMPLES_PER_CELL / 2 };
    const Painting *painting = AT(sheet->plans, PlacedPlan, 0).painting;
    g_array_set_size(painting->lamps, 0);
    g_array_append_vals(
        painting->lamps,
        &(Shine){
            .lamp = {.at = {lamp.x + 0.5, lamp.y + 0.5}, .colour = {255, 255, 255}, .reach = 6},
            .strength = 1},
        1);
    g_autoptr(Canvas) canvas = canvas_new(painting, (Size){SAMPLES_PER_CELL, SAMPLES_PER_CELL});
    canvas_start(
        canvas,
        (TilePixels){{seen.x, seen.y}, SAMPLES_PER_CELL, SAMPLES_PER_CELL, SAMPLES_PER_CELL});
    g_auto(LightField) light = light_field_new(canvas->box);
    g_auto(LightField) spill = light_field_new(canvas->box);
    shine_lamps(canvas, &light, &spill);
    Rect samples = {SAMPLES_PER_CELL * seen.x, SAMPLES_PER_CELL * seen.y, SAMPLES_PER_CELL,
                    SAMPLES_PER_CELL};
    samples = rect_intersection(
        samples, rect_shift(samples, (Point){HALF * (seen.x - lamp.x), HALF * (seen.y - lamp.y)}));
    double most = 0;
    FOR_CELLS (sample, samples)
        most = fmax(most, *soft_field_at(&light.channels[0], sample));
    return most;
}

static bool is_within_a_stretch(const Painting *painting, Vec at) {
    FOR_EACH (const WallStretch, stretch, painting->walls)
        for (int i = 1; i < length_of(stretch->points); i++)
            if (stroke_distance(
                    (Stroke){AT(stretch->points, Vec, i - 1), AT(stretch->points, Vec, i)}, at) <
                0.45)
                return true;
    return false;
}

Test(painting, no_light_passes_a_secret_door_and_a_wall_stands_across_it) {
    static const char *const COMMANDS[] = {"loops", "loops theme=station", "loops theme=mine",
                                           "tunnels", "cluster"};
    int secrets = 0;
    int open_ways = 0;
    for (int i = 0; i < 6 * COUNT_OF(COMMANDS); i++) {
        g_autoptr(rollmap) rm =
            workspace("%s style=painted light=lamps", COMMANDS[i % COUNT_OF(COMMANDS)]);
        g_autoptr(Map) map = roll_map(rm, 1 + i);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        bool has_control = false;
        FOR_EACH (const Opening, opening, map->openings) {
            Point here = opening->cell;
            Point there = point_step(here, opening->side);
            if (!has_control && opening->level == 1 && is_open_way(map, opening) &&
                link_is_inner(link_at(map->graph, opening->link)))
                open_ways += has_control = light_from(sheet, here, there) > 0.3;
            if (!is_secret_door(map, opening) || !link_is_inner(link_at(map->graph, opening->link)))
                continue;
            secrets++;
            cr_expect(is_within_a_stretch(AT(sheet->plans, PlacedPlan, 0).painting,
                                          middle_of_opening(opening)),
                      "map %d at %d,%d", i, here.x, here.y);
            cr_expect_eq(light_from(sheet, here, there), 0, "map %d from %d,%d", i, here.x, here.y);
            cr_expect_eq(light_from(sheet, there, here), 0, "map %d to %d,%d", i, here.x, here.y);
        }
    }
    cr_assert_geq(secrets, 20);
    cr_assert_geq(open_ways, 15);
}

// Every edge that a line style draws as a wall has a painted one on it or close by, where passages
// cross too.
Test(painting, no_wall_of_the_plan_is_left_out) {
    static const char GRAPH[] =
        "links: [outside - a, a - b, a - c, a - d, a - e, b - c, b - d, b - e, c - d, c - e, d - e]";
    static const char *const COMMANDS[] = {"render", "loops",   "tunnels",
                                           "ruin",   "cluster", "building only-level=2"};
    int crossings = 0;
    for (int i = 0; i < 6 * COUNT_OF(COMMANDS); i++) {
        g_autoptr(rollmap) rm =
            workspace("%s style=painted seed=%d", COMMANDS[i % COUNT_OF(COMMANDS)], i);
        g_autoptr(Map) map = i % COUNT_OF(COMMANDS) ? roll_map(rm, i) : read_map(rm, GRAPH);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        const PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, 0);
        crossings += count_crossings(map);
        FOR_EACH (const Ring, ring, placed->plan->rings) {
            for (int j = 0; j < length_of(ring->corners); j++) {
                Vec middle = vec_between(ring_edge(ring, j).from, ring_edge(ring, j).to, 0.5);
                bool is_by_course = false;
                FOR_SIDES (side)
                    is_by_course |= ring_grid_at(placed->painting->courses,
                                                 vec_move(middle, side, 0.3)) != NONE;
                if (AT(ring->corners, Corner, j).edge == EDGE_WALL && !is_by_course)
                    cr_expect(is_within_a_stretch(placed->painting, middle), "map %d at %g,%g", i,
                              middle.x, middle.y);
            }
        }
    }
    cr_assert_gt(crossings, 0);
}

static double brightness_near(const Sheet *sheet, Vec at) {
    enum { CELL = 20 };
    Vec offset = AT(sheet->plans, PlacedPlan, 0).offset;
    g_autoptr(cairo_surface_t) part = paint_part(
        sheet,
        (Rect){(int)((at.x + offset.x) * CELL) - 3, (int)((at.y + offset.y) * CELL) - 3, 6, 6},
        CELL);
    return brightness(part, (Rect){0, 0, 6, 6});
}

Test(painting, every_lamp_brightens_its_place_unless_the_light_is_left_to_a_tabletop) {
    g_autoptr(rollmap) rm = workspace("loops theme=tomb style=painted");
    g_autoptr(Map) map = roll_map(rm, 2);
    g_autoptr(Sheet) sheet = scene_sheet(rm, map);
    const PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, 0);
    g_autoptr(GArray) lamps = lamps_of_plan(placed->plan);
    g_autoptr(GArray) lit = ARRAY_OF(double);
    cr_assert_gt(lamps->len, 12);
    FOR_EACH (const Lamp, lamp, lamps)
        g_array_append_vals(lit, (double[]){brightness_near(sheet, lamp->at)}, 1);
    g_array_set_size(placed->painting->lamps, 0);
    for (int i = 0; i < length_of(lamps); i++)
        cr_expect_gt(AT(lit, double, i), 1.1 * brightness_near(sheet, AT(lamps, Lamp, i).at),
                     "lamp %d", i);

    cr_assert_eq(rollmap_set(rm, "light", "none"), ROLLMAP_OK);
    g_autoptr(Sheet) unlit = scene_sheet(rm, map);
    g_autoptr(GArray) left = lamps_of_plan(AT(unlit->plans, PlacedPlan, 0).plan);
    cr_expect_eq(AT(unlit->plans, PlacedPlan, 0).painting->lamps->len, 0);
    cr_expect_eq(left->len, lamps->len);
}

Test(painting, a_house_stands_in_daylight_unless_lamps_are_asked_for) {
    static const char *const LIGHTS[] = {"", "light=day", "light=lamps"};
    double ground[G_N_ELEMENTS(LIGHTS)];
    for (int i = 0; i < COUNT_OF(LIGHTS); i++) {
        g_autoptr(rollmap) rm =
            workspace("building theme=cottage storeys=1 only-level=1 style=painted %s", LIGHTS[i]);
        g_autoptr(Map) map = roll_map(rm, 1);
        g_autoptr(Sheet) sheet = scene_sheet(rm, map);
        g_autoptr(cairo_surface_t) corner = paint_part(sheet, (Rect){0, 0, 20, 20}, 20);
        ground[i] = brightness(corner, (Rect){0, 0, 20, 20});
    }
    cr_expect_eq(ground[0], ground[1]);
    cr_expect_lt(ground[2], 0.6 * ground[1]);
}

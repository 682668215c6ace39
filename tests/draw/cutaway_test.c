// One level as a cut-away, checked by following lines of sight through what stands on it.
#include "draw/outline/polygon.h"
#include "draw/symbols/object.h"
#include "sheet/level_stack.h"
#include "sheet/printing.h"
#include "support/maps.h"

static const char *const LINES[] = {
    "loops levels=3 rooms=15", "loops theme=mine", "tunnels theme=sewer", "ruin", "building",
    "building theme=castle",   "cluster",          "five-room theme=tomb"};
enum { SEEDS = 5 };

typedef void LevelCheck(const Map *turned, const Cutaway *cutaway, const char *what);

static void check_levels(LevelCheck *check) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s style=ink", LINES[i]);
        SheetOptions options = options_of(rm);
        for (int seed = 1; seed <= SEEDS; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            options.viewpoint =
                seed == SEEDS ? choose_viewpoint(map) : (Viewpoint)(seed % VIEWPOINT_COUNT);
            g_autoptr(Map) turned = map_seen_from(map, options.viewpoint);
            g_autoptr(GPtrArray) cutaways = cutaways_shown(map, &options);
            g_autofree char *what = g_strdup_printf("%s, seed %d", LINES[i], seed);
            for (guint level = 0; level < cutaways->len; level++)
                check(turned, cutaways->pdata[level], what);
        }
    }
}

// The heights between which the line of sight up from a place on the floor is within a bulk, as x
// and y. It misses if x is the greater.
static Vec cross_bulk(const Bulk *bulk, Vec floor, double inset) {
    double run = STEP_UP / (2 * STEP_DOWN);
    Vec heights = {bulk->base + inset, bulk->count < 3 ? -1 : bulk->top - inset};
    for (int i = 0; i < bulk->count && heights.x <= heights.y; i++) {
        Stroke edge = {bulk->corners[i], bulk->corners[(i + 1) % bulk->count]};
        double start = stroke_side(edge, floor) - inset * vec_distance(edge.from, edge.to);
        double slope =
            stroke_side(edge, (Vec){floor.x + run, floor.y + run}) - stroke_side(edge, floor);
        if (slope > 1e-9)
            heights.x = fmax(heights.x, -start / slope);
        else if (slope < -1e-9)
            heights.y = fmin(heights.y, -start / slope);
        else if (start < 0)
            heights.y = -1;
    }
    return heights;
}

// A room's own furniture stands on its floor in a plan too, so only other things hide it.
static bool is_hidden(const Cutaway *cutaway, Vec floor, int space) {
    FOR_EACH (const DrawnBody, body, cutaway->bodies) {
        if ((body->cover != COVER_WALL && body->space == space) ||
            vec_distance(body->bulk.corners[0], floor) > 9)
            continue;
        Vec heights = cross_bulk(&body->bulk, floor, 0);
        heights.y = fmin(heights.y, body->opaque_top);
        if (heights.x <= heights.y)
            return true;
    }
    return false;
}

static double share_in_sight(const Space *room, int index, const Cutaway *cutaway) {
    int seen = 0;
    FOR_EACH (const Rect, cells, room->floor.cells)
        FOR_CELLS (part, ((Rect){3 * cells->x, 3 * cells->y, 3 * cells->w, 3 * cells->h}))
            seen += !is_hidden(cutaway, (Vec){(part.x + 0.5) / 3, (part.y + 0.5) / 3}, index);
    return seen / (9.0 * space_cell_count(room));
}

static void check_floors(const Map *turned, const Cutaway *cutaway, const char *what) {
    for (int i = 0; i < space_count(turned->graph); i++) {
        const Space *room = space_at(turned->graph, i);
        if (room->floor.level != cutaway->plan->level || !room->identity.number)
            continue;
        double share = share_in_sight(room, i, cutaway);
        // The number alone would cover most of a privy.
        cr_expect_gt(share, space_cell_count(room) > 2 ? 0.5 : 1.0 / 3,
                     "%s: %.2f of room %d (%d cells) is in sight", what, share,
                     room->identity.number, space_cell_count(room));
    }
}

Test(cutaway, most_of_each_rooms_floor_is_in_sight) {
    check_levels(check_floors);
}

static const Label *find_number(const Cutaway *cutaway, int number) {
    FOR_EACH (const Label, label, cutaway->labels)
        if (g_str_equal(pango_layout_get_text(label->text.layout), digits_of(number).text))
            return label;
    return NULL;
}

static void check_numbers(const Map *turned, const Cutaway *cutaway, const char *what) {
    FOR_EACH (const Space, room, turned->graph->spaces) {
        if (room->floor.level != cutaway->plan->level || !room->identity.number)
            continue;
        const Label *label = find_number(cutaway, room->identity.number);
        cr_assert_not_null(label, "%s: room %d has no number", what, room->identity.number);
        Point cell = vec_cell(floor_under(box_centre(label->ink)));
        bool is_in_room = false;
        FOR_EACH (const Rect, cells, room->floor.cells)
            is_in_room |= rect_has(*cells, cell);
        cr_expect(is_in_room, "%s: the number of room %d is not on its floor", what,
                  room->identity.number);
    }
}

Test(cutaway, each_rooms_number_stands_on_its_floor) {
    check_levels(check_numbers);
}

// Things that run through each other, as a chair does its table, have no one right order.
static bool share_ground(const Bulk *one, const Bulk *other) {
    for (int turn = 0; turn < 2; turn++) {
        const Bulk *bulk = turn ? other : one;
        for (int i = 0; i < bulk->count; i++) {
            Stroke edge = {bulk->corners[i], bulk->corners[(i + 1) % bulk->count]};
            bool is_parted = true;
            for (int j = 0; j < (turn ? one : other)->count; j++)
                is_parted &= stroke_side(edge, (turn ? one : other)->corners[j]) < 1e-6;
            if (is_parted)
                return false;
        }
    }
    return true;
}

static int crossings_checked;

static void check_order(const Map *turned, const Cutaway *cutaway, const char *what) {
    (void)turned;
    g_autoptr(GArray) outlines = ARRAY_OF(Box);
    FOR_EACH (const DrawnBody, body, cutaway->bodies) {
        g_autoptr(GArray) outline = bulk_outline(&body->bulk);
        g_array_append_vals(outlines,
                            (Box[]){outline->len
                                        ? box_of_points(&AT(outline, Vec, 0), length_of(outline))
                                        : (Box){0}},
                            1);
    }
    for (int later = 0; later < length_of(outlines); later++) {
        const Bulk *over = &AT(cutaway->bodies, DrawnBody, later).bulk;
        for (int earlier = 0; earlier < later; earlier++) {
            const Bulk *under = &AT(cutaway->bodies, DrawnBody, earlier).bulk;
            if (!box_overlaps(AT(outlines, Box, later), AT(outlines, Box, earlier)))
                continue;
            // A line of sight through the middle of the one that is drawn first.
            Vec middle = box_centre(box_of_points(under->corners, under->count));
            Vec floor = vec_towards(middle, (Vec){-1, -1},
                                    (under->base + under->top) / 2 * STEP_UP / (2 * STEP_DOWN));
            Vec far = cross_bulk(under, floor, 0.03);
            Vec near = cross_bulk(over, floor, 0.03);
            if (far.x > far.y || near.x > near.y || share_ground(under, over))
                continue;
            crossings_checked++;
            cr_expect_geq(near.x, far.y,
                          "%s: what is at %.1f,%.1f is drawn under something farther", what,
                          middle.x, middle.y);
        }
    }
}

Test(cutaway, nearer_things_are_drawn_over_farther_ones) {
    check_levels(check_order);
    cr_assert_gt(crossings_checked, 1000);
}

Test(cutaway, a_long_thing_is_ordered_by_where_it_passes_and_not_by_its_middle) {
    g_autoptr(GArray) bulks = ARRAY_OF(Bulk);
    const Bulk things[] = {bulk_of_box((Box){0.1, 0.6, 0.1, 0.1}, 0.5, 0.6), // a mug on
                           bulk_of_box((Box){0, 0.3, 1, 1}, 0, 0.5),         // a table before
                           bulk_of_box((Box){0, 0, 12, 0.2}, 0, 1.8)};       // a long wall
    g_array_append_vals(bulks, things, COUNT_OF(things));
    g_autoptr(GArray) order = order_by_depth(bulks);
    cr_assert_arr_eq(order->data, ((int[]){2, 1, 0}), 3 * sizeof(int));
}

Test(cutaway, far_walls_stand_and_near_ones_are_cut_from_every_corner) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = read_map(
        rm,
        "{\"format\": \"rollmap\", \"version\": 1, \"spaces\": [{\"id\": \"a\", \"kind\": \"room\", \"level\": 1, \"cells\": [[0, 0, 6, 6]]}], \"links\": []}");
    SheetOptions options = options_of(rm);
    for (options.viewpoint = 0; options.viewpoint < VIEWPOINT_COUNT; options.viewpoint++) {
        g_autoptr(GPtrArray) cutaways = cutaways_shown(map, &options);
        int walls = 0;
        FOR_EACH (const DrawnBody, body, ((const Cutaway *)cutaways->pdata[0])->bodies) {
            Vec middle = box_centre(box_of_points(body->bulk.corners, body->bulk.count));
            walls += body->cover == COVER_WALL;
            if (body->cover == COVER_WALL)
                cr_expect(middle.x < 0 || middle.y < 0 ? body->bulk.top > 1.5
                                                       : body->bulk.top < 0.3);
        }
        cr_assert_geq(walls, 4);
    }
}

Test(cutaway, a_corner_brings_its_two_sides_to_the_front) {
    static const Side FRONTS[VIEWPOINT_COUNT][2] = {[VIEWPOINT_SE] = {SIDE_EAST, SIDE_SOUTH},
                                                    [VIEWPOINT_SW] = {SIDE_SOUTH, SIDE_WEST},
                                                    [VIEWPOINT_NW] = {SIDE_WEST, SIDE_NORTH},
                                                    [VIEWPOINT_NE] = {SIDE_NORTH, SIDE_EAST}};
    g_autoptr(rollmap) rm = workspace("loops");
    g_autoptr(Map) map = roll_map(rm, 1);
    for (Viewpoint viewpoint = 0; viewpoint < VIEWPOINT_COUNT; viewpoint++) {
        g_autoptr(Map) turned = map_seen_from(map, viewpoint);
        for (int i = 0; i < length_of(map->openings); i++) {
            Side side = opening_at(map, i)->side;
            cr_assert_eq(faces_viewer(side_heading(opening_at(turned, i)->side)),
                         side == FRONTS[viewpoint][0] || side == FRONTS[viewpoint][1]);
        }
    }
}

Test(cutaway, the_corner_that_shows_the_risers_is_chosen) {
    g_autoptr(rollmap) rm = workspace("render");
    FOR_SIDES (facing) {
        g_autofree char *text = g_strdup_printf(
            "{\"format\": \"rollmap\", \"version\": 1, \"spaces\": [{\"id\": \"a\", \"kind\": \"room\", \"level\": 1, \"cells\": [[0, 0, 6, 6]]}], "
            "\"links\": [{\"id\": \"in\", \"from\": \"outside\", \"to\": \"a\", \"kind\": \"stairs\"}], "
            "\"features\": [{\"kind\": \"stairs\", \"level\": 1, \"x\": 2, \"y\": 2, \"w\": 2, \"h\": 2, \"facing\": \"%s\", \"link\": \"in\"}]}",
            SIDE_NAMES[facing]);
        g_autoptr(Map) map = read_map(rm, text);
        cr_expect(faces_viewer(side_heading(side_seen_from(choose_viewpoint(map), facing))), "%s",
                  SIDE_NAMES[facing]);
    }
}

// One ladder goes from level 1 to 3 and one from 2 to 3, on either diagonal of the same square.
Test(cutaway, a_corner_is_chosen_from_which_two_dotted_lines_do_not_run_together) {
    g_autoptr(rollmap) rm = workspace("render");
    for (int x = 1; x <= 5; x += 4) {
        g_autofree char *text = g_strdup_printf(
            "{'format': 'rollmap', 'version': 1, 'spaces': ["
            "{'id': 'a', 'kind': 'room', 'level': 1, 'cells': [[0, 0, 7, 7]]}, "
            "{'id': 'b', 'kind': 'room', 'level': 2, 'cells': [[0, 4, 7, 3]]}, "
            "{'id': 'c', 'kind': 'room', 'level': 3, 'cells': [[0, 0, 7, 7]]}], 'links': ["
            "{'id': 'in', 'from': 'outside', 'to': 'a', 'kind': 'ladder'}, "
            "{'id': 'ac', 'from': 'a', 'to': 'c', 'kind': 'ladder'}, "
            "{'id': 'bc', 'from': 'b', 'to': 'c', 'kind': 'ladder'}], 'features': ["
            "{'kind': 'ladder', 'level': 1, 'x': 3, 'y': 0, 'link': 'in'}, "
            "{'kind': 'ladder', 'level': 1, 'x': 3, 'y': 3, 'link': 'ac'}, "
            "{'kind': 'ladder', 'level': 3, 'x': 3, 'y': 3, 'link': 'ac'}, "
            "{'kind': 'ladder', 'level': 2, 'x': %d, 'y': 5, 'link': 'bc'}, "
            "{'kind': 'ladder', 'level': 3, 'x': %d, 'y': 5, 'link': 'bc'}]}",
            x, x);
        g_autoptr(Map) map = read_map(rm, g_strdelimit(text, "'", '"'));
        Viewpoint chosen = choose_viewpoint(map);
        cr_expect_eq(chosen == VIEWPOINT_SE || chosen == VIEWPOINT_NW, x == 1, "x is %d", x);
    }
}

// Returns how many there are.
static int check_beds(const Plan *plan) {
    const Scenery *ground = plan->scenery;
    int count = 0;
    FOR_EACH (const Object, bed, plan->objects) {
        if (!ground || !g_str_equal(bed->prop->name, "cabbage-rows"))
            continue;
        Vec corners[4];
        box_corners(object_box(bed), corners);
        for (int i = 0; i < COUNT_OF(corners); i++)
            cr_expect(polygon_has(&AT(ground->edge, Vec, 0), length_of(ground->edge), corners[i]));
        count++;
    }
    return count;
}

Test(cutaway, no_vegetable_bed_hangs_over_the_edge_of_the_ground) {
    g_autoptr(rollmap) rm = workspace("building style=ink");
    SheetOptions options = options_of(rm);
    int count = 0;
    // Few houses offer a bed a place at the very edge. The first of these does.
    for (int seed = 3123; seed < 3163; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(GPtrArray) cutaways = cutaways_shown(map, &options);
        for (guint level = 0; level < cutaways->len; level++)
            count += check_beds(((const Cutaway *)cutaways->pdata[level])->plan);
    }
    cr_expect_gt(count, 5);
}

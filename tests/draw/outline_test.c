#include "draw/outline/outline.h"
#include "draw/symbols/water.h"
#include "support/maps.h"

static Map *one_room(rollmap *rm, const char *space_keys, const char *map_keys) {
    g_autofree char *text = g_strdup_printf(
        "{\"format\": \"rollmap\", \"version\": 1, \"spaces\": [{\"id\": \"a\", \"kind\": \"room\", %s}]%s}",
        space_keys, map_keys);
    return read_map(rm, text);
}

static double area_of(const GArray *rings) {
    double area = 0;
    FOR_EACH (const Ring, ring, rings) {
        for (int i = 0; i < length_of(ring->corners); i++) {
            Vec a = AT(ring->corners, Corner, i).at;
            Vec b = AT(ring->corners, Corner, (i + 1) % length_of(ring->corners)).at;
            area += (a.x * b.y - b.x * a.y) / 2;
        }
    }
    return area;
}

Test(outline, marks_and_outlines_give_true_areas) {
    static const struct {
        const char *space, *marks;
        double area;
    } CASES[] = {
        {"\"cells\": [[0,0,2,2]]", "{\"kind\":\"diagonal\",\"x\":0,\"y\":0,\"facing\":\"west\"}",
         3.5},
        {"\"cells\": [[0,0,3,3]]",
         "{\"kind\":\"arc\",\"x\":0,\"y\":0,\"w\":3,\"facing\":\"north\"}", 9 * G_PI / 4},
        {"\"cells\": [[0,0,4,2]]",
         "{\"kind\":\"arc\",\"x\":0,\"y\":0,\"w\":2,\"facing\":\"west\"},{\"kind\":\"arc\",\"x\":2,\"y\":0,\"w\":2,\"facing\":\"north\"}",
         2 * G_PI},
        // The floor runs on through the cut, which gives way.
        {"\"cells\": [[0,0,3,1]]", "{\"kind\":\"arc\",\"x\":1,\"y\":0}", 3},
        {"\"cells\": [[0,0,2,2]], \"outline\": [[1,0],[0,1],[1,2],[2,1]]", "", 2}};
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *marks = g_strdup_printf(", \"marks\": [%s]", CASES[i].marks);
        g_autoptr(Map) map = one_room(rm, CASES[i].space, marks);
        g_autoptr(GArray) rings = outline_level(map, 1, false);
        cr_assert_eq(rings->len, 1, "case %d", i);
        cr_assert_float_eq(area_of(rings), CASES[i].area, 0.02, "case %d", i);
    }
}

Test(outline, cells_of_water_that_touch_share_a_shore) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Map) map = one_room(
        rm, "\"cells\": [[0,0,12,6]]",
        ", \"features\": [{\"kind\":\"water\",\"x\":2,\"y\":2,\"w\":2,\"h\":2},{\"kind\":\"water\",\"x\":4,\"y\":2,\"h\":2},{\"kind\":\"water\",\"x\":9,\"y\":3}]");
    g_autoptr(Grid) owners = map_owners(map, 1, 0);
    g_autoptr(GArray) pools = pools_of_level(map, 1, owners);
    cr_assert_eq(pools->len, 2);
    cr_assert_float_eq(area_of(AT(pools, Pool, 0).shores), 4.5, 1.5);
    cr_assert_float_eq(area_of(AT(pools, Pool, 1).shores), 0.6, 0.4);
}

Test(outline, marks_and_people_are_kept_whole) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autofree char *file = fixture("grotto.json");
    g_autoptr(Map) map = read_map(rm, file);
    cr_assert_null(rollmap_next_warning(rm));
    g_autoptr(GString) saved = write_map(rm, map, "json");
    cr_assert_str_eq(saved->str, file);
    cr_assert_gt(map->marks->len, 0);
}

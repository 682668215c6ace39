// The names, sizes and pictures of the files for virtual tabletops.
#include "model/storeys.h"
#include "support/pictures.h"
#include "support/scenes.h"
#include "support/shell.h"

#include <string.h>

TestSuite(scene_files, .init = scratch_open, .fini = scratch_close);

Test(scene_files, each_scene_names_the_picture_beside_it) {
    run_ok(
        "rollmap loops --seed 4 --levels 2 --cell 20 --format foundry --image-url maps/ -o 'my keep.json'");
    cr_assert_str_eq(
        run_ok("LC_ALL=C ls").out,
        "my keep-1-vtt.png\nmy keep-1.json\nmy keep-2-vtt.png\nmy keep-2.json\nmy keep-journal.json\n");
    assert_contains(scratch_read("my keep-2.json"), "\"src\": \"maps/my%20keep-2-vtt.png\"");
    run_ok("rollmap five-room --seed 1 --cell 20 --style painted --format foundry --no-key");
    cr_assert_str_eq(run_ok("LC_ALL=C ls five*").out,
                     "five-room-1-foundry-vtt.jpg\nfive-room-1-foundry.json\n");
    assert_contains(scratch_read("five-room-1-foundry.json"),
                    "\"src\": \"five-room-1-foundry-vtt.jpg\"");
    assert_contains(run_ok("rollmap five-room --format foundry -o -").err, "names no picture");
}

Test(scene_files, a_path_that_cannot_be_the_pictures_is_refused) {
    assert_contains(
        run("rollmap loops --levels 2 --format foundry --image-url a.png -o m.json").err,
        "a picture of its own");
    assert_contains(run("rollmap five-room --format foundry --image-url maps -o m.json").err,
                    "for no picture");
    assert_contains(run("rollmap five-room -o {squares}.png").err,
                    "for a virtual tabletop {squares}");
    cr_assert_str_eq(run_ok("ls").out, "");
}

Test(scene_files, columns_and_rows_are_printed_and_fill_a_name) {
    scratch_write("g", "(1,1)ffffff\n");
    assert_contains(run_ok("rollmap render g --format vtt-png -o g-{squares}.png").err,
                    "10x5 squares of 100 pixels\n");
    cr_assert(picture_size("g-10x5.png").w == 1000 && picture_size("g-10x5.png").h == 500);
    run_ok(
        "cp g h; rollmap render g h --format foundry -o out/{name}-{squares}.json --manifest list.jsonl\n"
        "grep -q '\"src\": \"h-10x5-vtt.png\"' out/h-10x5.json; test -s out/h-10x5-journal.json");
    assert_contains(scratch_read("list.jsonl"), "\"columns\": 10, \"rows\": 5");
}

Test(scene_files, a_picture_that_a_tabletop_would_not_take_gets_one_warning) {
    const char *small = run_ok("rollmap loops --seed 4 --levels 2 --cell 19 -o m.uvtt").err;
    assert_contains(small, "too small for Foundry");
    cr_assert_null(strstr(strstr(small, "too small") + 1, "too small"));
    assert_contains(small, "custom grid");
    const char *large =
        run_ok("rollmap loops --seed 4 --style ink --cell 250 --format vtt-png -o m.png").err;
    assert_contains(large, "graphics cards");
    assert_contains(large, "Owlbear Rodeo");
    assert_contains(run_ok("rollmap loops --seed 4 --style painted --format vtt-png -o m.png").err,
                    "Roll20");
    cr_assert_null(strstr(run_ok("rollmap five-room --seed 1 -o m.uvtt").err, "warning"));
}

Test(scene_files, a_huge_map_gets_smaller_squares_that_tabletops_take) {
    g_autoptr(rollmap) rm = workspace("loops seed=1 rooms=150 levels=1");
    g_autoptr(rollmap_map) map = NULL;
    Size cells = {0};
    int pixels = 0;
    cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_OK);
    cr_assert_eq(rollmap_scene_size(rm, map, &cells.w, &cells.h, &pixels), ROLLMAP_OK);
    cr_assert(pixels >= 20 && pixels < 100 && pixels * MAX(cells.w, cells.h) <= 8192);
}

Test(scene_files, a_picture_has_no_signposts_and_cuts_nothing_off) {
    static const char *const LINES[] = {"building style=ink", "cluster theme=wilderness",
                                        "loops levels=2 compact", "cluster theme=station"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) roller = workspace("%s", LINES[i]);
        g_autoptr(Map) map = roll_map(roller, 3);
        for (int level = 1; level <= graph_deepest_level(map->graph); level++) {
            g_autoptr(rollmap) rm = workspace("%s only-level=%d", LINES[i], level);
            g_autoptr(Sheet) sheet = scene_sheet(rm, map);
            const PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, 0);
            cr_assert_eq(placed->plan->labels->len, 0, "%s", LINES[i]);
            FOR_EACH (const Stamp, stamp, placed->plan->stamps)
                cr_assert_neq(stamp->symbol, SYMBOL_ENTRANCE);
            cr_assert(placed->plan->courses->len ||
                          rect_contains(placed->frame, box_cells(placed->plan->box)),
                      "%s", LINES[i]);
        }
    }
}

#include "api/write.h"
#include "sheet/compose.h"
#include "support/maps.h"
#include "support/pictures.h"
#include "support/shell.h"

TestSuite(rulers, .init = scratch_open, .fini = scratch_close);

static Sheet *sheet_of(rollmap *rm, Map *map) {
    g_auto(Showing) showing = {0};
    const Format picture = {.traits = ROLLMAP_FORMAT_IS_PICTURE};
    cr_assert(showing_start(rm, &(rollmap_map){.map = map}, &picture, &showing, NULL));
    return sheet_new(showing.map, &showing.options);
}

static Map *map_of_one_room(Rect cells) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autofree char *file = g_strdup_printf(
        "{\"format\": \"rollmap\", \"version\": 1, \"spaces\": [{\"id\": \"a\", \"kind\": \"room\","
        "\"number\": 1, \"cells\": [[%d, %d, %d, %d]]}]}",
        cells.x, cells.y, cells.w, cells.h);
    return read_map(rm, file);
}

// Each side has a number, and each number stands in line with the middle of the cell that it names.
static void assert_numbers_are_true(const Rulers *rulers) {
    Box inner = box_of_rect(rulers->cells);
    int counts[SIDE_COUNT] = {0};
    FOR_EACH (const Text, number, rulers->numbers) {
        Vec middle = box_centre(text_ink(number));
        Side side = middle.y < inner.y             ? SIDE_NORTH
                    : middle.y > inner.y + inner.h ? SIDE_SOUTH
                    : middle.x < inner.x           ? SIDE_WEST
                                                   : SIDE_EAST;
        double shown = g_ascii_strtod(pango_layout_get_text(number->layout), NULL);
        cr_assert_float_eq(side_is_east_or_west(side) ? middle.y : middle.x, shown + 0.5, 0.01);
        counts[side]++;
    }
    FOR_SIDES (side)
        cr_assert_gt(counts[side], 0);
}

static void assert_numbers_stand_clear(const Sheet *sheet) {
    g_autoptr(GArray) taken = g_array_copy(sheet->rules);
    FOR_EACH (const Text, text, sheet->texts)
        g_array_append_vals(taken, (Box[]){text_ink(text)}, 1);
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        Box drawing = box_shift(placed->plan->box, placed->offset);
        g_array_append_val(taken, drawing);
        FOR_EACH (const Box, line, placed->rulers->lines) {
            Box on_sheet = box_shift(*line, placed->offset);
            cr_assert_not(box_overlaps(on_sheet, drawing));
            g_array_append_val(taken, on_sheet);
        }
    }
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        FOR_EACH (const Text, number, placed->rulers->numbers) {
            Box ink = box_shift(box_grow(text_ink(number), 0.1 * number->size), placed->offset);
            cr_assert(ink.x > 0 && ink.y > 0 && ink.x + ink.w < sheet->width &&
                      ink.y + ink.h < sheet->height);
            FOR_EACH (const Box, other, taken)
                cr_assert_not(box_overlaps(ink, *other), "%s touches something",
                              pango_layout_get_text(number->layout));
            g_array_append_val(taken, ink);
        }
    }
}

Test(rulers, they_name_the_cells_and_touch_nothing) {
    static const char *const LINES[] = {"cluster", "cluster theme=wilderness style=parchment",
                                        "loops levels=3 rooms=15 style=ink", "loops levels=2 bare",
                                        "ruin style=station view=table"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s coordinates", LINES[i]);
        g_autoptr(Map) map = roll_map(rm, i + 1);
        g_autoptr(Sheet) sheet = sheet_of(rm, map);
        assert_numbers_stand_clear(sheet);
        FOR_EACH (const PlacedPlan, placed, sheet->plans)
            assert_numbers_are_true(placed->rulers);
    }
}

Test(rulers, long_numbers_and_large_maps_stay_legible) {
    static const Rect ROOMS[] = {{-1012, -1005, 30, 20}, {9990, 995, 20, 12}, {-999999, 7, 1, 1},
                                 {-200, -150, 400, 300}, {3, 3, 900, 2},      {3, -2000, 2, 900}};
    g_autoptr(rollmap) rm = workspace("render coordinates bare");
    for (int i = 0; i < COUNT_OF(ROOMS); i++) {
        g_autoptr(Map) map = map_of_one_room(ROOMS[i]);
        g_autoptr(Sheet) sheet = sheet_of(rm, map);
        const Rulers *rulers = AT(sheet->plans, PlacedPlan, 0).rulers;
        assert_numbers_stand_clear(sheet);
        assert_numbers_are_true(rulers);
        // In a picture of 1,000 pixels, the font has at least 12.
        cr_assert_geq(1000 * rulers->font / fmax(sheet->width, sheet->height), 12);
    }
}

Test(rulers, steps_take_the_numbers_that_they_show) {
    g_autoptr(Map) map = map_of_one_room((Rect){0, 0, 4, 4});
    g_autoptr(rollmap) rm = workspace("edit coordinates");
    g_autoptr(rollmap_map) edited = NULL;
    cr_assert_eq(rollmap_edit(rm, &(rollmap_map){.map = map},
                              "move 1 to -12,7\nput statue in 1 at -11,9", &edited),
                 ROLLMAP_OK);
    g_autoptr(Sheet) sheet = sheet_of(rm, edited->map);
    const PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, 0);
    assert_numbers_are_true(placed->rulers);
    cr_assert(placed->plan->cells.x == -12 && placed->plan->cells.y == 7);
    cr_assert_lt(vec_distance(AT(placed->plan->stamps, Stamp, 0).centre, (Vec){-10.5, 9.5}), 0.01);
}

Test(rulers, every_kind_of_picture_has_them) {
    run_ok("rollmap five-room --seed 3 -o m.json\n"
           "for how in 'png --cell 12' 'png --cell 12 --bare' svg html pdf 'pdf --fold' "
           "'pdf --square 10mm' 'svg --paper a5' 'uvtt --cell 12' 'svg --keep-frame'; do\n"
           "  rollmap render m.json --no-command --format $how -o - >without\n"
           "  rollmap render m.json --no-command --coordinates --format $how -o - >with\n"
           "  if cmp -s with without; then echo $how >&2; exit 1; fi\n"
           "done\n"
           "rollmap edit m.json 'move 1-5 west 700' --coordinates -o far.pdf\n"
           "pdftotext far.pdf - | grep -q -e -690");
}

// Where the rooms in sight lie on the GM's grid would tell how much is hidden beside them.
Test(rulers, those_for_players_count_from_what_is_in_sight) {
    run_ok("rollmap five-room --seed 3 -o here.json\n"
           "rollmap edit here.json 'move 1-5 east 40' -o there.json\n"
           "for how in '--view player' '--reveal 1 --only-level 1'; do\n"
           "  for map in here there; do\n"
           "    rollmap render $map.json $how --coordinates --force -o $map.pdf\n"
           "    pdftotext $map.pdf - | grep -o -e '-*[0-9][0-9]*' | sort >$map.txt\n"
           "  done\n"
           "  grep -q -x 0 there.txt\n"
           "  cmp here.txt there.txt\n"
           "done");
}

Test(rulers, those_of_a_kept_frame_lie_on_the_gms) {
    run_ok("rollmap five-room --seed 3 --coordinates --bare --cell 20 -o gm.png\n"
           "rollmap five-room --seed 3 --coordinates --bare --cell 20 --reveal 1 --keep-frame "
           "-o players.png");
    Size size = picture_size("gm.png");
    cr_assert_eq(picture_size("players.png").w, size.w);
    cr_assert_eq(part_difference("gm.png", (Rect){0, 0, size.w, 20}, "players.png", (Point){0, 0}),
                 0);
}

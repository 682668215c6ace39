// The painted style as users meet it: its palettes, its files and its refusals.
#include "base/assets.h"
#include "support/maps.h"
#include "support/pictures.h"
#include "support/shell.h"

TestSuite(palettes, .init = scratch_open, .fini = scratch_close);

Test(palettes, the_style_has_every_palette_that_a_theme_names) {
    g_autoptr(rollmap) rm = workspace("loops style=painted");
    const Style *style = workspace_style(rm, NULL);
    g_autofree const char **themes = asset_names(THEME_FILES.folder);
    int named = 0;
    for (int i = 0; themes[i]; i++) {
        g_autoptr(rollmap) of_theme = workspace("cluster theme=%s", themes[i]);
        const char *palette = workspace_any_theme(of_theme, NULL)->palette;
        named += palette != NULL;
        if (palette)
            cr_expect_str_eq(palette_named(style->palettes, palette)->name, palette);
    }
    cr_assert_geq(named, 6);
}

Test(palettes, a_map_keeps_its_palette_in_every_file_and_view) {
    run_ok(
        "rollmap loops --theme tomb --rooms 5 --seed 1 -o tomb.json -o tomb.yaml; rollmap render tomb.json --view player -o seen.json;"
        "echo 'links: [outside - hall]' >typed.yaml; rollmap render typed.yaml --theme tomb -o typed.json;"
        "rollmap render tomb.yaml --seed 1 -o again.json; rollmap edit tomb.json 'turn 90' -o turned.json");
    static const char *const FILES[] = {"tomb.json", "seen.json", "again.json", "turned.json",
                                        "typed.json"};
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_contains(scratch_read(FILES[i]), "\"palette\": \"tomb\"");
}

Test(palettes, one_map_looks_different_in_each_and_usual_in_an_unknown_one) {
    run_ok(
        "rollmap loops --theme tomb --rooms 5 --seed 1 -o map.json; for name in tomb sewer station usual unheard-of; do "
        "sed \"s/\\\"palette\\\": \\\"tomb\\\"/\\\"palette\\\": \\\"$name\\\"/\" map.json >$name.json;"
        "rollmap render $name.json --style painted --bare --cell 16 -o $name.png; done");
    cr_expect_gt(worst_difference("tomb.png", "sewer.png"), 20);
    cr_expect_gt(worst_difference("sewer.png", "station.png"), 20);
    cr_expect_eq(worst_difference("usual.png", "unheard-of.png"), 0);
}

Test(palettes, a_style_changes_them_all_or_only_one) {
    scratch_write("all.yaml", "extend: painted\npalette: {rock: '#f01010'}\n");
    scratch_write("one.yaml",
                  "extend: painted\npalettes: {sewer: {rock: ['#f01010', '#e02020']}}\n");
    run_ok(
        "for style in all one; do for theme in tomb sewer; do "
        "rollmap loops --theme $theme --rooms 5 --seed 1 --style $style.yaml --bare --cell 10 -o $style-$theme.png; done; done");
    static const char *const PICTURES[] = {"one-tomb.png", "all-tomb.png", "all-sewer.png",
                                           "one-sewer.png"};
    for (int i = 0; i < COUNT_OF(PICTURES); i++) {
        uint32_t rock = pixel_at(PICTURES[i], (Point){2, 2});
        cr_expect_eq((rock >> 16 & 255) > 3 * (rock >> 8 & 255), i > 0, "%s", PICTURES[i]);
    }
}

Test(palettes, a_style_brings_its_own_doors_and_lights) {
    scratch_write(
        "door.yaml",
        "extend: painted\nprops:\n  painted-door: {size: 1x0.3, solids: [box 1 0.3 top 1 gold]}\n");
    scratch_write("dark.yaml", "extend: painted\npalette: {extras: {wall-light: []}}\n");
    run_ok(
        "for style in painted door.yaml dark.yaml; do rollmap loops --rooms 8 --seed 1 --style $style --bare --view table --cell 30 -o ${style%.yaml}.png; done");
    cr_expect_gt(worst_difference("painted.png", "door.png"), 20);
    cr_expect_gt(ink_share("dark.png"), ink_share("painted.png"));
}

Test(palettes, a_slip_is_named) {
    static const char *const CASES[][2] = {
        {"extend: painted\npalette: {rok: '#111'}\n", "rock"},
        {"extend: painted\npalette: {rock: grey}\n", "expected a colour"},
        {"extend: painted\npalette: {rock: []}\n", "expected a colour"},
        {"extend: painted\npalette: {rock: ['#1', {a: b}]}\n", "expected a colour"},
        {"extend: painted\npalette: {wall: [111, 222, 333, 444, 555, 666, 777, 888, 999]}\n",
         "up to 8"},
        {"extend: painted\npalettes: {tomb: {damp: 2}}\n", "own.yaml:2:"},
        {"extend: painted\npalettes: [tomb]\n", "own.yaml:2:"},
        {"extend: painted\npalette: {extras: {corner: cobwebb}}\n", "cobwebb"},
        {"extend: painted\nprops: {a: {size: 1, solids: [box 1 1 dye 9]}}\n",
         "'dye' is from 0 to 7"},
        {"extend: painted\nprops: {a: {size: 1, solids: [box 1 1 inked painted]}}\n", "either"},
        {"effects: {painted: yes}\n", "extend: painted"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("own.yaml", CASES[i][0]);
        Run result = run("rollmap five-room --style own.yaml -o x.png");
        cr_expect_neq(result.status, 0, "%s", CASES[i][0]);
        assert_contains(result.err, CASES[i][1]);
    }
    scratch_write("own.yaml", "palette: {rock: '#111'}\n");
    assert_contains(run_ok("rollmap five-room --style own.yaml -o lines.png").err,
                    "extend: painted");
    assert_contains(run("rollmap five-room --style painted --light dusk -o x.png").err, "lamps");
    assert_contains(run("rollmap five-room --style painted --projection isometric -o x.png").err,
                    "use --style ink");
}

Test(palettes, an_svg_and_a_pdf_hold_one_bitmap_under_their_text) {
    run_ok(
        "rollmap five-room --seed 2 --style painted --title Undercroft --cell 30 -o map.svg -o map.png; rollmap render map.svg --style painted -o map.pdf;"
        "rsvg-convert map.svg -o svg.png");
    cr_expect_leq(blurred_difference("map.png", "svg.png"), OTHER_RENDERER_TOLERANCE);
    cr_expect_str_eq(run_ok("grep -c 'data:image/jpeg' map.svg").out, "1\n");
    cr_expect_str_eq(run_ok("pdfimages -list map.pdf | grep -c jpeg").out, "1\n");
    assert_contains(run_ok("pdftotext map.pdf -").out, "Undercroft");
}

Test(palettes, the_legend_explains_only_the_signs_that_lie_on_the_painting) {
    const char *text =
        run_ok(
            "rollmap render \"$ROOT/tests/fixtures/grotto.json\" --style painted --no-key -o map.pdf; pdftotext map.pdf -")
            .out;
    assert_contains(text, "Locked");
    cr_expect_null(strstr(text, "Portcullis"));
}

Test(palettes, every_symbol_and_every_kind_of_sheet_can_be_painted) {
    run_ok(
        "rollmap list symbols --style painted --cell 12 -o symbols.png; rollmap list rooms --theme tavern --style painted --cell 12 -o rooms.png;"
        "rollmap five-room --seeds 1..4 --contact 2x2 --style painted --width 500 -o contact.png;"
        "rollmap five-room --seed 1 --style painted --fold -o folded.png; rollmap town --places '2 cottages' --seed 1 --style painted --width 500 -o town.png");
    static const char *const PICTURES[] = {"symbols.png", "rooms.png", "contact.png", "folded.png",
                                           "town.png"};
    for (int i = 0; i < COUNT_OF(PICTURES); i++)
        cr_expect_gt(ink_share(PICTURES[i]), 0.13, "%s", PICTURES[i]);
}

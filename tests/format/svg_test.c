// What keeps an SVG small. The picture's tests show that it still draws the same.
#include "format/svg_finish.h"
#include "format/svg_letters.h"
#include "format/svg_path.h"
#include "support/maps.h"

#include <string.h>

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void expect_at_most(size_t bytes, const char *line, const char *option) {
    g_autoptr(rollmap) rm = workspace("%s %s", line, option);
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(GString) svg = write_map(rm, map, "svg");
        cr_expect_leq(svg->len, bytes, "%s %s, seed %d: %zu", line, option, seed, svg->len);
    }
}

Test(svg, every_generator_keeps_within_the_limits) {
    static const char *const LINES[] = {"cluster",
                                        "cluster theme=tavern",
                                        "cluster theme=wilderness",
                                        "five-room",
                                        "seven-room",
                                        "tunnels",
                                        "loops",
                                        "ruin"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        // A ruin has twice the rooms of the others.
        expect_at_most(g_str_equal(LINES[i], "ruin") ? 190000 : 170000, LINES[i], "no-adventure");
        expect_at_most(235000, LINES[i], "");
        expect_at_most(450000, LINES[i], "style=ink");
        // Open country has some 500 trees and tufts, even when bare.
        expect_at_most(strstr(LINES[i], "wilderness") ? 63000 : 60000, LINES[i], "bare");
    }
}

Test(svg, a_path_says_nothing_that_can_be_implied) {
    static const char *const CASES[][2] = {
        {"M 1 1 L 1.5 1.5 L 2 1 L 2 3", "M1 1l.5.5.5-.5v2"},
        {"M 0 0 L 1 0 M 2 2 L 3 4", "M0 0h1m1 2 1 2"},
        {"M 0 0 C 0 9 9 9 9 0 C 9 -9 20 -5 20 0", "M0 0c0 9 9 9 9 0s11-5 11 0"},
        {"M 0 0 C 0 9 9 9 9 0 L 9 0 C 9 0 20 -5 20 0", "M0 0c0 9 9 9 9 0 0 0 11-5 11 0"},
        {"M 0 0 C 2 2 4 2 6 0 C 8 -2 10 -2 12 0 C 14 2 16 2 18 0", "M0 0q3 3 6 0t6 0 6 0"},
        {"M 10 0 C 10 5.52 5.52 10 0 10 C -5.52 10 -10 5.52 -10 0 Z M 10 0",
         "M10 0a1 1 0 0 1-20 0z"},
        {"M 10 0 C 10 -5.52 5.52 -10 0 -10 C -5.52 -10 -10 -5.52 -10 0", "M10 0a1 1 0 0 0-20 0"},
        {"M 10 0 C 10 5 5.5 9 0 9 C -5.5 9 -10 5 -10 0", "M10 0c0 5-4.5 9-10 9s-10-4-10-9"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(GString) data = g_string_new(NULL);
        svg_append_path(data, CASES[i][0], &(cairo_matrix_t){.xx = 1, .yy = 1});
        cr_expect_str_eq(data->str, CASES[i][1], "%s", data->str);
    }
}

Test(svg, a_figure_is_defined_once_however_its_copies_are_turned) {
    static const char *const PLACES[] = {"70,0,0,70,100,200", "0,70,-70,0,300,200",
                                         "70,0,0,70,500,0"};
    g_autoptr(GString) document = g_string_new("<svg>");
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        g_string_append_printf(
            document, "<path stroke-miterlimit='7' d='M 0 0' transform='matrix(%s)'/>", PLACES[i]);
        // The last shape of each is its own.
        for (int size = 1; size <= 6; size++)
            g_string_append_printf(document,
                                   "<path d='M 0 0 L 1 0 L 0 %d Z' transform='matrix(%s)'/>",
                                   size < 6 ? size : size + i, PLACES[i]);
    }
    g_auto(SvgParts) parts = svg_parts_new();
    cr_assert(svg_finish(g_string_append(document, "</svg>"), &parts, NULL));
    cr_assert_eq(count_of(parts.definitions->str, "<path d=\"M0 0h70l-70 "), 5);
    cr_assert_str_eq(parts.body->str,
                     "<g>\n<use href=\"#" SVG_ID_MARK "1\" x=\"100\" y=\"200\"/>"
                     "<path d=\"M100 200h70l-70 420z\"/>"
                     "<use href=\"#" SVG_ID_MARK "1\" transform=\"matrix(0 1 -1 0 300 200)\"/>"
                     "<path d=\"M300 200v70l-490-70z\"/>"
                     "<use href=\"#" SVG_ID_MARK "1\" x=\"500\"/>"
                     "<path d=\"M500 0h70l-70 560z\"/></g>\n");
}

Test(svg, a_string_of_letters_that_comes_often_is_defined_once) {
    static const char TEXT[] = "abcxabcyabcz";
    g_auto(SvgParts) parts = svg_parts_new();
    SvgLetters *letters = svg_letters_new(&parts, 1);
    svg_letters_start_line(letters);
    for (int i = 0; TEXT[i]; i++)
        svg_letters_add(letters, TEXT[i] - 'a' + 10, (Point){10 * i, 0});
    svg_letters_join(letters);
    svg_letters_append_line(letters, 0, parts.body);
    svg_letters_free(letters);
    cr_assert_str_eq(g_strdelimit(parts.definitions->str, SVG_ID_MARK, '_'),
                     "<g id=\"_1\"><use href=\"#_a\"/><use href=\"#_b\" x=\"10\"/>"
                     "<use href=\"#_c\" x=\"20\"/></g>\n");
    cr_assert_str_eq(g_strdelimit(parts.body->str, SVG_ID_MARK, '_'),
                     "<use href=\"#_1\"/><use href=\"#_x\" x=\"30\"/>"
                     "<use href=\"#_1\" x=\"40\"/><use href=\"#_y\" x=\"70\"/>"
                     "<use href=\"#_1\" x=\"80\"/><use href=\"#_z\" x=\"110\"/>");
}

Test(svg, the_finishing_pass_reads_both_of_cairos_spellings) {
    static const char *const DOCUMENTS[] = {
        "<svg><defs><clipPath id='clip1'><path d='M 1 0 L 2.04 0 L 2 -3 Z M 1 0 '/></clipPath></defs>"
        "<g id='surface9'><g clip-path='url(#clip1)' clip-rule='nonzero'>"
        "<path style='fill:none;stroke-width:0.1;stroke-linecap:butt;stroke:rgb(100%,0%,0%);' d='M 0 0 L 1 0 ' transform='matrix(70,0,0,70,3,4)'/></g></g></svg>",
        "<svg><defs><clipPath id='clip-0'><path clip-rule='nonzero' d='M 1 0 L 2.04 0 L 2 -3 Z M 1 0 '/></clipPath></defs>"
        "<g clip-path='url(#clip-0)'>"
        "<path fill='none' stroke-width='0.1' stroke-linecap='butt' stroke='rgb(100%, 0%, 0%)' d='M 0 0 L 1 0 ' transform='matrix(70, 0, 0, 70, 3, 4)'/></g></svg>",
    };
    for (int i = 0; i < COUNT_OF(DOCUMENTS); i++) {
        g_auto(SvgParts) parts = svg_parts_new();
        g_autoptr(GString) document = g_string_new(DOCUMENTS[i]);
        cr_assert(svg_finish(document, &parts, NULL));
        cr_assert_str_eq(parts.definitions->str,
                         "<clipPath id=\"" SVG_ID_MARK "1\"><path d=\"M1 0h1v-3z\"/></clipPath>\n");
        cr_assert_str_eq(
            parts.body->str,
            "<g>\n<g clip-path=\"url(#" SVG_ID_MARK "1)\">\n"
            "<path fill=\"none\" stroke=\"#ff0000\" stroke-width=\"7\" d=\"M3 4h70\"/></g>\n</g>\n");
    }
}

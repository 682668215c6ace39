#include "support/maps.h"
#include "support/pictures.h"
#include "support/shell.h"

#include <string.h>

TestSuite(publish, .init = scratch_open, .fini = scratch_close);

#define TRICKY "<script>a</script> & ]]> -- | *b* _c_ {{ d }} {% e %} [f](g) `h` \\\"i"

Test(publish, users_text_stays_text) {
    scratch_write("g.yaml", "title: '" TRICKY "'\nrooms: {a: {name: '" TRICKY "', note: 'N " TRICKY
                            ".'}}\nlinks: [a - b]\n");
    run_ok(
        "rollmap render g.yaml --seed 1 --no-command -o a.svg -o a.md -o a.html -o a.dot -o a.pdf\n"
        "rollmap render g.yaml --seed 1 --front-matter -o b.md\n"
        "! grep -E '<script|\\{\\{|\\{%' a.svg a.md b.md a.html");
    cr_assert_str_eq(run_ok("xmllint --xpath 'string(/*/*[1])' a.svg").out, TRICKY "\n");
    assert_contains(run_ok("xmllint --html --xpath 'string(//li)' a.html 2>/dev/null").out,
                    "N " TRICKY ".");
    assert_contains(run_ok("cmark --smart a.md | xmllint --html --xpath 'string(//p[2])' -").out,
                    "N " TRICKY ".");
    assert_contains(run_ok("dot -Tsvg a.dot | xmllint --xpath 'string(/)' -").out,
                    "</script> & ]]> -- | *b*");
    assert_contains(run_ok("pdftotext a.pdf - | xargs -d '\\n'").out,
                    "<script>a</script> & ]]> -- | *b*");
}

Test(publish, a_gm_picture_carries_its_map) {
    run_ok(
        "rollmap loops --seed 2 --levels 2 -o a.json -o a.png -o a.svg -o a.html --title 'Größe 城' --only-level 2 --cell 9\n"
        "for f in png svg html; do rollmap render a.$f -o $f.json; cmp a.json $f.json; done\n"
        "rollmap render - --format json -o - <a.png | cmp - a.json");
    assert_contains(
        run("rollmap render a.json --no-embed -o b.png; rollmap render b.png -o c.png").err,
        "may have stripped it");
    assert_contains(run("head -c 600 a.png >cut.png; rollmap render cut.png -o c.png").err,
                    "damaged or cut off");
}

Test(publish, two_maps_in_one_page_each_look_as_they_do_alone) {
    run_ok(
        "rollmap cluster --seed 1 --width 800 -o a.svg; rollmap ruin --seed 2 --rooms 6 --style station --width 800 -o b.svg\n"
        "{ echo '<!DOCTYPE html><style>body{margin:0}svg{position:absolute}svg+svg{left:800px}</style>'; cat a.svg b.svg; } >both.html\n"
        "rsvg-convert a.svg -o a.png; rsvg-convert b.svg -o b.png");
    Size sizes[] = {picture_size("a.png"), picture_size("b.png")};
    screenshot("both.html", (Size){1600, MAX(sizes[0].h, sizes[1].h)}, "both.png");
    for (int i = 0; i < 2; i++) {
        screenshot(i ? "b.svg" : "a.svg", sizes[i], "alone.png");
        cr_assert_leq(part_difference("alone.png", (Rect){0, 0, sizes[i].w, sizes[i].h}, "both.png",
                                      (Point){800 * i, 0}),
                      8);
    }
}

Test(publish, a_post_links_its_picture_and_spares_other_peoples_files) {
    run_ok(
        "rollmap cluster --seed 1 -o 'my post.md'; test -s 'my post-map.svg'; rollmap cluster --seed 1 -o 'my post.md' --front-matter --image-url /img/");
    assert_contains(scratch_read("my post.md"),
                    "\nimage: \"/img/my%20post-map.svg\"\n---\n\n![A map of ");
    scratch_write("own.md", "My own words\n");
    assert_contains(run("rollmap cluster -o own.md").err, "not written by rollmap");
    cr_assert_str_eq(scratch_read("own.md"), "My own words\n");
    assert_contains(run("rollmap cluster --front-matter -o a.png").err, "applies to Markdown");
}

Test(publish, a_german_graph_gives_a_german_sheet) {
    scratch_write(
        "g.yaml",
        "title: Gruft\nrooms: {halle: {note: Zehn Säulen. 30 ft hoch., features: [pillars], size: 7x5}, keller: {level: 2}}\n"
        "links: [halle - kammer: locked door, halle - hort: secret door, halle - keller]\n");
    Run made = run_ok(
        "rollmap render g.yaml --seed 1 --lang de --units m --no-command --quiet -o a.pdf; pdftotext a.pdf - | xargs -d '\\n'");
    cr_assert_str_eq(made.err, "", "no phrase is missing");
    assert_contains(made.out, "Ein Feld misst 1,5 m");
    assert_contains(made.out, "ist verschlossen");
    cr_assert(g_regex_match_simple("9.m hoch", made.out, 0, 0), "%s", made.out);
    cr_assert_not(g_regex_match_simple("\\b(the|door|level|rooms?|way|to|of|is|ft|stairs)\\b",
                                       made.out, G_REGEX_CASELESS, 0),
                  "%s", made.out);
    scratch_write("fr.yaml", "sheet: {level: 'Niveau {number}', levle: x}\n");
    Run own = run_ok("rollmap render g.yaml --lang fr.yaml --format md -o -");
    assert_contains(own.out, "## Niveau 2");
    assert_contains(own.err, "'sheet.levle' is no phrase");
}

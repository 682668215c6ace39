#include "dice/random.h"
#include "format/escape.h"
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

static char *as_markdown(const char *text) {
    GString *out = g_string_new(NULL);
    append_markdown_text(out, text);
    return g_string_free(out, FALSE);
}

Test(publish, a_web_address_stays_whole_and_other_dialects_find_no_marks) {
    static const char *const CASES[][2] = {
        {"See https://example.org/a_b/~c?d=1&e=2#f.",
         "See <https://example.org/a_b/~c?d=1&e=2#f>."},
        {"(http://example.org/A_(b)), *c*", "(<http://example.org/A_(b)>), \\*c\\*"},
        {"Go!www.example.org/_a", "Go\\![www.example.org/\\_a](<https://www.example.org/_a>)"},
        {"https://example.org/%20%%{{a}}",
         "<https://example.org/%20>&#37;&#37;&#123;&#123;a&#125;&#125;"},
        {"http:// and www.", "http:// and www."},
        {"first_last@example.org _a_", "first_last@example.org \\_a\\_"},
        {"%%a%% ==b== 5% = c", "&#37;&#37;a&#37;&#37; &#61;&#61;b&#61;&#61; 5% = c"},
        {"$a$ #b [[c]] ~~d ^e f::g",
         "&#36;a&#36; \\#b \\[\\[c\\]\\] &#126;&#126;d &#94;e f&#58;&#58;g"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *markdown = as_markdown(CASES[i][0]);
        cr_assert_str_eq(markdown, CASES[i][1]);
        scratch_write("a.md", markdown);
        g_autofree char *line = g_strconcat(CASES[i][0], "\n", NULL);
        cr_assert_str_eq(run_ok("cmark a.md | xmllint --html --xpath 'string(//p)' -").out, line);
    }
    g_autoptr(GString) list = g_string_new(NULL);
    append_markdown_item(list, "3. Earl");
    cr_assert_str_eq(list->str, "- 3\\. Earl");
}

Test(publish, a_post_in_a_hugo_site_links_its_picture_where_hugo_puts_it) {
    Run made = run_ok(
        "mkdir -p site/content/posts/keep; echo 'baseURL = \"https://example.org/blog/\"' >site/hugo.toml; cd site/content\n"
        "rollmap five-room --seed 1 --front-matter -o posts/a.md -o posts/keep/index.md");
    cr_assert_null(strstr(made.err, "Hugo"));
    assert_contains(scratch_read("site/content/posts/a.md"),
                    "\nimages: [\"/blog/posts/a-map.svg\"]\nimage: \"/blog/posts/a-map.svg\"\n");
    assert_contains(scratch_read("site/content/posts/a.md"), "](/blog/posts/a-map.svg)");
    assert_contains(scratch_read("site/content/posts/keep/index.md"), "](index-map.svg)");
    made = run_ok("mkdir content; rollmap five-room --seed 1 --front-matter -o content/a.md");
    assert_contains(made.err, "Hugo will not find the picture");
    assert_contains(scratch_read("content/a.md"), "](a-map.svg)");
}

// Prints the keyword of each text chunk after the title, and fails where Pillow would. It also
// writes the picture with those chunks reversed, and with the second left out.
static const char CHUNK_SCRIPT[] =
    "import struct, sys, zlib\n"
    "data, at, chunks = open(sys.argv[1], 'rb').read(), 8, []\n"
    "while at < len(data):\n"
    "    size = struct.unpack_from('>I', data, at)[0] + 12\n"
    "    chunks.append(data[at:at + size])\n"
    "    at += size\n"
    "texts = [c for c in chunks if c[8:15] == b'rollmap']\n"
    "for chunk in texts:\n"
    "    keyword, text = chunk[8:-4].split(b'\\0', 1)\n"
    "    text = zlib.decompress(text[4:]) if chunk[4:8] == b'iTXt' else text\n"
    "    assert len(text) < 2 ** 20\n"
    "    print(chunk[4:8].decode(), keyword.decode())\n"
    "rest = [c for c in chunks if c not in texts]\n"
    "for name, kept in (('reversed.png', texts[::-1]), ('cut.png', texts[:1])):\n"
    "    open(name, 'wb').write(b''.join([data[:8], rest[0]] + kept + rest[1:]))\n";

Test(publish, a_large_map_goes_into_a_png_in_parts_that_pillow_takes) {
    enum { ROOMS = 160, NOTE_LENGTH = 9000 };
    g_autoptr(GString) graph = g_string_new("rooms:\n");
    Random random = random_stream(1, STREAM_WORDS);
    for (int room = 0; room < ROOMS; room++) {
        g_string_append_printf(graph, "  r%d: {note: N", room);
        for (int i = 0; i < NOTE_LENGTH; i++)
            g_string_append_c(graph, (char)random_between(&random, 'a', 'z'));
        g_string_append(graph, "}\n");
    }
    g_string_append(graph, "links:\n");
    for (int room = 1; room < ROOMS; room++)
        g_string_append_printf(graph, "  - r%d - r%d\n", room / 2, room);
    scratch_write("g.yaml", graph->str);
    scratch_write("chunks.py", CHUNK_SCRIPT);
    cr_assert_str_eq(
        run_ok("rollmap five-room --seed 1 --cell 4 -o small.png; python3 chunks.py small.png").out,
        "iTXt rollmap\n");
    cr_assert_str_eq(
        run_ok(
            "rollmap render g.yaml --seed 1 --no-key --cell 4 -o a.png -o a.json; python3 chunks.py a.png")
            .out,
        "tEXt rollmap-1\ntEXt rollmap-2\n");
    run_ok("for f in a reversed; do rollmap render $f.png --format json -o - | cmp - a.json; done");
    assert_contains(run("rollmap render cut.png -o b.json").err, "damaged or cut off");
}

Test(publish, each_level_has_one_heading_and_stairs_name_a_room) {
    run_ok("rollmap loops --theme tomb --levels 3 --rooms 24 --seed 13 -o t.md");
    cr_assert_str_eq(run_ok("grep '^## ' t.md").out,
                     "## Level 1\n## Level 2\n## Level 3\n## Running the adventure\n");
    run_ok("grep -oE '^\\*\\*[0-9]+' t.md | tr -d '*' | sort -nc");
    // The second room of level 1 is reached only by way of level 2.
    scratch_write("g.yaml", "rooms: {a: , b: {level: 2}, c: }\nlinks: [outside - a - b - c]\n");
    run_ok("rollmap render g.yaml --seed 1 -o g.md -o g.pdf");
    cr_assert_str_eq(run_ok("grep -oE '^(## .*|\\*\\*[0-9])' g.md | xargs").out,
                     "## Level 1 **1 **3 ## Level 2 **2\n");
    assert_contains(scratch_read("g.md"), "down to room 2.");
    run_ok("pdftotext g.pdf - | grep -x 'down to room 2'");
    assert_contains(run_ok("rollmap render g.yaml --seed 1 --lang de --format md -o -").out,
                    "hinab zu Raum 2.");
}

Test(publish, the_level_that_is_entered_is_numbered_first_and_whole) {
    scratch_write("g.yaml", "rooms: {top: , a: {level: 2}, b: {level: 2}, c: {level: 2}}\n"
                            "links: [outside - a - top, a - b - c]\n");
    assert_contains(run_ok("rollmap render g.yaml --seed 1 --format md -o -").out, "**4. Top.**");
}

Test(publish, a_note_that_starts_with_an_address_keeps_its_spelling) {
    Run made = run_ok(
        "rollmap five-room --seed 1 -o a.json; rollmap render a.json --note 1=https://example.org/a_b --note '2=a_b@example.org knows' --format md -o -");
    assert_contains(made.out, " <https://example.org/a_b>.");
    assert_contains(made.out, " a_b@example.org knows.");
}

Test(publish, a_whole_translation_of_the_first_release_gets_no_warning) {
    run_ok(
        "rollmap show language de | grep -v first-made: >old.yaml; grep -v north: old.yaml >part.yaml");
    cr_assert_str_eq(run_ok("rollmap five-room --seed 1 --lang old.yaml --format md -o -").err, "");
    assert_contains(run_ok("rollmap five-room --seed 1 --lang part.yaml --format md -o -").err,
                    "lacks");
}

Test(publish, several_maps_go_into_one_post) {
    run_ok("rollmap five-room --seeds 1..3 --book-title 'Three <holes>' -o p.md -o p.html");
    cr_assert_str_eq(
        run_ok("grep -c '^# ' p.md; grep -c '^## ' p.md; grep -c 'Written by' p.md").out,
        "1\n3\n1\n");
    cr_assert_str_eq(run_ok("ls $(sed -n 's/^!.*](\\(.*\\))$/\\1/p' p.md)").out,
                     "p-1-map.svg\np-2-map.svg\np-3-map.svg\n");
    cr_assert_str_eq(
        run_ok(
            "grep -c '<h1>Three &lt;holes' p.html; grep -c '^</article>' p.html; grep -c '</html>' p.html")
            .out,
        "1\n3\n1\n");
    scratch_write("mine.md", "My own words\n");
    assert_contains(run("rollmap five-room --seeds 1..2 -o mine.md").err, "would be lost");
    assert_contains(run("rollmap five-room --seeds 1..2 --image-url a.svg -o q.md").err,
                    "must be their folder");
}

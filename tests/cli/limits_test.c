// Each limit from both sides. A refusal must come with little memory and little work.
#include "support/maps.h"
#include "support/shell.h"

TestSuite(limits, .init = scratch_open, .fini = scratch_close);

// In the scripts, $n is first the limit, and then one more. `make` writes the files for `use`.
static void assert_limit(int limit, const char *make, const char *use, const char *words) {
    // A sanitizer reserves far more than the cap.
    const char *cap = g_getenv("ASAN_OPTIONS") ? "" : "ulimit -v 1000000;";
    for (int extra = 0; extra < 2; extra++) {
        g_autofree char *script =
            g_strdup_printf("n=%d; many() { yes \"$1\" | head -n $2 | tr -d '\\n'; }; %s; %s %s",
                            limit + extra, make, cap, use);
        Run result = run(script);
        cr_assert(extra ? result.status == 1 || result.status == 2 : result.status == 0,
                  "%s: %d %.500s", script, result.status, result.err);
        if (extra)
            assert_contains(result.err, words);
    }
}

#define RENDER "rollmap render in -o out.json"
#define MAP_START "printf '{\"format\": \"rollmap\", \"version\": 1, "
#define ONE_ROOM "\"spaces\": [{\"id\": \"a\", \"kind\": \"room\", \"cells\": [[0,0,1,1]]}]"

Test(limits, the_size_of_a_file) {
    assert_limit(32 << 20,
                 "(echo 'links: [a - b]'; yes '# a comment that fills the file') | head -c $n >in",
                 RENDER, "32 MiB");
}

Test(limits, nesting) {
    assert_limit(
        64, "(" MAP_START ONE_ROOM ", \"x\": '; many [ $((n - 1)); many ] $((n - 1)); echo }) >in",
        RENDER, "limit of 64");
}

Test(limits, aliases) {
    assert_limit(
        1000,
        "(printf 'extend: castle\\ntables:\\n  t: &t [x'; many ', x' 998; echo ']'; seq $n | sed 's/.*/  u&: *t/') >in",
        "rollmap cluster --theme ./in -o out.json", "1000000 nodes");
}

Test(limits, rooms) {
    assert_limit(10000, "true", "rollmap cluster --rooms $n --seed 1 -o out.dot", "10000");
    assert_limit(10000,
                 "(echo links:; seq 2 $n | awk '{ print \"- r\" int($1 / 2) \" - r\" $1 }') >in",
                 "rollmap render in --seed 1 -o out.dot", "10000");
}

Test(limits, links) {
    assert_limit(40000, "(echo links:; seq $n | awk '{ print \"- outside - r\" $1 % 5000 }') >in",
                 "rollmap render in --seed 1 -o out.dot", "40000 links");
}

Test(limits, levels) {
    assert_limit(100, "true", "rollmap cluster --rooms 200 --levels $n -o out.json", "100");
    assert_limit(100, "echo \"{rooms: {b: {level: $n}}, links: [a - b]}\" >in", RENDER, "100");
    assert_limit(100, "echo \"(1,1,$((n - 1)))f\" >in", RENDER, "100 levels");
}

Test(limits, the_extent_of_a_level) {
    assert_limit(
        4096,
        MAP_START
        "\"spaces\": [{\"id\": \"a\", \"kind\": \"room\", \"cells\": [[0,0,%d,1]]}]}' $n >in",
        RENDER, "4096");
    assert_limit(4096, "echo \"(1,1)f($n,1)f\" >in", RENDER, "4096 cells");
}

Test(limits, the_pixels_of_a_png) {
    assert_limit(32767, "(printf '(0,0)'; many f 2000) >in",
                 "rollmap render in --bare --width $n -o out.png", "32767");
}

Test(limits, the_length_of_a_text) {
    assert_limit(10000, "(printf 'links: [a - b]\\ntitle: '; many é $n) >in", RENDER,
                 "10000 characters");
    assert_limit(10000, "(" MAP_START ONE_ROOM ", \"title\": \"'; many é $n; echo '\"}') >in",
                 RENDER, "10000 characters");
    assert_limit(10000, "true", "rollmap five-room --title $(many é $n) -o out.json",
                 "10000 characters");
}

Test(limits, dice_and_tables) {
    assert_limit(10000, "true", "rollmap roll ${n}d6", "10,000 dice");
    assert_limit(
        32,
        "(printf 'extend: castle\\ntables:\\n  title: [<t2>]\\n'; seq 2 $((n - 1)) | awk '{ print \"  t\" $1 \": [<t\" $1 + 1 \">]\" }'; echo \"  t$n: [x]\") >in",
        "rollmap cluster --theme ./in -o out.json", "limit of 32");
}

Test(limits, the_cells_of_an_import) {
    assert_limit(1000, "(printf '(0,0)'; yes $(many f 1000) | head -n $n) >in",
                 "rollmap render in -o out.dot", "1000000 cells");
}

// The long list fills each file up to $n, after the 7 and the 21 keys and values around it.
Test(limits, the_values_in_a_file) {
    assert_limit(
        2000000,
        "(printf 'extend: castle\\ntables:\\n  t: [x'; many ,x $((n - 7 - 1)); echo ']') >in",
        "rollmap cluster --theme ./in -o out.json", "2000000 keys and values");
    assert_limit(6000000,
                 "(" MAP_START ONE_ROOM ", \"x\": [1'; many ,1 $((n - 21 - 1)); echo ']}') >in",
                 RENDER, "6000000 keys and values");
}

#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(source, .init = scratch_open, .fini = scratch_close);

Test(source, every_kind_of_file_warns_when_it_is_read_as_windows_1252) {
    static const char *const CASES[][3] = {
        {"title: Café\r\nplace: \xE9t\r\nlinks: [a - b]\r\n", "render f", "f:2:8: "},
        {"extend: castle\nname: \xC9t\n", "cluster --theme ./f", "f:2:7: "},
        {"extend: ink\n# \xE9\n", "cluster --style ./f", "f:2:3: "},
        {"extend: en\n# \xE9\n", "cluster --lang ./f", "f:2:3: "},
        {"{\"format\": \"rollmap\", \"version\": 1,\n\"title\": \"\xE9\", \"spaces\": [{\"id\": \"a\", "
         "\"kind\": \"room\", \"cells\": [[0, 0, 2, 2]]}]}",
         "render f", "f:2:11: "},
        {"{\"title\": \"\xE9\", \"rects\": [{\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 3}], \"doors\": []}",
         "render f --from watabou", "f:1:12: "}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("f", CASES[i][0]);
        g_autofree char *script = g_strdup_printf("rollmap %s -o - --format svg", CASES[i][1]);
        g_autofree char *warning = g_strconcat(
            CASES[i][2],
            "the character here is not UTF-8, so the whole file is read as Windows-1252", NULL);
        assert_contains(run_ok(script).err, warning);
    }
    scratch_write("f", "title: Café\nlinks: [a - b]\n");
    Run sound = run_ok(
        "iconv -f UTF-8 -t UTF-16 f >g; rollmap render f -o f.json; rollmap render g -o g.json");
    cr_assert_null(strstr(sound.err, "1252"));
}

// The last byte of a closing quote means nothing in Windows-1252.
Test(source, a_stray_byte_that_leaves_no_reading_is_pointed_at) {
    g_autoptr(rollmap) rm = workspace("render");
    assert_contains(read_error(rm, "title: “A”\nplace: \xE9\n"), "file:2:8: ");
}

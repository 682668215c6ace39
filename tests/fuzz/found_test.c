#include "fuzz/targets.h"

#include <criterion/criterion.h>
#include <glib.h>

Test(fuzz, inputs_that_once_broke_a_reader_no_longer_do) {
    g_autoptr(GDir) targets = g_dir_open("tests/fuzz/found", 0, NULL);
    int count = 0;
    for (const char *target = NULL; (target = g_dir_read_name(targets));) {
        g_autofree char *folder = g_build_filename("tests/fuzz/found", target, NULL);
        g_autoptr(GDir) inputs = g_dir_open(folder, 0, NULL);
        for (const char *name = NULL; (name = g_dir_read_name(inputs)); count++) {
            g_autofree char *path = g_build_filename(folder, name, NULL);
            g_autofree char *data = NULL;
            gsize size = 0;
            cr_assert(g_file_get_contents(path, &data, &size, NULL));
            fuzz(target, data, size);
        }
    }
    cr_assert_gt(count, 0);
}

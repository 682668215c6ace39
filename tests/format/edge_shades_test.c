#include "support/pictures.h"
#include "support/shell.h"

#include "dice/random.h"
#include "format/edge_shades.h"

#include <glib/gstdio.h>
#include <string.h>

TestSuite(edge_shades, .init = scratch_open, .fini = scratch_close);

Test(edge_shades, fills_stay_exact_and_edges_move_little) {
    enum { PIXELS = 600 };
    Random random = random_stream(1, STREAM_DICE);
    for (int channels = 1; channels <= 4; channels++) {
        uint8_t row[4 * PIXELS] = {0};
        uint8_t out[4 * PIXELS] = {0};
        bool is_fill[PIXELS];
        for (int start = 0, run = 0; start < PIXELS; start += run) {
            int wanted = random_between(&random, 1, 12);
            run = MIN(PIXELS - start, wanted);
            for (int i = 0; i < run * channels; i++)
                row[start * channels + i] = i < channels ? (uint8_t)random_below(&random, 256)
                                                         : row[(start - 1) * channels + i];
            memset(is_fill + start, run >= 3, run);
        }
        round_edge_shades(row, PIXELS, channels, out);
        for (int i = 0; i < PIXELS * channels; i++)
            cr_assert_leq(ABS(out[i] - row[i]), is_fill[i / channels] ? 0 : 10,
                          "byte %d of %d channels", i, channels);
        cr_assert_arr_neq(out, row, (size_t)PIXELS * channels);
    }
}

Test(edge_shades, a_sheet_in_ink_takes_under_a_seventh_of_a_byte_a_pixel) {
    run_ok("rollmap five-room --theme tomb --seed 2 --style ink -o a.png");
    GStatBuf file;
    cr_assert_eq(g_stat(scratch_path("a.png"), &file), 0);
    Size size = picture_size("a.png");
    cr_assert_lt(7 * file.st_size, (long)size.w * size.h);
}

// Every kind of map, crossed with the ways to look at it and to lay it out. Each pair works, or is
// refused with what to do instead.
#include "support/maps.h"

#include <string.h>

static int discard(void *closure, const void *data G_GNUC_UNUSED, size_t size) {
    *(size_t *)closure += size;
    return 0;
}

static void cross(rollmap_map *map, const char *what) {
    static const char *const LOOKS[] = {"projection=isometric", "lang=de units=m coordinates"};
    static const char *const USES[][2] = {
        {"view=player", "board"}, {"view=table only-level=1 cell=20", "foundry"},
        {"fold", "pdf"},          {"square=5mm", "pdf"},
        {"keep-frame", "svg"},    {"view=player only-level=1", "html"}};
    for (int look = 0; look < COUNT_OF(LOOKS); look++) {
        for (int use = 0; use < COUNT_OF(USES); use++) {
            g_autoptr(rollmap) rm = workspace("render %s %s", LOOKS[look], USES[use][0]);
            size_t bytes = 0;
            rollmap_status status = rollmap_write(rm, map, USES[use][1], discard, &bytes);
            bool is_explained = status == ROLLMAP_BAD_USAGE && look == 0 &&
                                strstr(rollmap_error(rm), "use --projection plan");
            cr_expect((status == ROLLMAP_OK && bytes > 0) || is_explained, "%s, %s, %s: %s", what,
                      LOOKS[look], USES[use][0], rollmap_error(rm));
        }
    }
}

Test(pairs, rolled_maps_cross_with_projections_views_and_pages) {
    static const char *const LINES[] = {"town places=smithy,cottage", "building rooms=8",
                                        "loops rooms=6 levels=2 theme=station",
                                        "cluster theme=wilderness rooms=4"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s seed=1", LINES[i]);
        g_autoptr(rollmap_map) map = NULL;
        cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_OK);
        cross(map, LINES[i]);
    }
}

Test(pairs, edited_imports_cross_with_them_too) {
    static const char *const FILES[] = {"imports/watabou.json", "imports/donjon.txt", "chart.md"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        g_autoptr(rollmap) rm =
            workspace("edit seed=1 'step=turn 90' step=renumber 'step=reroll 1'");
        g_autofree char *text = fixture(FILES[i]);
        g_autoptr(rollmap_map) map = NULL;
        cr_assert_eq(rollmap_read(rm, FILES[i], text, strlen(text), &map), ROLLMAP_OK, "%s",
                     rollmap_error(rm));
        cross(map, FILES[i]);
    }
}

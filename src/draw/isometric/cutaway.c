#include "draw/isometric/cutaway.h"

Cutaway *cutaway_hold(Cutaway *cutaway) {
    return g_rc_box_acquire(cutaway);
}

static void clear_cutaway(Cutaway *cutaway) {
    plan_free(cutaway->plan);
    drawing_free(cutaway->slabs);
    drawing_free(cutaway->inlays);
    drawing_free(cutaway->standing);
    g_array_unref(cutaway->bodies);
    g_array_unref(cutaway->labels);
    g_array_unref(cutaway->landmarks);
    g_free(cutaway->cover);
}

void cutaway_free(Cutaway *cutaway) {
    g_rc_box_release_full(cutaway, (GDestroyNotify)clear_cutaway);
}

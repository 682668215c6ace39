#include "api/warm_up.h"

#include "api/workspace.h"

#include <pthread.h>

struct WarmUp {
    pthread_t thread;
    rollmap *copy;
};

// Pango opens a face when it first sets text in it. Any fault is met again by the real workspace.
static void *load_faces(void *copy) {
    static const TextRun RUNS[] = {
        {"The", FACE_BOLD}, {" first", FACE_REGULAR}, {" room", FACE_ITALIC}};
    Typesetter setter;
    if (workspace_setter(copy, &setter, NULL)) {
        Text text = text_new_runs(&setter, RUNS, COUNT_OF(RUNS), 1, 0);
        text_clear(&text);
    }
    return NULL;
}

void rollmap_warm_up(rollmap *rm) {
    if (rm->fonts || rm->warm_up)
        return;
    rm->warm_up = g_new(WarmUp, 1);
    rm->warm_up->copy = rollmap_copy(rm);
    // A style file may be a pipe, which can be read only once.
    rollmap_unset(rm->warm_up->copy, "style");
    if (pthread_create(&rm->warm_up->thread, NULL, load_faces, rm->warm_up->copy) != 0) {
        rollmap_free(rm->warm_up->copy);
        g_clear_pointer(&rm->warm_up, g_free);
    }
}

Fonts *warm_up_finish(WarmUp *warm_up) {
    if (!warm_up)
        return NULL;
    pthread_join(warm_up->thread, NULL);
    Fonts *fonts = g_steal_pointer(&warm_up->copy->fonts);
    rollmap_free(warm_up->copy);
    g_free(warm_up);
    return fonts;
}

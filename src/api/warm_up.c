// Loads fonts on another thread, while a map is made.
#include "api/workspace.h"

// Pango opens a face when it first sets text in it. Any fault is met again by the real workspace.
// Takes over a copy of the workspace, and returns its fonts.
static void *load_faces(void *workspace) {
    rollmap *copy = workspace;
    static const TextRun RUNS[] = {
        {"The", FACE_BOLD}, {" first", FACE_REGULAR}, {" room", FACE_ITALIC}};
    Typesetter setter;
    if (workspace_setter(copy, &setter, NULL)) {
        Text text = text_new_runs(&setter, RUNS, COUNT_OF(RUNS), 1, 0);
        text_clear(&text);
    }
    Fonts *fonts = g_steal_pointer(&copy->fonts);
    rollmap_free(copy);
    return fonts;
}

void rollmap_warm_up(rollmap *rm) {
    if (rm->fonts || rm->font_loader)
        return;
    rollmap *copy = rollmap_copy(rm);
    // A style file may be a pipe, which can be read only once.
    rollmap_unset(copy, "style");
    rm->font_loader = g_new(pthread_t, 1);
    if (pthread_create(rm->font_loader, NULL, load_faces, copy) != 0) {
        rollmap_free(copy);
        g_clear_pointer(&rm->font_loader, g_free);
    }
}

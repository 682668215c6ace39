#include "cli/scene_files.h"

#include <string.h>

static Target companion_of(rollmap *rm, const Target *scene, const char *format,
                           const char *suffix) {
    Target companion = target_copy(scene);
    g_free(companion.path);
    g_free(companion.format);
    companion.path = path_with(scene->path, suffix, extension_of_format(format));
    companion.format = g_strdup(format);
    rollmap_format_traits(rm, format, &companion.traits);
    return companion;
}

static bool has_companions(const Target *scene) {
    return strcmp(scene->path, "-") != 0 && !g_str_has_prefix(scene->format, "vtt-");
}

// The key is the GM's, like the walls. A scene for the players' own eyes has neither's secrets.
static void add_journal(rollmap *rm, const Target *planned, SceneSize size, GArray *named) {
    if (!has_companions(planned) || strcmp(planned->format, "foundry") != 0 || planned->no_key ||
        !planned->view || g_ascii_strcasecmp(planned->view, "player") == 0)
        return;
    Target journal = companion_of(rm, planned, "foundry-journal", "-journal");
    journal.scene_size = size;
    g_free(journal.view);
    journal.view = g_strdup("gm");
    g_array_append_val(named, journal);
}

static ExitStatus check_picture_path(const Target *planned, const GArray *levels) {
    if (!(planned->traits & ROLLMAP_FORMAT_LINKS_SCENE_PICTURE) || levels->len < 2 ||
        !planned->image_url || g_str_has_suffix(planned->image_url, "/"))
        return EXIT_OK;
    return complain(
        EXIT_BAD_USAGE,
        "each level has a picture of its own; give their folder as --image-url, ending in /");
}

ExitStatus add_scene_files(rollmap *rm, const rollmap_map *map, const Target *planned,
                           const GArray *levels, GArray *named) {
    SceneSize size = {0};
    target_apply(rm, &g_array_index(levels, Target, 0));
    // Any warnings are left waiting, as the writing will raise the same ones.
    rollmap_status measured =
        rollmap_scene_size(rm, map, &size.columns, &size.rows, &size.square_pixels);
    ExitStatus status =
        measured == ROLLMAP_OK ? check_picture_path(planned, levels) : report_status(rm, measured);
    if (status != EXIT_OK)
        return status;
    const char *picture_format = rollmap_scene_picture(rm);
    for (guint i = 0; i < levels->len; i++) {
        Target scene = target_copy(&g_array_index(levels, Target, i));
        scene.scene_size = size;
        g_array_append_val(named, scene);
        if (has_companions(&scene))
            g_array_append_vals(named, (Target[]){companion_of(rm, &scene, picture_format, "-vtt")},
                                1);
    }
    add_journal(rm, planned, size, named);
    return EXIT_OK;
}

void link_scene_picture(Target *scene, const Target *picture) {
    if (!(scene->traits & ROLLMAP_FORMAT_LINKS_SCENE_PICTURE) || !has_companions(scene) ||
        (scene->image_url && !g_str_has_suffix(scene->image_url, "/")))
        return;
    g_autofree char *name = g_path_get_basename(picture->path);
    g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
    g_autofree char *folder = scene->image_url;
    scene->image_url = g_strconcat(folder ? folder : "", escaped, NULL);
}

void announce_scene_sizes(const rollmap *rm, const GArray *targets) {
    SceneSize said = {0};
    for (guint i = 0; i < targets->len; i++) {
        SceneSize size = g_array_index(targets, Target, i).scene_size;
        if (!size.columns || memcmp(&size, &said, sizeof size) == 0)
            continue;
        inform(rm, "%dx%d squares of %d pixels", size.columns, size.rows, size.square_pixels);
        said = size;
    }
}

#include "cli/manifest.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A path need not be UTF-8.
static json_t *text_json(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(g_strstrip(valid)) : json_null();
}

static void add_scene_size(json_t *line, const GArray *targets) {
    for (guint i = 0; i < targets->len; i++) {
        SceneSize size = g_array_index(targets, Target, i).scene_size;
        if (size.columns)
            json_object_update_missing_new(
                line, json_pack("{sisi}", "columns", size.columns, "rows", size.rows));
    }
}

char *manifest_line(const Result *result, const char *album) {
    static const char *const STATUSES[] = {[OUTCOME_MADE] = "ok",
                                           [OUTCOME_SKIPPED] = "skipped",
                                           [OUTCOME_FILTERED] = "filtered",
                                           [OUTCOME_FAILED] = "failed"};
    static const char *const COUNTS[] = {"rooms", "loops", "entrances"};
    const rollmap_map *map = result->map;
    json_t *files = json_array();
    for (guint i = 0;
         result->targets && result->outcome != OUTCOME_FAILED && i < result->targets->len; i++)
        json_array_append_new(files, text_json(g_array_index(result->targets, Target, i).path));
    if (album && result->outcome <= OUTCOME_SKIPPED)
        json_array_append_new(files, text_json(album));
    json_auto_t *line = json_pack(
        "{sssssososOsoso}", "status", STATUSES[result->outcome], "version", rollmap_version(),
        "seed", text_json(result->seed || !map ? result->seed : rollmap_map_seed(map)), "input",
        text_json(result->input), "file",
        json_array_size(files) ? json_array_get(files, 0) : json_null(), "files", files, "title",
        text_json(map ? rollmap_map_title(map) : NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(COUNTS); i++)
        json_object_set_new(line, COUNTS[i],
                            map ? json_integer(rollmap_map_count(map, COUNTS[i])) : json_null());
    if (result->targets && result->outcome != OUTCOME_FAILED)
        add_scene_size(line, result->targets);
    if (result->outcome == OUTCOME_FAILED)
        json_object_set_new(line, "error", text_json(result->messages->str));
    char *text = json_dumps(line, 0);
    char *whole = g_strconcat(text, "\n", NULL);
    free(text);
    return whole;
}

static bool is_other_work(const char *path) {
    static const char START[] = "{\"status\"";
    char start[sizeof START] = "";
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    size_t count = fread(start, 1, sizeof start - 1, file);
    (void)fclose(file);
    return count && strcmp(start, START) != 0;
}

ExitStatus manifest_open(const rollmap *rm, Draft **draft) {
    const char *path = rollmap_get(rm, "manifest");
    if (!rollmap_get(rm, "force") && is_other_work(path))
        return complain(EXIT_BAD_USAGE,
                        "%s is no manifest and would be lost; choose another name, or add --force",
                        path);
    make_folder_for(path);
    return draft_open(path, draft);
}

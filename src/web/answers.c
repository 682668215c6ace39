#include "web/answers.h"

#include "web/game_answers.h"
#include "web/library_calls.h"

#include <string.h>

static const char MAP_PREFIX[] = "/map.";

static const char *const MEDIA_TYPES[][2] = {{"svg", "image/svg+xml"},
                                             {"png", "image/png"},
                                             {"jpg", "image/jpeg"},
                                             {"webp", "image/webp"},
                                             {"vtt-png", "image/png"},
                                             {"vtt-jpg", "image/jpeg"},
                                             {"vtt-webp", "image/webp"},
                                             {"foundry", "application/json"},
                                             {"foundry-journal", "application/json"},
                                             {"pdf", "application/pdf"},
                                             {"json", "application/json"},
                                             {"board", "application/json"},
                                             {"uvtt", "application/json"},
                                             {"html", "text/html; charset=utf-8"}};

static bool check_options_apply(rollmap *rm, const char *format, Reply *reply) {
    int traits = 0;
    rollmap_format_traits(rm, format, &traits);
    for (int i = 0; rollmap_option_at(rm, i); i++) {
        const rollmap_option *option = rollmap_option_at(rm, i);
        int needs = rollmap_option_needs(option);
        if (needs && !(needs & traits) && rollmap_get(rm, rollmap_option_name(option)))
            return refuse(reply, HTTP_BAD_REQUEST, "--%s does not apply to %s",
                          rollmap_option_name(option), format);
    }
    return true;
}

// A client needs these to fetch the picture beside a scene, and to set its grid.
static void note_scene(rollmap *rm, const rollmap_map *map, const char *format, Reply *reply) {
    int traits = 0;
    int columns = 0;
    int rows = 0;
    int square_pixels = 0;
    rollmap_format_traits(rm, format, &traits);
    if (!(traits & ROLLMAP_FORMAT_IS_SCENE) ||
        rollmap_scene_size(rm, map, &columns, &rows, &square_pixels) != ROLLMAP_OK)
        return;
    g_autofree char *squares = g_strdup_printf("%dx%d", columns, rows);
    reply_note(reply, "Rollmap-Squares", squares);
    reply_note(reply, "Rollmap-Picture", rollmap_scene_picture(rm));
}

static void answer_map(rollmap *rm, const HttpRequest *request, Reply *reply) {
    const char *format = rollmap_format_name(rm, request->path + strlen(MAP_PREFIX));
    if (!format) {
        refuse(reply, HTTP_NOT_FOUND, "%s", rollmap_error(rm));
        return;
    }
    reply->type = "text/plain; charset=utf-8";
    for (size_t i = 0; i < G_N_ELEMENTS(MEDIA_TYPES); i++)
        reply->type = strcmp(format, MEDIA_TYPES[i][0]) == 0 ? MEDIA_TYPES[i][1] : reply->type;
    rollmap_map *map =
        set_options(rm, request, false, reply) && check_options_apply(rm, format, reply)
            ? make_map(rm, request, reply)
            : NULL;
    if (map && reply_check(rm, rollmap_write(rm, map, format, collect_body, reply->body), reply)) {
        reply_note(reply, "Rollmap-Seed", rollmap_used_seed(rm));
        reply_note(reply, "Rollmap-Title", rollmap_map_title(map));
        reply_note(reply, "Rollmap-Read-From", rollmap_map_read_from(map));
        note_scene(rm, map, format, reply);
    }
    note_warnings(rm, reply);
    rollmap_map_free(map);
}

Answerer *find_answerer(const char *path) {
    if (g_str_has_prefix(path, MAP_PREFIX))
        return answer_map;
    if (strcmp(path, "/explore") == 0)
        return answer_game;
    return strcmp(path, "/turn") == 0 ? answer_turn : NULL;
}

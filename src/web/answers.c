// The query's names are the command line's flags.
#include "web/answers.h"

#include "web/form.h"

#include <jansson.h>
#include <string.h>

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
                                             {"uvtt", "application/json"},
                                             {"html", "text/html; charset=utf-8"}};

// What may be uploaded in place of a built-in name.
static const char *const LAYERS[] = {"theme", "style", "lang", NULL};

static bool check(rollmap *rm, rollmap_status status, Reply *reply) {
    return status == ROLLMAP_OK ||
           refuse(reply, status == ROLLMAP_IO_FAILED ? HTTP_FAILED : HTTP_BAD_REQUEST, "%s",
                  rollmap_error(rm));
}

static const char *query_value(const HttpRequest *request, const char *name) {
    const Field *field = request_find(request, name, false);
    return field && field->value ? field->value->str : NULL;
}

static bool set_field(rollmap *rm, const Field *field, Reply *reply) {
    if (field->file_name && !g_strv_contains(LAYERS, field->name))
        return refuse(reply, HTTP_BAD_REQUEST, "an upload is named file, theme, style or lang");
    if (!is_web_option(field->name))
        return refuse(reply, HTTP_BAD_REQUEST, "--%s applies only on the command line",
                      field->name);
    if (field->file_name)
        rollmap_give_file(rm, field->file_name, field->value->str, field->value->len);
    const char *value = field->file_name                    ? field->file_name
                        : field->value && field->value->len ? field->value->str
                                                            : NULL;
    return check(rm, rollmap_set(rm, field->name, value), reply);
}

// A game's seed is for its dice too, which a saved map would refuse.
static bool set_options(rollmap *rm, const HttpRequest *request, bool is_game, Reply *reply) {
    const char *generator = query_value(request, "generator");
    bool has_file = request_find(request, "file", true) != NULL;
    if (!check(rm,
               rollmap_begin(rm, generator  ? generator
                                 : has_file ? "render"
                                            : "cluster"),
               reply))
        return false;
    if (!makes_maps(rm) || has_file != (rollmap_option_find(rm, "from") != NULL))
        return refuse(
            reply, HTTP_BAD_REQUEST,
            "name a generator of maps, such as generator=cluster; or POST a file to render");
    if (has_file && is_game)
        rollmap_begin(rm, "explore");
    for (guint i = 0; i < request->fields->len; i++) {
        const Field *field = &g_array_index(request->fields, Field, i);
        bool is_taken = strcmp(field->name, field->file_name ? "file" : "generator") == 0 ||
                        (is_game && strcmp(field->name, "choices") == 0);
        if (!is_taken && !set_field(rm, field, reply))
            return false;
    }
    return true;
}

static rollmap_map *make_map(rollmap *rm, const HttpRequest *request, Reply *reply) {
    const Field *file = request_find(request, "file", true);
    rollmap_map *map = NULL;
    check(rm,
          file ? rollmap_read(rm, file->file_name, file->value->str, file->value->len, &map)
               : rollmap_generate(rm, &map),
          reply);
    return map;
}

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

static int collect(void *closure, const void *data, size_t size) {
    g_string_append_len(closure, data, (gssize)size);
    return 0;
}

static void note_warnings(rollmap *rm, Reply *reply) {
    g_autoptr(GString) all = g_string_new(NULL);
    for (const char *warning = NULL; (warning = rollmap_next_warning(rm));)
        g_string_append_printf(all, "%s%s", all->len ? "\n" : "", warning);
    reply_note(reply, "Rollmap-Warnings", all->str);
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

void answer_map(rollmap *rm, const HttpRequest *request, const char *format, Reply *reply) {
    if (!(format = rollmap_format_name(rm, format))) {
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
    if (map && check(rm, rollmap_write(rm, map, format, collect, reply->body), reply)) {
        reply_note(reply, "Rollmap-Seed", rollmap_used_seed(rm));
        reply_note(reply, "Rollmap-Title", rollmap_map_title(map));
        note_scene(rm, map, format, reply);
    }
    note_warnings(rm, reply);
    rollmap_map_free(map);
}

static json_t *turn_json(rollmap *rm, const rollmap_game *game, const char *chosen) {
    json_t *turn = json_pack("{ss*}", "chosen", chosen);
    const char *text = NULL;
    if (rollmap_game_tell(rm, game, "events", &text) == ROLLMAP_OK)
        json_object_set_new(turn, "events", json_string(text));
    if (rollmap_game_tell(rm, game, "place", &text) == ROLLMAP_OK)
        json_object_set_new(turn, "place", json_string(text));
    json_t *choices = json_array();
    for (int number = 1; rollmap_game_choice(rm, game, number, &text) == ROLLMAP_OK; number++)
        json_array_append_new(choices, json_string(text));
    json_object_set_new(turn, "choices", choices);
    return turn;
}

static bool play(rollmap *rm, rollmap_game *game, const char *choices, json_t *turns,
                 Reply *reply) {
    g_auto(GStrv) numbers = g_strsplit_set(choices ? choices : "", ",. ", -1);
    if (g_strv_length(numbers) > MOST_CHOICES)
        return refuse(reply, HTTP_BAD_REQUEST, "this passes the limit here of %d turns",
                      MOST_CHOICES);
    json_array_append_new(turns, turn_json(rm, game, NULL));
    for (char **word = numbers; *word; word++) {
        gint64 number = 0;
        const char *text = NULL;
        g_ascii_string_to_signed(*word, 10, 0, G_MAXINT, &number, NULL);
        if (!check(rm, rollmap_game_choice(rm, game, (int)number, &text), reply))
            return false;
        g_autofree char *chosen = g_strdup(text);
        if (!check(rm, rollmap_game_choose(rm, game, (int)number), reply))
            return false;
        json_array_append_new(turns, turn_json(rm, game, chosen));
    }
    return true;
}

// The map is made; only its seed and look go on into the game.
static rollmap_game *start_game(rollmap *rm, const HttpRequest *request, const rollmap_map *map,
                                Reply *reply) {
    g_autofree char *seed =
        g_strdup(rollmap_used_seed(rm) ? rollmap_used_seed(rm) : rollmap_get(rm, "seed"));
    rollmap_game *game = NULL;
    bool ok = rollmap_begin(rm, "explore") == ROLLMAP_OK &&
              (!seed || rollmap_set(rm, "seed", seed) == ROLLMAP_OK);
    for (guint i = 0; ok && i < request->fields->len; i++) {
        const Field *field = &g_array_index(request->fields, Field, i);
        if (strcmp(field->name, "style") == 0 || strcmp(field->name, "lang") == 0)
            ok = set_field(rm, field, reply);
    }
    if (ok && check(rm, rollmap_check(rm), reply) &&
        check(rm, rollmap_set(rm, "bare", NULL), reply))
        check(rm, rollmap_game_new(rm, map, &game), reply);
    return game;
}

static int collect_json(const char *data, size_t size, void *closure) {
    return collect(closure, data, size);
}

void answer_game(rollmap *rm, const HttpRequest *request, Reply *reply) {
    rollmap_map *map = set_options(rm, request, true, reply) ? make_map(rm, request, reply) : NULL;
    rollmap_game *game = map ? start_game(rm, request, map, reply) : NULL;
    json_auto_t *turns = json_array();
    rollmap_map *seen = game && play(rm, game, query_value(request, "choices"), turns, reply)
                            ? rollmap_game_map(game, true)
                            : NULL;
    g_autoptr(GString) picture = g_string_new(NULL);
    if (seen && check(rm, rollmap_write(rm, seen, "svg", collect, picture), reply)) {
        json_auto_t *answer =
            json_pack("{ssss*sOss}", "seed", rollmap_game_seed(game), "title",
                      rollmap_map_title(seen), "turns", turns, "map", picture->str);
        json_dump_callback(answer, collect_json, reply->body, JSON_COMPACT);
        reply->type = "application/json";
    }
    note_warnings(rm, reply);
    rollmap_map_free(seen);
    rollmap_game_free(game);
    rollmap_map_free(map);
}

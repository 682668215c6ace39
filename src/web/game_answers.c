#include "web/game_answers.h"

#include "web/library_calls.h"

#include <jansson.h>
#include <string.h>

static json_t *turn_json(rollmap *rm, const rollmap_game *game, const char *chosen) {
    static const char *const PARTS[] = {"events", "place", "status", "ending"};
    json_t *turn = json_pack("{ss*}", "chosen", chosen);
    const char *text = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        if (rollmap_game_tell(rm, game, PARTS[i], &text) == ROLLMAP_OK)
            json_object_set_new(turn, PARTS[i], json_string(text));
    json_t *choices = json_array();
    for (int number = 1; rollmap_game_choice(rm, game, number, &text) == ROLLMAP_OK; number++)
        json_array_append_new(choices, json_string(text));
    json_object_set_new(turn, "choices", choices);
    return turn;
}

// A choice that is not on offer is refused, or with `stops_short` ends the play.
static bool play(rollmap *rm, rollmap_game *game, const HttpRequest *request, bool stops_short,
                 json_t *turns, Reply *reply) {
    const char *choices = query_value(request, "choices");
    g_auto(GStrv) numbers = g_strsplit_set(choices ? choices : "", ",. ", -1);
    if (g_strv_length(numbers) > MOST_CHOICES)
        return refuse(reply, HTTP_BAD_REQUEST, "this passes the limit here of %d turns",
                      MOST_CHOICES);
    json_array_append_new(turns, turn_json(rm, game, NULL));
    for (char **word = numbers; *word; word++) {
        gint64 number = 0;
        const char *text = NULL;
        g_ascii_string_to_signed(*word, 10, 0, G_MAXINT, &number, NULL);
        rollmap_status status = rollmap_game_choice(rm, game, (int)number, &text);
        if (status != ROLLMAP_OK)
            return stops_short || reply_check(rm, status, reply);
        g_autofree char *chosen = g_strdup(text);
        if (!reply_check(rm, rollmap_game_choose(rm, game, (int)number), reply))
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
    if (ok && reply_check(rm, rollmap_check(rm), reply) &&
        reply_check(rm, rollmap_set(rm, "bare", NULL), reply))
        reply_check(rm, rollmap_game_new(rm, map, &game), reply);
    return game;
}

static int collect_json(const char *data, size_t size, void *closure) {
    return collect_body(closure, data, size);
}

// Returns the answer so far, or NULL.
static json_t *play_and_draw(rollmap *rm, rollmap_game *game, const HttpRequest *request,
                             bool is_board, Reply *reply) {
    json_auto_t *turns = json_array();
    if (!game || !play(rm, game, request, is_board, turns, reply))
        return NULL;
    rollmap_map *seen = rollmap_game_map(game, true);
    g_autoptr(GString) picture = g_string_new(NULL);
    json_t *answer = NULL;
    if (reply_check(rm, rollmap_write(rm, seen, is_board ? "board" : "svg", collect_body, picture),
                    reply))
        answer =
            json_pack("{ssss*sOso}", "seed", rollmap_game_seed(game), "title",
                      rollmap_map_title(seen), "turns", turns, is_board ? "board" : "map",
                      is_board ? json_loads(picture->str, 0, NULL) : json_string(picture->str));
    rollmap_map_free(seen);
    return answer;
}

static void send_answer(rollmap *rm, const json_t *answer, Reply *reply) {
    if (answer) {
        json_dump_callback(answer, collect_json, reply->body, JSON_COMPACT);
        reply->type = "application/json";
    }
    note_warnings(rm, reply);
}

void answer_game(rollmap *rm, const HttpRequest *request, Reply *reply) {
    rollmap_map *map = set_options(rm, request, true, reply) ? make_map(rm, request, reply) : NULL;
    rollmap_game *game = map ? start_game(rm, request, map, reply) : NULL;
    json_auto_t *answer = play_and_draw(rm, game, request, false, reply);
    send_answer(rm, answer, reply);
    rollmap_game_free(game);
    rollmap_map_free(map);
}

static rollmap_game *open_game(rollmap *rm, const HttpRequest *request, Reply *reply) {
    const Field *save = request_find(request, "save", true);
    bool ok = (save || request_find(request, "file", true) ||
               refuse(reply, HTTP_BAD_REQUEST, "POST a map as file, or a saved game as save")) &&
              reply_check(rm, rollmap_begin(rm, "explore"), reply);
    for (guint i = 0; ok && i < request->fields->len; i++) {
        const Field *field = &g_array_index(request->fields, Field, i);
        bool is_taken =
            field == save || strcmp(field->name, field->file_name ? "file" : "choices") == 0;
        ok = is_taken || set_field(rm, field, reply);
    }
    rollmap_game *game = NULL;
    rollmap_map *map = ok && !save ? make_map(rm, request, reply) : NULL;
    if (map)
        reply_check(rm, rollmap_game_new(rm, map, &game), reply);
    else if (ok && save)
        reply_check(
            rm, rollmap_game_read(rm, save->file_name, save->value->str, save->value->len, &game),
            reply);
    rollmap_map_free(map);
    return game;
}

void answer_turn(rollmap *rm, const HttpRequest *request, Reply *reply) {
    rollmap_game *game = open_game(rm, request, reply);
    json_auto_t *answer = play_and_draw(rm, game, request, true, reply);
    g_autoptr(GString) save = g_string_new(NULL);
    if (answer && rollmap_game_save(rm, game, collect_body, save) == ROLLMAP_OK)
        json_object_set_new(answer, "save", json_string(save->str));
    send_answer(rm, answer, reply);
    rollmap_game_free(game);
}

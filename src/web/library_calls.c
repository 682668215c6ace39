#include "web/library_calls.h"

#include "web/form.h"

#include <string.h>

// What may be uploaded in place of a built-in name.
static const char *const LAYERS[] = {"theme", "style", "lang", NULL};

bool reply_check(rollmap *rm, rollmap_status status, Reply *reply) {
    return status == ROLLMAP_OK ||
           refuse(reply, status == ROLLMAP_IO_FAILED ? HTTP_FAILED : HTTP_BAD_REQUEST, "%s",
                  rollmap_error(rm));
}

const char *query_value(const HttpRequest *request, const char *name) {
    const Field *field = request_find(request, name, false);
    return field && field->value ? field->value->str : NULL;
}

bool set_field(rollmap *rm, const Field *field, Reply *reply) {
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
    return reply_check(rm, rollmap_set(rm, field->name, value), reply);
}

// A game's seed is for its dice too, which a saved map would refuse.
bool set_options(rollmap *rm, const HttpRequest *request, bool is_game, Reply *reply) {
    const char *generator = query_value(request, "generator");
    bool has_file = request_find(request, "file", true) != NULL;
    if (!reply_check(rm,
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

rollmap_map *make_map(rollmap *rm, const HttpRequest *request, Reply *reply) {
    const Field *file = request_find(request, "file", true);
    rollmap_map *map = NULL;
    reply_check(rm,
                file ? rollmap_read(rm, file->file_name, file->value->str, file->value->len, &map)
                     : rollmap_generate(rm, &map),
                reply);
    return map;
}

int collect_body(void *closure, const void *data, size_t size) {
    g_string_append_len(closure, data, (gssize)size);
    return 0;
}

void note_warnings(rollmap *rm, Reply *reply) {
    g_autoptr(GString) all = g_string_new(NULL);
    for (const char *warning = NULL; (warning = rollmap_next_warning(rm));)
        g_string_append_printf(all, "%s%s", all->len ? "\n" : "", warning);
    reply_note(reply, "Rollmap-Warnings", all->str);
}

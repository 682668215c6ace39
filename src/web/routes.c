#include "web/routes.h"

#include "web/answers.h"
#include "web/form.h"
#include "web/lanes.h"
#include "web/page_files.h"

#include <string.h>

static const char MAP_PREFIX[] = "/map.";

struct Routes {
    Lanes *lanes;
    char *form;
};

static const struct {
    const char *path, *file, *type;
} FILES[] = {
    {.path = "/", .file = "index", .type = "text/html; charset=utf-8"},
    {.path = "/look.css", .file = "look", .type = "text/css; charset=utf-8"},
    {.path = "/main.js", .file = "main", .type = "text/javascript; charset=utf-8"},
    {.path = "/settings.js", .file = "settings", .type = "text/javascript; charset=utf-8"},
    {.path = "/form.js", .file = "form", .type = "text/javascript; charset=utf-8"},
    {.path = "/stage.js", .file = "stage", .type = "text/javascript; charset=utf-8"},
    {.path = "/icon.svg", .file = "icon", .type = "image/svg+xml"},
};

Routes *routes_new(void) {
    Routes *routes = g_new(Routes, 1);
    *routes = (Routes){.lanes = lanes_new(), .form = describe_form()};
    return routes;
}

void routes_free(Routes *routes) {
    lanes_free(routes->lanes);
    g_free(routes->form);
    g_free(routes);
}

static bool answer_file(const char *path, Reply *reply) {
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        for (const PageFile *file = PAGE_FILES; strcmp(path, FILES[i].path) == 0 && file->name;
             file++) {
            if (strcmp(file->name, FILES[i].file) != 0)
                continue;
            g_string_append_len(reply->body, (const char *)file->data, (gssize)file->size);
            reply->type = FILES[i].type;
            return true;
        }
    }
    return false;
}

static void answer_map_route(rollmap *rm, const HttpRequest *request, Reply *reply) {
    answer_map(rm, request, request->path + strlen(MAP_PREFIX), reply);
}

void routes_answer(Routes *routes, const HttpRequest *request, Reply *reply) {
    if (g_str_has_prefix(request->path, MAP_PREFIX)) {
        lanes_run(routes->lanes, answer_map_route, request, reply);
    } else if (strcmp(request->path, "/explore") == 0) {
        lanes_run(routes->lanes, answer_game, request, reply);
    } else if (strcmp(request->path, "/options.json") == 0) {
        g_string_assign(reply->body, routes->form);
        reply->type = "application/json";
    } else if (!answer_file(request->path, reply)) {
        refuse(reply, HTTP_NOT_FOUND,
               "there is no such page; try / or /map.svg?generator=cluster&seed=7");
    }
}

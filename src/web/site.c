// A request waits for one of a few workspaces, which caps the work and memory in hand.
#include "web/site.h"

#include "web/form.h"
#include "web/maps.h"
#include "web/page_files.h"

#include <string.h>

enum { FEWEST_WORKSPACES = 2, MOST_WORKSPACES = 8 };

struct Site {
    GAsyncQueue *idle; // of rollmap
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

Site *web_site_new(void) {
    Site *site = g_new(Site, 1);
    *site = (Site){.idle = g_async_queue_new_full((GDestroyNotify)rollmap_free),
                   .form = describe_form()};
    for (guint i = 0; i < CLAMP(g_get_num_processors(), FEWEST_WORKSPACES, MOST_WORKSPACES); i++) {
        rollmap *rm = rollmap_new();
        rollmap_confine(rm, MOST_ROOMS);
        g_async_queue_push(site->idle, rm);
    }
    return site;
}

void web_site_free(Site *site) {
    g_async_queue_unref(site->idle);
    g_free(site->form);
    g_free(site);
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

void site_answer(Site *site, const Request *request, Reply *reply) {
    static const char MAP[] = "/map.";
    bool is_map = g_str_has_prefix(request->path, MAP);
    if (is_map || strcmp(request->path, "/explore") == 0) {
        rollmap *rm = g_async_queue_pop(site->idle);
        if (is_map)
            answer_map(rm, request, request->path + strlen(MAP), reply);
        else
            answer_game(rm, request, reply);
        g_async_queue_push(site->idle, rm);
    } else if (strcmp(request->path, "/options.json") == 0) {
        g_string_assign(reply->body, site->form);
        reply->type = "application/json";
    } else if (!answer_file(request->path, reply)) {
        refuse(reply, HTTP_NOT_FOUND,
               "there is no such page; try / or /map.svg?generator=cluster&seed=7");
    }
}

#include "web/routes.h"

#include "web/answers.h"
#include "web/form.h"
#include "web/lanes.h"
#include "web/page_files.h"

#include <string.h>

struct Routes {
    Lanes *lanes;
    char *form;
};

static const char *const FILE_TYPES[][2] = {{"html", "text/html; charset=utf-8"},
                                            {"css", "text/css; charset=utf-8"},
                                            {"js", "text/javascript; charset=utf-8"},
                                            {"svg", "image/svg+xml"}};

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
    for (const PageFile *file = PAGE_FILES; file->name; file++) {
        g_autofree char *own = g_strdup_printf("/%s.%s", file->name, file->extension);
        if (strcmp(strcmp(path, "/") == 0 ? "/index.html" : path, own) != 0)
            continue;
        g_string_append_len(reply->body, (const char *)file->data, (gssize)file->size);
        for (size_t i = 0; i < G_N_ELEMENTS(FILE_TYPES); i++)
            if (strcmp(file->extension, FILE_TYPES[i][0]) == 0)
                reply->type = FILE_TYPES[i][1];
        return true;
    }
    return false;
}

void routes_answer(Routes *routes, const HttpRequest *request, Reply *reply) {
    Answerer *answer = find_answerer(request->path);
    if (answer) {
        lanes_run(routes->lanes, answer, request, reply);
    } else if (strcmp(request->path, "/options.json") == 0) {
        g_string_assign(reply->body, routes->form);
        reply->type = "application/json";
    } else if (!answer_file(request->path, reply)) {
        refuse(reply, HTTP_NOT_FOUND,
               "there is no such page; try / or /map.svg?generator=cluster&seed=7");
    }
}

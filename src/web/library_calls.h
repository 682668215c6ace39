// What every answer does with a workspace. The query's names are the command line's flags.
#ifndef ROLLMAP_WEB_LIBRARY_CALLS_H
#define ROLLMAP_WEB_LIBRARY_CALLS_H

#include "rollmap.h"
#include "web/http_request.h"

// Each of these that fails has put the reason in the reply.
bool reply_check(rollmap *rm, rollmap_status status, Reply *reply);
bool set_field(rollmap *rm, const Field *field, Reply *reply);
// Chooses the command, and sets all that the request gives.
bool set_options(rollmap *rm, const HttpRequest *request, bool is_game, Reply *reply);
// Reads the uploaded file, or else runs the generator.
rollmap_map *make_map(rollmap *rm, const HttpRequest *request, Reply *reply);

// NULL if the query has no such name.
const char *query_value(const HttpRequest *request, const char *name);
// A sink whose closure is a GString.
int collect_body(void *closure, const void *data, size_t size);
void note_warnings(rollmap *rm, Reply *reply);

#endif

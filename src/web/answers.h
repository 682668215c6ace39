// The routes that need the library. The server and the WebAssembly engine both answer by these.
#ifndef ROLLMAP_WEB_ANSWERS_H
#define ROLLMAP_WEB_ANSWERS_H

#include "rollmap.h"
#include "web/http_request.h"

// It is given a confined workspace.
typedef void Answerer(rollmap *rm, const HttpRequest *request, Reply *reply);

// NULL if the path is none of theirs.
Answerer *find_answerer(const char *path);

#endif

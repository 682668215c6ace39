// Shares the processors among requests, so that heavy ones never hold up light ones.
#ifndef ROLLMAP_WEB_LANES_H
#define ROLLMAP_WEB_LANES_H

#include "rollmap.h"
#include "web/http_request.h"

typedef struct Lanes Lanes;

Lanes *lanes_new(void);
void lanes_free(Lanes *lanes);

// It is given a confined workspace. It may be cancelled, and then called again with a new reply.
typedef void Answerer(rollmap *rm, const HttpRequest *request, Reply *reply);

// Any thread may call it. It gives up when the request's client has gone.
void lanes_run(Lanes *lanes, Answerer *answer, const HttpRequest *request, Reply *reply);

#endif

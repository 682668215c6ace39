// Shares the processors among requests, so that heavy ones never hold up light ones.
#ifndef ROLLMAP_WEB_LANES_H
#define ROLLMAP_WEB_LANES_H

#include "web/answers.h"

typedef struct Lanes Lanes;

Lanes *lanes_new(void);
void lanes_free(Lanes *lanes);

// Any thread may call it. `answer` may be cancelled, and then called again with a new reply. It
// gives up when the request's client has gone.
void lanes_run(Lanes *lanes, Answerer *answer, const HttpRequest *request, Reply *reply);

#endif

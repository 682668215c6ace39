// The routes. It keeps nothing from one request to the next.
#ifndef ROLLMAP_WEB_ROUTES_H
#define ROLLMAP_WEB_ROUTES_H

#include "web/http_request.h"

typedef struct Routes Routes;

Routes *routes_new(void);
void routes_free(Routes *routes);
// Any thread may call it.
void routes_answer(Routes *routes, const HttpRequest *request, Reply *reply);

#endif

// The routes. It keeps nothing from one request to the next.
#ifndef ROLLMAP_WEB_ROUTES_H
#define ROLLMAP_WEB_ROUTES_H

#include "web/http_request.h"

typedef struct Site Site;

Site *web_site_new(void);
void web_site_free(Site *site);
// Any thread may call it.
void site_answer(Site *site, const Request *request, Reply *reply);

#endif

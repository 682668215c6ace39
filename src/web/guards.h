// Whether a request comes from the server's own page, and not from another site in the browser.
#ifndef ROLLMAP_WEB_GUARDS_H
#define ROLLMAP_WEB_GUARDS_H

#include <stdbool.h>

// `bound` is the host that the server listens on; `host` is the header, or NULL. A name could be
// made to point here by anyone, so only localhost, `bound` and addresses in digits pass.
bool is_own_host(const char *host, const char *bound, bool is_private);
// `origin` is NULL where a request has none.
bool is_own_origin(const char *origin, const char *host);

#endif

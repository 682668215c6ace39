// HTTP on libmicrohttpd.
#ifndef ROLLMAP_WEB_SERVER_H
#define ROLLMAP_WEB_SERVER_H

#include <glib.h>
#include <stdbool.h>

typedef struct Server Server;

// Port 0 takes any that is free. A bad host is a G_OPTION_ERROR.
Server *server_start(const char *host, int port, GError **error);
void server_stop(Server *server);
const char *server_address(const Server *server);
// Whether only this machine can reach it.
bool server_is_private(const Server *server);

#endif

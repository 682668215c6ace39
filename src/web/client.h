// Whether the client of a request is still there to take the answer.
#ifndef ROLLMAP_WEB_CLIENT_H
#define ROLLMAP_WEB_CLIENT_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int socket;
    bool takes_interim_reply; // as every client does from HTTP/1.1 on
    gint64 asked_at;          // when its request was whole, in microseconds
    bool was_probed, has_gone;
} Client;

Client client_on(int socket, bool takes_interim_reply);
// It never waits. Once true, it stays so.
bool client_has_gone(Client *client);

#endif

// A client that has left looks just like one that has shut only its sending side and still reads,
// until something is sent to it: the first then resets the connection.

// For POLLRDHUP.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "web/client.h"

#include <poll.h>
#include <sys/socket.h>

// An answer that comes sooner than this is simply sent.
enum { PATIENCE_MICROSECONDS = 250000 };

static const char INTERIM_REPLY[] = "HTTP/1.1 100 Continue\r\n\r\n";

Client client_on(int socket, bool takes_interim_reply) {
    return (Client){.socket = socket,
                    .takes_interim_reply = takes_interim_reply,
                    .asked_at = g_get_monotonic_time()};
}

bool client_has_gone(Client *client) {
    struct pollfd state = {.fd = client->socket, .events = POLLRDHUP};
    if (client->has_gone || poll(&state, 1, 0) <= 0)
        return client->has_gone;
    if (state.revents & (POLLHUP | POLLERR)) {
        client->has_gone = true;
    } else if (!client->was_probed &&
               g_get_monotonic_time() - client->asked_at > PATIENCE_MICROSECONDS) {
        client->was_probed = true;
        client->has_gone = !client->takes_interim_reply ||
                           send(client->socket, INTERIM_REPLY, sizeof INTERIM_REPLY - 1,
                                MSG_NOSIGNAL | MSG_DONTWAIT) < 0;
    }
    return client->has_gone;
}

// libmicrohttpd, loaded only when the server starts. Its TLS libraries would otherwise slow the
// start of every other command.
#ifndef ROLLMAP_WEB_HTTPD_H
#define ROLLMAP_WEB_HTTPD_H

#include <glib.h>
#include <microhttpd.h>
#include <stdbool.h>

#define HTTPD_FUNCTIONS(EACH)                                                                      \
    EACH(start_daemon);                                                                            \
    EACH(stop_daemon);                                                                             \
    EACH(lookup_connection_value);                                                                 \
    EACH(get_connection_info);                                                                     \
    EACH(get_connection_values);                                                                   \
    EACH(create_response_from_buffer);                                                             \
    EACH(add_response_header);                                                                     \
    EACH(queue_response);                                                                          \
    EACH(destroy_response);                                                                        \
    EACH(create_post_processor);                                                                   \
    EACH(post_process);                                                                            \
    EACH(destroy_post_processor)

typedef struct {
// NOLINTNEXTLINE(bugprone-macro-parentheses): a declared name takes none
#define DECLARE(name) __typeof__(MHD_##name) *name
    HTTPD_FUNCTIONS(DECLARE);
#undef DECLARE
} Httpd;

bool httpd_load(Httpd *httpd, GError **error);

#endif

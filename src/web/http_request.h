// A request and its answer, apart from how they travel.
#ifndef ROLLMAP_WEB_HTTP_REQUEST_H
#define ROLLMAP_WEB_HTTP_REQUEST_H

#include "web/client.h"

#include <glib.h>
#include <stdbool.h>

enum { MOST_ROOMS = 500, MOST_BODY_BYTES = 8 << 20, MOST_CONNECTIONS = 64, MOST_CHOICES = 4000 };

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_TOO_LARGE = 413,
    HTTP_FAILED = 500,
    HTTP_UNAVAILABLE = 503,
} HttpStatus;

// A part of the address's query, or an uploaded file.
typedef struct {
    char *name;
    char *file_name; // NULL in the query
    GString *value;  // NULL for a bare name
} Field;

typedef struct {
    const char *path;
    GArray *fields; // of Field
    Client *client;
} HttpRequest;

typedef struct {
    HttpStatus status;
    const char *type;
    GString *body;
    GPtrArray *headers; // of text: each name, and then its value
} Reply;

GArray *fields_new(void);
// The last with the name, among the uploads or else in the query; or NULL.
const Field *request_find(const HttpRequest *request, const char *name, bool is_upload);

Reply reply_new(void);
void reply_clear(Reply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reply, reply_clear)
// Replaces the body by a message in plain text, and returns false.
bool refuse(Reply *reply, HttpStatus status, const char *format, ...) G_GNUC_PRINTF(3, 4);
// The value is percent-encoded. A NULL value adds nothing.
void reply_note(Reply *reply, const char *header, const char *value);

#endif

#include "web/http_request.h"

#include <string.h>

static void clear_field(Field *field) {
    g_free(field->name);
    g_free(field->file_name);
    if (field->value)
        g_string_free(field->value, TRUE);
}

GArray *fields_new(void) {
    GArray *fields = g_array_new(FALSE, TRUE, sizeof(Field));
    g_array_set_clear_func(fields, (GDestroyNotify)clear_field);
    return fields;
}

const Field *request_find(const HttpRequest *request, const char *name, bool is_upload) {
    const Field *found = NULL;
    for (guint i = 0; i < request->fields->len; i++) {
        const Field *field = &g_array_index(request->fields, Field, i);
        found = strcmp(field->name, name) == 0 && (field->file_name != NULL) == is_upload ? field
                                                                                          : found;
    }
    return found;
}

Reply reply_new(void) {
    return (Reply){.status = HTTP_OK,
                   .body = g_string_new(NULL),
                   .headers = g_ptr_array_new_with_free_func(g_free)};
}

void reply_clear(Reply *reply) {
    g_string_free(reply->body, TRUE);
    g_ptr_array_unref(reply->headers);
}

bool refuse(Reply *reply, HttpStatus status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_string_vprintf(reply->body, format, arguments);
    va_end(arguments);
    g_string_append_c(reply->body, '\n');
    reply->status = status;
    reply->type = "text/plain; charset=utf-8";
    return false;
}

void reply_note(Reply *reply, const char *header, const char *value) {
    enum { LONGEST_CHARS = 1000 };
    if (!value || !*value)
        return;
    g_autofree char *start =
        g_utf8_substring(value, 0, MIN(g_utf8_strlen(value, -1), LONGEST_CHARS));
    g_ptr_array_add(reply->headers, g_strdup(header));
    g_ptr_array_add(reply->headers, g_uri_escape_string(start, NULL, FALSE));
}

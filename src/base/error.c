#include "base/error.h"

#include <string.h>

enum { MOST_WARNINGS = 40 };

static GQuark domain(void) {
    return g_quark_from_static_string("rollmap");
}

ErrorKind error_kind(const GError *error) {
    return error->domain == domain() ? (ErrorKind)error->code : ERROR_IO;
}

bool fail(GError **error, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(domain(), (int)kind, format, arguments));
    va_end(arguments);
    return false;
}

static bool is_waiting(const Warnings *warnings, const char *message) {
    for (const GList *item = warnings->messages.head; item; item = item->next)
        if (strcmp(item->data, message) == 0)
            return true;
    return false;
}

void warn(Warnings *warnings, const char *format, ...) {
    if (warnings->messages.length > MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (warnings->messages.length == MOST_WARNINGS)
        g_queue_push_tail(&warnings->messages, g_strdup("further warnings are left out"));
    else if (!is_waiting(warnings, message))
        g_queue_push_tail(&warnings->messages, g_steal_pointer(&message));
}

char *warnings_take(Warnings *warnings) {
    return g_queue_pop_head(&warnings->messages);
}

void warnings_clear(Warnings *warnings) {
    g_queue_clear_full(&warnings->messages, g_free);
}

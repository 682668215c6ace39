#include "web/guards.h"

#include <glib.h>
#include <string.h>

bool is_own_host(const char *host, const char *bound, bool is_private) {
    if (!host || !g_regex_match_simple("^(\\[[0-9A-Fa-f:.]+\\]|[\\w.-]+)(:\\d+)?$", host,
                                       G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0))
        return false;
    g_autofree char *name = *host == '[' ? g_strndup(host + 1, strcspn(host + 1, "]"))
                                         : g_strndup(host, strcspn(host, ":"));
    const char *const own[] = {"localhost", "127.0.0.1", "::1", bound};
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
        if (g_ascii_strcasecmp(name, own[i]) == 0)
            return true;
    return !is_private && g_hostname_is_ip_address(name);
}

bool is_own_origin(const char *origin, const char *host) {
    static const char SCHEME[] = "http://";
    return !origin || (g_str_has_prefix(origin, SCHEME) &&
                       g_ascii_strcasecmp(origin + strlen(SCHEME), host) == 0);
}

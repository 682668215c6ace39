#include "format/tabletop/foundry.h"

#include "format/escape.h"

// Foundry refuses data from a version later than its own, and brings older data up to date.
static const char CORE_VERSION[] = "12.331";

json_t *foundry_document(const char *name, const char *fallback) {
    g_autoptr(GString) plain = g_string_new(NULL);
    append_plain_text(plain, name);
    return json_pack("{sss{ss}}", "name", *g_strstrip(plain->str) ? plain->str : fallback, "_stats",
                     "coreVersion", CORE_VERSION);
}

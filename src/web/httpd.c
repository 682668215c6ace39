#include "web/httpd.h"

#include <dlfcn.h>
#include <string.h>

#define LIBRARY "libmicrohttpd.so.12"

// ISO C has no cast from an object's address to a function's.
static bool find(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

bool httpd_load(Httpd *httpd, GError **error) {
    void *library = dlopen(LIBRARY, RTLD_NOW);
    bool ok = library != NULL;
#define FIND(name) ok = ok && find(library, "MHD_" #name, &httpd->name)
    HTTPD_FUNCTIONS(FIND);
#undef FIND
    if (!ok)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                    "serve needs the library libmicrohttpd: %s", dlerror());
    return ok;
}

// The server's routes for a script to call, in WebAssembly. A request is given field by field, and
// its answer lasts until the next.
#include "web/answers.h"

#include <errno.h>
#include <fontconfig/fontconfig.h>
#include <string.h>

#define EXPORTED __attribute__((used, visibility("default")))

// From engine-imports.js.
void report_progress(double share);

EXPORTED void engine_add_field(const char *name, const char *file_name, const char *data, int size);
EXPORTED HttpStatus engine_answer(const char *path);
EXPORTED const char *engine_body(void);
EXPORTED size_t engine_body_size(void);
EXPORTED const char *engine_header(unsigned index);
EXPORTED const char *engine_font_family(const char *path);
int memfd_create(const char *name, unsigned flags);

// A worker has one thread, and takes one request at a time.
static struct {
    rollmap *rm;
    GArray *fields;
    Reply reply;
} engine;

// Emscripten declares this but lacks it. The fonts then go to the cache folder, which is in memory.
int memfd_create(const char *name G_GNUC_UNUSED, unsigned flags G_GNUC_UNUSED) {
    errno = ENOSYS;
    return -1;
}

// A busy worker hears no message, so the page gives work up by ending the worker.
static bool tell_progress(void *closure) {
    report_progress(rollmap_progress(closure));
    return false;
}

__attribute__((constructor)) static void start(void) {
    rollmap_claim_fonts();
    engine.rm = rollmap_new();
    engine.fields = fields_new();
    engine.reply = reply_new();
    rollmap_confine(engine.rm, MOST_ROOMS);
    rollmap_set_cancel(engine.rm, tell_progress, engine.rm);
}

// `file_name` is NULL for a part of the query.
void engine_add_field(const char *name, const char *file_name, const char *data, int size) {
    Field field = {.name = g_strdup(name),
                   .file_name = g_strdup(file_name),
                   .value = g_string_new_len(data, size)};
    g_array_append_val(engine.fields, field);
}

HttpStatus engine_answer(const char *path) {
    reply_clear(&engine.reply);
    engine.reply = reply_new();
    Answerer *answer = find_answerer(path);
    if (answer)
        answer(engine.rm, &(HttpRequest){.path = path, .fields = engine.fields}, &engine.reply);
    else
        refuse(&engine.reply, HTTP_NOT_FOUND, "there is no such route");
    reply_note(&engine.reply, "Content-Type", engine.reply.type);
    g_array_set_size(engine.fields, 0);
    return engine.reply.status;
}

const char *engine_body(void) {
    return engine.reply.body->str;
}

size_t engine_body_size(void) {
    return engine.reply.body->len;
}

// Each name and then its percent-encoded value, from 0; and then NULL.
const char *engine_header(unsigned index) {
    return index < engine.reply.headers->len ? engine.reply.headers->pdata[index] : NULL;
}

// NULL if the file is no font.
const char *engine_font_family(const char *path) {
    int faces = 0;
    FcPattern *font = FcFreeTypeQuery((const FcChar8 *)path, 0, NULL, &faces);
    FcChar8 *family = NULL;
    if (!font)
        return NULL;
    FcPatternGetString(font, FC_FAMILY, 0, &family);
    const char *kept = g_intern_string((const char *)family);
    FcPatternDestroy(font);
    return kept;
}

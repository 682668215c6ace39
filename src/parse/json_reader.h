// Typed values from JSON, with messages that point into the file. The first error sticks, and
// later reads give harmless defaults, so a reader checks once at its end.
#ifndef ROLLMAP_PARSE_JSON_READER_H
#define ROLLMAP_PARSE_JSON_READER_H

#include "parse/source.h"

#include <jansson.h>

typedef struct {
    Source *source;
    json_t *root;
    Warnings *warnings;
    GError *error;
    GHashTable *ignored_keys; // those already warned of
} JsonReader;

// As a default, makes a key required.
enum { REQUIRED = G_MININT };

JsonReader json_reader_open(const Source *given, Warnings *warnings);
// Frees the reader, and hands on its error.
bool json_reader_close(JsonReader *reader, GError **error);

// Points at the value under `key`, or at `container` itself where `key` is NULL or absent.
void json_fail(JsonReader *reader, const json_t *container, const char *key, const char *format,
               ...) G_GNUC_PRINTF(4, 5);
// Finding the spot takes a pass over the file, so callers keep their warnings few.
void json_warn(JsonReader *reader, const json_t *container, const char *key, const char *format,
               ...) G_GNUC_PRINTF(4, 5);
void json_fail_unknown(JsonReader *reader, const json_t *object, const char *key, const char *what,
                       const char *const *names);
// Warns of keys that are not listed: a later version may have added them.
void json_expect_keys(JsonReader *reader, json_t *object, const char *const *keys);

// An absent or null value gives NULL, false or the default.
const char *json_get_text(JsonReader *reader, const json_t *object, const char *key);
const char *json_need_text(JsonReader *reader, const json_t *object, const char *key);
bool json_get_flag(JsonReader *reader, const json_t *object, const char *key);
int json_get_int(JsonReader *reader, const json_t *object, const char *key, int min, int max,
                 int fallback);
// It is required, and within `limit` of 0.
double json_get_number(JsonReader *reader, const json_t *object, const char *key, int limit);
int json_get_choice(JsonReader *reader, const json_t *object, const char *key,
                    const char *const *names, int fallback);
json_t *json_get_object(JsonReader *reader, const json_t *object, const char *key);
// A list whose items are all of one type.
json_t *json_get_list(JsonReader *reader, const json_t *object, const char *key,
                      json_type item_type);

#endif

// Setting the keys of a JSON object. What is false, empty or usual is left out.
#ifndef ROLLMAP_FORMAT_JSON_WRITER_H
#define ROLLMAP_FORMAT_JSON_WRITER_H

#include <jansson.h>
#include <stdbool.h>

static inline void put_text(json_t *object, const char *key, const char *text) {
    if (text)
        json_object_set_new(object, key, json_string(text));
}

static inline void put_int(json_t *object, const char *key, int value, int usual) {
    if (value != usual)
        json_object_set_new(object, key, json_integer(value));
}

static inline void put_flag(json_t *object, const char *key, bool flag) {
    if (flag)
        json_object_set_new(object, key, json_true());
}

static inline void put_item(json_t *object, const char *key, json_t *item) {
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), item);
}

#endif

// jansson keeps no positions. To point at a value, count the values and keys before it in the
// tree, and then count as many in the text.
#include "parse/json_reader.h"

#include "base/array.h"
#include "base/limits.h"
#include "base/words.h"
#include "parse/typography.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *cursor;
    Position position;
    int depth;
} Scanner;

static void scan_char(Scanner *scanner) {
    char c = *scanner->cursor++;
    if (c == '\n')
        scanner->position = (Position){scanner->position.line + 1, 1};
    else if ((*scanner->cursor & 0xC0) != 0x80)
        scanner->position.column++;
}

// Moves to the start of the next key or value. Returns false at the end.
static bool scan_to_token(Scanner *scanner) {
    while (*scanner->cursor && strchr(" \t\n,:]}", *scanner->cursor)) {
        scanner->depth -= *scanner->cursor == ']' || *scanner->cursor == '}';
        scan_char(scanner);
    }
    return *scanner->cursor != '\0';
}

static void scan_past_token(Scanner *scanner) {
    char first = *scanner->cursor;
    scan_char(scanner);
    if (first == '[' || first == '{') {
        scanner->depth++;
        return;
    }
    while (*scanner->cursor && !strchr(first == '"' ? "\"" : " \t\n,:[]{}", *scanner->cursor)) {
        if (*scanner->cursor == '\\' && scanner->cursor[1])
            scan_char(scanner);
        scan_char(scanner);
    }
    if (first == '"' && *scanner->cursor)
        scan_char(scanner);
}

static bool count_tokens_before(json_t *value, const json_t *container, const char *key,
                                int *count) {
    if (value == container && !(key && json_object_get(value, key)))
        return true;
    ++*count;
    const char *name = NULL;
    json_t *child = NULL;
    size_t index = 0;
    json_object_foreach (value, name, child) {
        ++*count;
        if ((value == container && strcmp(name, key) == 0) ||
            count_tokens_before(child, container, key, count))
            return true;
    }
    json_array_foreach (value, index, child)
        if (count_tokens_before(child, container, key, count))
            return true;
    return false;
}

static Position locate(const JsonReader *reader, const json_t *container, const char *key) {
    int count = 0;
    Scanner scanner = {.cursor = reader->source->text, .position = {1, 1}};
    if (!count_tokens_before(reader->root, container, key, &count))
        return scanner.position;
    while (scan_to_token(&scanner) && count-- > 0)
        scan_past_token(&scanner);
    return scanner.position;
}

static bool has_capital_keys(json_t *object) {
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach (object, key, item)
        if (strpbrk(key, G_CSET_A_2_Z))
            return true;
    return false;
}

// Returns a new reference, with keys in small letters and 4.0 as 4. The order, which messages count
// on, stays.
static json_t *made_plain(json_t *value) {
    double number = json_real_value(value);
    if (json_is_real(value) && number == floor(number) && fabs(number) <= G_MAXUINT32)
        return json_integer((json_int_t)number);
    json_t *plain = has_capital_keys(value) ? json_object() : json_incref(value);
    const char *key = NULL;
    json_t *item = NULL;
    size_t index = 0;
    json_object_foreach (value, key, item) {
        g_autofree char *small = g_ascii_strdown(key, -1);
        bool is_taken = json_object_get(value, small) || json_object_get(plain, small);
        json_object_set_new(plain, is_taken ? key : small, made_plain(item));
    }
    json_array_foreach (value, index, item)
        json_array_set_new(value, index, made_plain(item));
    return plain;
}

JsonReader json_reader_open(const Source *given, Warnings *warnings) {
    Source *source = source_copy(given);
    if (warnings)
        source_warn_of_encoding(source, warnings);
    tidy_json(source->text);
    JsonReader reader = {.source = source,
                         .warnings = warnings,
                         .ignored_keys =
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    Scanner scanner = {.cursor = source->text, .position = {1, 1}};
    int count = 0;
    while (scanner.depth <= LIMIT_NESTING && scan_to_token(&scanner) &&
           ++count <= LIMIT_JSON_VALUES)
        scan_past_token(&scanner);
    json_error_t problem;
    if (scanner.depth > LIMIT_NESTING) {
        source_fail(source, scanner.position,
                    "nested deeper than the limit of " G_STRINGIFY(LIMIT_NESTING), &reader.error);
    } else if (count > LIMIT_JSON_VALUES) {
        source_fail(source, scanner.position,
                    "this passes the limit of " G_STRINGIFY(LIMIT_JSON_VALUES) " keys and values",
                    &reader.error);
    } else if (!(reader.root = json_loads(source->text, JSON_REJECT_DUPLICATES, &problem))) {
        bool is_cut = json_error_code(&problem) == json_error_premature_end_of_input;
        g_autofree char *text = g_utf8_make_valid(problem.text, -1);
        g_autofree char *message =
            g_strdup_printf("this is not valid JSON: %s",
                            is_cut ? "it ends too soon, so the file may be cut off" : text);
        source_fail(source, (Position){MAX(problem.line, 1), MAX(problem.column, 1)}, message,
                    &reader.error);
    }
    json_auto_t *parsed = reader.root;
    reader.root = made_plain(parsed);
    return reader;
}

bool json_reader_close(JsonReader *reader, GError **error) {
    source_free(reader->source);
    json_decref(reader->root);
    g_hash_table_unref(reader->ignored_keys);
    if (!reader->error)
        return true;
    g_propagate_error(error, reader->error);
    return false;
}

void json_fail(JsonReader *reader, const json_t *container, const char *key, const char *format,
               ...) {
    if (reader->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    source_fail(reader->source, locate(reader, container, key), message, &reader->error);
}

void json_warn(JsonReader *reader, const json_t *container, const char *key, const char *format,
               ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    source_warn(reader->source->name, locate(reader, container, key), reader->warnings, "%s",
                message);
}

void json_fail_unknown(JsonReader *reader, const json_t *object, const char *key, const char *what,
                       const char *const *names) {
    if (reader->error)
        return;
    g_autofree char *message =
        unknown_word_message(what, json_need_text(reader, object, key), names);
    json_fail(reader, object, key, "%s", message);
}

void json_expect_keys(JsonReader *reader, json_t *object, const char *const *keys) {
    enum { MOST_KEYS_NAMED = 10 };
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object, key, value) {
        bool is_empty = json_is_array(value) && json_array_size(value) == 0;
        if (reader->error || is_empty || g_strv_contains(keys, key) ||
            g_hash_table_size(reader->ignored_keys) == MOST_KEYS_NAMED ||
            !g_hash_table_add(reader->ignored_keys, g_strdup(key)))
            continue;
        const char *nearest = nearest_word(key, keys);
        g_autofree char *hint =
            nearest ? g_strdup_printf("; did you mean '%s'?", nearest) : g_strdup("");
        json_warn(reader, object, key,
                  "this version does not know the key '%s', and leaves it out%s", key, hint);
    }
}

static json_t *get(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

const char *json_get_text(JsonReader *reader, const json_t *object, const char *key) {
    const char *text = json_string_value(get(object, key));
    if (!text && get(object, key))
        json_fail(reader, object, key, "'%s' must be text in quotes", key);
    if (text && g_utf8_strlen(text, -1) > LIMIT_TEXT_CHARS)
        json_fail(reader, object, key, "this text passes the limit of %d characters",
                  LIMIT_TEXT_CHARS);
    return text;
}

const char *json_need_text(JsonReader *reader, const json_t *object, const char *key) {
    const char *text = json_get_text(reader, object, key);
    if (!text)
        json_fail(reader, object, NULL, "this needs the key '%s'", key);
    return text ? text : "";
}

bool json_get_flag(JsonReader *reader, const json_t *object, const char *key) {
    const json_t *value = get(object, key);
    if (value && !json_is_boolean(value))
        json_fail(reader, object, key, "'%s' must be true or false", key);
    return json_is_true(value);
}

int json_get_int(JsonReader *reader, const json_t *object, const char *key, int min, int max,
                 int fallback) {
    const json_t *value = get(object, key);
    double number = json_number_value(value);
    if (json_is_number(value) && number == floor(number) && number >= min && number <= max)
        return (int)number;
    if (value)
        json_fail(reader, object, key, "'%s' must be a whole number from %d to %d", key, min, max);
    else if (fallback == REQUIRED)
        json_fail(reader, object, NULL, "this needs the key '%s'", key);
    return fallback == REQUIRED ? min : fallback;
}

int json_get_choice(JsonReader *reader, const json_t *object, const char *key,
                    const char *const *names, int fallback) {
    const char *text = fallback == REQUIRED ? json_need_text(reader, object, key)
                                            : json_get_text(reader, object, key);
    int index = text ? word_index(text, names) : fallback;
    if (text && index == NONE)
        json_fail_unknown(reader, object, key, key, names);
    return text ? MAX(index, 0) : index;
}

json_t *json_get_object(JsonReader *reader, const json_t *object, const char *key) {
    json_t *value = get(object, key);
    if (value && !json_is_object(value))
        json_fail(reader, object, key, "'%s' must be an object in { }", key);
    return json_is_object(value) ? value : NULL;
}

json_t *json_get_list(JsonReader *reader, const json_t *object, const char *key,
                      json_type item_type) {
    static const char *const ITEMS[] = {[JSON_OBJECT] = "objects",
                                        [JSON_ARRAY] = "lists",
                                        [JSON_STRING] = "texts",
                                        [JSON_INTEGER] = "whole numbers"};
    json_t *list = get(object, key);
    bool ok = !list || json_is_array(list);
    for (size_t i = 0; i < json_array_size(list); i++)
        ok &= json_typeof(json_array_get(list, i)) == item_type;
    if (!ok)
        json_fail(reader, object, key, "'%s' must be a list of %s", key, ITEMS[item_type]);
    return ok ? list : NULL;
}

double json_get_number(JsonReader *reader, const json_t *object, const char *key, int limit) {
    const json_t *value = json_object_get(object, key);
    if (json_is_number(value) && fabs(json_number_value(value)) <= limit)
        return json_number_value(value);
    json_fail(reader, object, key, "'%s' must be a number within %d of 0", key, limit);
    return 0;
}

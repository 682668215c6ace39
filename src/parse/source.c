#include "parse/source.h"

#include "base/limits.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTED_LINE = 160 };

static bool fail_too_large(const char *name, GError **error) {
    return fail(error, ERROR_INPUT, "%s: larger than the limit of %d MiB for a file", name,
                LIMIT_INPUT_BYTES >> 20);
}

GString *read_file(const char *path, GError **error) {
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    if (!file) {
        fail(error, ERROR_IO, "cannot read %s: %s", path, g_strerror(errno));
        return NULL;
    }
    g_autoptr(GString) content = g_string_new(NULL);
    char block[65536];
    size_t count = 0;
    while (content->len <= LIMIT_INPUT_BYTES && (count = fread(block, 1, sizeof block, file)) > 0)
        g_string_append_len(content, block, (gssize)count);
    bool ok = !ferror(file) || fail(error, ERROR_IO, "cannot read %s: %s", path, g_strerror(errno));
    if (!is_stdin)
        (void)fclose(file);

    return ok ? g_steal_pointer(&content) : NULL;
}

static const char *guess_encoding(const char *data, size_t size) {
    if (size >= 2 && (memcmp(data, "\xFF\xFE", 2) == 0 || (data[0] && !data[1])))
        return "UTF-16LE";
    if (size >= 2 && (memcmp(data, "\xFE\xFF", 2) == 0 || (!data[0] && data[1])))
        return "UTF-16BE";
    return g_utf8_validate_len(data, size, NULL) ? NULL : "WINDOWS-1252";
}

// Returns NULL for what is not text.
static char *to_utf8(const char *data, size_t size) {
    const char *encoding = guess_encoding(data, size);
    if (!encoding)
        return g_strndup(data, size);
    gsize length = 0;
    g_autofree char *text = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &length, NULL);
    return text && strlen(text) == length ? g_steal_pointer(&text) : NULL;
}

static void unify_line_ends(char *text) {
    char *out = text;
    for (const char *in = g_str_has_prefix(text, "\uFEFF") ? text + 3 : text; *in; in++)
        if (*in != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
}

// Blanks the fence rather than cutting it out, so that line numbers hold.
static void blank_code_fence(char *text) {
    char *opening = text + strspn(text, " \n");
    if (!g_str_has_prefix(opening, "```"))
        return;
    char *closing = g_strrstr(opening, "\n```");
    if (closing && closing[strspn(closing, "` \n")] == '\0')
        closing[1] = '\0';
    memset(opening, ' ', strcspn(opening, "\n"));
}

static Position position_in(const char *text, const char *spot) {
    Position at = {1, 1};
    for (const char *c = text; c < spot; c++)
        at = *c == '\n' ? (Position){at.line + 1, 1}
                        : (Position){at.line, at.column + ((*c & 0xC0) != 0x80)};
    return at;
}

// Returns zero for UTF-8, and for what holds a zero byte, as UTF-16 does.
static Position find_stray_byte(const char *data, size_t size) {
    const char *stray = NULL;
    if (size == 0 || memchr(data, 0, size) || g_utf8_validate_len(data, size, &stray))
        return (Position){0};
    g_autofree char *before = g_strndup(data, stray - data);
    unify_line_ends(before);
    return position_in(before, before + strlen(before));
}

Source *source_decode(const char *name, const char *data, size_t size, GError **error) {
    if (size > LIMIT_INPUT_BYTES) {
        fail_too_large(name, error);
        return NULL;
    }
    char *text = size ? to_utf8(data, size) : g_strdup("");
    Position stray = find_stray_byte(data, size);
    if (!text && stray.line) {
        fail(
            error, ERROR_INPUT,
            "%s:%d:%d: this is not a text file, or the character here is not UTF-8; type it again, and save the file as UTF-8",
            name, stray.line, stray.column);
        return NULL;
    }
    if (!text) {
        fail(error, ERROR_INPUT, "%s:1:1: this is not a text file", name);
        return NULL;
    }
    unify_line_ends(text);
    blank_code_fence(text);
    Source *source = g_new(Source, 1);
    *source = (Source){.name = g_strdup(name), .text = text, .stray_byte = stray};
    return source;
}

Source *source_read(const char *path, GError **error) {
    g_autoptr(GString) content = read_file(path, error);
    const char *name = strcmp(path, "-") == 0 ? "stdin" : path;
    return content ? source_decode(name, content->str, content->len, error) : NULL;
}

Source *source_copy(const Source *source) {
    Source *copy = g_new(Source, 1);
    *copy = (Source){.name = g_strdup(source->name),
                     .text = g_strdup(source->text),
                     .stray_byte = source->stray_byte};
    return copy;
}

void source_free(Source *source) {
    if (!source)
        return;
    g_free(source->name);
    g_free(source->text);
    g_free(source);
}

char *source_line(const Source *source, int line) {
    const char *start = source->text;
    for (; line > 1 && *start; start++)
        line -= *start == '\n';
    return g_strndup(start, strcspn(start, "\n"));
}

bool source_fail(const Source *source, Position at, const char *message, GError **error) {
    g_autoptr(GString) full = g_string_new(NULL);
    g_string_printf(full, "%s:%d:%d: %s", source->name, at.line, at.column, message);
    g_autofree char *line = source_line(source, at.line);
    if (*line && strlen(line) <= LONGEST_QUOTED_LINE) {
        for (char *c = line; *c; c++)
            *c = (char)(g_ascii_iscntrl(*c) ? ' ' : *c);
        g_string_append_printf(full, "\n    %s\n    %*s", line, at.column, "^");
    }
    return fail(error, ERROR_INPUT, "%s", full->str);
}

Position source_position(const Source *source, const char *spot) {
    return position_in(source->text, spot);
}

bool source_fail_at(const Source *source, const char *spot, const char *message, GError **error) {
    return source_fail(source, position_in(source->text, spot), message, error);
}

void source_warn(const char *name, Position at, Warnings *warnings, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    warn(warnings, "%s:%d:%d: %s", name, at.line, at.column, message);
}

void source_warn_of_encoding(const Source *source, Warnings *warnings) {
    if (source->stray_byte.line)
        source_warn(
            source->name, source->stray_byte, warnings,
            "the character here is not UTF-8, so the whole file is read as Windows-1252, which may garble its accents; type it again, and save the file as UTF-8");
}

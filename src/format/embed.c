#include "format/embed.h"

#include "base/array.h"
#include "base/limits.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

static const char NAMESPACE[] = "urn:x-rollmap:map";
static const char PNG_SIGNATURE[] = "\x89PNG\r\n\x1a\n";
static const char KEYWORD[] = "rollmap";

// Pillow refuses a whole picture if one text in it inflates past 1 MiB, or all of them past 64 MiB.
// So a larger map is deflated first, and its base64 is cut into numbered parts.
enum { LONGEST_CHUNK_TEXT = 1024 * 1024 - 1, PART_LENGTH = 1000000, MOST_PARTS = 64 };

static char *deflate_to_base64(const GString *map_file) {
    uLongf size = compressBound(map_file->len);
    g_autofree Bytef *packed = g_malloc(size);
    compress2(packed, &size, (const Bytef *)map_file->str, map_file->len, Z_DEFAULT_COMPRESSION);
    return g_base64_encode(packed, size);
}

void embed_in_svg(GString *out, const GString *map_file) {
    g_autofree char *text = deflate_to_base64(map_file);
    g_string_append_printf(out, "<metadata><rollmap xmlns=\"%s\">%s</rollmap></metadata>\n",
                           NAMESPACE, text);
}

static char *keyword_of_part(int number) {
    return g_strdup_printf("%s-%d", KEYWORD, number);
}

static void clear_text(EmbeddedText *chunk) {
    g_free(chunk->keyword);
    g_free(chunk->text);
}

GArray *embed_in_png(const GString *map_file) {
    GArray *chunks = ARRAY_OF(EmbeddedText);
    g_array_set_clear_func(chunks, (GDestroyNotify)clear_text);
    if (map_file->len <= LONGEST_CHUNK_TEXT) {
        EmbeddedText whole = {
            .keyword = g_strdup(KEYWORD), .text = g_strdup(map_file->str), .needs_deflating = true};
        return g_array_append_val(chunks, whole);
    }
    g_autofree char *text = deflate_to_base64(map_file);
    size_t length = strlen(text);
    for (size_t at = 0; at < length; at += PART_LENGTH) {
        EmbeddedText part = {.keyword = keyword_of_part(length_of(chunks) + 1),
                             .text = g_strndup(text + at, MIN(PART_LENGTH, length - at))};
        g_array_append_val(chunks, part);
    }
    return chunks;
}

static Source *unpack(const char *name, const void *data, size_t size, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    z_stream stream = {.next_in = data, .avail_in = (uInt)size};
    int status = inflateInit(&stream);
    while (status == Z_OK && text->len <= LIMIT_INPUT_BYTES) {
        Bytef block[16384];
        stream.next_out = block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        g_string_append_len(text, (const char *)block, (gssize)(sizeof block - stream.avail_out));
    }
    inflateEnd(&stream);
    if (status != Z_STREAM_END && text->len <= LIMIT_INPUT_BYTES) {
        fail(error, ERROR_INPUT, "%s: the map inside this picture is damaged or cut off", name);
        return NULL;
    }
    g_autofree char *label = g_strconcat(name, " (its map)", NULL);
    return source_decode(label, text->str, text->len, error);
}

static Source *unpack_base64(const char *name, const char *text, GError **error) {
    gsize size = 0;
    g_autofree guchar *packed = g_base64_decode(text, &size);
    return unpack(name, packed, size, error);
}

bool is_png(const char *data, size_t size) {
    return size >= sizeof PNG_SIGNATURE - 1 &&
           memcmp(data, PNG_SIGNATURE, sizeof PNG_SIGNATURE - 1) == 0;
}

// Editors that keep a text may save it as any of the three kinds of chunk.
static Source *read_chunk(const char *name, const char *kind, const char *text, size_t size,
                          GError **error) {
    bool is_packed = kind[0] == 'z' || (kind[0] == 'i' && size && *text);
    size_t start = kind[0] == 'i' ? 2 : kind[0] == 'z';
    for (int ends = 0; kind[0] == 'i' && ends < 2 && start < size; start++)
        ends += !text[start];
    start = MIN(start, size);
    return is_packed ? unpack(name, text + start, size - start, error)
                     : source_decode(name, text + start, size - start, error);
}

// Returns NULL without an error if no text has this keyword.
static Source *find_text(const char *name, const char *data, size_t size, const char *keyword,
                         GError **error) {
    enum { HEAD = 8, CHECKSUM = 4 };
    size_t keyword_size = strlen(keyword) + 1;
    for (size_t at = sizeof PNG_SIGNATURE - 1; at + HEAD + keyword_size <= size;) {
        guint32 length = 0;
        memcpy(&length, data + at, sizeof length);
        length = GUINT32_FROM_BE(length);
        const char *kind = data + at + sizeof length;
        bool is_text = memcmp(kind, "iTXt", 4) == 0 || memcmp(kind, "zTXt", 4) == 0 ||
                       memcmp(kind, "tEXt", 4) == 0;
        if (is_text && length >= keyword_size &&
            memcmp(data + at + HEAD, keyword, keyword_size) == 0)
            return read_chunk(name, kind, data + at + HEAD + keyword_size,
                              MIN(length, size - at - HEAD) - keyword_size, error);
        at += (size_t)length + HEAD + CHECKSUM;
    }
    return NULL;
}

// An editor may store the parts in any order. If one is missing, the rest fail to inflate.
static Source *join_parts(const char *name, const char *data, size_t size, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int number = 1; number <= MOST_PARTS && text->len <= LIMIT_INPUT_BYTES; number++) {
        g_autofree char *keyword = keyword_of_part(number);
        g_autoptr(Source) part = find_text(name, data, size, keyword, error);
        if (!part)
            break;
        g_string_append(text, part->text);
    }
    return text->len && !*error ? unpack_base64(name, text->str, error) : NULL;
}

Source *embedded_in_png(const char *name, const char *data, size_t size, GError **error) {
    GError *damage = NULL;
    Source *map_file = find_text(name, data, size, KEYWORD, &damage);
    if (!map_file && !damage)
        map_file = join_parts(name, data, size, &damage);
    if (damage)
        g_propagate_error(error, damage);
    return map_file;
}

size_t size_worth_reading(const char *data, size_t size) {
    const char *end = size > LIMIT_INPUT_BYTES && *data == '<'
                          ? g_strstr_len(data, LIMIT_INPUT_BYTES, "</rollmap>")
                          : NULL;
    return end ? (size_t)(end - data) : size;
}

// An editor may move the namespace, give it a prefix, and wrap the lines.
Source *embedded_in_markup(const Source *source, GError **error) {
    g_autoptr(GRegex) element =
        g_regex_new("<(?:\\w+:)?rollmap(?:\\s[^<>]*+)?>", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    if (!strstr(source->text, NAMESPACE) || !g_regex_match(element, source->text, 0, &match) ||
        !g_match_info_fetch_pos(match, 0, NULL, &end))
        return NULL;
    g_autofree char *text = g_strndup(source->text + end, strcspn(source->text + end, "<"));
    return unpack_base64(source->name, text, error);
}

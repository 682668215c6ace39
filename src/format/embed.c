#include "format/embed.h"

#include "base/limits.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

static const char NAMESPACE[] = "urn:x-rollmap:map";
static const char PNG_SIGNATURE[] = "\x89PNG\r\n\x1a\n";

void embed_in_svg(GString *out, const GString *map_file) {
    uLongf size = compressBound(map_file->len);
    g_autofree Bytef *packed = g_malloc(size);
    compress2(packed, &size, (const Bytef *)map_file->str, map_file->len, Z_DEFAULT_COMPRESSION);
    g_autofree char *text = g_base64_encode(packed, size);
    g_string_append_printf(out, "<metadata><rollmap xmlns=\"%s\">%s</rollmap></metadata>\n",
                           NAMESPACE, text);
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

Source *embedded_in_png(const char *name, const char *data, size_t size, GError **error) {
    enum { HEAD = 8, CHECKSUM = 4 };
    for (size_t at = sizeof PNG_SIGNATURE - 1; at + HEAD + sizeof EMBED_KEYWORD <= size;) {
        guint32 length = 0;
        memcpy(&length, data + at, sizeof length);
        length = GUINT32_FROM_BE(length);
        const char *kind = data + at + sizeof length;
        bool is_text = memcmp(kind, "iTXt", 4) == 0 || memcmp(kind, "zTXt", 4) == 0 ||
                       memcmp(kind, "tEXt", 4) == 0;
        if (is_text && length >= sizeof EMBED_KEYWORD &&
            memcmp(data + at + HEAD, EMBED_KEYWORD, sizeof EMBED_KEYWORD) == 0)
            return read_chunk(name, kind, data + at + HEAD + sizeof EMBED_KEYWORD,
                              MIN(length, size - at - HEAD) - sizeof EMBED_KEYWORD, error);
        at += (size_t)length + HEAD + CHECKSUM;
    }
    return NULL;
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
    gsize size = 0;
    g_autofree guchar *packed = g_base64_decode(text, &size);
    return unpack(source->name, packed, size, error);
}

// Fontconfig reads only files, so each compiled-in font becomes one: in memory on Linux, and in
// the user's cache folder elsewhere.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for memfd_create
#include "draw/text/fonts.h"

#include "base/array.h"
#include "base/assets.h"
#include "base/words.h"

#include <fontconfig/fontconfig.h>
#include <pango/pangofc-fontmap.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

struct Fonts {
    const char *const *paths;
    PangoContext *bundled, *with_system;
    GHashTable *uses; // of gint64
};

static char *offer_in_memory(const Asset *font) {
#ifdef MFD_CLOEXEC
    int file = memfd_create(font->name, MFD_CLOEXEC);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
    if (file >= 0 && write(file, font->data, font->size) == (ssize_t)font->size &&
        access(path, R_OK) == 0)
        return g_steal_pointer(&path);
    if (file >= 0)
        close(file);
#endif
    return NULL;
}

static char *offer_in_cache(const Asset *font) {
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "rollmap", NULL);
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, font->data, font->size);
    g_autofree char *path = g_strdup_printf("%s/%s-%s", folder, font->name, sum);
    bool ok = g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
              (g_mkdir_with_parents(folder, 0700) == 0 &&
               g_file_set_contents(path, (const char *)font->data, (gssize)font->size, NULL));
    return ok ? g_steal_pointer(&path) : NULL;
}

// The files last as long as the process: cairo caches faces by path, so a path must never come to
// mean another font. Returns NULL if a font could not be offered.
static char **offer_all(void) {
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    for (const Asset *font = ASSETS; font->name; font++) {
        if (strcmp(font->folder, "fonts") != 0)
            continue;
        g_autofree char *path = offer_in_memory(font);
        if (!path && !(path = offer_in_cache(font)))
            return NULL;
        g_strv_builder_add(found, path);
    }
    return g_strv_builder_end(found);
}

static const char *const *font_paths(void) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static char **paths;
    pthread_mutex_lock(&lock);
    char **offered = paths = paths ? paths : offer_all();
    pthread_mutex_unlock(&lock);
    return (const char *const *)offered;
}

// Takes over `config`. Nothing is hinted, so that text is the same at every size and in every
// format.
static PangoContext *context_new(const Fonts *fonts, FcConfig *config) {
    for (const char *const *path = fonts->paths; *path; path++)
        FcConfigAppFontAddFile(config, (const FcChar8 *)*path);
    PangoFontMap *font_map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(font_map), config);
    FcConfigDestroy(config);
    PangoContext *context = pango_font_map_create_context(font_map);
    g_object_unref(font_map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

Fonts *fonts_new(GError **error) {
    const char *const *paths = font_paths();
    if (!paths) {
        fail(error, ERROR_IO, "cannot unpack the fonts into %s", g_get_user_cache_dir());
        return NULL;
    }
    Fonts *fonts = g_new0(Fonts, 1);
    fonts->paths = paths;
    fonts->uses = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    fonts->bundled = context_new(fonts, FcConfigCreate());
    return fonts;
}

void fonts_free(Fonts *fonts) {
    if (!fonts)
        return;
    g_clear_object(&fonts->bundled);
    g_clear_object(&fonts->with_system);
    g_hash_table_unref(fonts->uses);
    g_free(fonts);
}

PangoContext *fonts_bundled(const Fonts *fonts) {
    return fonts->bundled;
}

PangoContext *fonts_with_system(Fonts *fonts) {
    if (!fonts->with_system) {
        // A colour font's letters may be bitmaps, which have no outline for an SVG.
        static const char NO_COLOUR[] =
            "<fontconfig><selectfont><rejectfont><pattern><patelt name='color'><bool>true</bool></patelt></pattern></rejectfont></selectfont></fontconfig>";
        FcConfig *config = FcInitLoadConfig();
        config = config ? config : FcConfigCreate();
        FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)NO_COLOUR, FcFalse);
        FcConfigBuildFonts(config);
        fonts->with_system = context_new(fonts, config);
    }
    return fonts->with_system;
}

static bool is_new_letter(Fonts *fonts, guint font, gunichar letter) {
    gint64 use = (gint64)((guint64)letter << 32 | font);
    return !g_hash_table_contains(fonts->uses, &use) &&
           g_hash_table_add(fonts->uses, g_memdup2(&use, sizeof use));
}

// All of ASCII comes from one font.
bool fonts_note_use(Fonts *fonts, guint font, const char *text) {
    bool is_new = false;
    bool has_ascii = false;
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        if (!g_ascii_isprint(*c))
            is_new |= is_new_letter(fonts, font, g_utf8_get_char(c));
        has_ascii |= g_ascii_isprint(*c);
    }
    return ((has_ascii || !*text) && is_new_letter(fonts, font, has_ascii ? 'a' : 0)) || is_new;
}

// The files are named FAMILY-FACE.
bool fonts_is_bundled(const char *family) {
    size_t length = strlen(family);
    for (const Asset *font = ASSETS; font->name; font++)
        if (strcmp(font->folder, "fonts") == 0 &&
            g_ascii_strncasecmp(font->name, family, length) == 0 && font->name[length] == '-')
            return true;
    return false;
}

char *fonts_find_fault(Fonts *fonts, const char *family) {
    if (fonts_is_bundled(family))
        return NULL;
    g_autofree PangoFontFamily **families = NULL;
    int count = 0;
    pango_context_list_families(fonts_with_system(fonts), &families, &count);
    g_autofree const char **names = g_new0(const char *, count + 1);
    for (int i = 0; i < count; i++)
        names[i] = pango_font_family_get_name(families[i]);
    if (word_index(family, names) != NONE || same_word(family, "sans-serif"))
        return NULL;
    const char *nearest = nearest_word(family, names);
    return nearest ? g_strdup_printf("the font '%s' is not installed; did you mean '%s'?", family,
                                     nearest)
                   : g_strdup_printf(
                         "the font '%s' is not installed; Vollkorn and Inter are built in", family);
}

void fonts_claim_process(void) {
    FcConfig *empty = FcConfigCreate();
    FcConfigSetCurrent(empty);
    FcConfigDestroy(empty);
}

// Many maps in one file: sample sheets, a booklet or a post. Pages are made as the writer asks for
// them.
#include "api/confinement.h"
#include "api/write.h"
#include "base/limits.h"
#include "base/words.h"
#include "describe/headings.h"
#include "sheet/contact.h"
#include "sheet/contents.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(rollmap_map, rollmap_map_free)

typedef struct {
    PageSource source; // first, so that it leads back here
    rollmap *rm;
    const Format *format;
    rollmap_supply *supply;
    void *closure;
    Paper paper;
    Size places;     // on a sample sheet
    GPtrArray *maps; // of a booklet
    guint next_map;
    int page_count;
} Album;

bool contact_parse(const char *text, Size *places, GError **error) {
    enum { MOST = 20 };
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    return (g_strv_length(sides) == 2 && parse_int(sides[0], 1, MOST, &places->w) &&
            parse_int(sides[1], 1, MOST, &places->h)) ||
           fail(error, ERROR_USAGE, "--contact takes columns and rows from 1 to %d, as in 4x3",
                MOST);
}

// Leaves `map` NULL after the last.
static bool take_map(const Album *album, rollmap_map **map, GError **error) {
    int code = album->supply(album->closure, map);
    if (!code && !(*map && (*map)->cast))
        return true;
    g_clear_pointer(map, rollmap_map_free);
    return code ? fail(error, ERROR_IO, "%s", g_strerror(code))
                : fail(error, ERROR_USAGE, "characters cannot go in among maps");
}

static GPtrArray *next_contact(PageSource *source, GError **error) {
    Album *album = (Album *)source;
    g_autoptr(GPtrArray) pages = sheets_new();
    for (int i = 0; i < album->places.w * album->places.h; i++) {
        g_autoptr(rollmap_map) map = NULL;
        g_auto(Showing) showing = {0};
        if (!take_map(album, &map, error) ||
            !confined_output_fits(album->rm, (guint)album->page_count, 0, error))
            return NULL;
        if (!map)
            break;
        if (!showing_start(album->rm, map, album->format, &showing, error))
            return NULL;
        if (i == 0)
            g_ptr_array_add(pages, contact_new(&showing.options, album->places, album->paper));
        if (i == 0 && showing.options.command)
            contact_sign(pages->pdata[0], showing.options.command, &showing.options);
        contact_add(pages->pdata[0], album->places, i, showing.map, showing.map->graph->origin.seed,
                    &showing.options);
        if (i == 0 && album->format->traits & ROLLMAP_FORMAT_HAS_PAGES)
            number_page(pages->pdata[0], &showing.options, ++album->page_count);
    }
    return g_steal_pointer(&pages);
}

static GPtrArray *pages_of(Album *album, guint index, Chapter *chapter, GError **error) {
    g_auto(Showing) showing = {0};
    if (!showing_start(album->rm, album->maps->pdata[index], album->format, &showing, error))
        return NULL;
    GPtrArray *pages = pages_new(showing.map, &showing.options, album->paper);
    for (guint i = 0; i < pages->len; i++) {
        Sheet *page = pages->pdata[i];
        page->is_subsection = i > 0;
        number_page(page, &showing.options, ++album->page_count);
        if (i == 0) {
            g_free(page->bookmark);
            page->bookmark = g_strdup(page->title);
        }
    }
    if (chapter) {
        chapter->title = describe_title(showing.map->graph, showing.options.phrases);
        chapter->about = subtitle_shown(showing.map, &showing.options);
    }
    return pages;
}

static GPtrArray *next_chapter(PageSource *source, GError **error) {
    Album *album = (Album *)source;
    return album->next_map == album->maps->len ? sheets_new()
                                               : pages_of(album, album->next_map++, NULL, error);
}

// The paper lies the way that most of the first few maps would have it.
static bool fix_orientation(Album *album, GError **error) {
    enum { VOTERS = 7 };
    int votes = 0;
    for (guint i = 0; !album->paper.is_fixed && i < MIN(album->maps->len, VOTERS); i++) {
        g_autoptr(GPtrArray) pages = pages_of(album, i, NULL, error);
        if (!pages)
            return false;
        const Sheet *first = pages->pdata[0];
        votes += first->width > first->height ? 1 : -1;
    }
    album->paper = (Paper){.size = paper_turned(album->paper, votes > 0), .is_fixed = true};
    return true;
}

static void clear_chapter(Chapter *chapter) {
    g_free(chapter->title);
    g_free(chapter->about);
}

// Each map is laid out once to count its pages, and again when they are written.
static GPtrArray *start_booklet(Album *album, GError **error) {
    for (rollmap_map *map = NULL; album->maps->len <= LIMIT_PAGES; map = NULL) {
        if (!take_map(album, &map, error) || !map)
            break;
        g_ptr_array_add(album->maps, map);
    }
    if (*error || !confined_output_fits(album->rm, album->maps->len, 0, error))
        return NULL;
    if (album->maps->len > LIMIT_PAGES) {
        fail(error, ERROR_USAGE,
             "a booklet passes the limit of %d maps; make several, or use --contact", LIMIT_PAGES);
        return NULL;
    }
    if (!album->maps->len || !fix_orientation(album, error))
        return album->maps->len ? NULL : sheets_new();
    g_autoptr(GArray) chapters = ARRAY_OF(Chapter);
    g_array_set_clear_func(chapters, (GDestroyNotify)clear_chapter);
    album->page_count = 0;
    for (guint i = 0; i < album->maps->len; i++) {
        Chapter chapter = {.first_page = album->page_count};
        g_autoptr(GPtrArray) pages = pages_of(album, i, &chapter, error);
        if (!pages)
            return NULL;
        g_array_append_val(chapters, chapter);
    }
    SheetOptions options = {.phrases = album->rm->phrases};
    if (!workspace_setter(album->rm, &options.setter, error))
        return NULL;
    GPtrArray *contents =
        contents_new(chapters, settings_text(&album->rm->settings, OPTION_BOOK_TITLE), &options,
                     album->paper.size);
    album->page_count = (int)contents->len;
    return contents;
}

// The supplier may set "image-url" anew for each map, and the next is taken before this one is
// written, to know which is the last.
static bool write_post(const Album *album, Sink sink, GError **error) {
    const Settings *settings = &album->rm->settings;
    g_autoptr(rollmap_map) next = NULL;
    if (!take_map(album, &next, error))
        return false;
    if (!next)
        return fail(error, ERROR_INPUT, "there is no map to put in it");
    for (guint count = 0; next; count++) {
        g_autoptr(rollmap_map) map = g_steal_pointer(&next);
        g_autofree char *image_url = g_strdup(settings_text(settings, OPTION_IMAGE_URL));
        if (count == LIMIT_PAGES)
            return fail(error, ERROR_USAGE, "a post passes the limit of %d maps; make several",
                        LIMIT_PAGES);
        if (!confined_output_fits(album->rm, count, 0, error) || !take_map(album, &next, error))
            return false;
        PostPart part = {.title = settings_text(settings, OPTION_BOOK_TITLE),
                         .image_url = image_url,
                         .is_first = count == 0,
                         .is_last = !next};
        if (!write_in_format(album->rm, map, album->format, &part, sink, error))
            return false;
    }
    return true;
}

static bool write_album(Album *album, Sink sink, GError **error) {
    const Settings *settings = &album->rm->settings;
    const Format *format = album->format;
    const char *contact = settings_text(settings, OPTION_CONTACT);
    bool has_pages = format->traits & ROLLMAP_FORMAT_HAS_PAGES;
    if (format->traits & ROLLMAP_FORMAT_IS_PROSE && !contact)
        return write_post(album, sink, error);
    if (!has_pages && !(contact && format->traits & ROLLMAP_FORMAT_HAS_PIXELS))
        return fail(
            error, ERROR_USAGE,
            "many maps make one PDF, Markdown or HTML file, or with --contact a PDF, PNG, JPEG, WebP or SVG");
    if (settings_has(settings, OPTION_SQUARE) || settings_has(settings, OPTION_FOLD))
        return fail(
            error, ERROR_USAGE,
            "--square and --fold make a file for each map; put {seed} or {name} in its name");
    if ((contact && !contact_parse(contact, &album->places, error)) ||
        (is_on_paper(settings, format) && !choose_paper(settings, &album->paper, error)))
        return false;
    album->source.next = contact ? next_contact : next_chapter;
    g_autoptr(GPtrArray) pages =
        contact ? next_contact(&album->source, error) : start_booklet(album, error);
    if (pages && !pages->len)
        return fail(error, ERROR_INPUT, "there is no map to put in it");
    return pages &&
           write_pages(album->rm,
                       (Output){.more_pages = has_pages ? &album->source : NULL, .sink = sink},
                       pages, format->write, format, error);
}

rollmap_status rollmap_write_many(rollmap *rm, rollmap_supply *supply, void *supply_closure,
                                  const char *format, rollmap_sink *sink, void *closure) {
    GError *error = NULL;
    g_autoptr(GPtrArray) maps = g_ptr_array_new_with_free_func((GDestroyNotify)rollmap_map_free);
    Album album = {.rm = rm,
                   .format = format_find(format, &error),
                   .supply = supply,
                   .closure = supply_closure,
                   .maps = maps};
    if (album.format)
        write_album(&album, (Sink){.write = sink, .closure = closure}, &error);
    return workspace_finish(rm, error);
}

// Text that is too tall for its page. It must stay on the paper, and none may go without a warning.
#include "sheet/battle_map.h"
#include "sheet/cards.h"
#include "sheet/contact.h"
#include "sheet/contents.h"
#include "sheet/fold.h"
#include "sheet/printing.h"
#include "support/maps.h"

#include <string.h>

// The caller frees it.
static char *words_of(int letters) {
    GString *words = g_string_new("Start");
    while ((int)words->len < letters)
        g_string_append(words, " and more");
    return g_string_free(g_string_append(words, " finis"), FALSE);
}

// Fails if any text leaves its sheet. Returns whether the end of the long text shows.
static bool shows_the_end(const Sheet *sheet) {
    bool shows = false;
    FOR_EACH (const Text, text, sheet->texts) {
        Box box = text->box;
        cr_assert(box.x >= 0 && box.y >= 0 && box.x + box.w <= sheet->width &&
                      box.y + box.h <= sheet->height,
                  "'%.20s' leaves the page", pango_layout_get_text(text->layout));
        if (!strstr(pango_layout_get_text(text->layout), "finis"))
            continue;
        cr_assert_geq(text->size * POINTS_PER_UNIT, 3.5, "too small to read");
        shows |= !pango_layout_is_ellipsized(text->layout) &&
                 text->first_line + text->line_count == pango_layout_get_line_count(text->layout);
    }
    FOR_EACH (const Panel, panel, sheet->panels)
        shows |= shows_the_end(panel->sheet);
    return shows;
}

// Takes over the pages. Returns whether the text is whole.
static bool assert_whole_or_warned(rollmap *rm, GPtrArray *pages) {
    cr_assert_not_null(pages);
    bool is_whole = false;
    for (guint i = 0; i < pages->len; i++)
        is_whole |= shows_the_end(pages->pdata[i]);
    g_ptr_array_unref(pages);
    bool is_warned = false;
    for (const char *warning = rollmap_next_warning(rm); warning;
         warning = rollmap_next_warning(rm))
        is_warned |= strstr(warning, "Start and more") && strstr(warning, "its end is left out");
    cr_assert_neq(is_whole, is_warned);
    return is_whole;
}

static GPtrArray *only(Sheet *sheet) {
    cr_assert_not_null(sheet);
    GPtrArray *pages = sheets_new();
    g_ptr_array_add(pages, sheet);
    return pages;
}

Test(long_text, a_title_subtitle_or_command_shrinks_and_is_then_cut_short) {
    static const int LENGTHS[] = {150, 6000};
    g_autoptr(rollmap) rm = workspace("five-room");
    Paper paper = paper_named("a5");
    for (int i = 0; i < 3 * COUNT_OF(LENGTHS); i++) {
        g_autofree char *words = words_of(LENGTHS[i / 3]);
        g_autoptr(Map) map = roll_map(rm, 1);
        SheetOptions options = options_of(rm);
        const char **places[] = {&map->graph->title, &options.subtitle, &options.command};
        *places[i % 3] = words;
        cr_assert_eq(assert_whole_or_warned(rm, pages_new(map, &options, paper)), i < 3);
        assert_whole_or_warned(rm, only(page_new(map, &options, paper)));
        assert_whole_or_warned(rm, only(fold_map(map, &options, paper_named("a4"), NULL)));
        if (places[i % 3] == &map->graph->title)
            assert_whole_or_warned(rm, battle_map_new(map, &options, paper, UNITS_PER_INCH, NULL));
    }
}

Test(long_text, a_name_or_note_runs_on_from_page_to_page) {
    g_autofree char *words = words_of(3000);
    g_autoptr(rollmap) rm = workspace("render");
    SheetOptions options = options_of(rm);
    for (int is_name = 0; is_name < 2; is_name++) {
        g_autofree char *graph =
            g_strdup_printf("rooms:\n  a: {%s: %s}\n", is_name ? "name" : "note", words);
        g_autoptr(Map) map = read_map(rm, graph);
        cr_assert(assert_whole_or_warned(rm, pages_new(map, &options, paper_named("130x130mm"))));
        cr_assert(
            assert_whole_or_warned(rm, only(fold_map(map, &options, paper_named("a4"), NULL))));
    }
}

Test(long_text, a_card_stays_legible) {
    g_autofree char *words = words_of(6000);
    g_autoptr(rollmap) rm = workspace("npc count=1");
    SheetOptions options = options_of(rm);
    g_autoptr(Cast) cast = roll_cast(rm, 1);
    AT(cast->people, Person, 0).details[DETAIL_OCCUPATION] = words;
    cr_assert_not(assert_whole_or_warned(rm, card_pages_new(cast, &options, paper_named("a5"))));
}

Test(long_text, sample_sheets_and_contents_say_what_they_cut) {
    g_autofree char *words = words_of(6000);
    g_autoptr(rollmap) rm = workspace("five-room");
    SheetOptions options = options_of(rm);
    Paper paper = paper_named("a5");
    g_autoptr(Map) map = roll_map(rm, 1);
    map->graph->title = words;
    Sheet *contact = contact_new(&options, (Size){2, 2}, paper);
    contact_add(contact, (Size){2, 2}, 0, map, "1", &options);
    contact_sign(contact, words, &options);
    cr_assert_not(assert_whole_or_warned(rm, only(contact)));
    g_autoptr(GArray) chapters = ARRAY_OF(Chapter);
    g_array_append_vals(chapters, &(Chapter){.title = words, .about = words}, 1);
    cr_assert_not(assert_whole_or_warned(rm, contents_new(chapters, words, &options, paper.size)));
}

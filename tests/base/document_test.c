#include "base/limits.h"
#include "base/words.h"
#include "parse/document.h"
#include "support/maps.h"

#include <string.h>

static Document *parse(const char *data, size_t size, Warnings *warnings, GError **error) {
    return document_parse(source_decode("f.yaml", data, size, error), warnings, error);
}

static void assert_refused(const char *text, const char *message) {
    g_auto(Warnings) warnings = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = parse(text, strlen(text), &warnings, &error);
    cr_assert_null(document, "accepted: %.80s", text);
    assert_contains(error->message, message);
}

static void assert_name_is(const char *data, size_t size, const char *name) {
    g_auto(Warnings) warnings = {0};
    g_autoptr(Document) document = parse(data, size, &warnings, NULL);
    cr_assert_not_null(document, "refused: %s", data);
    cr_assert_str_eq(node_get(document_root(document), "name")->text, name);
}

Test(document, reads_files_as_people_save_them) {
    static const char *const FILES[] = {
        "name: Café Noir\n",    "\xEF\xBB\xBFname: Café Noir\r\n",
        "name: Caf\xE9 Noir\r", "Name:\u00A0Café\u00A0Noir",
        "name: “Café Noir”\n",  "\n```yaml\nname: Café Noir\n```\n\n",
    };
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_name_is(FILES[i], strlen(FILES[i]), "Café Noir");
    static const char *const WIDE[] = {"UTF-16", "UTF-16LE", "UTF-16BE"};
    for (int i = 0; i < COUNT_OF(WIDE); i++) {
        gsize size = 0;
        g_autofree char *wide = g_convert(FILES[0], -1, WIDE[i], "UTF-8", NULL, &size, NULL);
        assert_name_is(wide, size, "Café Noir");
    }
}

Test(document, says_where_and_how_to_mend) {
    assert_refused("a: 1\nb: Trap: pit\n",
                   "f.yaml:2:8: mapping values are not allowed in this context; put text");
    assert_refused("a:\n\tb: 1\n", "not tabs");
    assert_refused("a: 1\nb: 2\nA: 3\n", "f.yaml:3:1: 'A' is already given on line 1");
    assert_refused("a: [1, 2\nb: 3\n", "f.yaml:1:4:");
    assert_refused("# nothing\n", "the file is empty");
    assert_refused("a: 1\n---\nb: 2\n", "f.yaml:2:1: a second document");
}

Test(document, warns_when_a_hash_cuts_text_short) {
    static const char TEXT[] = "é: x # a real comment\nname: Room #3\n";
    g_auto(Warnings) warnings = {0};
    g_autoptr(Document) document = parse(TEXT, strlen(TEXT), &warnings, NULL);
    cr_assert_eq(warnings.messages.length, 1);
    assert_contains(g_queue_peek_head(&warnings.messages), "f.yaml:2:7: '#' starts a comment");
}

static char *nested_lists(int depth) {
    g_autofree char *open = g_strnfill(depth - 1, '[');
    g_autofree char *close = g_strnfill(depth - 1, ']');
    return g_strconcat("name: x\nlists: ", open, close, NULL);
}

Test(document, holds_its_limits) {
    g_autofree char *deepest = nested_lists(LIMIT_NESTING);
    g_autofree char *too_deep = nested_lists(LIMIT_NESTING + 1);
    assert_name_is(deepest, strlen(deepest), "x");
    assert_refused(too_deep, "limit of 64");
    g_autoptr(GString) bomb = g_string_new("a0: &a0 [x, x, x, x]\n");
    for (int i = 1; i < 12; i++)
        g_string_append_printf(bomb, "a%d: &a%d [*a%d, *a%d, *a%d, *a%d]\n", i, i, i - 1, i - 1,
                               i - 1, i - 1);
    assert_refused(bomb->str, "1000000 nodes");
    g_autofree char *letters = g_strnfill(LIMIT_TEXT_CHARS, 'x');
    g_autofree char *longest = g_strconcat("name: ", letters, NULL);
    g_autofree char *too_long = g_strconcat(longest, "x", NULL);
    assert_name_is(longest, strlen(longest), letters);
    assert_refused(too_long, "10000 characters");
}

Test(words, suggests_only_what_is_near) {
    static const char *const NAMES[] = {"rooms", "levels", "seed", "double-door", NULL};
    cr_assert_str_eq(nearest_word("romos", NAMES), "rooms");
    cr_assert_str_eq(nearest_word("Double Dor", NAMES), "double-door");
    cr_assert_null(nearest_word("colour", NAMES));
}
